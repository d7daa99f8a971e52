import type { Directive, Range } from "../dialect.js";
import { endOfSpaces } from "../gaps.js";
import { startsLine } from "../source-map.js";
import { envOf, indentOf, interrupts, lineStart, restartLine, type StateBlock } from "./library.js";

/** A directive met between blocks. It is applied when the tree is built, to keep the order of the text. */
export interface BlockDirective {
  readonly directive: Directive;
  readonly range: Range;
}

/** Takes off the directives that lead a line before its block is chosen. Says whether they were all of it. */
export function blockDirectives(state: StateBlock, line: number): boolean {
  if (indentOf(state, line) >= 4) return false;
  const start = lineStart(state, line);
  const directive = envOf(state).dialect.line(state.src, start);
  if (directive && startsLine(state.src, start)) {
    push(state, line, { directive, range: { start, end: directive.end } });
    restartLine(state, line, endOfSpaces(state.src, directive.end));
  }
  takeLeadingTags(state, line);
  if (!state.isEmpty(line)) return false;
  state.line = line + 1;
  return true;
}

/** Lets `[[tag]] # Heading` end the paragraph above it, as `# Heading` would. */
export function blockAfterTags(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  if (!silent) return false;
  const start = lineStart(state, line);
  const afterTags = skipTags(state, start);
  if (afterTags === start) return false;
  const [mark, shift] = [state.bMarks[line]!, state.tShift[line]!];
  restartLine(state, line, afterTags);
  const startsBlock = interrupts(state, "paragraph", line, endLine);
  state.bMarks[line] = mark;
  state.tShift[line] = shift;
  return startsBlock;
}

/** Moves the start of a line past its leading tags. */
export function takeLeadingTags(state: StateBlock, line: number): void {
  const start = lineStart(state, line);
  const afterTags = skipTags(state, start, (found) => push(state, line, found));
  if (afterTags > start) restartLine(state, line, afterTags);
}

function skipTags(state: StateBlock, from: number, onTag?: (found: BlockDirective) => void): number {
  let start = from;
  while (state.src[start] === "[") {
    const directive = envOf(state).dialect.tag(state.src, start);
    if (!directive) break;
    onTag?.({ directive, range: { start, end: directive.end } });
    start = endOfSpaces(state.src, directive.end);
  }
  return start;
}

function push(state: StateBlock, line: number, found: BlockDirective): void {
  const token = state.push("directive", "", 0);
  token.meta = found;
  token.map = [line, line + 1];
}
