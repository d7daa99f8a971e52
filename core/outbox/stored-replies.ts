import { addNotice, type Notice } from "../contract/notice.js";
import type { Receipt } from "../contract/receipt.js";
import { messageOf } from "../contract/send-error.js";
import { type Entry, QueueFullError, type Store } from "../contract/store.js";
import { abandon, type Delivery, receiptOf } from "../delivery/delivery.js";
import type { Observer } from "../delivery/observer.js";
import { backoff } from "../delivery/retry.js";
import type { OnSettled } from "../pipeline/dispatcher.js";
import type { Plan } from "../plan/steps.js";
import { UsageError } from "../runtime/check.js";
import type { Clock } from "../runtime/clock.js";
import { sleep } from "../runtime/waiting.js";
import { changeOf, decode, filesOf, type StoredDelivery, storedReceiptOf } from "./stored-form.js";
import { Waiters } from "./waiters.js";

/** How stored replies are kept. */
export interface OutboxOptions {
  /** Past this many pending replies on one channel, more are refused. Default 1,000,000. */
  readonly maxPending?: number;
  /** A reply not delivered within this time is given up as stale. Default 24 hours. */
  readonly expireAfterMs?: number;
  /** How long this engine's ended replies, their receipts and their idempotency keys are kept. Default 7 days. */
  readonly keepForMs?: number;
  /** `false` makes this process only add and inspect replies, and leaves delivering to others. */
  readonly worker?: boolean;
}

/** The store failed in a way that leaves it unknown whether a write was made. */
export class WriteInDoubt extends Error {}

const DAY_MS = 86_400_000;
export const KEEP_FOR_MS = 7 * DAY_MS;
/** How often a process renews its claim on what it has stored and not finished with. */
export const RENEW_MS = 3000;
const READ_BACK_TRIES = 3;
/** With backoff, about ten seconds: a database restart does not cut a stream short. */
const MAX_FAILURES = 6;

/** The store's entries as deliveries: how they are added, read, changed and announced. */
export class StoredReplies {
  readonly store: Store;
  readonly options: Required<OutboxOptions>;
  readonly clock: Clock;
  readonly observer: Observer;
  readonly waiters: Waiters;
  /** Is awaited before a reply's end is saved, so that a crash cannot come between the two. It never rejects. */
  beforeEnd: ((receipt: Receipt) => Promise<void>) | undefined;
  readonly #onSettled: OnSettled;

  constructor(store: Store, options: OutboxOptions, onSettled: OnSettled, clock: Clock, observer: Observer) {
    this.store = store;
    const {
      maxPending = 1_000_000,
      expireAfterMs = DAY_MS,
      keepForMs = KEEP_FOR_MS,
      worker = true,
    } = options;
    this.options = { maxPending, expireAfterMs, keepForMs, worker };
    this.clock = clock;
    this.observer = observer;
    this.waiters = new Waiters(store.entries, clock, observer);
    this.#onSettled = onSettled;
  }

  /** A delivery with this engine's retention, and its expiry from the time at which it is due. */
  toStored(
    delivery: Delivery,
    from = this.clock.now(),
    expireAfterMs = this.options.expireAfterMs,
  ): StoredDelivery {
    return { expiresAt: from + expireAfterMs, keepForMs: this.options.keepForMs, ...delivery };
  }

  toEntry(delivery: StoredDelivery, conversation: string, key: string | undefined, urgent: boolean): Entry {
    const now = this.clock.now();
    const { channel, to } = delivery.target;
    const change = changeOf(delivery, now, true);
    return {
      id: delivery.id,
      channel,
      to,
      conversation,
      key,
      urgent,
      createdAt: now,
      revision: 0,
      ...change,
    } as Entry;
  }

  async putFiles(owner: string, plan: Pick<Plan, "steps">): Promise<void> {
    for (const file of filesOf(plan)) await this.store.files.put(owner, file.digest, file.open());
  }

  /** Gives the entry's id, or that of the first with its key. Writes apply in the order of the calls. */
  add(entry: Entry, aheadOf?: string): Promise<string> {
    return this.store.entries.add(entry, this.options.maxPending, aheadOf).catch(async (error: unknown) => {
      if (!(error instanceof QueueFullError) && (await this.readBack(entry.id, error))) return entry.id;
      throw error;
    });
  }

  /** The entry as it is after a write that failed. The store may have committed, and only its answer been lost. */
  async readBack(id: string, failure: unknown): Promise<Entry | undefined> {
    this.observer.failed("writing to the store", failure);
    for (let tries = 1; ; tries++) {
      try {
        return await this.store.entries.get(id);
      } catch {
        if (tries === READ_BACK_TRIES) throw new WriteInDoubt(messageOf(failure));
        await sleep(this.clock, backoff(tries));
      }
    }
  }

  /** Waits out a short outage of the store. A write that may have been made is not made again. */
  async persist<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let failures = 1; ; failures++) {
      try {
        return await work();
      } catch (error) {
        const isLasting = [WriteInDoubt, UsageError, QueueFullError].some((kind) => error instanceof kind);
        if (isLasting || failures > MAX_FAILURES || signal?.aborted) throw error;
        await sleep(this.clock, backoff(failures), signal);
      }
    }
  }

  async read(id: string): Promise<StoredDelivery | undefined> {
    const entry = await this.store.entries.get(id);
    return entry && decode(entry);
  }

  /** Changes a reply from outside its delivery, which another process may be doing. Nothing from `change` leaves it. */
  async change(
    id: string,
    change: (delivery: StoredDelivery) => StoredDelivery | undefined,
    aheadOf?: string,
  ): Promise<StoredDelivery> {
    for (;;) {
      const entry = await this.store.entries.get(id);
      if (!entry) throw new UsageError(`There is no reply with the id ${id}.`);
      const found = decode(entry);
      const delivery = change(found);
      if (!delivery) return found;
      const changed = { ...changeOf(delivery, this.clock.now(), true), wake: true, aheadOf };
      if (!(await this.store.entries.save(id, entry.revision, changed))) continue;
      if (entry.status === "pending" && changed.status !== "pending") this.announce(delivery);
      return delivery;
    }
  }

  /** Ends a reply for this reason, if it is still pending. */
  giveUp(id: string, why: Notice): Promise<StoredDelivery> {
    return this.change(id, (delivery) =>
      storedReceiptOf(delivery).status === "pending" ? givenUp(delivery, why) : undefined,
    );
  }

  /** Tells the host, and then whoever is waiting, that a reply has ended. */
  announce(delivery: StoredDelivery): void {
    const tell = (): void => this.waiters.tell(delivery.id, delivery);
    // Not awaited: a hook may itself send to this conversation, and would wait for ever on its drain.
    const told = delivery.isPiece ? undefined : this.#onSettled(receiptOf(delivery));
    if (told) void this.waiters.whileInHand(delivery.id, told.then(tell));
    else tell();
  }
}

/** A delivery with every step that is still to do given up. */
export function givenUp(delivery: StoredDelivery, why: Notice): StoredDelivery {
  abandon(delivery, why);
  addNotice(delivery.progress.notices, why);
  return { ...delivery, dueAt: undefined };
}

/** Ends a delivery that could not be stored. If it may have been all the same, a worker may yet deliver it. */
export function notStored(delivery: Delivery, error: unknown): void {
  const code = error instanceof QueueFullError ? "queue-full" : "store-failed";
  const isInDoubt = error instanceof WriteInDoubt;
  const what = isInDoubt
    ? "may not have been stored. If it was, it will be delivered"
    : "could not be stored";
  // A drain may have marked it as in flight, but no call leaves before that is committed.
  if (!isInDoubt) delivery.progress.attempts = undefined;
  abandon(
    delivery,
    { code, message: `The reply ${what}. ${messageOf(error)}` },
    isInDoubt ? "uncertain" : "failed",
  );
}
