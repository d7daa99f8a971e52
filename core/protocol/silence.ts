import type { Block, Inline } from "../contract/document.js";
import { trimEnd } from "../markdown/gaps.js";

/** What a model writes to say nothing. */
export const SILENCE = "NO_REPLY";

/** A text less its last line, if that line asks for silence. */
export function withoutSilentLine(text: string): string | undefined {
  const trimmed = text.trimEnd();
  const start = trimmed.lastIndexOf("\n") + 1;
  const line = trimmed.slice(start).trimStart();
  return line === SILENCE || line === `${SILENCE}.` ? trimmed.slice(0, start) : undefined;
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
  const start = inlines.findLastIndex((inline) => typeof inline !== "string") + 1;
  const text = withoutSilentLine(inlines.slice(start).join(""));
  if (text === undefined) return undefined;
  const kept = [...inlines.slice(0, start), text];
  trimEnd(kept, " \t\n");
  return kept;
}
