import { authorOf, isMessage, LangChainMessages } from "./langchain-messages.js";
import type { Reader, ReaderEvent } from "./reader.js";

/** An event of `streamEvents`. */
interface RunEvent {
  readonly event?: string;
  readonly run_id?: string;
  readonly data?: { readonly chunk?: unknown; readonly output?: unknown };
}

/** A graph's state, or a node's update of it. */
interface State {
  readonly messages?: unknown;
  readonly __interrupt__?: readonly { readonly id?: string; readonly value?: unknown }[];
}

const MODES = new Set(["messages", "updates", "values", "custom", "debug", "tasks", "checkpoints", "tools"]);

/** LangChain and LangGraph: a model's chunks, `streamEvents`, and a graph in any of its modes. */
export const langChain: Reader<object> = {
  claims(item) {
    if (Array.isArray(item)) return isMessage(item[0]) || Array.isArray(item[0]) || MODES.has(item[0]);
    return (
      isMessage(item) ||
      isRunEvent(item) ||
      (!("type" in item) && [item, ...Object.values(item)].some(isState))
    );
  },
  create() {
    const messages = new LangChainMessages();
    const interrupts = new Set<unknown>();

    function* fromState(
      { messages: given = [], __interrupt__: asked = [] }: State,
      isHistory: boolean,
    ): Iterable<ReaderEvent> {
      const all = [given].flat().filter(isMessage);
      // A state holds the conversation's earlier answers too.
      const fresh = all.slice(all.findLastIndex((message) => authorOf(message) === "human") + 1);
      for (const message of fresh) yield* isHistory ? messages.known(message) : messages.whole(message);
      for (const { id = "", value } of asked) {
        if (interrupts.has(id)) continue;
        interrupts.add(id);
        yield* [...messages.flush(), { type: "approval", tool: "interrupt", id, input: value } as const];
      }
    }

    let hasSeenValues = false;
    function* read(item: unknown): Iterable<ReaderEvent> {
      if (Array.isArray(item)) {
        const [first, second] = item as [unknown, { langgraph_checkpoint_ns?: string }?];
        if (isMessage(first)) yield* messages.chunk(first, second?.langgraph_checkpoint_ns);
        else if (Array.isArray(first)) yield* read(item.length > 2 ? item.slice(1) : second);
        else if (first === "messages" || first === "updates" || first === "values") yield* read(second);
      } else if (isMessage(item)) yield* messages.chunk(item);
      else if (isRunEvent(item)) {
        const { event, run_id: run, data: { chunk, output } = {} } = item;
        if (event === "on_chat_model_stream" && isMessage(chunk)) yield* messages.chunk(chunk, run);
        else if (/^on_(?:chat_model|tool)_end$/.test(event!) && isMessage(output))
          yield* messages.whole(output);
        else if (isState(chunk)) yield* fromState({ __interrupt__: chunk.__interrupt__ }, false);
      } else if (isState(item)) {
        // A graph's first state is what it was given, or what it resumes from.
        yield* fromState(item, !hasSeenValues && item.messages !== undefined);
        hasSeenValues ||= item.messages !== undefined;
      } else
        for (const update of Object.values(item ?? {})) if (isState(update)) yield* fromState(update, false);
    }
    return Object.assign(read, { end: () => messages.flush() });
  },
};

function isRunEvent(item: unknown): item is RunEvent {
  const { event, run_id: run } = (item ?? {}) as RunEvent;
  return typeof event === "string" && event.startsWith("on_") && run !== undefined;
}

function isState(item: unknown): item is State {
  const { messages, __interrupt__: asked } = (item ?? {}) as State;
  return Array.isArray(asked) || isMessage([messages].flat()[0]);
}
