import type { Dialect } from "../dialect.js";
import { finishedEnds, type Fragment, innerCut } from "./finished.js";

/** Parsing costs by the marks in a text, and next to nothing for its words. A slice's take a few milliseconds. */
const SLICE_MARKS = 6000;
/** Finding the cuts reads the blocks a second time, so a text that takes some tens of milliseconds is read at once. */
const MAX_MARKS = 30_000;
const MAX_LENGTH = 500_000;
const MARK = /[\n*_~`[<>$\\|&【\ue200]|:\/\//g;

/** Whether parsing a text at once could keep the event loop waiting. */
export function needsSlices(text: string): boolean {
  const most = text.length > MAX_LENGTH ? SLICE_MARKS : MAX_MARKS;
  return text.length > most && endOfMarks(text, 0, most) < text.length;
}

/** Cuts a text between blocks where it can, and else inside one. `dialectFor` gives the rules for some of the text. */
export function* slices(
  text: string,
  dialectFor: (source: string, isGrowing: boolean) => Dialect,
): Iterable<Fragment> {
  const whole = dialectFor(text, false);
  for (let from = 0, reopen = "", continues = false; from < text.length;) {
    const end = endOfMarks(text, from, SLICE_MARKS);
    const source = reopen + text.slice(from, end);
    const slice = { source, reopened: reopen.length, continues };
    if (end === text.length) return yield slice;

    const dialect = dialectFor(source, true);
    const blockEnd = finishedEnds(source, dialect).at(-1);
    const clean = blockEnd ? { at: blockEnd, reopen: "", continues: false } : innerCut(source, dialect);
    let length = clean ? clean.at - reopen.length : 0;
    if (length > 0) ({ reopen, continues } = clean!);
    else {
      // One paragraph, quote or line has all these marks. The rest starts with the gap at which it was cut.
      const own = source.slice(reopen.length);
      const gap = from + ([own.lastIndexOf("\n"), own.lastIndexOf(" ")].find((at) => at > 0) ?? own.length);
      length = (whole.reach?.(from, gap) ?? gap) - from;
      continues = !text.startsWith("\n\n", from + length);
    }
    yield { ...slice, source: source.slice(0, slice.reopened) + text.slice(from, from + length) };
    from += length;
  }
}

function endOfMarks(text: string, from: number, most: number): number {
  MARK.lastIndex = from;
  for (let count = 0; count < most; count++) if (!MARK.test(text)) return text.length;
  return MARK.lastIndex;
}
