import { SendError } from "replywire";
import { segment } from "replywire/http";

const CUSTOM_EMOJI = /^<a?:(\w+:\d+)>$/;

export function channelPath(channel: string): string {
  return `/channels/${checked(channel, "channel")}`;
}

export function messagePath(channel: string, messageId: string): string {
  return `${channelPath(channel)}/messages/${checked(messageId, "message")}`;
}

export function reactionPath(channel: string, messageId: string, emoji: string): string {
  // Dots cannot stand in a path, but they can still go as text.
  if (/^\.*$/.test(emoji)) throw new SendError("That is not an emoji.", { kind: "unsupported" });
  return `${messagePath(channel, messageId)}/reactions/${segment(emoji.replace(CUSTOM_EMOJI, "$1"))}/@me`;
}

/** Only keeps an id from changing the path. Whether it names anything is for Discord to say. */
function checked(id: string, what: string): string {
  if (/^[\w-]+$/.test(id)) return id;
  const cure = `In Developer Mode, right-click the ${what} to copy it.`;
  throw new SendError(`"${id}" is not a Discord ${what} id. ${cure}`, { kind: "rejected" });
}
