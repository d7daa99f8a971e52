import { type Block, paragraph } from "../markdown/document.js";
import { trimEnd } from "../markdown/gaps.js";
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
