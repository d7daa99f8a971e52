import { abandon, ABORTED, type Delivery, nextStep, receiptOf } from "../delivery/delivery.js";
import type { Dispatcher, Handover, OnSettled } from "../pipeline/dispatcher.js";
import type { Observer } from "../delivery/observer.js";
import type { Receipt } from "../contract/receipt.js";
import { backoff } from "../delivery/retry.js";
import type { Address } from "../contract/target.js";
import { onAbort, sleep, untilAborted } from "../runtime/waiting.js";
import { messageOf } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import type { Route } from "../pipeline/route.js";
import { type Entry, QueueFullError, type Store, type Worker } from "../contract/store.js";
import { Drainer } from "./worker.js";
import { Operator } from "./operator.js";
import { changeOf, decode, filesOf, type StoredDelivery, storedConversation } from "./stored-form.js";
import { Watchers } from "./waiters.js";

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

const HOUR_MS = 3_600_000;
const DEFAULTS = { maxPending: 1_000_000, expireAfterMs: 24 * HOUR_MS, keepForMs: 7 * 24 * HOUR_MS };
const DRAIN_POLL_MS = 25;
/** With backoff, about ten seconds: a database restart does not cut a stream short. */
const MAX_READ_FAILURES = 6;

/** Delivers through a store, so that a reply outlives the process that was given it. */
export class Outbox implements Dispatcher {
  readonly operator: Operator;
  readonly #store: Store;
  readonly #options: OutboxOptions;
  readonly #clock: Clock;
  readonly #observer: Observer;
  readonly #watchers: Watchers;
  readonly #drainer: Drainer;
  readonly #conversationOf: (target: Address) => string;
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
    this.#conversationOf = (target) => storedConversation(routeOf(target.channel).conversationOf(target));
    this.#watchers = new Watchers(store.entries, clock);
    this.#drainer = new Drainer(store, routeOf, this.#watchers, onSettled, clock);
    this.operator = new Operator(
      store.entries,
      this.#drainer,
      options.expireAfterMs ?? DEFAULTS.expireAfterMs,
      clock,
    );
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
    await ((await this.#worker) ? undefined : this.operator.countPending());
  }

  /** Stores a delivery. Gives its id, or that of the first with its key. */
  async enqueue(given: Delivery, { key, onOrdered }: Handover): Promise<string> {
    const { entries, files } = this.#store;
    const { expireAfterMs = DEFAULTS.expireAfterMs, maxPending = DEFAULTS.maxPending } = this.#options;
    const now = this.#clock.now();
    const delivery = { expiresAt: now + expireAfterMs, ...given };
    const { id, target } = delivery;
    const conversation = this.#conversationOf(target);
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
    const conversation = this.#conversationOf(delivery.target);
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

    const stopListening = onAbort(
      handover.signal,
      () => void this.operator.giveUp(id, ABORTED).catch(() => {}),
    );
    const result = await ended;
    stopListening();
    return result ?? (await this.#read(id).catch(() => undefined)) ?? delivery;
  }

  async caughtUp(target: Address, signal?: AbortSignal): Promise<void> {
    const conversation = this.#conversationOf(target);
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

  /** Done in passing and not on a timer, which would keep an idle process alive. */
  #pruneNowAndThen(): void {
    const { keepForMs = DEFAULTS.keepForMs } = this.#options;
    const now = this.#clock.now();
    if (this.#isStopping || now - this.#prunedAt < Math.min(HOUR_MS, keepForMs)) return;
    this.#prunedAt = now;
    this.#pruning = this.#store
      .prune(now - keepForMs, now)
      .catch((error: unknown) => this.#observer.failed("pruning the store", error));
  }
}
