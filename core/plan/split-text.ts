import { type Block, type Inline, type Link, paragraph, textOf } from "../contract/document.js";
import { showsTarget } from "../markdown/links.js";
import { type Cut, findCut } from "./boundary.js";
import { isVisible, sizeOf } from "./nodes.js";
import { Outline, SEAMS } from "./flat-text.js";

/** Blocks as the adapter renders them. */
export interface Measured {
  readonly blocks: readonly Block[];
  readonly body: unknown;
  /** The largest share that it takes of any budget. Up to 1 fits. */
  readonly load: number;
}

/** What one message holds. */
export interface Gauge {
  readonly maxLength: number;
  measure(blocks: readonly Block[]): Measured;
}

/** One message's worth of an outline. */
export interface Piece extends Measured {
  /** Where in the outline the next piece starts. */
  readonly next: number;
}

/** How much text is rendered to see how dense it is. */
const SAMPLE = 256;
/** The share of a message past which what surrounds the text is given up. */
const CROWDED = 0.8;

/** Splits a document into messages that fit. Nothing is dropped but white space, and no message is empty. */
export function splitText(blocks: readonly Block[], gauge: Gauge): Measured[] {
  if (sizeOf(blocks) <= gauge.maxLength) {
    if (!isVisible(blocks)) return [];
    const whole = gauge.measure(blocks);
    if (whole.load <= 1) return [whole];
  }
  return splitOutline(outlineFor(blocks, gauge), 0, gauge);
}

/** The outline to split. A link whose target would crowd out its message is spelled out, as text can be cut. */
export function outlineFor(blocks: readonly Block[], gauge: Gauge): Outline {
  const outline = new Outline(blocks);
  if (outline.longestUrl <= gauge.maxLength / 4) return outline;

  const crowdsOut = (link: Link): boolean => {
    if (link.url.length <= gauge.maxLength / 4) return false;
    if (showsTarget(textOf(link.children), link.url)) return link.url.length > gauge.maxLength / 2;
    return gauge.measure([paragraph({ ...link, children: ["x"] })]).load > 0.75;
  };
  const spellOut = (value: unknown): unknown => {
    if (Array.isArray(value))
      return value.flatMap((node): readonly unknown[] =>
        node.type === "link" && crowdsOut(node) ? asText(node) : [spellOut(node)],
      );
    if (typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value!).map(([key, inner]) => [key, spellOut(inner)]));
  };
  return new Outline(spellOut(blocks) as Block[]);
}

function asText({ url, children }: Link): readonly Inline[] {
  return showsTarget(textOf(children), url) ? children : [...children, ` (${url})`];
}

/** Splits from an offset to the end. Each piece depends only on the two messages' worth of text at its start. */
export function splitOutline(outline: Outline, start: number, gauge: Gauge): Piece[] {
  const pieces: Piece[] = [];
  for (let from = start; from < outline.text.length;) {
    const piece = nextPiece(outline, from, gauge);
    if (isVisible(piece.blocks)) pieces.push(piece);
    from = piece.next;
  }
  return pieces;
}

function nextPiece(outline: Outline, from: number, gauge: Gauge): Piece {
  const { text } = outline;
  const loadOf = (length: number): number => gauge.measure(outline.slice(from, from + length)).load;
  const sampleLength = Math.min(SAMPLE, gauge.maxLength >> 3) || 1;
  const sampleLoad = loadOf(sampleLength);
  // A huge table header, or very deep nesting, would be repeated in every part and leave no room for text.
  const isCrowded = sampleLoad > CROWDED && loadOf(1) > CROWDED;

  const pieceTo = ({ end, next }: Cut): Piece => {
    const { blocks, body, load } = gauge.measure(
      isCrowded ? outline.bareSlice(from, end) : outline.slice(from, end),
    );
    return { blocks, body, load, next };
  };

  // Where some other budget is plainly what fills a message, rendering a full length first would be wasted.
  const estimate = sampleLoad > 0.25 && !isCrowded ? Math.ceil((4 * sampleLength) / sampleLoad) : Infinity;
  let room = Math.min(gauge.maxLength, text.length - from, estimate);
  let tooFar = from;
  for (let attempt = 1; ; attempt++) {
    const cut = findCut(text, from, room);
    const piece = pieceTo(cut);
    if (piece.load <= 1 || room === 1) {
      // The step down may have landed inside a block that would have fitted whole.
      const blockEnd = cut.end + text.slice(cut.end, tooFar).indexOf(SEAMS.block);
      const longer = blockEnd > cut.end && pieceTo({ end: blockEnd, next: blockEnd + 1 });
      return longer && longer.load <= 1 ? longer : piece;
    }
    // Size is roughly proportional to text. Where it is not, each miss takes a bigger step down.
    const share = Math.min(1 / piece.load, 1 - attempt / 64);
    room = Math.max(1, Math.floor(Math.min(room, cut.end - from) * share));
    tooFar = cut.end;
  }
}
