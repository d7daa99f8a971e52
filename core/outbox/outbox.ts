import { abandon, ABORTED, type Delivery, nextStep, receiptOf } from "../delivery/delivery.js";
import type { Dispatcher, Handover, OnSettled } from "../delivery/dispatcher.js";
import type { Observer } from "../delivery/observer.js";
import type { Receipt, Status } from "../delivery/receipt.js";
import { backoff } from "../delivery/retry.js";
import type { Address } from "../delivery/target.js";
import { onAbort, sleep, untilAborted } from "../delivery/waiting.js";
import { UsageError } from "../options/check.js";
import { messageOf } from "../plugins/send-error.js";
import type { Clock } from "../plugins/services.js";
import type { Notice } from "../protocol/notice.js";
import { renderPlain } from "../render/text-writer.js";
import type { Route } from "../route.js";
import { type Entry, QueueFullError, type Store, type Worker } from "../store/store.js";
import { Drainer } from "./drainer.js";
import { changeOf, decode, filesOf, type StoredDelivery, storedConversation } from "./stored-form.js";
import { Watchers } from "./watchers.js";

/** How stored replies are kept. */
export interface OutboxOptions {
  /** Past this many pending replies, more are refused. Default 1,000,000. */
  readonly maxPending?: number;
  /** A reply not delivered within this time is given up as stale. Default 24 hours. */
  readonly expireAfterMs?: number;
  /** How long ended replies, their receipts and their idempotency keys are kept. Default 7 days. */
  readonly keepForMs?: number;
  /** `false` makes this process only add and inspect replies, and leaves delivering to others. */
  readonly worker?: boolean;
}

/** A stored reply, for an operator. */
export interface OutboxItem extends Receipt {
  readonly key?: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** Each part as plain text, with the names of its attachments. */
  readonly contents: readonly { readonly text: string; readonly files: readonly string[] }[];
}

/** What an operator can do with stored replies. */
export interface OutboxControl {
  /** Newest first, 50 by default. */
  list(filter?: { status?: readonly Status[]; channel?: string; limit?: number }): Promise<OutboxItem[]>;
  show(id: string): Promise<OutboxItem | undefined>;
  /** Queues a reply's failed and uncertain parts again. An uncertain one may then show twice. */
  retry(id: string): Promise<Receipt>;
  /** Gives up on a pending reply's undelivered parts. */
  cancel(id: string): Promise<Receipt>;
  countPending(): Promise<number>;
}

const HOUR_MS = 3_600_000;
const DEFAULTS = { maxPending: 1_000_000, expireAfterMs: 24 * HOUR_MS, keepForMs: 7 * 24 * HOUR_MS };
const DRAIN_POLL_MS = 25;
/** With backoff, about ten seconds: a database restart does not cut a stream short. */
const MAX_READ_FAILURES = 6;
const CANCELLED = { code: "cancelled", message: "The reply was cancelled before all of it was delivered." };

/** Delivers through a store, so that a reply outlives the process that was given it. */
export class Outbox implements Dispatcher, OutboxControl {
  readonly #store: Store;
  readonly #options: OutboxOptions;
  readonly #clock: Clock;
  readonly #observer: Observer;
  readonly #watchers: Watchers;
  readonly #drainer: Drainer;
  #worker: Promise<Worker | undefined> = Promise.resolve(undefined);
  #lastAdded: Promise<unknown> | undefined;
  #prunedAt = -Infinity;
  #pruning: Promise<void> | undefined;
  /** Set while the worker has failed to start. */
  #tryAgain: (() => void) | undefined;
  #retryTimer: NodeJS.Timeout | undefined;
  #isStopping = false;
  #isStopped = false;

  constructor(
    store: Store,
    options: OutboxOptions,
    routeOf: (channel: string) => Route,
    onSettled: OnSettled,
    clock: Clock,
    observer: Observer,
  ) {
    this.#store = store;
    this.#options = options;
    this.#clock = clock;
    this.#observer = observer;
    this.#watchers = new Watchers(store.entries, clock);
    this.#drainer = new Drainer(store, routeOf, this.#watchers, onSettled, clock);
  }

  /** Starts delivering what is stored for these channels. */
  start(channels: readonly string[]): void {
    if (this.#options.worker === false) return;
    const drain = (conversation: string, signal: AbortSignal): Promise<number | undefined> => {
      this.#pruneNowAndThen();
      return this.#drainer.drain(conversation, signal).catch((error: unknown) => {
        this.#observer.failed("delivering from the store", error);
        throw error;
      });
    };
    const tryToWork = (failures: number): void => {
      this.#tryAgain = undefined;
      clearTimeout(this.#retryTimer);
      if (this.#isStopping) return;
      this.#worker = this.#store.work(channels, drain, this.#clock);
      this.#worker.then(
        () => this.#pruneNowAndThen(),
        (error: unknown) => {
          this.#observer.failed("opening the store", error);
          // A database that comes up later would otherwise take replies that nobody delivers.
          this.#tryAgain = () => tryToWork(failures + 1);
          this.#retryTimer = setTimeout(this.#tryAgain, backoff(failures + 1)).unref();
        },
      );
    };
    tryToWork(0);
  }

  /** Resolves once the store is open, and rejects with the reason if it cannot be. */
  async ready(): Promise<void> {
    this.#tryAgain?.();
    await ((await this.#worker) ? undefined : this.countPending());
  }

  /** Stores a delivery. Gives its id, or that of the first with its key. */
  async enqueue(given: Delivery, { key, onOrdered }: Handover): Promise<string> {
    const { entries, files } = this.#store;
    const { expireAfterMs = DEFAULTS.expireAfterMs, maxPending = DEFAULTS.maxPending } = this.#options;
    const now = this.#clock.now();
    const delivery = { ...given, expiresAt: now + expireAfterMs };
    const { id, target } = delivery;
    const conversation = storedConversation(target);
    const attachments = filesOf(delivery);
    const entry = {
      id,
      channel: target.channel,
      conversation,
      key,
      createdAt: now,
      revision: 0,
      ...changeOf(delivery, now, true),
    } as Entry;

    let storedId: string | undefined;
    try {
      for (const file of attachments) await files.put(id, file.digest, file.open());
      if (entry.status === "pending" && this.#options.worker !== false)
        this.#drainer.remember(delivery, entry);
      // The store applies writes in the order of the calls, so the next reply need not wait for this commit.
      const added = entries.add(entry, maxPending);
      this.#lastAdded = added;
      onOrdered?.();
      storedId = await added;
    } catch (error) {
      // After any other failure the entry may exist all the same, and its files are left for pruning.
      if (error instanceof QueueFullError && attachments.length > 0) await files.remove(id);
      throw error;
    }
    this.#tryAgain?.();
    if (storedId !== id && attachments.length > 0) await files.remove(id);
    if (storedId === id && entry.status !== "pending") this.#drainer.announce(conversation, delivery);
    return storedId;
  }

  async deliver(delivery: Delivery, handover: Handover): Promise<Delivery> {
    const conversation = storedConversation(delivery.target);
    if (handover.signal?.aborted) abandon(delivery, ABORTED);
    // Watched from before it is stored, since it may be delivered before `enqueue` has resolved.
    this.#watchers.inHand.add(delivery.id);
    let ended = this.#watchers.watch(conversation, delivery.id);
    let id: string;
    try {
      id = await this.enqueue(delivery, handover);
    } catch (error) {
      const code = error instanceof QueueFullError ? "queue-full" : "store-failed";
      abandon(delivery, { code, message: `The reply could not be stored. ${messageOf(error)}` });
      this.#drainer.announce(conversation, { ...delivery, expiresAt: 0 });
      return (await ended) ?? delivery;
    }
    if (id !== delivery.id || nextStep(delivery) >= 0) this.#watchers.inHand.delete(delivery.id);
    if (id !== delivery.id) {
      this.#watchers.tell(conversation, delivery.id, undefined);
      ended = this.#watchers.watch(conversation, id);
    }
    if (this.#isStopped) this.#watchers.stop();

    const stopListening = onAbort(handover.signal, () => void this.#giveUp(id, ABORTED).catch(() => {}));
    const result = await ended;
    stopListening();
    return result ?? (await this.#read(id).catch(() => undefined)) ?? delivery;
  }

  async caughtUp(target: Address, signal?: AbortSignal): Promise<void> {
    const conversation = storedConversation(target);
    // A reply gives up its place in the lane before its commit, and a read would not find it yet.
    await this.#lastAdded?.catch(() => {});
    for (let failures = 0; !this.#isStopped;) {
      let last: Entry | undefined;
      try {
        last = (await this.#store.entries.pending(conversation, 100)).at(-1);
      } catch (error) {
        if (++failures > MAX_READ_FAILURES || signal?.aborted) throw error;
        await sleep(this.#clock, backoff(failures), signal);
        continue;
      }
      if (!last) return;
      await untilAborted(this.#watchers.watch(conversation, last.id), signal);
    }
  }

  /** Resolves once nothing is pending on these channels. */
  async drain(channels: readonly string[]): Promise<void> {
    await this.ready();
    while (!this.#isStopped) {
      // Delivery waits for a store that is failing, so this does too.
      const pending = await this.#store.entries.countPending(channels).catch((error: unknown) => {
        this.#observer.failed("counting pending replies", error);
        return Infinity;
      });
      if (pending === 0) return;
      // The more there is, the further off the end.
      const pauseMs = Math.min(1000, DRAIN_POLL_MS + pending / 100);
      await new Promise<void>((resolve) => this.#clock.after(pauseMs, resolve, "watch"));
    }
  }

  async receipt(id: string): Promise<Receipt | undefined> {
    const delivery = await this.#read(id);
    return delivery && receiptOf(delivery);
  }

  async list({ status, channel, limit = 50 }: Parameters<OutboxControl["list"]>[0] = {}): Promise<
    OutboxItem[]
  > {
    return (await this.#store.entries.list({ status, channel, limit })).map(itemOf);
  }

  async show(id: string): Promise<OutboxItem | undefined> {
    const entry = await this.#store.entries.get(id);
    return entry && itemOf(entry);
  }

  retry(id: string): Promise<Receipt> {
    return this.#change(id, (delivery) => {
      const { results, notices } = delivery.progress;
      if (nextStep(delivery) >= 0) throw new UsageError(`Reply ${id} is still pending.`);
      if (results.every(({ status }) => status === "sent"))
        throw new UsageError(`Reply ${id} has no failed or uncertain part to send again.`);
      results.forEach(
        (result, index) => result.status === "sent" || (results[index] = { ...result, status: "pending" }),
      );
      notices.push({ code: "retried", message: "An operator queued the undelivered parts again." });
      return {
        ...delivery,
        expiresAt: this.#clock.now() + (this.#options.expireAfterMs ?? DEFAULTS.expireAfterMs),
      };
    });
  }

  cancel(id: string): Promise<Receipt> {
    return this.#giveUp(id, CANCELLED);
  }

  countPending(): Promise<number> {
    return this.#store.entries.countPending();
  }

  /** Finishes the calls in flight and stops delivering. What is pending stays stored. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await (await this.#worker.catch(() => undefined))?.stop();
    this.#isStopped = true;
    this.#watchers.stop();
    await this.#pruning;
  }

  async #read(id: string): Promise<StoredDelivery | undefined> {
    const entry = await this.#store.entries.get(id);
    return entry && decode(entry);
  }

  #giveUp(id: string, why: Notice): Promise<Receipt> {
    return this.#change(id, (delivery) => {
      if (nextStep(delivery) < 0)
        throw new UsageError(`Reply ${id} has already ended as ${receiptOf(delivery).status}.`);
      abandon(delivery, why);
      return delivery;
    });
  }

  async #change(id: string, change: (delivery: StoredDelivery) => StoredDelivery): Promise<Receipt> {
    for (;;) {
      const entry = await this.#store.entries.get(id);
      if (!entry) throw new UsageError(`There is no reply with the id ${id}.`);
      const delivery = change(decode(entry));
      const changed = { ...changeOf(delivery, this.#clock.now(), true), wake: true };
      if (!(await this.#store.entries.save(id, entry.revision, changed))) continue;
      if (nextStep(delivery) < 0) this.#drainer.announce(entry.conversation, delivery);
      return receiptOf(delivery);
    }
  }

  /** Done in passing and not on a timer, which would keep an idle process alive. */
  #pruneNowAndThen(): void {
    const { keepForMs = DEFAULTS.keepForMs } = this.#options;
    const now = this.#clock.now();
    if (this.#isStopping || now - this.#prunedAt < Math.min(HOUR_MS, keepForMs)) return;
    this.#prunedAt = now;
    this.#pruning = this.#store
      .prune(now - keepForMs)
      .catch((error: unknown) => this.#observer.failed("pruning the store", error));
  }
}

function itemOf(entry: Entry): OutboxItem {
  const delivery = decode(entry);
  const contents = delivery.steps.flatMap(({ part }) =>
    part ? [{ text: renderPlain(part.blocks), files: part.media.map(({ name }) => name) }] : [],
  );
  return {
    ...receiptOf(delivery),
    key: entry.key,
    createdAt: entry.createdAt,
    updatedAt: entry.updatedAt,
    contents,
  };
}
