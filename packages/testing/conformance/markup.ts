import { createMarkdownExit } from "markdown-exit";
import type { Arrived, ChannelHarness } from "./harness.js";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** A message whose text is markup, as a platform would show it. */
export function asShown(message: Arrived, markup: NonNullable<ChannelHarness["markup"]>): Arrived {
  // A stock parser, and not the engine's, which forgives what a platform would not.
  const html = markup === "html" ? message.text : createMarkdownExit({ html: true }).render(message.text);
  const text = html
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (entity, code?: string, name = "") =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? entity),
    );
  return { ...message, text, html };
}
