import { type Link, textOf } from "replywire";
import { keepable } from "./characters.js";

export const WEB_URL =
  /^https?:\/\/[\w\xa1-\uffff-]+(?:\.[\w\xa1-\uffff-]+)+\.?(?::([1-9]\d{0,4}))?(?:[/?#]|$)/i;

/** A link to a person by their id, which Telegram makes a mention. */
export const MENTION_URL = /^tg:\/\/user\?id=([1-9]\d{0,14})$/;

/** Whether Telegram takes this as a link's target and keeps its meaning. One that it refuses fails the message. */
export function isLinkable(url: string): boolean {
  const match = WEB_URL.exec(url);
  return match !== null && Number(match[1] ?? 0) <= 65_535 && keepable(url) === url;
}

/** What to write after the label of a link that cannot be one. Telegram links an e-mail address by itself. */
export function spelledTarget({ url, children }: Link): string {
  if (MENTION_URL.test(url)) return "";
  const target = url.replace(/^mailto:/i, "");
  const label = textOf(children);
  return label === url || label === target ? "" : ` (${keepable(target)})`;
}
