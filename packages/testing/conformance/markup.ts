import { createMarkdownExit } from "markdown-exit";
import { textOfHtml } from "../html-text.js";
import type { Arrived, ChannelHarness } from "./harness.js";

/** A message whose text is markup, as a platform would show it. */
export function asShown(message: Arrived, markup: NonNullable<ChannelHarness["markup"]>): Arrived {
  // A stock parser, and not the engine's, which forgives what a platform would not.
  const html = markup === "html" ? message.text : createMarkdownExit({ html: true }).render(message.text);
  return { ...message, text: textOfHtml(html), html };
}
