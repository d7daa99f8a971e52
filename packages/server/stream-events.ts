import type { TurnCall } from "replywire";
import { check } from "replywire/schemas";
import type * as v from "valibot";
import { ApiError } from "./api-error.js";
import { type Frame, type Framing, framesOf } from "./frames.js";
import { checkCount, countValues, readJson } from "./json.js";
import { TurnEvent } from "./requests.js";

/** An SDK's event may hold a tool's whole output, but is let go once it has been read. */
const MAX_EVENT_VALUES = 500_000;

const CALLS = new Set<unknown>(TurnEvent.options.map(({ entries }) => entries.type.literal));

/**
 * Reads events from text as it arrives, and gives the items of a stream for `engine.send`. An SDK's events are left
 * for the engine to read. Our own become calls on the turn.
 */
export class StreamEvents implements AsyncIterable<unknown> {
  readonly #frames: AsyncGenerator<Frame>;
  #hasEnded = false;
  #hasSdkEvents = false;

  /** With no `framing`, the first line decides. */
  constructor(pieces: AsyncIterable<string>, framing?: Framing) {
    this.#frames = framesOf(pieces, framing);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
    for (let values = 0; !this.#hasEnded;) {
      // Not `for await`, which would close the frames before `checkEnd` has seen the rest.
      const { done, value } = await this.#frames.next();
      if (done) return;
      const [json, line] = value;
      const item = readJson(json, `event on line ${line}`, MAX_EVENT_VALUES);
      if (!isCall(item)) {
        this.#hasSdkEvents = true;
        yield item;
        continue;
      }
      // Writes merge into one text, so each is counted alone. Other calls queue up in memory, so they add up.
      checkCount(item.type === "write" ? countValues(json) : (values += countValues(json)));
      const event = check(TurnEvent, item, `Invalid event on line ${line}`);
      this.#hasEnded = event.type === "end";
      // A bare end is held back after an SDK's events: any call makes the engine count the stream as understood.
      if (event.type !== "end" || event.reply !== undefined || !this.#hasSdkEvents) yield callOf(event);
    }
  }

  /** Throws if anything follows an `end` event, as that would otherwise be lost without a word. */
  async checkEnd(): Promise<void> {
    const next = this.#hasEnded ? await this.#frames.next() : undefined;
    if (next?.done === false)
      throw new ApiError(
        "invalid-request",
        `Line ${next.value[1]} follows the end. Start another turn for it.`,
      );
  }
}

/** LangChain's message from a tool has the type `tool` too. */
function isCall(item: unknown): item is { readonly type: string } {
  return CALLS.has((item as { type?: unknown } | null)?.type) && !("tool_call_id" in (item as object));
}

function callOf(event: v.InferOutput<typeof TurnEvent>): TurnCall {
  if (event.type === "write") return (turn) => turn.write(event.text);
  if (event.type === "status") return (turn) => turn.status(event.text);
  if (event.type === "block") return (turn) => turn.block(event.reply);
  if (event.type === "tool") return (turn) => turn.tool(event.reply, { trusted: event.trusted });
  return () => event.reply;
}
