import type { Inline, Row, Table } from "replywire";
import { type Cell, richText, type Run, type Style, type TableBlock } from "./block-kit.js";
import { MAX_TABLE_COLUMNS } from "./capabilities.js";
import type { Mentions } from "./mentions.js";
import { addInlines, BOLD } from "./runs.js";

/** A native table, unless it has more columns than Slack takes. */
export function tableBlock({ header, rows, align }: Table, mentions: Mentions): TableBlock | undefined {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), header.length);
  if (width > MAX_TABLE_COLUMNS) return undefined;

  const column_settings = Array.from(
    { length: width },
    (_, column) => ({ align: align[column] ?? "left", is_wrapped: true }) as const,
  );
  const cells = (row: Row, style?: Style): Cell[] =>
    column_settings.map((_, column) => cell(row[column] ?? [], mentions, style));
  return { type: "table", rows: [cells(header, BOLD), ...rows.map((row) => cells(row))], column_settings };
}

function cell(inlines: readonly Inline[], mentions: Mentions, style: Style | undefined): Cell {
  const runs: Run[] = [];
  addInlines(runs, inlines, mentions, style);
  const [first] = runs;
  // Slack refuses an empty cell.
  if (!first) return { type: "raw_text", text: " " };
  const isBare = runs.length === 1 && first.type === "text" && !first.style;
  return isBare ? { type: "raw_text", text: first.text } : richText(runs);
}
