import {
  MarkdownExit,
  Parser,
  type RuleBlock,
  type RuleInline,
  type StateBlock,
  type StateInline,
} from "markdown-exit/core";
import type { Inline } from "../../contract/document.js";
import type { Dialect, References } from "../dialect.js";
import type { SourceMap } from "../source-map.js";

export type { RuleBlock, RuleInline, StateBlock, StateInline, Token } from "markdown-exit/core";

/** What the rules share during one parse. */
export type Env = {
  readonly dialect: Dialect;
  readonly references: References;
  /** Whether any label may have a definition. */
  hasReferences?: boolean;
  /** For the inline text being read. */
  sourceMap?: SourceMap;
  /** No link starts past this place in that text. Most brackets are those of `list[0]` or `[1]`, and are costly to rule out. */
  lastLabelEnd?: number;
  /** A search for the end of a nested fence has run off the end of the text. */
  hasOpenNesting?: boolean;
};

export function envOf(state: { readonly env: object }): Env {
  return state.env as Env;
}

/** The one parser. It keeps no state between parses. */
export const markdown = new MarkdownExit({ html: false, linkify: false, maxNesting: 40 });

// Targets stay as written: each channel has its own idea of a valid link, and image sources may be paths.
markdown.normalizeLink = markdown.normalizeLinkText = (url) => url;
markdown.validateLink = () => true;

/** One of the library's own block rules, for ours to call. */
export function stockBlockRule(name: string): RuleBlock {
  const { ruler } = new Parser().block;
  ruler.enableOnly([name]);
  return ruler.getRules("")[0]!;
}

/** One of the library's own inline rules, for ours to call. */
export function stockInlineRule(name: string): RuleInline {
  const { ruler } = new Parser().inline;
  ruler.enableOnly([name]);
  return ruler.getRules("")[0]!;
}

/** Where a line's text starts, past its indentation and the markers of the blocks around it. */
export function lineStart(state: StateBlock, line: number): number {
  return state.bMarks[line]! + state.tShift[line]!;
}

export function lineText(state: StateBlock, line: number): string {
  return state.src.slice(lineStart(state, line), state.eMarks[line]);
}

/** How far a line is indented within the current block. Four or more makes it code. */
export function indentOf(state: StateBlock, line: number): number {
  return state.sCount[line]! - state.blkIndent;
}

/** Whether a line starts a block that ends the kind of block named. */
export function interrupts(state: StateBlock, block: string, line: number, endLine: number): boolean {
  return markdown.block.ruler.getRules(block).some((rule) => rule(state, line, endLine, true));
}

/** Makes the rules that follow see a line as starting at `at`, with its indentation unchanged. */
export function restartLine(state: StateBlock, line: number, at: number): void {
  state.bMarks[line] = at;
  state.tShift[line] = 0;
}

/** Ends an inline rule with these nodes in place of the text up to `end`. */
export function emit(state: StateInline, nodes: readonly Inline[], end: number): true {
  state.push("nodes", "", 0).meta = nodes;
  state.pos = end;
  return true;
}
