import { SEAM_CHARACTERS, SEAMS } from "./flat-text.js";

/** Where one part ends and the next starts. What lies between is a seam or a space. */
export interface Cut {
  readonly end: number;
  readonly next: number;
}

/** From the best boundary to the worst. A mark's last character is dropped if it is a space or a seam. */
const BOUNDARIES: readonly (readonly string[])[] = [
  [SEAMS.block],
  [SEAMS.item],
  [SEAMS.inner],
  ["\n\n"],
  ["\n", SEAMS.cell],
  [". ", "! ", "? ", "… ", "। ", "؟ ", "。", "！", "？"],
  [" ", "\t", "\u3000", "，", "、", "；"],
];
// oxlint-disable-next-line no-control-regex -- the seams are control characters
const DROPPED = /[\s\x1c-\x1f]$/;
const LINE_ENDS = `\n${SEAM_CHARACTERS}`;

let segmenter: Intl.Segmenter | undefined;

/** The best place to end a part that starts at `from` and has room for `room` characters. */
export function findCut(text: string, from: number, room: number): Cut {
  if (from + room >= text.length) return { end: text.length, next: text.length };
  // One character more, as a boundary just past the room ends a full part.
  const window = text.slice(from, from + room + 1);

  let cut: Cut | undefined;
  for (let rank = 0; rank < BOUNDARIES.length; rank++) {
    // The end of a block is also the end of a line, a sentence and a word.
    cut = lastCut(window, BOUNDARIES[rank]!, from, room, cut);
    if (!cut) continue;
    // An early boundary is worth a short part only if it lets what follows stay in one piece.
    if (cut.end - from >= room / 2 || endsWithin(text, cut.next, room, rank)) return cut;
  }
  return lastGrapheme(text, from, room);
}

/** Whether a cut is at the end of a line, or at a better place still. */
export function endsLine(text: string, { end }: Cut): boolean {
  return end >= text.length || LINE_ENDS.includes(text.charAt(end));
}

function lastCut(
  window: string,
  marks: readonly string[],
  from: number,
  room: number,
  soFar: Cut | undefined,
): Cut | undefined {
  let best = soFar;
  for (const mark of marks) {
    const kept = mark === "\n\n" ? 0 : mark.length - (DROPPED.test(mark) ? 1 : 0);
    const at = window.lastIndexOf(mark, room - kept);
    const end = from + at + kept;
    if (at >= 0 && end > (best?.end ?? from)) best = { end, next: from + at + mark.length };
  }
  return best;
}

function endsWithin(text: string, start: number, room: number, rank: number): boolean {
  if (start + room >= text.length) return true;
  const ahead = text.slice(start, start + room + 1);
  return BOUNDARIES.slice(0, rank + 1).some((marks) => marks.some((mark) => ahead.includes(mark)));
}

function lastGrapheme(text: string, from: number, room: number): Cut {
  const graphemes = (segmenter ??= new Intl.Segmenter()).segment(text.slice(from, from + room + 2));
  let length = graphemes.containing(room)!.index;
  // One grapheme can be longer than a message. It is then cut between code points.
  if (length === 0) length = text.codePointAt(from + room - 1)! > 0xffff ? room - 1 || 2 : room;
  return { end: from + length, next: from + length };
}
