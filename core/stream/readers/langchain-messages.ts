import { BREAK, cited, finished, generated, type ReaderEvent, STEP, written } from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

interface Block {
  readonly type?: string;
  readonly text?: string;
  readonly refusal?: string;
  readonly thinking?: string;
  readonly reasoning?: string;
  readonly data?: unknown;
  readonly base64?: string;
  readonly result?: string;
  readonly id?: string;
  readonly annotations?: readonly { readonly url?: string; readonly title?: string }[];
  readonly citations?: Block["annotations"];
}

/** A LangChain message or a chunk of one. As JSON it may be wrapped, with its class in `id` and its fields in `kwargs`. */
export interface LangChainMessage {
  readonly type?: string;
  readonly id?: string | readonly string[] | null;
  readonly lc?: number;
  readonly kwargs?: LangChainMessage;
  readonly content?: string | readonly (Block | string)[];
  readonly name?: string;
  readonly tool_call_id?: string;
  readonly tool_calls?: readonly { readonly id?: string; readonly name: string; readonly args: unknown }[];
  readonly tool_call_chunks?: readonly {
    readonly index?: number;
    readonly id?: string;
    readonly name?: string;
    readonly args?: string;
  }[];
  readonly additional_kwargs?: { readonly reasoning_content?: string; readonly stop_reason?: string };
  readonly response_metadata?: Partial<
    Record<"finish_reason" | "finishReason" | "stop_reason" | "done_reason", string | null>
  > & {
    readonly incomplete_details?: { readonly reason?: string } | null;
  };
}

export function isMessage(item: unknown): item is LangChainMessage {
  const { lc, kwargs, type, additional_kwargs } = (item ?? {}) as LangChainMessage;
  return (lc === 1 && kwargs !== undefined) || (typeof type === "string" && additional_kwargs !== undefined);
}

const AUTHORS: Readonly<Record<string, string>> = { assistant: "ai", user: "human" };

/** A message in a graph's update, where a node may also write `{ role, content }` or `[role, content]`. */
export function asMessage(item: unknown): LangChainMessage[] {
  if (isMessage(item)) return [item];
  const given = Array.isArray(item) ? { role: item[0], content: item[1] } : Object(item);
  const { role, content } = given as { role?: unknown; content?: unknown };
  const isOne = typeof role === "string" && (typeof content === "string" || Array.isArray(content));
  return isOne ? [{ ...given, type: AUTHORS[role] ?? role }] : [];
}

/** Who wrote a message: `ai`, `tool`, `human` or `system`. */
export function authorOf({ lc, id, type = "" }: LangChainMessage): string {
  return (lc ? String(id?.at(-1)) : type).replace(/Message(?:Chunk)?$/, "").toLowerCase();
}

/** Reads messages that may each come several times: as chunks, and then whole from one node after another. */
export class LangChainMessages {
  readonly tools = new ToolCalls();
  /** Whether a model's message has come, even an empty one. */
  hasAnswer = false;
  readonly #seenIds = new Set<unknown>();
  /** A message's chunks may have no id, so it is also known by its text. */
  readonly #streamedTexts: string[] = [];
  #source: unknown;
  #id: unknown;

  /** `source` is the same for the chunks of one call to a model. */
  *chunk(given: LangChainMessage, source?: unknown): Iterable<ReaderEvent> {
    const message = given.kwargs ?? given;
    if (authorOf(given) !== "ai") return yield* this.whole(given);
    this.hasAnswer = true;
    const { id, tool_call_chunks: fragments = [], tool_calls: calls = [] } = message;
    if (source !== this.#source || (id && this.#id && id !== this.#id)) yield* this.flush();
    if (this.#source === undefined && this.#id === undefined && this.#streamedTexts.at(-1) !== "")
      this.#streamedTexts.push("");
    this.#source = source;
    this.#id = id ?? this.#id ?? null;
    this.#seenIds.add(id);

    for (const event of contentOf(message)) {
      if (event.type === "text") this.#streamedTexts.push(this.#streamedTexts.pop() + event.text);
      yield event;
    }
    for (const { index, id: callId, name, args } of fragments)
      this.tools.add(index ?? callId, { id: callId, tool: name, json: args });
    if (fragments.length === 0)
      for (const call of calls) yield* this.tools.start(call.id, call.name, call.args);
    yield* this.#ending(message);
  }

  *whole(given: LangChainMessage): Iterable<ReaderEvent> {
    const message = given.kwargs ?? given;
    const author = authorOf(given);
    yield* this.flush();
    if (author === "tool") yield* this.tools.end(message.tool_call_id, message.content, message.name);
    if (author !== "ai") return;
    this.hasAnswer = true;

    const events = contentOf(message);
    const text = events.map((event) => (event.type === "text" ? event.text : "")).join("");
    const streamedAt = this.#streamedTexts.indexOf(text);
    if (streamedAt >= 0) this.#streamedTexts.splice(streamedAt, 1);
    const isNew = streamedAt < 0 && !(message.id && this.#seenIds.has(message.id));
    this.#seenIds.add(message.id);
    if (isNew && !message.id) this.#streamedTexts.push(text);
    if (isNew) yield* events;
    for (const call of message.tool_calls ?? []) yield* this.tools.start(call.id, call.name, call.args);
    yield* isNew || streamedAt >= 0 ? [STEP, ...this.#ending(message)] : [];
  }

  /** Notes a message that was there before this run. */
  known(given: LangChainMessage): ReaderEvent[] {
    this.#seenIds.add((given.kwargs ?? given).id);
    return [];
  }

  /** Ends the message whose chunks were coming. */
  *flush(): Iterable<ReaderEvent> {
    if (this.#id === undefined) return;
    this.#source = this.#id = undefined;
    yield* [STEP, ...this.tools.flush()];
  }

  *#ending({
    response_metadata: about = {},
    additional_kwargs: more,
  }: LangChainMessage): Iterable<ReaderEvent> {
    const reason =
      about.incomplete_details?.reason ??
      about.finish_reason ??
      about.finishReason ??
      about.stop_reason ??
      about.done_reason ??
      more?.stop_reason;
    if (reason) yield* [...this.tools.flush(), finished(reason)];
  }
}

function contentOf({ content, additional_kwargs: more }: LangChainMessage): ReaderEvent[] {
  const blocks = (typeof content === "object" ? content : [content]).flatMap((block) => {
    if (typeof block !== "object") return written(block);
    if (block.type === "image") return generated(block.data ?? block.base64);
    if (block.type === "image_generation_call") return generated(block.result);
    if (block.type === "refusal") return written(block.refusal);
    // Such as a tool that the provider runs itself, in the middle of one message.
    if (block.type !== "text" && block.type !== "text_delta")
      return [BREAK, ...written(block.thinking ?? block.reasoning, "reasoning")];
    return [
      ...written(block.text),
      ...[...(block.annotations ?? []), ...(block.citations ?? [])].flatMap(cited),
      // On OpenAI's Responses API, an empty block with an id ends a text part.
      ...(block.id && block.text === "" ? [BREAK] : []),
    ];
  });
  const hasReasoning = blocks.some(({ type }) => type === "reasoning");
  return hasReasoning ? blocks : [...written(more?.reasoning_content, "reasoning"), ...blocks];
}
