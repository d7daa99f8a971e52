/** A table's row, by column. Every row of a table has the same columns. */
export type Row = Record<string, string>;

/** Tables and paragraphs. */
export type Report = (Row[] | string)[];

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const count = (value: number): string => value.toLocaleString("en");
export const micros = (ms: number): string => `${digits.format(ms * 1000)} µs`;
export const millis = (ms: number): string => `${digits.format(ms)} ms`;
export const megabytes = (bytes: number): string => `${digits.format(Math.round(bytes / 1e4) / 100)} MB`;
export const times = (ratio: number): string => `${digits.format(ratio)}×`;
export const perSecond = (msEach: number): string => `${digits.format(1000 / msEach)}/s`;

export const NO_GOAL: Row = { Goal: "", Verdict: "" };

export function goal(wording: string, isMet: boolean): Row {
  return { Goal: wording, Verdict: isMet ? "met" : "**not met**" };
}

/** The columns that set our cost beside a peer's. `factor` is how many times cheaper ours should be. */
export function versus(
  format: (cost: number) => string,
  ours: number,
  peer?: { name: string; cost: number; factor?: number },
): Row {
  return {
    replywire: format(ours),
    Peer: peer ? `${peer.name}: ${format(peer.cost)}` : "",
    "Peer ÷ replywire": peer ? times(peer.cost / ours) : "",
    ...(peer?.factor ? goal(`at least ${peer.factor}×`, peer.cost / ours >= peer.factor) : NO_GOAL),
  };
}

export function toMarkdown(report: Report): string {
  return report.map((item) => (typeof item === "string" ? item : tableOf(item))).join("\n\n");
}

function tableOf(rows: Row[]): string {
  const columns = Object.keys(rows[0]!);
  const widths = columns.map((name) => Math.max(name.length, ...rows.map((row) => row[name]!.length)));
  const lines = [
    columns,
    widths.map((width) => "-".repeat(width)),
    ...rows.map((row) => columns.map((name) => row[name]!)),
  ];
  return lines
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i]!)).join(" | ")} |`)
    .join("\n");
}
