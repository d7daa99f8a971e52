import { camelCased, failed, finished, type Reader, START, STEP, written } from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

interface AgUiEvent {
  readonly type: string;
  readonly messageId?: string | null;
  readonly role?: string | null;
  readonly delta?: string | null;
  readonly subagentRunId?: string | null;
  readonly toolCallId?: string | null;
  readonly toolCallName?: string | null;
  readonly content?: unknown;
  readonly message?: string;
  readonly messages?: readonly { readonly role?: string; readonly content?: unknown }[];
  readonly outcome?: {
    readonly type?: string;
    readonly interrupts?: readonly {
      readonly id: string;
      readonly reason?: string;
      readonly toolCallId?: string;
    }[];
  } | null;
}

const TYPES =
  /^(?:RUN|STEP|TEXT_MESSAGE|TOOL_CALL|REASONING|THINKING|STATE|MESSAGES|ACTIVITY)_[A-Z_]+$|^(?:RAW|CUSTOM)$/;

/** The AG-UI protocol. */
export const agUi: Reader<AgUiEvent> = {
  claims: ({ type }) => TYPES.test(type),
  create() {
    const tools = new ToolCalls();
    const hidden = new Set<unknown>();
    let lastMessage: unknown;
    let lastCall: unknown;
    return function* (item) {
      const { type, messageId, role, delta, toolCallId, toolCallName, outcome, ...event } = camelCased(item);
      if (event.subagentRunId) return;
      // Calls may be written side by side, and one that is given in chunks has no end of its own.
      if (type === "TOOL_CALL_END") yield* tools.flush(toolCallId);
      else if (/^(?:TOOL_CALL_RESULT|RUN_FINISHED)$/.test(type)) yield* tools.flush();

      if (type.startsWith("TEXT_MESSAGE_")) {
        if (messageId && messageId !== lastMessage) yield STEP;
        lastMessage = messageId ?? lastMessage;
        if (role && role !== "assistant") hidden.add(lastMessage);
        if (!hidden.has(lastMessage)) yield* written(delta);
      } else if (/^(?:REASONING|THINKING)_/.test(type)) yield* written(delta, "reasoning");
      else if (type === "TOOL_CALL_RESULT") yield* tools.end(toolCallId ?? "", event.content);
      else if (/^TOOL_CALL_(?:START|ARGS|CHUNK)$/.test(type))
        tools.add((lastCall = toolCallId ?? lastCall), { id: toolCallId, tool: toolCallName, json: delta });
      else if (type === "MESSAGES_SNAPSHOT") {
        const last = event.messages?.at(-1);
        if (last?.role === "assistant") yield* written(last.content, "whole");
      } else if (type === "RUN_STARTED") yield START;
      else if (type === "RUN_ERROR") yield failed(event.message);
      else if (type === "RUN_FINISHED") {
        for (const { id, reason, toolCallId: callId } of outcome?.interrupts ?? [])
          yield tools.approval(id, callId, { tool: reason });
        yield finished(outcome?.type);
      }
    };
  },
};
