import { type Block, type Inline, type Link, paragraph, textOf } from "../contract/document.js";
import { showsTarget } from "../markdown/links.js";
import { type Cut, endsLine, findCut } from "./boundary.js";
import { FlatText, SEAMS } from "./flat-text.js";
import { isVisible, sizeOf } from "./nodes.js";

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

/** One message's worth of a flat text. */
export interface Piece extends Measured {
  /** Where in the flat text the next piece starts. */
  readonly next: number;
}

/** A document as messages. If it needs more than it may have, one is left free and `rest` is what is in none. */
export interface Split {
  readonly pieces: readonly Measured[];
  readonly rest?: readonly Block[];
}

/** How much text is rendered to see how dense it is, at least. */
const SAMPLE = 256;
/** Text that the sample says will fill a message at under this share of its length is not first tried at full length. */
const DENSE = 0.75;
/** How much of a message an estimate aims to fill, so that it seldom overshoots. */
const AIM = 0.95;
/** The share of a message past which what surrounds the text is given up. */
const CROWDED = 0.8;
/** A message that is cut inside a line, and is emptier than this, may have been cut needlessly. */
const FULL = 0.8;

/** Splits a document into messages that fit. Nothing is dropped but white space, and no message is empty. */
export function splitText(blocks: readonly Block[], gauge: Gauge, maxPieces = Infinity): Split {
  if (sizeOf(blocks) <= gauge.maxLength) {
    if (!isVisible(blocks)) return { pieces: [] };
    const whole = gauge.measure(blocks);
    if (whole.load <= 1) return { pieces: [whole] };
  }
  const flat = flatten(blocks, gauge);
  const pieces = splitFlatText(flat, 0, gauge, maxPieces + 1);
  if (pieces.length <= maxPieces) return { pieces };
  pieces.length = maxPieces - 1;
  return { pieces, rest: flat.slice(pieces.at(-1)?.next ?? 0, flat.text.length) };
}

/** The flat text to split. A link whose target would crowd out its message is spelled out, as text can be cut. */
export function flatten(blocks: readonly Block[], gauge: Gauge): FlatText {
  const flat = new FlatText(blocks);
  if (flat.longestUrl <= gauge.maxLength / 4) return flat;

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
  return new FlatText(spellOut(blocks) as Block[]);
}

function asText({ url, children }: Link): readonly Inline[] {
  return showsTarget(textOf(children), url) ? children : [...children, ` (${url})`];
}

/** Splits from an offset to the end. Each piece depends only on the two messages' worth of text at its start. */
export function splitFlatText(flat: FlatText, start: number, gauge: Gauge, limit = Infinity): Piece[] {
  const pieces: Piece[] = [];
  for (let from = start; from < flat.text.length && pieces.length < limit;) {
    const piece = nextPiece(flat, from, gauge);
    if (isVisible(piece.blocks)) pieces.push(piece);
    from = piece.next;
  }
  return pieces;
}

function nextPiece(flat: FlatText, from: number, gauge: Gauge): Piece {
  const { text } = flat;
  const loadOf = (length: number): number => gauge.measure(flat.slice(from, from + length)).load;
  const sampleLength = Math.min(Math.max(SAMPLE, gauge.maxLength >> 5), gauge.maxLength >> 3) || 1;
  const sampleLoad = loadOf(sampleLength);
  // A huge table header, or very deep nesting, would be repeated in every part and leave no room for text.
  const isCrowded = sampleLoad > CROWDED && loadOf(1) > CROWDED;

  const pieceTo = ({ end, next }: Cut): Piece => {
    const { blocks, body, load } = gauge.measure(
      isCrowded ? flat.bareSlice(from, end) : flat.slice(from, end),
    );
    return { blocks, body, load, next };
  };

  const longest = Math.min(gauge.maxLength, text.length - from);
  const estimate = isCrowded ? Infinity : sampleLength / sampleLoad;
  // A small sample shows only that some other budget is plainly what fills the message.
  const isTelling = sampleLength > SAMPLE && estimate < DENSE * longest;
  let room = Math.min(longest, Math.ceil(estimate * (isTelling ? AIM : 4)));
  let tooFar = from + longest + 1;
  let cut = findCut(text, from, room);
  let piece = pieceTo(cut);
  // The sample may have been denser than the rest, as it is with a table's header.
  for (let more; (more = Math.min(longest, Math.floor((cut.end - from) / piece.load))) > room;) {
    if (more < longest && AIM * AIM * more < room) break;
    const longer = findCut(text, from, (room = more));
    if (longer.end !== cut.end) piece = pieceTo((cut = longer));
  }
  for (let attempt = 1; piece.load > 1 && room > 1; attempt++) {
    // Size is roughly proportional to text. Where it is not, each miss takes a bigger step down.
    const share = Math.min(1 / piece.load, 1 - attempt / 64);
    room = Math.max(1, Math.floor(Math.min(room, cut.end - from) * share));
    tooFar = cut.end;
    piece = pieceTo((cut = findCut(text, from, room)));
  }
  if (room === longest) return piece;

  // The step down may have landed inside a block that would have fitted whole.
  const blockEnd = cut.end + text.slice(cut.end, tooFar).indexOf(SEAMS.block);
  const whole = blockEnd > cut.end && pieceTo({ end: blockEnd, next: blockEnd + 1 });
  if (whole && whole.load <= 1) return whole;
  if (piece.load >= FULL || endsLine(text, cut)) return piece;

  // A budget such as a count of lines grows in jumps, so the most that fits has to be searched for.
  let fits = cut.end;
  while (tooFar - fits > 1) {
    const middle = (fits + tooFar) >> 1;
    if (pieceTo({ end: middle, next: middle }).load <= 1) fits = middle;
    else tooFar = middle;
  }
  const longer = pieceTo(findCut(text, from, fits - from));
  return longer.load <= 1 ? longer : piece;
}
