import { eastAsianWidth } from "get-east-asian-width";
import { type Block, type Inline, type Row, type Table, textOf } from "../contract/document.js";

/** How many monospace characters fit across a phone. */
const PHONE_WIDTH = 40;
const MAX_LABEL = 200;
const GUTTER = "  ";
/** Latin, Greek and Cyrillic with no combining marks, in which each character takes one column. */
const NARROW = /^[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482]*$/;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const ZERO_WIDTH = /^[\p{Mark}\p{Cf}]/u;

let segmenter: Intl.Segmenter | undefined;

/**
 * A table for a channel that has none: aligned in a code block if it fits in `maxWidth` columns and holds no
 * link, and otherwise one paragraph of labelled values for each row.
 */
export function layoutTable(table: Table, maxWidth: number = PHONE_WIDTH): Block[] {
  const text = aligned(table, maxWidth);
  return text === undefined ? labelled(table) : [{ type: "code-block", language: "", text }];
}

function aligned({ header, rows, align }: Table, maxWidth: number): string | undefined {
  const widths: number[] = [];
  const lines: { text: string; width: number }[][] = [];
  for (const row of [header, ...rows]) {
    if (row.some(holdsLink)) return undefined;
    const texts = row.map((cell) => textOf(cell).replaceAll("\t", " "));
    if (texts.some((text) => text.length > maxWidth * 4 || text.includes("\n"))) return undefined;
    const cells = texts.map((text) => ({ text, width: displayWidth(text) }));
    cells.forEach(({ width }, column) => (widths[column] = Math.max(widths[column] ?? 1, width)));
    if (widths.reduce((sum, width) => sum + width + GUTTER.length, -GUTTER.length) > maxWidth)
      return undefined;
    lines.push(cells);
  }

  const pad = ({ text, width }: { text: string; width: number }, column: number): string => {
    const spare = widths[column]! - width;
    const before = align[column] === "right" ? spare : align[column] === "center" ? spare >> 1 : 0;
    return " ".repeat(before) + text + " ".repeat(spare - before);
  };
  const [head = "", ...body] = lines.map((cells) => cells.map(pad).join(GUTTER).trimEnd());
  const underline = widths.map((width) => "─".repeat(width)).join(GUTTER);
  return (head ? [head, underline, ...body] : body).join("\n");
}

function labelled({ header, rows }: Table): Block[] {
  const labels = header.map((cell): Inline[] =>
    holdsLink(cell) ? [...cell] : cell.length > 0 ? [textOf(cell)] : [],
  );
  // A header as long as a paragraph is shown with the first row only.
  const isShort = labels.map((label) => textOf(label).length <= MAX_LABEL);
  const hasValues = labels.map((_, column) => rows.some((row) => row[column]?.length));

  const lines = (row: Row, isFirst: boolean): Inline[] => {
    const inlines: Inline[] = [];
    for (let column = 0; column < Math.max(row.length, isFirst ? labels.length : 0); column++) {
      const value = row[column] ?? [];
      const label = isFirst || isShort[column] ? (labels[column] ?? []) : [];
      // A column with no values still shows its label, once.
      if (value.length === 0 && !(isFirst && label.length > 0 && !hasValues[column])) continue;
      if (inlines.length > 0) inlines.push("\n");
      if (label.length > 0)
        inlines.push({ type: "strong", children: [...label, ":"] }, value.length > 0 ? " " : "");
      for (const inline of value) inlines.push(inline);
    }
    return inlines;
  };
  return (rows.length > 0 ? rows : [[]])
    .map((row, index) => ({ type: "paragraph", children: lines(row, index === 0) }) as const)
    .filter(({ children }) => children.length > 0);
}

function holdsLink(inlines: readonly Inline[]): boolean {
  return inlines.some(
    (inline) =>
      typeof inline !== "string" &&
      "children" in inline &&
      (inline.type === "link" || holdsLink(inline.children)),
  );
}

function displayWidth(text: string): number {
  if (NARROW.test(text)) return text.length;
  let width = 0;
  for (const { segment } of (segmenter ??= new Intl.Segmenter()).segment(text)) {
    if (!ZERO_WIDTH.test(segment)) width += EMOJI.test(segment) ? 2 : eastAsianWidth(segment.codePointAt(0)!);
  }
  return width;
}
