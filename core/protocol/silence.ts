import { type Block, type Inline, textOf } from "../contract/document.js";
import { trimEnd } from "../markdown/gaps.js";

/** What a model writes to say nothing. */
export const SILENCE = "NO_REPLY";

/** Marks that a model may put around it. In backticks it is only mentioned. */
const OPENERS = /^[*_~"'“‘«([<.]*/;
const CLOSERS = /^[\s*_~"'”’»)\]>.,!…。]*$/;

function asksForSilence(line: string): boolean {
  const word = line.trimStart().replace(OPENERS, "");
  return word.startsWith(SILENCE) && CLOSERS.test(word.slice(SILENCE.length));
}

/** Whether a line that has not ended could be one that asks for silence. */
export function mayAskForSilence(line: string): boolean {
  return SILENCE.startsWith(line.replace(OPENERS, "")) || asksForSilence(line);
}

/** A text less its last line, if that line asks for silence. */
export function withoutSilentLine(text: string): string | undefined {
  const trimmed = text.trimEnd();
  const start = trimmed.lastIndexOf("\n") + 1;
  return asksForSilence(trimmed.slice(start)) ? trimmed.slice(0, start) : undefined;
}

/** The same for a document. In code the word is content, and nothing is returned. */
export function withoutSilentBlock(blocks: readonly Block[]): Block[] | undefined {
  const last = blocks.at(-1);
  const rest = blocks.slice(0, -1);
  if (last?.type === "paragraph") {
    const children = withoutSilentRun(last.children);
    return children && (children.length > 0 ? [...rest, { ...last, children }] : rest);
  }
  // With no blank line before it, the word has joined the last paragraph of a list or quote.
  if (last?.type === "quote") {
    const children = withoutSilentBlock(last.children);
    return children && [...rest, { ...last, children }];
  }
  if (last?.type !== "list") return undefined;
  const item = last.items.at(-1)!;
  const children = withoutSilentBlock(item.children);
  return children && [...rest, { ...last, items: last.items.with(-1, { ...item, children }) }];
}

function withoutSilentRun(inlines: readonly Inline[]): Inline[] | undefined {
  const start = Math.max(
    0,
    inlines.findLastIndex((inline) => typeof inline === "string" && inline.includes("\n")),
  );
  const line = inlines.slice(start);
  const isWords = line.every((inline) => typeof inline === "string" || "children" in inline);
  const text = isWords ? withoutSilentLine(textOf(line)) : undefined;
  if (text === undefined) return undefined;
  const kept = [...inlines.slice(0, start), text];
  trimEnd(kept, " \t\n");
  return kept;
}
