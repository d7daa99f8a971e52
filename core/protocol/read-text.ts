import { type Block, paragraph, type Slot } from "../contract/document.js";
import type { References } from "../markdown/dialect.js";
import { closeGaps, GAP } from "../markdown/gaps.js";
import { parse } from "../markdown/parse.js";
import { Directives, type Edit, type ReadOptions } from "./directives.js";
import { addNotice } from "../contract/notice.js";
import { MARKUP_REMOVED, withoutGluedEnd } from "./model-markup.js";
import { answerAfterReasoning } from "./prompted-reasoning.js";
import { setFormula } from "./formulas.js";
import { type Opening, stripOpening } from "./opening.js";
import { PERMISSIONS } from "./permissions.js";
import { SILENCE, withoutSilentBlock, withoutSilentLine } from "./silence.js";

/** One text, read: what to show, and what it commands. */
export interface Reading {
  /** The document, or for a `verbatim` channel the Markdown as written, in paragraphs between slots. */
  readonly blocks: readonly Block[];
  readonly found: Directives;
  /** Whether its last line asked for silence. */
  readonly silenced: boolean;
  /** The Markdown as written, less its directives. Worked out only when asked for. */
  written(): string;
}

// oxlint-disable-next-line no-control-regex -- it starts with the escape character
const COLOUR_CODE = /\x1b\[[\d;]{0,40}m/g;

/** Gives the same text whatever saved or mangled it: a BOM, CRLF, NUL or half a surrogate pair. */
export function cleanText(text: string, isStart = true): string {
  const body = isStart && text.startsWith("\ufeff") ? text.slice(1) : text;
  const lines = body.includes("\r") ? body.replace(/\r\n?/g, "\n") : body;
  return (lines.includes("\0") ? lines.replaceAll("\0", "\ufffd") : lines).toWellFormed();
}

/** Reads a whole reply. */
export function readText(text: string, options: ReadOptions): Reading {
  const { body, notices } = bodyOf(text, options);
  const reading = readBody(body, options);
  for (const notice of notices) addNotice(reading.found.notices, notice);
  return reading;
}

/** A whole reply as clean text, less the markup that opens it. */
export function bodyOf(text: string, { source }: ReadOptions): Opening {
  const clean = cleanText(text);
  if (!PERMISSIONS[source].assistant) return { body: clean, notices: [] };
  const answer = answerAfterReasoning(clean);
  const opening = stripOpening(answer ?? clean);
  return answer === undefined ? opening : { ...opening, notices: [MARKUP_REMOVED, ...opening.notices] };
}

/** Reads clean text that follows a reply's opening. */
export function readBody(text: string, options: ReadOptions, references?: References): Reading {
  // Pasted terminal output. Platforms drop the escape character alone, and would show "[32m".
  const plain = text.includes("\x1b") ? text.replace(COLOUR_CODE, "") : text;
  const isAssistant = PERMISSIONS[options.source].assistant;
  const source = isAssistant && plain.includes("<") ? withoutGluedEnd(plain) : plain;
  const found = new Directives(source, options);
  if (source !== plain) found.notices.push(MARKUP_REMOVED);
  const parsed = parse(source, found, references);
  const maySilence = isAssistant && source.includes(SILENCE);
  const spoken =
    maySilence &&
    withoutSilentLine(join(edited(source, found.edits))) !== undefined &&
    withoutSilentBlock(parsed);

  const pieces = (withSlots: boolean): (string | Slot)[] => {
    const all = edited(source, found.edits, withSlots);
    return spoken ? withoutLastSilence(all) : all;
  };
  return {
    blocks: options.verbatim ? pieces(true).map(asBlock) : spoken || parsed,
    found,
    silenced: Boolean(spoken),
    written: () => trimBlankLines(join(pieces(false))),
  };
}

/** Whether `loadFormulas` must be awaited before this text is read. */
export function awaitsFormulas(text: string, options: ReadOptions): boolean {
  if (setFormula || !options.setsFormulas || !/[$\\]/.test(text)) return false;
  return readBody(cleanText(text), options).found.awaitsFormulas;
}

/** Trims a text but for the indentation of its first line, which may make it code. */
export function trimBlankLines(text: string): string {
  const start = text.length - text.trimStart().length;
  return text.slice(text.lastIndexOf("\n", start) + 1).trimEnd();
}

function edited(source: string, edits: readonly Edit[], withSlots = false): (string | Slot)[] {
  const pieces: (string | Slot | typeof GAP)[] = [];
  let from = 0;
  for (const { start, end, text, slots } of edits.toSorted((a, b) => a.start - b.start)) {
    pieces.push(source.slice(from, start));
    if (withSlots) for (const slot of slots) pieces.push(slot);
    pieces.push(text || GAP);
    from = end;
  }
  pieces.push(source.slice(from));
  return closeGaps(pieces);
}

function withoutLastSilence(pieces: (string | Slot)[]): (string | Slot)[] {
  const last = pieces.findLastIndex((piece) => typeof piece === "string" && piece.includes(SILENCE));
  const text = pieces[last];
  return typeof text === "string"
    ? pieces.with(last, text.slice(0, text.lastIndexOf("\n", text.lastIndexOf(SILENCE)) + 1))
    : pieces;
}

function join(pieces: readonly (string | Slot)[]): string {
  return pieces.join("");
}

function asBlock(piece: string | Slot): Block {
  return typeof piece === "string" ? paragraph(piece) : piece;
}
