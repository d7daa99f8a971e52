import {
  cited,
  failed,
  finished,
  generated,
  type Reader,
  type ReaderEvent,
  START,
  written,
} from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

/** Text, or the list of typed pieces in which some providers give it. */
type Content =
  | string
  | null
  | readonly { readonly type?: string; readonly text?: string; readonly thinking?: Content }[];

interface Call {
  readonly index?: number;
  readonly id?: string | null;
  readonly function?: { readonly name?: string | null; readonly arguments?: unknown } | null;
}

interface Choice {
  readonly index?: number;
  readonly finish_reason?: string | null;
  readonly finishReason?: string | null;
  /** The older completions API has this in place of a delta. */
  readonly text?: string | null;
  /** A completion that was not streamed has this in place of a delta. */
  readonly message?: Choice["delta"];
  readonly delta?: {
    readonly role?: string | null;
    readonly content?: Content;
    readonly refusal?: string | null;
    readonly audio?: { readonly transcript?: string | null } | null;
    readonly reasoning_content?: string | null;
    readonly reasoning?: string | null;
    readonly annotations?: readonly { readonly url_citation?: { url?: string; title?: string } }[] | null;
    readonly images?: readonly { readonly image_url?: { readonly url?: string } }[] | null;
    readonly tool_calls?: readonly Call[] | null;
    readonly toolCalls?: readonly Call[] | null;
  };
}

/**
 * A chunk of a chat completion. Mistral's SDK wraps it in `data`, and writes its names in camel case. The stream
 * helper of OpenAI's Python SDK wraps it in `chunk`.
 */
export interface ChatChunk {
  readonly id?: string;
  readonly choices?: readonly Choice[];
  readonly error?: unknown;
  readonly data?: ChatChunk;
  readonly chunk?: ChatChunk;
}

/** OpenAI's chat completions, and the many APIs that copy them. */
export const openAiChat: Reader<ChatChunk> = {
  claims: (item) => Array.isArray(unwrapped(item)?.choices),
  create() {
    const tools = new ToolCalls();
    let isFirst = true;
    let isOpen = false;
    return function* (item) {
      const { id, choices, error } = unwrapped(item)!;
      if (error) return yield failed(error);
      const choice = choices!.find(({ index }) => !index);
      const { role, content = choice?.text, refusal, ...delta } = choice?.delta ?? choice?.message ?? {};
      // Some providers repeat the role in a last chunk that only counts tokens.
      if (choice && !isOpen && (isFirst ? id || role : role && content)) yield START;
      isOpen ||= Boolean(choice && (isFirst || content));
      isFirst &&= !choice;

      yield* written(delta.reasoning_content ?? delta.reasoning, "reasoning");
      yield* contentOf(content, "text");
      yield* written(refusal ?? delta.audio?.transcript);
      for (const { url_citation } of delta.annotations ?? []) yield* cited(url_citation);
      for (const { image_url } of delta.images ?? []) yield* generated(image_url?.url);
      for (const call of delta.tool_calls ?? delta.toolCalls ?? [])
        tools.add(call.index ?? call.id, {
          id: call.id,
          tool: call.function?.name,
          json: call.function?.arguments,
        });

      const reason = choice?.finish_reason ?? choice?.finishReason;
      if (!reason) return;
      isOpen = false;
      yield* [...tools.flush(), finished(reason)];
    };
  },
};

function unwrapped(item: ChatChunk): ChatChunk | undefined {
  return item.choices ? item : (item.data ?? item.chunk);
}

function contentOf(content: Content | undefined, type: "text" | "reasoning"): ReaderEvent[] {
  if (!content || typeof content === "string") return written(content, type);
  return content.flatMap((piece) =>
    piece.thinking ? contentOf(piece.thinking, "reasoning") : written(piece.text, type),
  );
}
