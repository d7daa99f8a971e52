import type { ReaderEvent } from "./reader.js";

/** Where in a graph something ran: its step, and its node with those around it, as in `tools:<id>|agent:<id>`. */
export interface Origin {
  readonly langgraph_checkpoint_ns?: string;
  readonly langgraph_step?: number;
}

/** The nodes of one step write at the same time. The first is read as it writes, and the others once the step is over. */
export class ParallelNodes {
  /** By node. What names no node may be about any of them, and so is read last. */
  readonly #waiting = new Map<string | undefined, Iterable<ReaderEvent>[]>();
  #live: Origin = {};

  /** `events` is not read until its turn has come. */
  *inTurn(events: Iterable<ReaderEvent>, origin: Origin = {}): Iterable<ReaderEvent> {
    const { langgraph_step: step, langgraph_checkpoint_ns: node } = origin;
    if (step !== undefined && step !== this.#live.langgraph_step) {
      yield* this.rest();
      this.#live = origin;
    }
    const mayGo = step === undefined ? this.#waiting.size === 0 : node === this.#live.langgraph_checkpoint_ns;
    if (mayGo) return yield* events;
    const key = step === undefined ? undefined : node;
    if (!this.#waiting.has(key)) this.#waiting.set(key, []);
    this.#waiting.get(key)!.push(events);
  }

  *rest(): Iterable<ReaderEvent> {
    const last = this.#waiting.get(undefined) ?? [];
    this.#waiting.delete(undefined);
    const all = [...this.#waiting.values(), last].flat();
    this.#waiting.clear();
    for (const events of all) yield* events;
  }
}
