import type { Attachment } from "../contract/adapter.js";
import { type Block, paragraph } from "../contract/document.js";
import { closeGaps, GAP, trimEnd } from "../markdown/gaps.js";
import { trimBlankLines } from "../protocol/read-text.js";

const BREAK = "\n\n";

/** Parts two stretches of written Markdown by one blank line, however the first of them ends. */
export const BLANK_LINE = paragraph(BREAK);

/** Joins a `verbatim` channel's neighbouring paragraphs, which are pieces of one text with its own spacing. */
export function joinWritten(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  let pieces: string[] = [];
  const flush = (): void => {
    const text = pieces.join("");
    // Spaces after a slot on the same line are not indentation.
    const trimmed = joined.length > 0 && !/^[ \t]*\n/.test(text) ? text.trim() : trimBlankLines(text);
    if (trimmed) joined.push(paragraph(trimmed));
    pieces = [];
  };
  for (const block of blocks) {
    if (block.type === "paragraph") {
      const piece = block.children.join("");
      if (piece === BREAK) trimEnd(pieces, " \t\n");
      pieces.push(piece);
    } else {
      flush();
      joined.push(block);
    }
  }
  flush();
  return joined;
}

/** An attachment has one place, the first that names it, and one that is not among `files` has none. */
export function withoutEmptySlots(
  blocks: readonly Block[],
  files: readonly Attachment[] = [],
): readonly Block[] {
  if (!blocks.some((block) => "source" in block)) return blocks;
  const unplaced = new Set(files.map(({ source }) => source));
  const pieces = blocks.map((block) => {
    if (block.type === "paragraph") return block.children.join("");
    return "source" in block && !unplaced.delete(block.source) ? GAP : block;
  });
  return closeGaps(pieces).map((piece) => (typeof piece === "string" ? paragraph(piece) : piece));
}
