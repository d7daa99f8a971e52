import { envOf, indentOf, lineText, type StateBlock, stockBlockRule } from "./library.js";

const stock = stockBlockRule("fence");
const HOLDS_MARKDOWN = /^\s*(?:markdown|mdx?)\s*$/i;
const FENCE = /^(`{3,}|~{3,})\s*([^`]*)$/;

/** What the token of a fence that holds Markdown carries. */
export interface NestingFence {
  /** Its lines that no inner fence holds. */
  readonly ownLines: readonly number[];
}

/** A fenced block. Models nest fences of one length in a `markdown` one, which CommonMark would end at the first of them. */
export function fence(state: StateBlock, first: number, endLine: number, silent: boolean): boolean {
  if (!stock(state, first, endLine, silent)) return false;
  const token = state.tokens.at(-1);
  const env = envOf(state);
  if (silent || env.hasOpenNesting || !HOLDS_MARKDOWN.test(token!.info)) return true;

  const open = [token!.info];
  const ownLines = [first];
  let line = first + 1;
  for (; line < endLine && (state.isEmpty(line) || indentOf(state, line) >= 0); line++) {
    const [, marks = "", info = ""] = FENCE.exec(lineText(state, line)) ?? [];
    if (!marks.startsWith(token!.markup) || indentOf(state, line) >= 4) {
      if (open.length === 1) ownLines.push(line);
    } else if (HOLDS_MARKDOWN.test(open.at(-1)!) && (info || looksLikeOpener(state, line, endLine)))
      open.push(info);
    else if (!info && open.pop() !== undefined && open.length === 0) break;
  }
  // If they never balance, CommonMark's reading stands, and so that the work stays linear it does for all the rest.
  if (open.length > 0 && !env.dialect.isGrowing) return (env.hasOpenNesting = true);
  state.line = open.length > 0 ? line : line + 1;
  token!.content = state.getLines(first + 1, line, state.sCount[first]!, true);
  token!.map = [first, state.line];
  token!.meta = { ownLines } satisfies NestingFence;
  return true;
}

/** A bare fence that opens code has that right below it, and a gap, a heading or a colon above. */
function looksLikeOpener(state: StateBlock, line: number, endLine: number): boolean {
  return line + 1 < endLine && !state.isEmpty(line + 1) && /^$|^#|:\s*$/.test(lineText(state, line - 1));
}
