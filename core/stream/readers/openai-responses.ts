import {
  BREAK,
  cited,
  failed,
  finished,
  generated,
  type Reader,
  type ReaderEvent,
  START,
  written,
} from "./reader.js";
import { parseInput, ToolCalls } from "./tool-calls.js";

/** An event of the Responses API. */
export interface ResponseEvent {
  readonly type: string;
  readonly delta?: string;
  readonly annotation?: { readonly url?: string; readonly title?: string };
  readonly item?: {
    readonly type: string;
    readonly id?: string;
    readonly call_id?: string;
    readonly name?: string;
    readonly arguments?: string;
    readonly action?: unknown;
    readonly output?: unknown;
    readonly result?: string;
    readonly content?: readonly { readonly text?: string }[] | null;
  };
  readonly response?: {
    readonly error?: unknown;
    readonly incomplete_details?: { readonly reason?: string } | null;
  };
}

/** OpenAI's Responses API. */
export const openAiResponses: Reader<ResponseEvent> = {
  claims: ({ type }) => typeof type === "string" && type.startsWith("response."),
  create() {
    const tools = new ToolCalls();
    return function* ({ type, delta, annotation, item, response }) {
      switch (type) {
        case "response.created":
          return yield START;
        case "response.output_text.delta":
        case "response.refusal.delta":
          return yield* written(delta);
        case "response.reasoning_summary_text.delta":
        case "response.reasoning_text.delta":
          return yield* written(delta, "reasoning");
        case "response.output_text.done":
        case "response.refusal.done":
          return yield BREAK;
        case "response.output_text.annotation.added":
          return yield* cited(annotation);
        case "response.output_item.done":
          return yield* item ? finishedItem(item, tools) : [BREAK];
        case "response.completed":
          return yield finished("stop");
        case "response.incomplete":
          return yield finished(response?.incomplete_details?.reason ?? type);
        case "response.failed":
          return yield failed(response?.error ?? "the response failed");
      }
    };
  },
};

function finishedItem(item: NonNullable<ResponseEvent["item"]>, tools: ToolCalls): ReaderEvent[] {
  const { type } = item;
  const id = item.call_id ?? item.id ?? "";
  const tool = item.name ?? type.replace(/_call$/, "");
  const input = parseInput(item.arguments) ?? item.action;
  if (type === "message")
    return [
      BREAK,
      ...written(
        item.content
          ?.map(({ text }) => text ?? "")
          .join("\n\n")
          .trim(),
        "whole",
      ),
    ];
  if (type === "image_generation_call") return generated(item.result);
  if (type === "mcp_approval_request") return [{ type: "approval", tool, id, input }];
  if (!type.endsWith("_call")) return [BREAK];
  // A call with no `call_id` is one that OpenAI has run itself.
  return [...tools.start(id, tool, input), ...(item.call_id ? [] : tools.end(id, item.output))];
}
