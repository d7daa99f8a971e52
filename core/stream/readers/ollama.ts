import { finished, type Reader, START, written } from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

interface OllamaChunk {
  readonly done?: boolean;
  readonly done_reason?: string | null;
  readonly response?: string | null;
  readonly thinking?: string | null;
  readonly message?: {
    readonly content?: string | null;
    readonly thinking?: string | null;
    readonly tool_calls?:
      | readonly {
          readonly id?: string;
          readonly function: { readonly name: string; readonly arguments: unknown };
        }[]
      | null;
  };
}

/** Ollama's chat and generate calls. */
export const ollama: Reader<OllamaChunk> = {
  claims: (item) => typeof item.done === "boolean" && "model" in item,
  create() {
    const tools = new ToolCalls();
    return function* ({ done, done_reason: reason, response, thinking, message }) {
      yield START;
      yield* written(message?.thinking ?? thinking, "reasoning");
      yield* written(message?.content ?? response);
      for (const call of message?.tool_calls ?? [])
        yield* tools.start(call.id, call.function.name, call.function.arguments);
      if (done) yield finished(reason);
    };
  },
};
