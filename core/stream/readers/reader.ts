import type { ModelEvent } from "../model-event.js";

/** What a reader makes of an item: an event for the host, or word of the stream itself. */
export type ReaderEvent =
  | ModelEvent
  /** A call has begun, so the stream is not whole until it gives a `finish`. */
  | { readonly type: "start" }
  /** Ends a paragraph, and not a step. */
  | { readonly type: "break" }
  /** Some of the text may be that of a failed attempt, which the stream does not mark. */
  | { readonly type: "doubt" }
  /** The answer as a whole. It counts only if no text has come in pieces. */
  | { readonly type: "whole"; readonly text: string }
  | { readonly type: "error"; readonly error: unknown };

/** Understands one SDK's streams. It goes by the shape of their items, and imports nothing of the SDK. */
export interface Reader<Item = never> {
  /** With `mayBeText`, the item could be JSON that a model wrote, so only a shape that is plainly the SDK's counts. */
  claims(item: Item, mayBeText?: boolean): boolean;
  /** Gives the function that reads one stream's items, in order. */
  create(): Read<Item>;
}

export interface Read<Item> {
  (item: Item): Iterable<ReaderEvent>;
  /** Gives what was still held when the stream ended. */
  end?(): Iterable<ReaderEvent>;
}

export const START: ReaderEvent = { type: "start" };
export const STEP: ReaderEvent = { type: "step" };
export const BREAK: ReaderEvent = { type: "break" };
export const RETRY: ReaderEvent = { type: "retry" };

const LENGTH = /length|max_?(?:output_)?tokens|context_window|max_turns|max_budget|incomplete|pause_turn/i;
const FILTER = /filter|refusal|safety|recitation|block|prohibited|spii|tripwire|sensitive/i;
const FAILURE = /error|malformed|unexpected|cancel|abort|insufficient/i;

/** The event for a provider's own word for why it stopped. `mayBeWhole` is false for a word that is known to be a fault. */
export function finished(reason: string | null | undefined, mayBeWhole = true): ReaderEvent {
  const word = reason ?? "";
  if (LENGTH.test(word)) return { type: "finish", reason: "length" };
  if (FILTER.test(word)) return { type: "finish", reason: "filter" };
  return FAILURE.test(word) || !mayBeWhole
    ? failed(`the model stopped with "${word}"`)
    : { type: "finish", reason: "stop" };
}

export function failed(error: unknown): ReaderEvent {
  return { type: "error", error };
}

export function written(text: unknown, type: "text" | "reasoning" | "whole" = "text"): ReaderEvent[] {
  return typeof text === "string" && text !== "" ? [{ type, text }] : [];
}

export function cited(
  source: { readonly url?: unknown; readonly title?: unknown } | null | undefined,
): ReaderEvent[] {
  const { url, title } = source ?? {};
  return typeof url === "string"
    ? [{ type: "source", url, title: typeof title === "string" ? title : undefined }]
    : [];
}

/** A file that the model made, given as bytes, base64, a `data:` URL or a link. */
export function generated(content: unknown): ReaderEvent[] {
  if (content instanceof Uint8Array) return [{ type: "file", file: { data: content } }];
  if (typeof content !== "string" || content === "") return [];
  const isLink = /^(?!data:)[a-z][\w+.-]*:/i.test(content);
  const file = isLink
    ? { source: content }
    : { data: Buffer.from(content.slice(content.indexOf(",") + 1), "base64") };
  return [{ type: "file", file }];
}

/** A copy with each key in camel case, since an SDK's Python twin names the same fields in snake case. */
export function camelCased<T>(value: T): T {
  if (Array.isArray(value)) return value.map(camelCased) as T;
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
    // These hold a tool's own data, whose names are not the SDK's.
    /^(?:args|response|content|value)$/.test(key) && !inner?.parts ? inner : camelCased(inner),
  ]);
  return Object.fromEntries(entries) as T;
}
