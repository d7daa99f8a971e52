import { nextStep, receiptOf } from "../delivery/delivery.js";
import type { OnSettled } from "../pipeline/dispatcher.js";
import { backoff } from "../delivery/retry.js";
import { sleep } from "../runtime/waiting.js";
import type { Clock } from "../runtime/clock.js";
import type { Route } from "../pipeline/route.js";
import type { Entry, Store } from "../contract/store.js";
import { FreshDeliveries } from "./fresh.js";
import { changeOf, decode, filesOf, revive, type StoredDelivery } from "./stored-form.js";
import type { Watchers } from "./waiters.js";

/** How many entries are read at a time. */
const BATCH = 16;
/** Then a busy conversation goes to the back, so that those waiting for a worker get their turn. */
const BATCHES_PER_DRAIN = 16;
/** A longer wait frees the worker, and the store calls again when it is over. */
const MAX_WAIT_MS = 3000;

/** Somebody else has changed the entry: an operator, or a worker that took the conversation over. */
class Superseded extends Error {}

/** Delivers what is stored for one conversation, saving each step before the next. */
export class Drainer {
  readonly #store: Store;
  readonly #routeOf: (channel: string) => Route;
  readonly #watchers: Watchers;
  readonly #onSettled: OnSettled;
  readonly #clock: Clock;
  readonly #fresh = new FreshDeliveries();

  constructor(
    store: Store,
    routeOf: (channel: string) => Route,
    watchers: Watchers,
    onSettled: OnSettled,
    clock: Clock,
  ) {
    this.#store = store;
    this.#routeOf = routeOf;
    this.#watchers = watchers;
    this.#onSettled = onSettled;
    this.#clock = clock;
  }

  /** Offers the object from which an entry was just made. */
  remember(delivery: StoredDelivery, { plan }: Entry): void {
    this.#fresh.offer(delivery, plan.length);
  }

  async drain(conversation: string, signal: AbortSignal): Promise<number | undefined> {
    try {
      for (let batches = 0; batches < BATCHES_PER_DRAIN; batches++) {
        const entries = await this.#store.entries.pending(conversation, BATCH);
        const resumeAt = await this.#deliverAll(entries, signal);
        if (resumeAt !== undefined || signal.aborted || entries.length < BATCH) return resumeAt;
      }
    } catch (error) {
      // The conversation may be another worker's by now, so the store decides who goes on.
      if (!(error instanceof Superseded)) throw error;
    }
    return this.#clock.now();
  }

  /** Tells the host, and then whoever is waiting, that a reply has ended. */
  announce(conversation: string, delivery: StoredDelivery): void {
    const tell = (): void => {
      this.#watchers.inHand.delete(delivery.id);
      this.#watchers.tell(conversation, delivery.id, delivery);
    };
    // Not awaited: a hook may itself send to this conversation, and would wait for ever on this drain.
    const told = delivery.isPiece ? undefined : this.#onSettled(receiptOf(delivery));
    if (told) void told.then(tell);
    else tell();
  }

  /** One reply's last save is left running, so that it shares a commit with the next one's first. */
  async #deliverAll(entries: readonly Entry[], stop: AbortSignal): Promise<number | undefined> {
    let ending: Promise<void> | undefined;
    let hasFailed = false;
    const noteFailure = (): void => void (hasFailed = true);
    try {
      for (const entry of entries) {
        if (stop.aborted || hasFailed) break;
        const delivery = this.#take(entry);
        const earlier = ending?.catch(noteFailure);
        let { revision } = entry;
        let stepsChanged = false;
        const checkpoint = async (changed: boolean): Promise<void> => {
          stepsChanged = changed;
          if (nextStep(delivery) < 0) return;
          await this.#save(delivery, revision++, changed, stop);
          await earlier;
        };
        const { courier } = this.#routeOf(entry.channel);
        const run = { stop, checkpoint, maxWaitMs: MAX_WAIT_MS, expiresAt: delivery.expiresAt };
        const resumeAt = await courier.deliver(delivery, run);
        if (nextStep(delivery) >= 0) return resumeAt;
        await earlier;
        ending = this.#end(entry, delivery, this.#save(delivery, revision, stepsChanged, stop));
      }
    } finally {
      await ending;
    }
    if (hasFailed) throw new Superseded();
    return undefined;
  }

  #take(entry: Entry): StoredDelivery {
    const fresh = this.#fresh.take(entry.id);
    if (fresh && entry.revision === 0) return fresh;
    const delivery = decode(entry);
    revive(delivery, this.#routeOf(entry.channel).planner.typesetter, this.#store.files);
    return delivery;
  }

  async #end({ id, conversation }: Entry, delivery: StoredDelivery, saving: Promise<void>): Promise<void> {
    // Else a poll might find it ended, and tell the caller before the host's hooks have run.
    this.#watchers.inHand.add(id);
    try {
      await saving;
    } catch (error) {
      this.#watchers.inHand.delete(id);
      throw error;
    }
    this.announce(conversation, delivery);
    // The files of any other outcome stay, for an operator's retry.
    if (filesOf(delivery).length > 0 && receiptOf(delivery).status === "sent")
      await this.#store.files.remove(id);
  }

  /** What is known only in memory would be lost by giving up, so a failing store is waited for. */
  async #save(
    delivery: StoredDelivery,
    revision: number,
    withPlan: boolean,
    stop: AbortSignal,
  ): Promise<void> {
    const { entries } = this.#store;
    const change = changeOf(delivery, this.#clock.now(), withPlan);
    for (let failures = 0; ;) {
      try {
        if (await entries.save(delivery.id, revision, change)) return;
        // A write whose answer was lost may have been made all the same.
        const stored = failures > 0 ? await entries.get(delivery.id) : undefined;
        if (stored?.revision === revision + 1 && stored.progress === change.progress) return;
        break;
      } catch (error) {
        if (stop.aborted) throw error;
        await sleep(this.#clock, Math.min(backoff(++failures), MAX_WAIT_MS), stop);
      }
    }
    throw new Superseded();
  }
}
