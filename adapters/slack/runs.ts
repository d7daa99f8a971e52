import type { Inline } from "replywire";
import type { Run, Style } from "./block-kit.js";
import { MAX_URL_LENGTH } from "./capabilities.js";
import type { Mentions } from "./mentions.js";
import { findEmoji } from "./shortcodes.js";
import { withWrittenLinks } from "./written-links.js";

export const BOLD: Style = { bold: true };

const STYLES = {
  strong: BOLD,
  emphasis: { italic: true },
  strike: { strike: true },
  code: { code: true },
  math: { code: true },
} as const;

/** Appends inlines as Slack's flat runs, each of which carries all the styles and the link around it. */
export function addInlines(
  runs: Run[],
  inlines: readonly Inline[],
  mentions: Mentions,
  style?: Style,
  url?: string,
): void {
  for (const inline of url ? inlines : withWrittenLinks(inlines)) {
    if (typeof inline === "string") {
      if (url) addText(runs, inline, style, url);
      else addProse(runs, inline, mentions, style);
    } else if (inline.type === "link") {
      // One link that Slack refuses would cost the whole message its formatting.
      const isLinkable = inline.url.length <= MAX_URL_LENGTH && URL.canParse(inline.url);
      addInlines(runs, inline.children, mentions, style, isLinkable ? inline.url : undefined);
      if (!isLinkable && inline.children[0] !== inline.url) addText(runs, ` (${inline.url})`, style);
    } else {
      const inner = style ? { ...style, ...STYLES[inline.type] } : STYLES[inline.type];
      if ("text" in inline) addText(runs, inline.text, inner, url);
      else addInlines(runs, inline.children, mentions, inner, url);
    }
  }
}

/** Outside a link, each mention and emoji is a run of its own. */
function addProse(runs: Run[], prose: string, mentions: Mentions, style: Style | undefined): void {
  for (const found of mentions.find(prose)) {
    for (const piece of typeof found === "string" ? findEmoji(found) : [found]) {
      if (typeof piece === "string") addText(runs, piece, style);
      else runs.push(piece);
    }
  }
}

/** Appends text, to the last run if that looks the same: each run counts against the message's size. */
export function addText(runs: Run[], text: string, style?: Style, url?: string): void {
  if (text === "") return;
  const last = runs.at(-1);
  if (url) runs.push({ type: "link", url, text, style });
  else if (last?.type === "text" && last.style === style) last.text += text;
  else runs.push({ type: "text", text, style });
}
