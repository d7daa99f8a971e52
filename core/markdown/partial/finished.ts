import type { Dialect, References } from "../dialect.js";
import { blockTokens } from "../grammar/blocks.js";
import type { NestingFence } from "../grammar/fence.js";
import type { Token } from "../grammar/library.js";

/** A stretch of source that can be read by itself. */
export interface Fragment {
  readonly source: string;
  /** How many characters at its start only reopen the block that the last fragment left open. */
  readonly reopened: number;
  /** Whether its first block carries on the last block of the last fragment. */
  readonly continues: boolean;
}

/** A place inside a long block at which the text so far can be read apart from the rest. */
export interface InnerCut {
  readonly at: number;
  /** What the rest must start with to still be that block: its fence, or its header rows. */
  readonly reopen: string;
  /** Whether the rest carries on the block before the cut. */
  readonly continues: boolean;
}

const BLANK_LINE = /\n[ \t]*\n/;
/** The start of a line that can neither be indented nor turn into a list item or a tag. */
const STARTS_ANEW = /^(?:[^\s\d*+\-[]|[*+-]\S|\d+[^\d.)])/;
/** Any block that could still take another line takes this one. */
const DEEP_LINE = `${" ".repeat(16)}x`;

/** Where a growing text can be cut into whole blocks that nothing written later can extend or change. */
export function finishedEnds(source: string, dialect: Dialect): number[] {
  if (!BLANK_LINE.test(source)) return [];
  const complete = source.lastIndexOf("\n") + 1;
  const probe = STARTS_ANEW.test(source.slice(complete, complete + 12)) ? "x" : DEEP_LINE;
  const starts = lineStarts(source);
  const followsBlank = (line: number): boolean =>
    line > 0 && source.slice(starts[line - 1], starts[line]).trim() === "";
  // Without a blank line before it, a block may yet turn out to be part of the one above.
  const blocks = tokensOf(source.slice(0, complete) + probe, dialect).filter((token) => opens(token, 0));
  // A list that ends in an empty item refuses the deep line, though it would take another item.
  if (
    probe === DEEP_LINE &&
    blocks.at(-1)?.type === "code_block" &&
    blocks.at(-2)?.type.endsWith("list_open")
  )
    blocks.pop();
  const lines = new Set(blocks.map(({ map }) => map![0]).filter(followsBlank));
  return Array.from(lines, (line) => starts[line]!);
}

/** The last line at which a text whose last block is still open can be cut, for showing only. */
export function innerCut(source: string, dialect: Dialect): InnerCut | undefined {
  const starts = lineStarts(source);
  const tokens = tokensOf(source.slice(0, starts.at(-1)), dialect);
  const block = tokens.findLast((token) => opens(token, 0));
  if (!block) return undefined;
  const [first, end] = block.map!;
  const cut = (line: number, headLines: number): InnerCut | undefined =>
    line > first + headLines
      ? { at: starts[line]!, reopen: source.slice(starts[first], starts[first + headLines]), continues: true }
      : undefined;

  const nesting = block.meta as NestingFence | null;
  let inner: InnerCut | undefined;
  if (block.type === "fence")
    inner = cut(nesting ? (nesting.ownLines.findLast((line) => line <= end - 2) ?? first) : end - 2, 1);
  else if (block.type === "table_open") inner = cut(end - 1, 2);
  else if (block.type.endsWith("list_open"))
    inner = cut(tokens.findLast((token) => opens(token, 1))!.map![0], 0);
  return inner ?? (first > 0 ? { at: starts[first]!, reopen: "", continues: false } : undefined);
}

export function tokensOf(source: string, dialect: Dialect, references: References = {}): Token[] {
  return blockTokens(source, { dialect, references });
}

function opens({ level, map }: Token, depth: number): boolean {
  return level === depth && map !== null;
}

function lineStarts(source: string): number[] {
  const starts = [0];
  for (let at = source.indexOf("\n"); at >= 0; at = source.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
