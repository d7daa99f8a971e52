import { anthropic, type ContentBlock } from "./anthropic.js";
import { failed, finished, type Reader, type ReaderEvent, RETRY, START, STEP, written } from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

/** A message of the Claude Agent SDK. Its Python twin has no `type`, and holds `content` itself. */
interface AgentMessage {
  readonly type?: string;
  readonly subtype?: string;
  readonly session_id?: string;
  readonly parent_tool_use_id?: string | null;
  readonly event?: MessageEvent & { readonly abandoned_blocks?: unknown };
  readonly message?: {
    readonly id?: string;
    readonly content?: string | readonly ContentBlock[];
    readonly stop_reason?: string | null;
  };
  readonly content?: string | readonly ContentBlock[];
  readonly message_id?: string;
  readonly model?: string;
  readonly error?: string | null;
  readonly refusal_retry?: unknown;
  readonly is_error?: boolean;
  readonly result?: string;
  readonly stop_reason?: string | null;
}

/** A query of the Claude Agent SDK. */
export const claudeAgent: Reader<AgentMessage> = {
  claims: (item) =>
    typeof item.session_id === "string" ||
    "parent_tool_use_id" in item ||
    (item.type === undefined && "subtype" in item),
  create() {
    const tools = new ToolCalls();
    const readPartial = anthropic.create();
    let hasPartials = false;
    /** Why the SDK last gave up on the model. It tells that as if the assistant had said it. */
    let trouble: string | undefined;
    let messageId: string | undefined;

    function* fromAssistant(item: AgentMessage, blocks: readonly ContentBlock[]): Iterable<ReaderEvent> {
      const { id: current = item.message_id, stop_reason: reason = item.stop_reason } = item.message ?? {};
      if (item.error) return void (trouble = reason === "refusal" ? "refusal" : item.error);
      trouble = undefined;
      if (!hasPartials && (!messageId || messageId !== current)) yield STEP;
      messageId = current;
      for (const { text, thinking, id, name, input } of blocks) {
        if (!hasPartials) yield* [...written(thinking, "reasoning"), ...written(text)];
        if (name !== undefined) yield* tools.start(id, name, input);
      }
    }

    return function* (item) {
      const { subtype, event, is_error: isError } = item;
      const content = item.message?.content ?? item.content;
      const blocks = typeof content === "object" ? content : [];
      if (item.parent_tool_use_id) return;
      if (subtype === "init") return yield START;
      if (event) {
        hasPartials = true;
        if (event.abandoned_blocks) return yield RETRY;
        // The agent carries on after a message that was cut off, so only its result says how it ended.
        for (const read of readPartial(event)) {
          if (read.type === "start") yield STEP;
          else if (read.type !== "finish" && read.type !== "tool-start") yield read;
        }
      } else if (item.type === "assistant" || (!item.type && item.model)) yield* fromAssistant(item, blocks);
      else if (item.refusal_retry) yield RETRY;
      else if (isError === undefined) {
        for (const { tool_use_id: id, content: output } of blocks) if (id) yield* tools.end(id, output);
      } else {
        const ending = finished(isError ? (trouble ?? subtype) : item.stop_reason);
        const isExplained = !isError || (ending.type === "finish" && ending.reason !== "stop");
        if (!isError) yield* written(item.result, "whole");
        yield isExplained ? ending : failed(item.result ?? subtype);
      }
    };
  },
};
