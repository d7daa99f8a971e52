import type { Notice } from "../contract/notice.js";
import { ENDED } from "../contract/receipt.js";
import type { Entries, Entry } from "../contract/store.js";
import { pauseOf } from "../delivery/delivery.js";
import type { Observer } from "../delivery/observer.js";
import type { Clock } from "../runtime/clock.js";
import { countIn } from "../runtime/tasks.js";
import { decode, type StoredDelivery } from "./stored-form.js";

/** How a wait ends: with the delivery, with why its channel is paused, or with nothing if it is gone or we are closing. */
export type WaitResult = StoredDelivery | Notice | undefined;

interface Wait {
  readonly conversation: string;
  readonly listeners: ((result: WaitResult) => void)[];
}

const POLL_MS = 100;
const MAX_POLLED = 1000;
/** One poll in this many also looks at the front of one conversation, to see whether it is paused. */
const POLLS_PER_LOOK = 4;

/** Callers waiting for stored replies to end, which another process may be the one to see. */
export class Waiters {
  readonly #entries: Entries;
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #waits = new Map<string, Wait>();
  /** Replies whose end this process is about to announce. A poll must not tell of them before the hooks have run. */
  readonly #inHand = new Map<string, number>();
  #polls = 0;
  #stopPolling: (() => void) | undefined;
  #isStopped = false;

  constructor(entries: Entries, clock: Clock, observer: Observer) {
    this.#entries = entries;
    this.#clock = clock;
    this.#onError = (error) => observer.failed("reading the store", error);
  }

  wait(conversation: string, id: string): Promise<WaitResult> {
    if (this.#isStopped) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const wait = this.#waits.get(id) ?? { conversation, listeners: [] };
      wait.listeners.push(resolve);
      this.#waits.set(id, wait);
      this.#stopPolling ??= this.#pollLater();
    });
  }

  /** Keeps polls from telling of a reply while `work` is under way. */
  async whileInHand<T>(id: string, work: Promise<T>): Promise<T> {
    const release = countIn(this.#inHand, id);
    try {
      return await work;
    } finally {
      release();
    }
  }

  tell(id: string, result: WaitResult): void {
    // Emptied, as a busy Map's discarded tables would keep each delivery until a full collection.
    for (const listener of this.#waits.get(id)?.listeners.splice(0) ?? []) listener(result);
    this.#waits.delete(id);
    if (this.#waits.size > 0) return;
    this.#stopPolling?.();
    this.#stopPolling = undefined;
  }

  /** Tells all who wait on a conversation that it is paused. */
  tellPaused(conversation: string, why: Notice): void {
    for (const [id, wait] of this.#waits)
      if (wait.conversation === conversation && !this.#inHand.has(id)) this.tell(id, why);
  }

  /** Reads one reply now, in case it ended before anybody waited for it. It never rejects. */
  async look(id: string): Promise<void> {
    // One that is still being stored may not be found, and have left our hands by the time that answer comes.
    if (this.#inHand.has(id)) return;
    await this.#entries.get(id).then((entry) => this.#tellEnded(id, entry), this.#onError);
  }

  /** Ends every wait, and each later one at once. */
  stop(): void {
    this.#isStopped = true;
    for (const id of this.#waits.keys()) this.tell(id, undefined);
  }

  #pollLater(): () => void {
    const poll = async (): Promise<void> => {
      await this.#poll().catch(this.#onError);
      if (this.#stopPolling === stop) this.#stopPolling = this.#pollLater();
    };
    const stop = this.#clock.after(POLL_MS, poll, "watch");
    return stop;
  }

  /** One read serves all who wait, however many they are. */
  async #poll(): Promise<void> {
    const waits = [...this.#waits];
    const from = (++this.#polls * MAX_POLLED) % (Math.ceil(waits.length / MAX_POLLED) * MAX_POLLED);
    const ids = waits.slice(from, from + MAX_POLLED).map(([id]) => id);
    for (const entry of await this.#entries.list({ ids, status: ENDED, limit: ids.length }))
      this.#tellEnded(entry.id, entry);
    if (this.#polls % POLLS_PER_LOOK > 0) return;

    const [id, { conversation }] = waits[(this.#polls / POLLS_PER_LOOK) % waits.length]!;
    const pending = await this.#entries.pending(conversation, 1);
    const front = pending.find(({ dueAt }) => dueAt === undefined);
    const pause = front && pauseOf(decode(front));
    if (pause) this.tellPaused(conversation, pause);
    else if (pending.length === 0) await this.look(id);
  }

  #tellEnded(id: string, entry: Entry | undefined): void {
    if (!this.#inHand.has(id) && entry?.status !== "pending") this.tell(id, entry && decode(entry));
  }
}

/** Whether a wait ended because the channel is paused. */
export function isPause(result: WaitResult): result is Notice {
  return result !== undefined && "code" in result;
}
