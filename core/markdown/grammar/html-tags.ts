import { inScript, SCRIPT_MARK } from "../scripts.js";
import { emit, envOf, markdown, type StateInline } from "./library.js";

const NAMES = "b|strong|i|em|s|code|kbd|sub|sup";
/** It stops at the next tag of its name, so that text full of lone ones is still read in linear time. */
const PAIR = new RegExp(String.raw`<(${NAMES})>((?:(?!<\/?\1>)[^]){1,2000})<\/\1>`, "iy");
const SUMMARY = /<details>\s*<(summary)>((?:(?!<\/?summary>)[^]){1,500})<\/summary>[ \t]*/iy;
const END_OF_DETAILS = /(?<!\w )<\/details>(?=[ \t]*(?:\n|$))/iy;
/** A tag that more text could still close. */
export const OPEN_PAIR: RegExp = new RegExp(
  String.raw`^<(?:(${NAMES})>(?! [a-z])(?:(?!<\/?\1>)[^]){0,2000}|details>\s*(?:<(?:(?!<\/summary>)[^]){0,520})?)$`,
  "i",
);
/** What stands between the two tags of a sentence that is about them: "wrap it in <b> and </b>". */
const NO_CONTENT = /^(?:\s[^]*\s|[\s.…/,"]*)$/;
/** Inside other HTML the pair is part of some code that has no fence. */
const ENDS_OTHER_ELEMENT = new RegExp(
  String.raw` *<\/(?!(?:${NAMES}|summary|details|final)>)[a-z][a-z\d]+>`,
  "iy",
);
const STYLES: Readonly<Record<string, string>> = {
  b: "strong",
  strong: "strong",
  summary: "strong",
  i: "em",
  em: "em",
  s: "s",
};
/** Filed with the definitions, which is what lasts from one block of a stream to the next. No label is in small letters. */
const DETAILS_SEEN = "details";

/** A pair of HTML tags that only formats, and has no attributes. It becomes the same nodes as Markdown does. */
export function formattingTags(state: StateInline): boolean {
  const { dialect, references } = envOf(state);
  if (dialect.keepsTags) return false;
  const closer = matchAt(state, END_OF_DETAILS);
  if (closer) return references[DETAILS_SEEN] !== undefined && emit(state, [], state.pos + closer[0].length);

  const [written, tag = "", inner = ""] = matchAt(state, PAIR) ?? matchAt(state, SUMMARY) ?? [];
  const name = tag.toLowerCase();
  // With an odd number of backticks, the closing tag is inside a code span.
  if (
    !written ||
    inner.split("`").length % 2 === 0 ||
    (name !== "summary" && name !== "kbd" && NO_CONTENT.test(inner))
  )
    return false;
  const end = (ENDS_OTHER_ELEMENT.lastIndex = state.pos + written.length);
  if (ENDS_OTHER_ELEMENT.test(state.src)) return false;
  if (name === "code" || name === "kbd") return emit(state, [{ type: "code", text: codeOf(inner) }], end);

  const start = state.pos + written.lastIndexOf("</") - inner.length;
  if (name === "sub" || name === "sup") {
    const shifted = !dialect.ascii && inScript(inner, name);
    if (shifted) return emit(state, [shifted], end);
    const [before, after] = /^\[[^]*[\])]$/.test(inner) ? ["", ""] : [`${SCRIPT_MARK[name]}(`, ")"];
    readInside(state, "", start, start + inner.length, before, after);
  } else readInside(state, STYLES[name]!, start, start + inner.length);
  if (name === "summary") {
    references[DETAILS_SEEN] = { href: "", title: "" };
    if (end < state.posMax && state.src[end] !== "\n") state.pending += "\n";
  }
  state.pos = end;
  return true;
}

function matchAt(state: StateInline, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = state.pos;
  const match = pattern.exec(state.src);
  return match && pattern.lastIndex <= state.posMax ? match : undefined;
}

function codeOf(html: string): string {
  return html.replace(/&#?\w+;/g, (entity) => markdown.utils.unescapeAll(entity)).replaceAll("\n", " ");
}

/** Between an opening and a closing token, marks pair only with each other, so styles cannot cross. */
function readInside(
  state: StateInline,
  style: string,
  start: number,
  end: number,
  before = "",
  after = "",
): void {
  const { posMax } = state;
  state.push("html_open", style, 1);
  state.pending = before;
  state.pos = start;
  state.posMax = end;
  markdown.inline.tokenize(state);
  state.posMax = posMax;
  state.pending = after;
  state.push("html_close", style, -1);
}
