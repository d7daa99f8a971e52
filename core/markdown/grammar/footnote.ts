import { endOfSpaces } from "../gaps.js";
import { envOf, indentOf, lineStart, markdown, restartLine, type StateBlock } from "./library.js";

const FOOTNOTE = /\[\^([^\s[\]]{1,100})\]/y;

/** The label of the `[^label]` at `at`. */
export function footnoteLabel(text: string, at: number): string | undefined {
  FOOTNOTE.lastIndex = at;
  return FOOTNOTE.exec(text)?.[1];
}

/** Where a footnote is filed among the link definitions. */
export function footnoteKey(label: string): string {
  return `^${label.toUpperCase()}`;
}

/** `[^label]: text`, with any indented blocks below it. It is shown where it was written. */
export function footnote(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const start = lineStart(state, line);
  const label = state.src[start] === "[" ? footnoteLabel(state.src, start) : undefined;
  if (label === undefined || indentOf(state, line) >= 4) return false;
  const colon = start + label.length + "[^]".length;
  if (state.src[colon] !== ":") return false;
  if (silent) return true;

  envOf(state).references[footnoteKey(label)] ??= { href: "", title: "" };
  const open = state.push("footnote_open", "", 1);
  open.info = label;
  restartLine(state, line, endOfSpaces(state.src, colon + 1));
  state.blkIndent += 4;
  state.sCount[line] = state.blkIndent;
  markdown.block.tokenize(state, line, endLine);
  state.blkIndent -= 4;
  state.push("footnote_close", "", -1);
  open.map = [line, state.line];
  return true;
}
