import assert from "node:assert/strict";
import { inspect, isDeepStrictEqual } from "node:util";
import { SendError } from "replywire";
import type { Arrived } from "./harness.js";

const EXCERPT = 160;

/** A text without the spacing that a platform, or a split, may change. */
export function squeezed(text: string): string {
  return text.replace(/[\s\u200b\u2060]/g, "");
}

/** The text of some messages, run together. */
export function textIn(messages: readonly Arrived[]): string {
  return messages.map(({ text }) => squeezed(text)).join("");
}

/** A value as it is quoted in a failure. */
export function quote(value: unknown): string {
  const text = inspect(value, { breakLength: Infinity, compact: true, depth: 4 });
  return text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text;
}

/** The kind of a failure, if the adapter gave it one. */
export function kindOf(error: unknown): SendError["kind"] | undefined {
  return error instanceof SendError ? error.kind : undefined;
}

export function describeError(error: unknown): string {
  if (error instanceof SendError) return `a SendError of the kind "${error.kind}" (${error.message})`;
  return error instanceof Error ? `${error.name} (${error.message})` : quote(error);
}

/** Fails unless each piece is in the messages, after the piece before it. */
export function expectInOrder(messages: readonly Arrived[], pieces: readonly string[], cure: string): void {
  const text = textIn(messages);
  let at = 0;
  for (const piece of pieces) {
    const wanted = squeezed(piece);
    const found = text.indexOf(wanted, at);
    if (found < 0) {
      const what = text.includes(wanted) ? "arrived out of order" : "did not arrive";
      assert.fail(
        `${quote(piece)} ${what}; in its place the recipient has ${quote(text.slice(at))}. ${cure}`,
      );
    }
    at = found + wanted.length;
  }
}

/** Fails unless a value is as expected. `what` names it, as the subject of a sentence. */
export function expectSame(what: string, actual: unknown, expected: unknown, cure: string): void {
  assert.ok(
    isDeepStrictEqual(actual, expected),
    `${what} should be ${quote(expected)}, but it is ${quote(actual)}. ${cure}`,
  );
}

/** `count` words that are all different, and of which none holds another. */
export function numbered(count: number, stem = "w"): string[] {
  return Array.from({ length: count }, (_, index) => `${stem}${index}z`);
}
