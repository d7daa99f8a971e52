import type { Grant, SharedRate } from "../contract/store.js";
import type { Clock } from "../runtime/clock.js";
import { deferred, sleep, untilAborted } from "../runtime/waiting.js";

/** Counts up to `wanted` calls against a rate that other processes share. */
export type TakeSlots = (key: string, rate: SharedRate, wanted: number) => Promise<Grant>;

interface Waiter {
  readonly isUrgent: boolean;
  grant(): void;
}

/** Waits on rates that other processes share. All the calls that wait on one rate ask the store together. */
export class SharedRates {
  readonly #takeSlots: TakeSlots;
  readonly #clock: Clock;
  readonly #waiting = new Map<string, Waiter[]>();

  constructor(takeSlots: TakeSlots, clock: Clock) {
    this.#takeSlots = takeSlots;
    this.#clock = clock;
  }

  /** Resolves once the call is counted, or the signal aborts. An urgent call waits only for earlier urgent ones. */
  take(key: string, rate: SharedRate, isUrgent: boolean, signal: AbortSignal | undefined): Promise<void> {
    const { promise, resolve } = deferred();
    const waiting = this.#waiting.get(key);
    const queue = waiting ?? [];
    const waiter = { isUrgent, grant: resolve };
    queue.splice(isUrgent ? queue.findLastIndex((other) => other.isUrgent) + 1 : queue.length, 0, waiter);
    if (!waiting) void this.#serve(key, rate, queue);
    return untilAborted(promise, signal).catch(() => void queue.splice(queue.indexOf(waiter) >>> 0, 1));
  }

  async #serve(key: string, rate: SharedRate, queue: Waiter[]): Promise<void> {
    this.#waiting.set(key, queue);
    while (queue.length > 0) {
      const { granted, waitMs } = await this.#takeSlots(key, rate, queue.length);
      for (const { grant } of queue.splice(0, granted)) grant();
      if (queue.length > 0 && waitMs > 0) await sleep(this.#clock, waitMs);
    }
    this.#waiting.delete(key);
  }
}
