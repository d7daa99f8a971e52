import type { Dialect } from "../dialect.js";
import { finishedEnds, type Fragment, innerCut } from "./finished.js";

/** Parsing costs by the marks in a text, and next to nothing for its words. This many take a few milliseconds. */
const MAX_MARKS = 6000;
const MARK = /[\n*_~`[<>$\\|&【\ue200]|:\/\//g;

/** Whether parsing a text at once could keep the event loop waiting. */
export function needsSlices(text: string): boolean {
  return text.length > MAX_MARKS && endOfMarks(text, 0) < text.length;
}

/** Cuts a text between blocks where it can, and else inside one. `dialectFor` gives the rules for some of the text. */
export function* slices(
  text: string,
  dialectFor: (source: string, isGrowing: boolean) => Dialect,
): Iterable<Fragment> {
  const whole = dialectFor(text, false);
  for (let from = 0, reopen = "", continues = false; from < text.length;) {
    const end = endOfMarks(text, from);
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

function endOfMarks(text: string, from: number): number {
  MARK.lastIndex = from;
  for (let count = 0; count < MAX_MARKS; count++) if (!MARK.test(text)) return text.length;
  return MARK.lastIndex;
}
