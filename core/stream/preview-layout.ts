import { type Block, paragraph, textOf } from "../contract/document.js";
import { Outline } from "../plan/flat-text.js";
import { outlineFor, splitOutline } from "../plan/split-text.js";
import type { AnyPart, Typesetter } from "../plan/part-builder.js";
import { withoutEmptySlots } from "../plan/verbatim.js";
import type { Glimpse } from "./live-text.js";

const WELL_FILLED = 0.75;

/** Splits a growing document into parts. Full parts are sealed and forgotten, so the work stays that of the last few. */
export class PreviewLayout {
  /** Every part so far. Those before `sealed` no longer change. */
  readonly parts: AnyPart[] = [];
  sealed = 0;
  /** How many characters the last layout had to go through. */
  size = 0;
  readonly #typesetter: Typesetter;
  /** The finished blocks that sealed parts do not wholly hold, and where in their outline the next part starts. */
  #rest: Block[] = [];
  #from = 0;
  /** A restart may have fallen between two words, and the space must not start a message. */
  #isRestarted = false;

  constructor(typesetter: Typesetter) {
    this.#typesetter = typesetter;
  }

  add(glimpse: Glimpse): void {
    this.#append(this.#rest, glimpse);
  }

  /** Lays the parts out again with this unfinished end. */
  update(tail: Glimpse): void {
    const typesetter = this.#typesetter;
    const gauge = typesetter.gauge();
    const outline = outlineFor(this.#append([...this.#rest], tail), gauge);
    const skipsSpace = this.#isRestarted && /[ \n]/.test(outline.text.charAt(this.#from));
    const pieces = splitOutline(outline, this.#from + Number(skipsSpace), gauge);
    this.size = outline.text.length;
    this.parts.length = this.sealed;
    for (const piece of pieces) this.parts.push(typesetter.part(piece, typesetter.formats[0]));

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
    this.#from = outlineFor(joined(delivered), this.#typesetter.gauge()).text.length;
    this.#isRestarted = true;
  }

  #append(before: Block[], { blocks: given, continues }: Glimpse): Block[] {
    // Written Markdown is kept as one string, however many pieces it came in.
    const { verbatim } = this.#typesetter.capabilities;
    // Attachments come only when the turn ends.
    withoutEmptySlots(given).forEach((block, index) => {
      const merged = (verbatim || (continues && index === 0)) && merge(before.at(-1), block);
      if (merged) before[before.length - 1] = merged;
      else before.push(block);
    });
    return before;
  }

  #forget(upTo: number): void {
    const outline = outlineFor(this.#rest, this.#typesetter.gauge());
    const { length } = outline.text;
    // A character is kept, for the next glimpse to carry on from. A table keeps its header, which moves the offset.
    this.#rest = outline.slice(Math.min(upTo, length - 1), length);
    this.#from = upTo - length + new Outline(this.#rest).text.length;
  }
}

function merge(start: Block | undefined, rest: Block | undefined): Block | undefined {
  if (start?.type === "paragraph" && rest?.type === "paragraph")
    return paragraph(textOf(start.children) + textOf(rest.children));
  if (start?.type === "code-block" && rest?.type === "code-block")
    return { ...start, text: `${start.text}\n${rest.text}` };
  if (start?.type === "table" && rest?.type === "table")
    return { ...start, rows: [...start.rows, ...rest.rows] };
  if (start?.type !== "list" || rest?.type !== "list") return undefined;
  // A list written "1. 1. 1." starts from 1 again in each fragment.
  const shift = Math.max(0, (start.items.at(-1)?.number ?? 0) + 1 - (rest.items[0]?.number ?? Infinity));
  const items =
    shift > 0 ? rest.items.map((item) => ({ ...item, number: item.number! + shift })) : rest.items;
  return { ...start, items: [...start.items, ...items] };
}
