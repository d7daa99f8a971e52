import type { Range } from "../dialect.js";
import { blockAfterTags, blockDirectives } from "./block-directives.js";
import { fence } from "./fence.js";
import { footnote } from "./footnote.js";
import {
  type Env,
  envOf,
  indentOf,
  interrupts,
  lineStart,
  markdown,
  type RuleBlock,
  type StateBlock,
  stockBlockRule,
  type Token,
} from "./library.js";
import { mathBlock } from "./math.js";
import { table } from "./table.js";

/** What a `reference_definition` token carries. */
export interface RawDefinition {
  readonly label: string;
  readonly href: string;
  readonly range: Range;
}

// The library silently drops whatever nests deeper than its own limit, so ours comes first.
const MAX_DEPTH = 32;
const MAX_LAZY_LINES = 100;

const stock = {
  code: stockBlockRule("code"),
  quote: stockBlockRule("blockquote"),
  rule: stockBlockRule("hr"),
  list: stockBlockRule("list"),
  reference: stockBlockRule("reference"),
  heading: stockBlockRule("heading"),
};

/** The rules that can match a line, by its first character. Most lines have none to try. */
const STARTERS = byFirstCharacter({
  "`~": [fence],
  ">": [quote],
  "*-": [stock.rule, stock.list],
  _: [stock.rule],
  "+0123456789": [stock.list],
  "#": [stock.heading],
  "$\\": [mathBlock],
  "[": [blockAfterTags, footnote, definition],
});
const UNDERLINE = /(?:=+|-+)[ \t]*(?:\n|$)/y;

markdown.block.ruler.push("any", anyBlock);
markdown.block.ruler.push("ends_text", endsText, { alt: ["paragraph", "reference"] });
markdown.block.ruler.push("ends_quote", startsBlock, { alt: ["blockquote"] });
markdown.block.ruler.enableOnly(["any", "ends_text", "ends_quote", "hr"]);

/** Reads the block structure of a text, leaving what is inside each block unread. */
export function blockTokens(source: string, env: Env): Token[] {
  const tokens: Token[] = [];
  markdown.block.parse(source, markdown, env, tokens);
  return tokens;
}

function anyBlock(state: StateBlock, line: number, endLine: number): boolean {
  if (stock.code(state, line, endLine, false) || blockDirectives(state, line)) return true;
  const start = lineStart(state, line);
  if (state.level >= MAX_DEPTH && state.src[start] !== "`") return paragraph(state, line, endLine);
  const isHeading = state.src[start] === "#";
  if (!table(state, line, endLine, false) && !startsBlock(state, line, endLine, false)) {
    return paragraph(state, line, endLine);
  }
  if (isHeading && state.tokens.at(-1)?.type === "heading_close") state.tokens.at(-2)!.meta = start;
  return true;
}

function startsBlock(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const rules = STARTERS[state.src.charCodeAt(lineStart(state, line))];
  return rules !== undefined && rules.some((rule) => rule(state, line, endLine, silent));
}

function endsText(state: StateBlock, line: number, endLine: number): boolean {
  return startsBlock(state, line, endLine, true) || table(state, line, endLine, true);
}

/** A paragraph, or a heading if it is underlined. One walk serves both, where the library takes two. */
function paragraph(state: StateBlock, first: number, endLine: number): boolean {
  const outerType = state.parentType;
  state.parentType = "paragraph";
  let line = lineAfter(state, first, endLine);
  let underline = "";
  for (; line < endLine && !state.isEmpty(line); line = lineAfter(state, line, endLine)) {
    const indent = indentOf(state, line);
    if (indent > 3 || state.sCount[line]! < 0) continue;
    UNDERLINE.lastIndex = lineStart(state, line);
    if (indent >= 0 && UNDERLINE.test(state.src)) underline = state.src.charAt(lineStart(state, line));
    if (underline || endsText(state, line, endLine)) break;
  }
  state.parentType = outerType;
  state.line = underline ? line + 1 : line;

  const token = state.push("text_block", underline && (underline === "=" ? "h1" : "h2"), 0);
  const start = lineStart(state, first);
  const text = line === first + 1 ? state.src.slice(start, state.eMarks[first]) : lines(state, first, line);
  token.content = markdown.utils.asciiTrim(text);
  token.meta = start;
  token.map = [first, state.line];
  return true;
}

/** The next line that does not start inside one of the dialect's directives. */
function lineAfter(state: StateBlock, line: number, endLine: number): number {
  const { dialect } = envOf(state);
  let next = line + 1;
  for (let from = lineStart(state, line); dialect.reach;) {
    const end = state.eMarks[next - 1]!;
    from = dialect.reach(from, end);
    while (next < endLine && state.eMarks[next - 1]! < from) next++;
    if (state.eMarks[next - 1] === end) break;
  }
  return next;
}

function lines(state: StateBlock, first: number, end: number): string {
  return state.getLines(first, end, state.blkIndent, false);
}

/**
 * The library looks through every following line for lazy continuations of each quote, which is quadratic
 * when quotes and text alternate. Here a quote ends where its unmarked lines do.
 */
function quote(state: StateBlock, first: number, endLine: number, silent: boolean): boolean {
  if (silent) return stock.quote(state, first, endLine, true);
  const isMarked = (line: number): boolean => state.src[lineStart(state, line)] === ">";
  let end = first;
  while (end < endLine && isMarked(end)) end++;
  const limit = Math.min(endLine, end + MAX_LAZY_LINES);
  while (end < limit && !state.isEmpty(end) && !interrupts(state, "blockquote", end, endLine)) end++;
  return stock.quote(state, first, end, false);
}

/** A link definition, with the text and place that the library's token leaves out. */
function definition(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  if (silent || envOf(state).dialect.shortcode(state.src, lineStart(state, line))) return false;
  if (!stock.reference(state, line, endLine, false)) return false;
  const token = state.tokens.at(-1)!;
  const range = { start: lineStart(state, line), end: state.eMarks[state.line - 1]! };
  token.content = lines(state, line, state.line).trim();
  token.meta = { ...(token.meta as RawDefinition), range } satisfies RawDefinition;
  return true;
}

function byFirstCharacter(groups: Record<string, RuleBlock[]>): (RuleBlock[] | undefined)[] {
  const rules = Array.from<RuleBlock[] | undefined>({ length: 128 });
  for (const [characters, group] of Object.entries(groups)) {
    for (const character of characters) rules[character.charCodeAt(0)] = group;
  }
  return rules;
}
