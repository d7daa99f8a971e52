import { SEAM_CHARACTERS } from "../plan/flat-text.js";

/** The place after a stop, or before the end of a line or block. A last stop after a digit may be a decimal point. */
const SENTENCE_END = new RegExp(
  String.raw`[.!?…]["'”’)]?(?=\s)|(?<!\d)[.!?…]["'”’)]?$|[。！？]|[^\s${SEAM_CHARACTERS}](?=[ \t]*[\n${SEAM_CHARACTERS}])`,
  "g",
);

/** The offsets in a flat text at which its whole sentences end. */
export function sentenceEnds(text: string): number[] {
  return Array.from(text.matchAll(SENTENCE_END), ({ 0: end, index }) => index + end.length);
}
