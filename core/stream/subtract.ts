import type { Block } from "../contract/document.js";
import { FlatText, SEAM_CHARACTERS, SEAMS } from "../plan/flat-text.js";
import { BLANK_LINE } from "../plan/verbatim.js";

/** Text that is already in the chat. */
export interface Delivered {
  readonly blocks: readonly Block[];
  /** The same blocks before a hook rewrote them. */
  readonly asGiven?: readonly Block[];
  /** It was shown before it was finished, so it may end anywhere. */
  readonly isCut: boolean;
}

/** One block that has been delivered, by its squashed text. */
interface Unit {
  readonly wordings: readonly string[];
  readonly type: Block["type"];
  readonly isCut: boolean;
}

const SPACING = new RegExp(`[\\s${SEAM_CHARACTERS}]+`, "g");
const WORD = new RegExp(`[^\\s${SEAM_CHARACTERS}]+`, "g");
const WRITTEN_EDGE = new RegExp(`[${SEAM_CHARACTERS}]|\\n\\n`);
const LINE_EDGE = new RegExp(`[\\n${SEAM_CHARACTERS}]`);
const ENDS_SENTENCE = /[.!?…。！？]["'”’)]?$/;
const NEEDS_NO_SPACE = /[。！？]$/;
/** Text this long is not the same as some other text by chance. */
const DISTINCTIVE = 40;
/** The same for the words that a block starts with. */
const DISTINCTIVE_OPENING = 16;
/** Each search may read the whole text, so a final text unlike all that was delivered is not searched for ever. */
const MAX_MISSES = 200;

/** A document's characters without spacing, by which the same text is known however it was cut or wrapped. */
export function squash(blocks: readonly Block[]): string {
  return new FlatText(blocks.filter(({ type }) => type !== "slot")).text.replace(SPACING, "");
}

/** A document less what has been delivered, and only that: a short phrase that merely recurs inside it stays. */
export function subtract(
  given: readonly Block[],
  delivered: readonly Delivered[],
  verbatim = false,
): readonly Block[] {
  if (delivered.length === 0) return given;
  const embedOf = (block: Block): string | undefined =>
    block.type === "slot" && "embed" in block ? block.embed.url : undefined;
  const shownEmbeds = new Set(
    delivered.flatMap(({ blocks }) => blocks.flatMap((block) => embedOf(block) ?? [])),
  );
  const flat = new FlatText(given.filter((block) => !shownEmbeds.has(embedOf(block) ?? "")));
  const text = new SquashedText(flat, verbatim);

  const units = delivered.flatMap(({ blocks, asGiven, isCut }) =>
    blocks.flatMap((block, index): Unit[] => {
      const earlier = asGiven?.length === blocks.length ? [asGiven[index]!] : [];
      const wordings = [block, ...earlier].map((wording) => squash([wording])).filter(Boolean);
      return wordings.length > 0
        ? [{ wordings, type: block.type, isCut: isCut && index === blocks.length - 1 }]
        : [];
    }),
  );
  units.forEach((unit, index) => text.strike(unit, units[index + 1]));

  const gap = verbatim ? [BLANK_LINE] : [];
  return text.remaining().flatMap(([from, to]) => [...flat.slice(from, to), ...gap]);
}

/** A text in which stretches are found and struck out, ignoring its spacing. */
class SquashedText {
  readonly #flat: FlatText;
  readonly #verbatim: boolean;
  readonly #text: string;
  readonly #squashed: string;
  /** Where each squashed character stands in the text. */
  readonly #offsets: Uint32Array;
  readonly #struck: Uint8Array;
  #cursor = 0;
  #misses = 0;

  constructor(flat: FlatText, verbatim: boolean) {
    const { text } = flat;
    this.#flat = flat;
    this.#verbatim = verbatim;
    this.#text = text;
    this.#squashed = text.replace(SPACING, "");
    this.#offsets = new Uint32Array(this.#squashed.length);
    this.#struck = new Uint8Array(this.#squashed.length);
    let count = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      for (let at = 0; at < word.length; at++) this.#offsets[count++] = index + at;
    }
  }

  /** Text that carries on from the last stretch may be part of a block. Anywhere else it must be a whole one. */
  strike({ wordings, type, isCut }: Unit, next: Unit | undefined): void {
    for (const wording of wordings) {
      const isFree = (start: number): boolean =>
        !this.#struck.subarray(start, start + wording.length).includes(1);
      const end = this.#cursor + wording.length;
      const runsOn = isCut || next?.wordings.some((following) => this.#squashed.startsWith(following, end));
      const isNext =
        this.#squashed.startsWith(wording, this.#cursor) &&
        isFree(this.#cursor) &&
        (runsOn || this.#endsWell(end, wording));
      const fits = (start: number): boolean =>
        this.#standsAlone(start, wording, type, isCut) && isFree(start);
      const start = isNext
        ? this.#cursor
        : (this.#find(wording, this.#cursor, fits) ?? this.#find(wording, 0, fits));
      if (start !== undefined)
        return void this.#struck.fill(1, start, (this.#cursor = start + wording.length));
    }
    if (isCut) this.#strikeCommonStart(wordings[0]!);
  }

  /** The stretches of the text that hold what was not struck out, with any indentation at their start. */
  remaining(): [number, number][] {
    const ranges: [number, number][] = [];
    for (let start = this.#struck.indexOf(0); start >= 0;) {
      const next = this.#struck.indexOf(1, start);
      const gap = this.#gapBefore(start);
      // From the start of its block if it has one there, or else from the start of its line.
      const seam = Math.max(...Array.from(SEAM_CHARACTERS, (mark) => gap.lastIndexOf(mark)));
      const edge = seam >= 0 ? seam : gap.lastIndexOf("\n");
      const indent = edge >= 0 ? gap.length - edge - 1 : 0;
      ranges.push([this.#offsets[start]! - indent, this.#offsets.at(next < 0 ? -1 : next - 1)! + 1]);
      start = next < 0 ? -1 : this.#struck.indexOf(0, next);
    }
    return ranges;
  }

  /** Unfinished text may have been read differently once it was whole. The words that still agree are struck. */
  #strikeCommonStart(unit: string): void {
    let length = 0;
    while (length < unit.length && unit[length] === this.#squashed[this.#cursor + length]) length++;
    while (length > 0 && this.#gapBefore(this.#cursor + length) === "") length--;
    if (length >= DISTINCTIVE) this.#struck.fill(1, this.#cursor, (this.#cursor += length));
  }

  #find(unit: string, from: number, fits: (start: number) => boolean): number | undefined {
    if (this.#misses >= MAX_MISSES) return undefined;
    let start = this.#squashed.indexOf(unit, from);
    for (
      let tries = 0;
      start >= 0 && tries < 1000;
      tries++, start = this.#squashed.indexOf(unit, start + 1)
    ) {
      if (fits(start)) return start;
    }
    this.#misses++;
    return undefined;
  }

  #standsAlone(start: number, wording: string, type: Block["type"], isCut: boolean): boolean {
    const end = start + wording.length;
    const startsSentence = LINE_EDGE.test(this.#gapBefore(start)) || this.#endsSentence(start);
    if (wording.length >= DISTINCTIVE) return startsSentence && (isCut || this.#endsWell(end, wording));
    const opensBlock = WRITTEN_EDGE.test(this.#gapBefore(start)) && this.#gapBefore(end) !== "";
    if (isCut && opensBlock && wording.length >= DISTINCTIVE_OPENING) return true;
    if (this.#verbatim)
      return WRITTEN_EDGE.test(this.#gapBefore(start)) && WRITTEN_EDGE.test(this.#gapBefore(end));
    return this.#flat.blockAt(this.#offsets[start]!, this.#offsets[end - 1]! + 1)?.type === type;
  }

  #endsWell(end: number, unit: string): boolean {
    const gap = this.#gapBefore(end);
    return LINE_EDGE.test(gap) || this.#endsSentence(end) || (unit.length >= DISTINCTIVE && gap !== "");
  }

  #endsSentence(at: number): boolean {
    const before = this.#squashed.slice(Math.max(0, at - 2), at);
    return NEEDS_NO_SPACE.test(before) || (ENDS_SENTENCE.test(before) && this.#gapBefore(at) !== "");
  }

  /** The spacing before a squashed character. Both ends of the text count as the edge of a block. */
  #gapBefore(at: number): string {
    if (at >= this.#offsets.length) return SEAMS.block;
    return at === 0
      ? SEAMS.block + this.#text.slice(0, this.#offsets[0])
      : this.#text.slice(this.#offsets[at - 1]! + 1, this.#offsets[at]);
  }
}
