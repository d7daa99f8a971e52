import { goal, megabytes, type Row } from "./report.js";

/** Compiled code and caches of fixed size move a settled heap by less than this. */
const FLAT_BYTES = 2e6;

/** Judges the live heap, as read after each tenth of a run. The first fifth is warm-up. */
export function flatness(tenths: readonly number[]): Row {
  const [settled, ...later] = tenths.slice(1);
  const most = Math.max(...later);
  return {
    "Heap after a fifth": megabytes(settled!),
    "Most after that": megabytes(most),
    ...goal(`grows under ${megabytes(FLAT_BYTES)}`, most - settled! < FLAT_BYTES),
  };
}

/** A million, or by default a tenth of that, with the words that say so. */
export function million(full: boolean): { size: number; note: string } {
  return full ? { size: 1_000_000, note: "" } : { size: 100_000, note: " (a tenth of `--full`)" };
}
