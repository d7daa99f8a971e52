import { BREAK, cited, finished, type Reader, START, written } from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

/** A block of a message's content. */
export interface ContentBlock {
  readonly type?: string;
  readonly text?: string;
  readonly thinking?: string;
  readonly id?: string;
  readonly name?: string;
  readonly input?: unknown;
  readonly tool_use_id?: string;
  readonly content?: unknown;
}

/** An event of the Messages API. */
export interface MessageEvent {
  readonly type: string;
  readonly index?: number;
  readonly content_block?: ContentBlock;
  readonly delta?: {
    readonly text?: string;
    readonly thinking?: string;
    readonly partial_json?: string;
    readonly citation?: { readonly url?: string; readonly title?: string };
    readonly stop_reason?: string | null;
  };
}

/** Anthropic's Messages API. */
export const anthropic: Reader<MessageEvent> = {
  claims: ({ type }) => /^(?:message|content_block)_(?:start|delta|stop)$|^ping$/.test(type),
  create() {
    const tools = new ToolCalls();
    let reason: string | null | undefined;
    return function* ({ type, index, content_block: block = {}, delta = {} }) {
      switch (type) {
        case "message_start":
          return yield START;
        case "content_block_start":
          // Citations split one sentence into several text blocks, so only another kind of block parts two of them.
          yield* tools.flush();
          if (block.type === "text") return yield* written(block.text);
          if (block.type?.endsWith("tool_use")) tools.add(index, { id: block.id, tool: block.name });
          if (block.tool_use_id) yield* tools.end(block.tool_use_id, block.content);
          return yield BREAK;
        case "content_block_delta":
          if (delta.partial_json) tools.add(index, { json: delta.partial_json });
          return yield* [
            ...written(delta.text),
            ...written(delta.thinking, "reasoning"),
            ...cited(delta.citation),
          ];
        case "content_block_stop":
          return yield* tools.flush();
        case "message_delta":
          return void (reason = delta.stop_reason ?? reason);
        case "message_stop":
          yield finished(reason);
          reason = undefined;
      }
    };
  },
};
