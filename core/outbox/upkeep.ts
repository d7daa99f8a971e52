import type { Entries, Entry, EntryFilter } from "../contract/store.js";
import { EXPIRED } from "../delivery/delivery.js";
import { type StoredDelivery, storedReceiptOf } from "./stored-form.js";
import { givenUp, KEEP_FOR_MS, type StoredReplies } from "./stored-replies.js";

const PRUNE_EVERY_MS = 3_600_000;
const EXPIRE_EVERY_MS = 60_000;
/** A call that was in flight when its reply expired is left this long to end by itself. */
const IN_FLIGHT_MS = 600_000;
const PAGE = 100;

/** Expires and prunes old replies. It is done in passing and not on a timer, which would keep an idle process alive. */
export class Upkeep {
  readonly #replies: StoredReplies;
  readonly #expiring = new Chore(() => this.#expire());
  readonly #pruning = new Chore(() => this.#prune());

  constructor(replies: StoredReplies) {
    this.#replies = replies;
  }

  /** Gives up the stale replies of every channel, also of one that no worker has. It never rejects. */
  expire(): Promise<void> {
    const { clock, options } = this.#replies;
    return this.#expiring.runEvery(Math.min(EXPIRE_EVERY_MS, options.expireAfterMs), clock.now());
  }

  run(): void {
    const { clock, options } = this.#replies;
    void this.expire();
    void this.#pruning.runEvery(Math.min(PRUNE_EVERY_MS, options.keepForMs), clock.now());
  }

  async stop(): Promise<void> {
    await Promise.all([this.#expiring.stop(), this.#pruning.stop()]);
  }

  async #expire(): Promise<void> {
    const { store, clock, observer } = this.#replies;
    const now = clock.now();
    const expire = (delivery: StoredDelivery): StoredDelivery | undefined => {
      const staleAt = delivery.expiresAt + (delivery.progress.attempts?.inFlight ? IN_FLIGHT_MS : 0);
      const isPending = delivery.isUnreadable || storedReceiptOf(delivery).status === "pending";
      return isPending && staleAt < now ? givenUp(delivery, EXPIRED) : undefined;
    };
    try {
      for await (const page of pages(store.entries, { expiredBy: now, oldestFirst: true, limit: PAGE })) {
        if (this.#expiring.isStopped) return;
        await Promise.all(page.map(({ id }) => this.#replies.change(id, expire)));
      }
    } catch (error) {
      observer.failed("expiring stale replies", error);
    }
  }

  async #prune(): Promise<void> {
    const { store, clock, options, observer } = this.#replies;
    // A reply that has no retention of its own may be another engine's, so ours cannot shorten the usual one.
    const keepForMs = Math.max(options.keepForMs, KEEP_FOR_MS);
    await store
      .prune(clock.now() - keepForMs, clock.now())
      .catch((error: unknown) => observer.failed("pruning the store", error));
  }
}

/** Every entry that matches, `limit` at a time. */
export async function* pages(entries: Entries, filter: EntryFilter): AsyncIterable<Entry[]> {
  for (let { after } = filter; ;) {
    const page = await entries.list({ ...filter, after });
    yield page;
    if (page.length < filter.limit) return;
    after = page.at(-1)!.id;
  }
}

/** Work that is done no more often than asked, and one run at a time. */
class Chore {
  isStopped = false;
  readonly #work: () => Promise<void>;
  #ranAt = -Infinity;
  #running: Promise<void> = Promise.resolve();

  constructor(work: () => Promise<void>) {
    this.#work = work;
  }

  runEvery(ms: number, now: number): Promise<void> {
    if (this.isStopped || now - this.#ranAt < ms) return this.#running;
    this.#ranAt = now;
    return (this.#running = this.#running.then(this.#work));
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.#running;
  }
}
