import type { Clock } from "../runtime/clock.js";
import type { Entries } from "../contract/store.js";
import { decode, type StoredDelivery } from "./stored-form.js";

type Watcher = (delivery: StoredDelivery | undefined) => void;

const POLL_MS = 100;

/** Callers waiting for stored replies to end, which another process may be the one to see. */
export class Watchers {
  readonly #entries: Entries;
  readonly #clock: Clock;
  /** By conversation, then by id in the order of delivery. */
  readonly #waiting = new Map<string, Map<string, Watcher[]>>();
  /** Replies that this process is delivering, and so need not ask about. */
  readonly inHand = new Set<string>();
  #stopPolling: (() => void) | undefined;

  constructor(entries: Entries, clock: Clock) {
    this.#entries = entries;
    this.#clock = clock;
  }

  /** Resolves with the delivery once it has ended, or with nothing if it is gone or the watch is over. */
  watch(conversation: string, id: string): Promise<StoredDelivery | undefined> {
    return new Promise((resolve) => {
      const ids = this.#waiting.get(conversation) ?? new Map<string, Watcher[]>();
      this.#waiting.set(conversation, ids.set(id, [...(ids.get(id) ?? []), resolve]));
      this.#stopPolling ??= this.#clock.after(POLL_MS, () => void this.#poll(), "watch");
    });
  }

  tell(conversation: string, id: string, delivery: StoredDelivery | undefined): void {
    const ids = this.#waiting.get(conversation);
    // Emptied, as a busy Map's discarded tables would keep each delivery until a full collection.
    for (const watcher of ids?.get(id)?.splice(0) ?? []) watcher(delivery);
    if (ids?.delete(id) && ids.size === 0) this.#waiting.delete(conversation);
    if (this.#waiting.size > 0) return;
    this.#stopPolling?.();
    this.#stopPolling = undefined;
  }

  /** Ends every watch. */
  stop(): void {
    for (const [conversation, ids] of this.#waiting)
      for (const id of ids.keys()) this.tell(conversation, id, undefined);
  }

  async #poll(): Promise<void> {
    const polling = this.#stopPolling;
    await Promise.allSettled([...this.#waiting].map(([conversation, ids]) => this.#check(conversation, ids)));
    if (this.#stopPolling === polling)
      this.#stopPolling = this.#clock.after(POLL_MS, () => void this.#poll(), "watch");
  }

  /** Replies end in order, so the first one still pending says that the rest are too. */
  async #check(conversation: string, ids: Map<string, Watcher[]>): Promise<void> {
    for (const id of ids.keys()) {
      if (this.inHand.has(id)) return;
      const entry = await this.#entries.get(id);
      if (entry?.status === "pending") return;
      this.tell(conversation, id, entry && decode(entry));
    }
  }
}
