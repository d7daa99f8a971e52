import type { Block } from "../contract/document.js";
import { FlatText } from "../plan/flat-text.js";
import { joinHalves } from "../plan/nodes.js";
import type { AnyPart, PartBuilder } from "../plan/part-builder.js";
import { flatten, splitFlatText } from "../plan/split-text.js";
import { withoutEmptySlots } from "../plan/verbatim.js";
import type { Stretch } from "./live-text.js";
import { sentenceEnds } from "./sentences.js";

const WELL_FILLED = 0.75;

/** Splits a growing document into parts. Full parts are sealed and forgotten, so the work stays that of the last few. */
export class PreviewLayout {
  /** Every part so far. Those before `sealed` no longer change. */
  readonly parts: AnyPart[] = [];
  sealed = 0;
  /** How many characters the last layout had to go through. */
  size = 0;
  readonly #builder: PartBuilder;
  /** The finished blocks that sealed parts do not wholly hold, and where in their flat text the next part starts. */
  #rest: Block[] = [];
  #from = 0;
  /** How much of the whole flat text lies before `#rest`. */
  #forgotten = 0;
  /** Where in the whole flat text each part starts, and then where the last one ends. */
  readonly #edges: number[] = [0];
  /** A restart may have fallen between two words, and the space must not start a message. */
  #isRestarted = false;

  constructor(builder: PartBuilder) {
    this.#builder = builder;
  }

  add(stretch: Stretch): void {
    this.#append(this.#rest, stretch);
  }

  /** Lays the parts out again with this unfinished end. */
  update(tail: Stretch, maxParts: number): void {
    const builder = this.#builder;
    const gauge = builder.gauge();
    const flat = flatten(this.#append([...this.#rest], tail), gauge);
    const skipsSpace = this.#isRestarted && /[ \n]/.test(flat.text.charAt(this.#from));
    const pieces = splitFlatText(flat, this.#from + Number(skipsSpace), gauge, maxParts + 2 - this.sealed);
    this.size = flat.text.length;
    this.parts.length = this.sealed;
    this.#edges.length = this.sealed + 1;
    for (const piece of pieces) {
      this.parts.push(builder.part(piece, builder.formats[0]));
      this.#edges.push(this.#forgotten + piece.next);
    }

    // Where a part ends depends on a full length of text from its start, and on the next part if it is short.
    const isSeenWhole = this.size - (pieces.at(-3)?.next ?? this.#from) > gauge.maxLength;
    const open = isSeenWhole && (pieces.at(-2)?.load ?? 0) > WELL_FILLED ? 1 : 2;
    const last = pieces.at(-1 - open);
    if (!last) return;
    this.sealed = this.parts.length - open;
    this.#isRestarted = false;
    this.#forget(last.next);
  }

  /** Starts again with all the text so far, after the start of it that is now in other messages. */
  restart(all: readonly Block[], delivered: readonly Block[]): void {
    const joined = (blocks: readonly Block[]): Block[] => this.#append([], { blocks, continues: false });
    this.parts.length = this.sealed = 0;
    this.#rest = joined(all);
    this.#from = flatten(joined(delivered), this.#builder.gauge()).text.length;
    this.#forgotten = 0;
    this.#edges.splice(0, Infinity, this.#from);
    this.#isRestarted = true;
  }

  /**
   * The text up to the end of a part, and what that part holds of it. With `toSentence` it ends with the part's
   * last whole sentence. `all` and `tail` are the text as it was last laid out.
   */
  upTo(
    index: number,
    all: readonly Block[],
    tail: Stretch,
    toSentence: boolean,
  ): { start: Block[]; own: Block[] } {
    const flat = flatten(
      this.#append(this.#append([], { blocks: all, continues: false }), tail),
      this.#builder.gauge(),
    );
    const [from, to] = [this.#edges[index]!, this.#edges[index + 1]!];
    const end = toSentence ? from + (sentenceEnds(flat.text.slice(from, to)).at(-1) ?? 0) : to;
    return { start: end > 0 ? flat.slice(0, end) : [], own: end > from ? flat.slice(from, end) : [] };
  }

  #append(before: Block[], { blocks: given, continues }: Stretch): Block[] {
    // Written Markdown is kept as one string, however many pieces it came in.
    const { verbatim } = this.#builder.capabilities;
    // Attachments come only when the turn ends.
    withoutEmptySlots(given).forEach((block, index) => {
      const merged = (verbatim || (continues && index === 0)) && joinHalves(before.at(-1), block);
      if (merged) before[before.length - 1] = merged;
      else before.push(block);
    });
    return before;
  }

  #forget(upTo: number): void {
    const flat = flatten(this.#rest, this.#builder.gauge());
    const { length } = flat.text;
    // A character is kept, for the next stretch to carry on from. A table keeps its header, which moves the offset.
    this.#rest = flat.slice(Math.min(upTo, length - 1), length);
    this.#from = upTo - length + new FlatText(this.#rest).text.length;
    this.#forgotten += upTo - this.#from;
  }
}
