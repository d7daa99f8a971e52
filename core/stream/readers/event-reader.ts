import { agUi } from "./ag-ui.js";
import { aiSdk } from "./ai-sdk.js";
import { anthropic } from "./anthropic.js";
import { claudeAgent } from "./claude-agent.js";
import { Frames } from "./frames.js";
import { gemini } from "./gemini.js";
import { langChain } from "./langchain.js";
import { mastra } from "./mastra.js";
import { ollama } from "./ollama.js";
import { openAiAgents } from "./openai-agents.js";
import { openAiChat } from "./openai-chat.js";
import { openAiResponses } from "./openai-responses.js";
import { ownEvents } from "./own-events.js";
import { failed, type Read, type Reader, type ReaderEvent, written } from "./reader.js";

/** In the order in which they are asked. Mastra's types are the AI SDK's, and LangChain's claim is the loosest. */
const READERS = [
  mastra,
  openAiAgents,
  claudeAgent,
  agUi,
  openAiResponses,
  anthropic,
  openAiChat,
  gemini,
  ollama,
  ownEvents,
  aiSdk,
  langChain,
] as readonly Reader<object>[];

/** Whether an item is plainly an event of some SDK, and not just JSON that a model wrote. */
export function isSdkEvent(item: unknown): boolean {
  return typeof item === "object" && item !== null && READERS.some((reader) => reader.claims(item, true));
}

/** Turns the items of one stream, whichever SDKs they come from, into the same few events. */
export class EventReader {
  /** Whether there was an item that no reader understood. */
  hasUnknown = false;
  /** Whether there was one that some reader did. */
  hasKnown = false;
  readonly #frames = new Frames(isSdkEvent);
  readonly #reads = new Map<Reader<object>, Read<object>>();
  #last: Reader<object> | undefined;

  *read(item: unknown): Iterable<ReaderEvent> {
    const isText = typeof item === "string" || item instanceof Uint8Array;
    for (const frame of isText ? this.#frames.push(item) : this.#frames.asText()) yield* this.#readOne(frame);
    // A function is a call to the turn, and no event.
    if (typeof item === "function") this.hasKnown = true;
    else if (!isText) yield* this.#readOne(item);
  }

  *end(): Iterable<ReaderEvent> {
    for (const frame of this.#frames.end()) yield* this.#readOne(frame);
    for (const read of this.#reads.values()) yield* read.end?.() ?? [];
  }

  #readOne(item: unknown): Iterable<ReaderEvent> {
    if (typeof item === "string") {
      this.hasKnown = true;
      return written(item);
    }
    const reader = typeof item === "object" && item !== null ? this.#readerOf(item) : undefined;
    if (reader) {
      this.hasKnown = true;
      if (!this.#reads.has(reader)) this.#reads.set(reader, reader.create());
      return this.#reads.get(reader)!(item as object);
    }
    this.hasUnknown = true;
    const { type, error } = (item ?? {}) as { type?: unknown; error?: unknown };
    if (error && type === undefined) return [failed(error)];
    // Every SDK adds new types of events, and a graph's nodes give any shape. Anything else may be lost text.
    const mayBeText = this.hasKnown && type === undefined && this.#last !== langChain;
    return mayBeText ? [failed("it gave an item that is not text, bytes, or an event of a known SDK")] : [];
  }

  #readerOf(item: object): Reader<object> | undefined {
    const last = this.#last;
    // Our own `source` is read as the AI SDK's, which must not then take our `file` or `finish` for its own.
    if (last?.claims(item) && !(last === aiSdk && ownEvents.claims(item))) return last;
    // Anthropic's Python helper says each delta again, in the shape of our own text event.
    const reader = READERS.find(
      (other) => other.claims(item) && !(other === ownEvents && last === anthropic),
    );
    return reader && (this.#last = reader);
  }
}
