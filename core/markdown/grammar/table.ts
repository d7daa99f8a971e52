import type { Table } from "../../contract/document.js";
import { takeLeadingTags } from "./block-directives.js";
import { envOf, indentOf, interrupts, lineStart, lineText, type StateBlock } from "./library.js";

/** A cell's Markdown, and where it starts in the source. */
export interface RawCell {
  readonly content: string;
  readonly start: number;
}

/** Every part of a split table repeats its header. Anything wider stays text, which costs only its length. */
const MAX_COLUMNS = 200;
const DELIMITER_ROW = /^(?!-[ \t])[-:|][-:| \t]+$/;
const DELIMITER_CELL = /^:?-+:?$/;
const CELL = /(?:[^|\\]+|\\.?)*/sy;
const CODE_SPAN = /(?<!`)(`{1,3})[^`]+\1(?!`)/g;

/**
 * GFM tables, read as models mean them: surplus cells are kept, a pipe inside a code span does not start a
 * surplus cell, and a line with no pipe is prose and not a last row.
 */
export function table(state: StateBlock, first: number, endLine: number, silent: boolean): boolean {
  const align = alignments(state, first + 1, endLine);
  if (!align || indentOf(state, first) >= 4 || !lineText(state, first).includes("|")) return false;
  const header = cellsOf(state, first, align.length);
  if (header.length !== align.length) return false;
  if (silent) return true;

  const open = state.push("table_open", "", 1);
  open.meta = { align, header };
  const outerType = state.parentType;
  state.parentType = "table";
  let line = first + 2;
  for (; line < endLine && isRow(state, line, endLine); line++) {
    takeLeadingTags(state, line);
    state.push("table_row", "", 0).meta = cellsOf(state, line, align.length);
  }
  state.parentType = outerType;
  state.push("table_close", "", -1);
  open.map = [first, line];
  state.line = line;
  return true;
}

function alignments(state: StateBlock, line: number, endLine: number): Table["align"] | undefined {
  if (line >= endLine || !"|-:".includes(state.src.charAt(lineStart(state, line)))) return undefined;
  if (!isLevel(state, line) || !DELIMITER_ROW.test(lineText(state, line))) return undefined;
  const cells = cellsOf(state, line, Infinity).map((cell) => cell.content);
  if (cells.length === 0 || cells.length > MAX_COLUMNS || !cells.every((cell) => DELIMITER_CELL.test(cell)))
    return undefined;
  return cells.map((cell) => (!cell.endsWith(":") ? "left" : cell.startsWith(":") ? "center" : "right"));
}

function isLevel(state: StateBlock, line: number): boolean {
  const indent = indentOf(state, line);
  return indent >= 0 && indent < 4;
}

function isRow(state: StateBlock, line: number, endLine: number): boolean {
  if (!isLevel(state, line)) return false;
  const text = lineText(state, line);
  if (text.startsWith("|")) return true;
  return (
    text.includes("|") &&
    !interrupts(state, "blockquote", line, endLine) &&
    !envOf(state).dialect.line(state.src, lineStart(state, line))
  );
}

function cellsOf(state: StateBlock, line: number, columns: number): RawCell[] {
  const text = lineText(state, line).trimEnd();
  const start = lineStart(state, line);
  const cells = splitRow(text, text, start);
  if (cells.length <= columns || !text.includes("`")) return cells;
  const masked = text.replace(CODE_SPAN, (span) => "`".repeat(span.length));
  return splitRow(text, masked, start);
}

/** Cuts `text` at the unescaped pipes of `guide`, which is as long as it. */
function splitRow(text: string, guide: string, start: number): RawCell[] {
  const cells: RawCell[] = [];
  for (let at = text.startsWith("|") ? 1 : 0; at < text.length; at = CELL.lastIndex + 1) {
    CELL.lastIndex = at;
    CELL.test(guide);
    cells.push({ content: text.slice(at, CELL.lastIndex).trim().replaceAll("\\|", "|"), start: start + at });
  }
  return cells;
}
