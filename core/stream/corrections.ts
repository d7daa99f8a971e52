import { diffArrays } from "diff";
import type { Block, Link } from "../contract/document.js";
import { FlatText, SEAM_CHARACTERS } from "../plan/flat-text.js";
import { contentOf, isVisible, type Node, typeOf, VISIBLE } from "../plan/nodes.js";
import { sentenceEnds } from "./sentences.js";
import { type Delivered, squash, subtract } from "./subtract.js";

/** A text message of the turn that is in the chat. */
export interface ShownText extends Omit<Delivered, "isCut"> {
  /** The model wrote it as it went, so the final text may word it differently. A block is the host's own wording. */
  readonly isStreamed: boolean;
}

/** What a message should say, by the final text. */
export interface Correction<Message> {
  readonly message: Message;
  readonly blocks: readonly Block[];
  /** Just the sentences of `blocks` that say what the message does not. */
  readonly changed: readonly Block[];
  /** Only its styles or its spacing differ. */
  readonly isCosmetic: boolean;
}

/** How a message's words compare with those ahead in the final text. */
interface Alignment {
  /** How many they share. */
  readonly common: number;
  /** How many of those ahead stand for all of the message's. */
  readonly length: number;
  /** How many of the message's last words are not there. */
  readonly dropped: number;
}

/** Scripts without spaces are compared by character. */
const WORD = new RegExp(
  String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[^\s${SEAM_CHARACTERS}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+`,
  "gu",
);
/** Two texts that share this much of their words are one text, reworded. */
const ALIKE = 0.6;
/** Comparing takes time in the square of the differences. */
const MAX_DIFFERENCES = 1000;
/** By this many of its first words, a message is found in the final text. */
const OPENING = 4;

/** Whether the final text starts with just what has been delivered. */
export function startsAsDelivered(final: readonly Block[], delivered: readonly Delivered[]): boolean {
  const blocks = delivered.flatMap((piece) => piece.blocks);
  return wordingOf(final.slice(0, blocks.length), true) === wordingOf(blocks, true);
}

/**
 * Finds the messages that the final text starts with and has changed, be it by a word or by a link's target.
 * `delivered` is the text that the chat has once they are corrected.
 */
export function findCorrections<Message extends ShownText>(
  final: readonly Block[],
  messages: readonly Message[],
  verbatim: boolean | undefined,
): { corrections: Correction<Message>[]; delivered: Delivered[] } {
  const flat = new FlatText(final);
  const words = [...flat.text.matchAll(WORD)];
  const ends = sentenceEnds(flat.text);
  const openings = messages.map(({ blocks, asGiven }) =>
    new FlatText(asGiven ?? blocks).text.match(WORD)?.slice(0, OPENING),
  );
  const found = new Map<Message, Block[]>();
  const others: Delivered[] = [];
  let next = 0;
  let offset = 0;

  for (const [index, message] of messages.entries()) {
    const { text } = new FlatText(message.blocks);
    const own = text.match(WORD) ?? [];
    const ahead = words.slice(next, next + Math.ceil(own.length / ALIKE) + 10).map(([word]) => word);
    const { common, length, dropped } = alignUpTo(openings[index + 1] ?? [], own, ahead);
    const last = words[next + length - 1];
    let end = last ? last.index + last[0].length : offset;
    if (dropped > 0 && sentenceEnds(text).at(-1) === text.trimEnd().length)
      end = ends.find((at) => at >= end) ?? flat.text.length;
    const count = flat.text.slice(offset, end).match(WORD)?.length ?? 0;
    const longer = Math.max(own.length, count);
    const needed = message.isStreamed ? Math.min(ALIKE * longer, longer - 1) : longer;
    const stretch = common > 0 ? flat.slice(withIndent(flat.text, words[next]!.index), end) : [];
    const isAlike = common >= Math.max(1, needed);
    if (!isAlike && !(message.isStreamed && isShortened(message.blocks, stretch, verbatim))) {
      others.push({ blocks: message.blocks, asGiven: message.asGiven, isCut: message.isStreamed });
      continue;
    }

    found.set(message, stretch);
    next += count;
    offset = end;
  }
  const corrections = [...found].flatMap(
    ([message, blocks]) => correctionOf(message, blocks, others, verbatim) ?? [],
  );
  return {
    corrections,
    delivered: [{ blocks: offset > 0 ? flat.slice(0, offset) : [], isCut: true }, ...others],
  };
}

/** Whether a stretch is some of a message's sentences. Whole blocks of it do not count, as those are known anyway. */
function isShortened(
  blocks: readonly Block[],
  stretch: readonly Block[],
  verbatim: boolean | undefined,
): boolean {
  const own = sentencesOf(blocks);
  return (
    [...sentencesOf(stretch).keys()].every((sentence) => own.has(sentence)) &&
    isVisible(subtract(stretch, [{ blocks, isCut: false }], verbatim))
  );
}

/** A message's stretch of the final text may take in some of the `others`, which stay in the chat as they are. */
function correctionOf<Message extends ShownText>(
  message: Message,
  stretch: readonly Block[],
  others: readonly Delivered[],
  verbatim: boolean | undefined,
): Correction<Message> | undefined {
  const own = squash(message.blocks);
  const elsewhere = others.flatMap(({ blocks }) => blocks).filter((block) => !own.includes(squash([block])));
  const blocks =
    elsewhere.length > 0 ? subtract(stretch, [{ blocks: elsewhere, isCut: false }], verbatim) : stretch;
  if (wordingOf(blocks, true) === wordingOf(message.blocks, true)) return undefined;
  const [before, after] = [sentencesOf(message.blocks), sentencesOf(blocks)];
  const changed = [...after].flatMap(([key, sentence]) => (before.has(key) ? [] : sentence));
  const isCosmetic = wordingOf(blocks, false) === wordingOf(message.blocks, false);
  return { message, blocks, changed, isCosmetic };
}

/** As {@link align}, but it stops at the next message's `opening`, unless the rest of `own` does lie past that. */
function alignUpTo(opening: string[], own: string[], ahead: string[]): Alignment {
  const whole = align(own, ahead);
  const end = ahead.findIndex((_, at) => opening.every((word, index) => ahead[at + index] === word));
  if (end <= 0) return whole;
  const before = align(own, ahead.slice(0, end));
  // One word may be there by chance.
  return whole.common - before.common < Math.max(2, ALIKE * before.dropped) ? before : whole;
}

function align(own: string[], ahead: string[]): Alignment {
  let [common, length, passed, dropped] = [0, 0, 0, 0];
  for (const { added, removed, count } of diffArrays(own, ahead, { maxEditLength: MAX_DIFFERENCES }) ?? []) {
    if (removed) dropped += count;
    else passed += count;
    if (added || removed) continue;
    common += count;
    length = passed;
    dropped = 0;
  }
  return { common, length: Math.min(ahead.length, length + dropped), dropped };
}

/** A document's sentences, each under its wording. */
function sentencesOf(blocks: readonly Block[]): Map<string, Block[]> {
  const flat = new FlatText(blocks);
  const edges = [0, ...sentenceEnds(flat.text), flat.text.length];
  const sentences = edges.slice(1).flatMap((to, index): [string, Block[]][] => {
    const start = flat.text.slice(edges[index], to).search(VISIBLE);
    if (start < 0) return [];
    const sentence = flat.slice(withIndent(flat.text, edges[index]! + start), to);
    return [[wordingOf(sentence, false), sentence]];
  });
  return new Map(sentences);
}

/** Where the indentation starts, if this offset is that of a line's first word. */
function withIndent(text: string, at: number): number {
  let start = at;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start === 0 || `\n${SEAM_CHARACTERS}`.includes(text[start - 1]!) ? start : at;
}

/**
 * What some blocks say: their words, their links' targets, what is struck out, and their code to the last space.
 * `withLooks` adds the other styles, and where the spaces of the prose fall.
 */
function wordingOf(blocks: readonly Block[], withLooks: boolean): string {
  const write = (node: Node): string => {
    const type = typeOf(node);
    const content = contentOf(node);
    if (type === "slot") return "";
    if (type === "code" || type === "code-block") return encodeSpaces((content as string).trimEnd());
    const inner = typeof content === "string" ? content : content.map(write).join("");
    if (type === "link") return `${inner}<${(node as Link).url}>`;
    if (type === "strong" || type === "emphasis") return withLooks ? `<${type} ${inner}>` : inner;
    return type === "strike" ? `<${type} ${inner}>` : typeof content === "string" ? inner : `${inner} `;
  };
  return blocks
    .map(write)
    .join(" ")
    .trim()
    .replace(/\s+/g, withLooks ? " " : "");
}

function encodeSpaces(code: string): string {
  return code.replace(/\s/g, encodeURI);
}
