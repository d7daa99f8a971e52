import { asMessage, authorOf, isMessage, LangChainMessages } from "./langchain-messages.js";
import { type Origin, ParallelNodes } from "./parallel-nodes.js";
import { failed, type Reader, type ReaderEvent } from "./reader.js";

/** An event of `streamEvents`. */
interface RunEvent {
  readonly event?: string;
  readonly run_id?: string;
  readonly metadata?: Origin;
  readonly data?: { readonly chunk?: unknown; readonly output?: unknown };
}

/** What a graph gives in version 2 of its stream, in place of a tuple. */
interface StreamPart {
  readonly type: string;
  readonly ns: readonly string[];
  readonly data: unknown;
  readonly interrupts?: State["__interrupt__"];
}

/** A graph's state, or a node's update of it. */
interface State {
  readonly messages?: unknown;
  readonly __interrupt__?: readonly { readonly id?: string; readonly value?: unknown }[];
}

const MODES = new Set(["messages", "updates", "values", "custom", "debug", "tasks", "checkpoints", "tools"]);

/** LangChain and LangGraph: a model's chunks, `streamEvents`, and a graph in any of its modes. */
export const langChain: Reader<object> = {
  claims(item, mayBeText) {
    if (Array.isArray(item)) {
      const [first, second] = item as unknown[];
      if (!Array.isArray(first))
        return isMessage(first) || (MODES.has(first as string) && typeof second === "object");
      return langChain.claims(item.length > 2 ? item.slice(1) : Object(second), mayBeText);
    }
    return (
      isMessage(item) ||
      isRunEvent(item) ||
      isStreamPart(item) ||
      (!("type" in item) && [item, ...Object.values(item)].some((value) => isState(value, mayBeText)))
    );
  },
  create() {
    const messages = new LangChainMessages();
    const nodes = new ParallelNodes();
    const interrupts = new Set<unknown>();

    function* fromState(
      { messages: given = [], __interrupt__: asked = [] }: State,
      isHistory: boolean,
    ): Iterable<ReaderEvent> {
      const all = [given].flat().flatMap(asMessage);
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
    /** The first run to start, which holds all the others unless the events are filtered. */
    let openRun: string | undefined;
    function* read(item: unknown): Iterable<ReaderEvent> {
      if (Array.isArray(item)) {
        const [first, second] = item as [unknown, Origin?];
        if (isMessage(first)) {
          if (authorOf(first) !== "ai" || !isInTool(second?.langgraph_checkpoint_ns))
            yield* nodes.inTurn(messages.chunk(first, second?.langgraph_checkpoint_ns), second ?? undefined);
        } else if (Array.isArray(first)) {
          if (!isInTool(first.join("|"))) yield* read(item.length > 2 ? item.slice(1) : second);
        } else if (first === "messages" || first === "updates" || first === "values") yield* read(second);
      } else if (isStreamPart(item)) {
        yield* read([item.ns, item.type, item.data]);
        if (item.interrupts) yield* nodes.inTurn(fromState({ __interrupt__: item.interrupts }, false));
      } else if (isMessage(item)) yield* messages.chunk(item);
      else if (isRunEvent(item)) {
        const { event, run_id: run, data: { chunk, output } = {} } = item;
        if (event!.endsWith("_start")) openRun ??= run;
        else if (run === openRun && /_(?:end|error)$/.test(event!)) openRun = undefined;
        if (event!.startsWith("on_chat_model") && isInTool(item.metadata?.langgraph_checkpoint_ns)) return;
        if (event === "on_chat_model_stream" && isMessage(chunk))
          yield* nodes.inTurn(messages.chunk(chunk, run), item.metadata);
        else if (/^on_(?:chat_model|tool)_end$/.test(event!) && isMessage(output))
          yield* nodes.inTurn(messages.whole(output), item.metadata);
        else if (isState(chunk))
          yield* nodes.inTurn(fromState({ __interrupt__: chunk.__interrupt__ }, false));
      } else if (isState(item)) {
        // A graph's first state is what it was given, or what it resumes from.
        yield* nodes.inTurn(fromState(item, !hasSeenValues && item.messages !== undefined));
        hasSeenValues ||= item.messages !== undefined;
      } else
        for (const update of Object.values(item ?? {}))
          if (isState(update)) yield* nodes.inTurn(fromState(update, false));
    }
    function* end(): Iterable<ReaderEvent> {
      yield* nodes.rest();
      yield* messages.flush();
      if (openRun !== undefined) yield failed("it stopped before its last event");
      // A graph may keep its answer anywhere in its state, so this is not a model that said nothing.
      else if (!messages.hasAnswer && interrupts.size === 0) yield failed("it held no message of a model");
    }
    return Object.assign(read, { end });
  },
};

function isRunEvent(item: unknown): item is RunEvent {
  const { event, run_id: run } = (item ?? {}) as RunEvent;
  return typeof event === "string" && event.startsWith("on_") && run !== undefined;
}

/** What a model says inside a tool is that tool's own work. LangGraph's agents run theirs in the node `tools`. */
function isInTool(namespace = ""): boolean {
  return /(?:^|\|)tools:/.test(namespace);
}

function isStreamPart(item: unknown): item is StreamPart {
  const { type, ns } = (item ?? {}) as StreamPart;
  return MODES.has(type) && Array.isArray(ns);
}

function isState(item: unknown, mayBeText = false): item is State {
  const { messages, __interrupt__: asked } = (item ?? {}) as State;
  const [first] = [messages].flat();
  return Array.isArray(asked) || (mayBeText ? isMessage(first) : asMessage(first).length > 0);
}
