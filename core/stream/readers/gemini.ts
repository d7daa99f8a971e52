import { BREAK, camelCased, cited, finished, generated, type Reader, START, written } from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

interface GeminiPart {
  readonly text?: string | null;
  readonly thought?: boolean | null;
  readonly functionCall?: { readonly id?: string; readonly name?: string; readonly args?: unknown } | null;
  readonly functionResponse?: {
    readonly id?: string;
    readonly name?: string;
    readonly response?: unknown;
  } | null;
  readonly executableCode?: unknown;
  readonly inlineData?: { readonly data?: string } | null;
}

interface GeminiChunk {
  readonly candidates?:
    | readonly {
        readonly index?: number | null;
        readonly content?: { readonly parts?: readonly GeminiPart[] | null } | null;
        readonly finishReason?: string | null;
        readonly groundingMetadata?: {
          readonly groundingChunks?:
            | readonly { readonly web?: { readonly uri?: string; readonly title?: string } | null }[]
            | null;
        } | null;
      }[]
    | null;
  readonly promptFeedback?: { readonly blockReason?: string | null } | null;
}

const FIELDS = ["candidates", "promptFeedback", "prompt_feedback", "usageMetadata"];

/** Google's Gemini API. */
export const gemini: Reader<GeminiChunk> = {
  claims: (item) => FIELDS.some((name) => name in item),
  create() {
    const tools = new ToolCalls();
    return function* (item) {
      const { candidates, promptFeedback } = camelCased(item);
      if (promptFeedback?.blockReason) return yield finished("blocked");
      const candidate = candidates?.find(({ index }) => !index);
      if (!candidate) return;
      if (candidate.content?.parts?.length) yield START;
      for (const part of candidate.content?.parts ?? []) {
        const { text, thought, functionCall: call, functionResponse: result, inlineData } = part;
        if (part.executableCode) yield BREAK;
        yield* written(text, thought ? "reasoning" : "text");
        if (call) yield* tools.start(call.id, call.name, call.args);
        if (result) yield* tools.end(result.id, result.response, result.name);
        if (!thought) yield* generated(inlineData?.data);
      }
      for (const { web } of candidate.groundingMetadata?.groundingChunks ?? [])
        yield* cited({ url: web?.uri, title: web?.title });
      const reason = candidate.finishReason;
      if (!reason || reason === "FINISH_REASON_UNSPECIFIED") return;
      // Of Gemini's many reasons, only one means that the answer is whole.
      yield finished(reason, reason === "STOP");
    };
  },
};
