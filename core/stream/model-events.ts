import { UsageError } from "../runtime/check.js";

/** A model's output as it is written: text, bytes, or the stream events of the AI SDK, OpenAI or Anthropic. */
export type ReplyStream = AsyncIterable<unknown> | { getReader(): unknown };

/** What one item of a stream means. */
export type Meaning =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "step" | "nothing" }
  | { readonly kind: "error"; readonly error: unknown };

/** The fields that the three families of events are told apart by. */
interface ModelEvent {
  readonly type?: string;
  readonly text?: unknown;
  readonly textDelta?: unknown;
  readonly delta?: string | { readonly type?: string; readonly text?: string };
  readonly content_block?: { readonly type?: string; readonly text?: string };
  readonly choices?: readonly {
    readonly index?: number;
    readonly finish_reason?: string | null;
    readonly delta?: { readonly content?: string | null; readonly refusal?: string | null };
  }[];
  readonly error?: unknown;
  readonly errorText?: string;
  readonly response?: { readonly error?: unknown };
}

const NOTHING: Meaning = { kind: "nothing" };
const STEP: Meaning = { kind: "step" };

export function isReplyStream(reply: unknown): reply is ReplyStream {
  return (
    typeof reply === "object" && reply !== null && (Symbol.asyncIterator in reply || "getReader" in reply)
  );
}

/** Reads a stream item by item. `cancel` tells its source to stop, and does not wait for it to. */
export function openStream(stream: ReplyStream): {
  next(): Promise<IteratorResult<unknown>>;
  cancel(): void;
} {
  // A reader can be cancelled in the middle of a read, where an iterator would first wait for that to end.
  if ("getReader" in stream) {
    const reader = stream.getReader() as ReadableStreamDefaultReader<unknown>;
    return {
      next: () => reader.read() as Promise<IteratorResult<unknown>>,
      cancel: () => void reader.cancel().catch(() => {}),
    };
  }
  const iterator = stream[Symbol.asyncIterator]();
  return {
    next: () => iterator.next(),
    cancel: () => void (async () => iterator.return?.())().catch(() => {}),
  };
}

/** Reasoning, tool calls and bookkeeping mean nothing. */
export function meaningOf(item: unknown, decoder: InstanceType<typeof TextDecoder>): Meaning {
  if (typeof item === "string") return text(item);
  if (item instanceof Uint8Array) return text(decoder.decode(item, { stream: true }));
  const event = (item ?? {}) as ModelEvent;
  if (Array.isArray(event.choices)) return chatChunk(event.choices);

  switch (event.type) {
    case "text-delta":
      return text(event.text ?? event.delta ?? event.textDelta);
    case "response.output_text.delta":
    case "response.refusal.delta":
      return text(event.delta);
    case "content_block_delta":
      return typeof event.delta === "object" && event.delta.type === "text_delta"
        ? text(event.delta.text)
        : NOTHING;
    case "content_block_start":
      // One sentence can span several text blocks, as it does with citations, so only a tool parts them.
      return event.content_block?.type?.endsWith("tool_use")
        ? STEP
        : event.content_block?.type === "text"
          ? text(event.content_block.text)
          : NOTHING;
    case "finish-step":
    case "step-finish":
    case "tool-call":
    case "response.output_item.done":
    case "message_stop":
      return STEP;
    case "error":
    case "response.failed":
      return { kind: "error", error: event.error ?? event.errorText ?? event.response?.error ?? event };
    case "abort":
      return { kind: "error", error: "the model call was aborted" };
    case undefined:
      return {
        kind: "error",
        error: new UsageError(
          "it gave an item that is not text, bytes, or an event of the AI SDK, OpenAI or Anthropic",
        ),
      };
    default:
      return NOTHING;
  }
}

function chatChunk(choices: NonNullable<ModelEvent["choices"]>): Meaning {
  const choice = choices.find(({ index = 0 }) => index === 0);
  const written = choice?.delta?.content || choice?.delta?.refusal;
  return written ? text(written) : choice?.finish_reason ? STEP : NOTHING;
}

function text(value: unknown): Meaning {
  return typeof value === "string" ? { kind: "text", text: value } : NOTHING;
}
