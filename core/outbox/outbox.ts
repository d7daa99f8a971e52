import type { Notice } from "../contract/notice.js";
import type { Receipt } from "../contract/receipt.js";
import { type Drain, type Entry, QueueFullError, type Worker } from "../contract/store.js";
import type { Address } from "../contract/target.js";
import {
  abandon,
  ABORTED,
  type Delivery,
  FORGOTTEN,
  forgotten,
  newDelivery,
  newId,
  nextStep,
  pauseOf,
} from "../delivery/delivery.js";
import { backoff } from "../delivery/retry.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import type { ChannelRegistry } from "../pipeline/channel-registry.js";
import {
  type DeliverOptions,
  type Dispatcher,
  rememberedOf,
  type TurnRecord,
  type TurnRecordOptions,
} from "../pipeline/dispatcher.js";
import type { Remembered } from "../plan/plan-edit.js";
import type { Plan } from "../plan/steps.js";
import type { Ticket } from "../runtime/keyed-queue.js";
import { onAbort, sleep, untilAborted } from "../runtime/waiting.js";
import { HeldReplies } from "./held.js";
import { Operator } from "./operator.js";
import { decode, filesOf, storedConversation, type StoredDelivery, storedReceiptOf } from "./stored-form.js";
import { StoredHistory } from "./stored-history.js";
import { notStored, type StoredReplies } from "./stored-replies.js";
import { StoredTurn } from "./turn-record.js";
import { Upkeep } from "./upkeep.js";
import { isPause, type WaitResult } from "./waiters.js";
import { OutboxWorker } from "./worker.js";

/** How a delivery is stored. */
export interface StoreOptions extends DeliverOptions {
  /** It joins its conversation's order only at this time. */
  readonly at?: number;
  /** It is behind an open turn, and waits in its place until {@link Outbox.release}. */
  readonly isHeld?: boolean;
  readonly expireAfterMs?: number;
  /** From {@link Outbox.shareFiles}. */
  readonly filesOwner?: string;
}

/** What `enqueue` gives. */
export interface Enqueued {
  readonly id: string;
  /** Present if its key was first used for other content, so that this reply was not stored. */
  readonly notices?: readonly Notice[];
}

const DRAIN_POLL_MS = 25;
/** What stands for a stored reply that cannot be read just now. */
const UNKNOWN: Plan = {
  steps: [],
  settled: [{ status: "pending", messageIds: [] }],
  notices: [],
  incomplete: false,
};
const KEY_REUSED = {
  code: "key-reused",
  message:
    "This key was first used for a different reply, so this one was not sent. The receipt is the first one's.",
};

/** Delivers through a store, so that a reply outlives the process that was given it. */
export class Outbox extends StoredHistory implements Dispatcher {
  readonly operator: Operator;
  readonly #replies: StoredReplies;
  readonly #channels: ChannelRegistry;
  readonly #upkeep: Upkeep;
  readonly #held: HeldReplies;
  readonly #worker: OutboxWorker;
  #working: Promise<Worker | undefined> = Promise.resolve(undefined);
  #lastAdded: Promise<unknown> | undefined;
  /** Set while the worker has failed to start. */
  #tryAgain: (() => void) | undefined;
  #retryTimer: NodeJS.Timeout | undefined;
  #isStopping = false;
  #isStopped = false;

  constructor(replies: StoredReplies, channels: ChannelRegistry) {
    super(replies);
    this.#replies = replies;
    this.#channels = channels;
    this.#upkeep = new Upkeep(replies);
    this.#held = new HeldReplies(replies);
    this.#worker = new OutboxWorker(replies, this.#held, channels);
    this.operator = new Operator(replies, this.#upkeep);
    if (replies.options.worker) this.#startWorking(0);
  }

  /** Resolves once the store is open, and rejects with the reason if it cannot be. */
  async ready(): Promise<void> {
    this.#tryAgain?.();
    if (!(await this.#working)) await this.#replies.store.entries.countPending();
  }

  /** Stores a delivery. Gives its id, or that of the first with its key. */
  async enqueue(channel: ChannelPipeline, given: Delivery, options: StoreOptions): Promise<Enqueued> {
    const replies = this.#replies;
    const { ticket, filesOwner, fingerprint } = options;
    const hasSteps = nextStep(given) >= 0;
    const delivery = {
      ...replies.toStored(given, options.at, options.expireAfterMs),
      filesOwner,
      fingerprint,
      ...(hasSteps && this.#waitOf(options)),
    };
    const { id } = delivery;
    // A reply that was refused has said nothing, so a later try with its key must still go.
    const key = hasSteps || !delivery.progress.incomplete ? options.key : undefined;
    const conversation = conversationOf(channel, delivery.target);
    const entry = replies.toEntry(delivery, conversation, key, options.priority === "high");
    const ownsFiles = !filesOwner && filesOf(delivery).length > 0;

    // A piece has no caller to try again, so it waits out a short outage.
    const write = <T>(work: () => Promise<T>): Promise<T> =>
      delivery.isPiece ? replies.persist(work, options.signal) : work();

    if (this.#tryAgain) await this.ready();
    if (ownsFiles) await write(() => replies.putFiles(id, delivery));
    if (hasSteps && (delivery.dueAt ?? delivery.heldUntil) === undefined && replies.options.worker)
      this.#worker.fresh.offer(delivery, entry.plan.length);
    // The store applies writes in the order of the calls, so the next reply need not wait for this commit.
    const adding = (this.#lastAdded = write(() => this.#add(entry, delivery)));
    ticket?.leave();
    const storedId = await adding.catch(async (error: unknown) => {
      if (ownsFiles && error instanceof QueueFullError) await replies.store.files.remove(id);
      throw error;
    });
    if (storedId === id) {
      if (!hasSteps) replies.announce(delivery);
      return { id };
    }
    if (ownsFiles) await replies.store.files.remove(id);
    const first = (await replies.read(storedId))?.fingerprint;
    return first && first !== fingerprint ? { id: storedId, notices: [KEY_REUSED] } : { id: storedId };
  }

  /** The place, among the replies that are to be held in a conversation, in which one is to be stored. */
  joinHeld(channel: ChannelPipeline, target: Address): Ticket {
    return this.#held.arrivals.join(conversationOf(channel, target));
  }

  /** Lets a held delivery go, once its ticket is first. */
  release(channel: ChannelPipeline, { id, target }: Delivery, ticket: Ticket): Promise<void> {
    return this.#held.release(conversationOf(channel, target), id, async () => {
      await ticket.reached();
      // Forgetting a recipient ends their turns, which must not let go what was waiting for those.
      if (forgotten.has(target)) await this.#giveUp(id, FORGOTTEN);
    });
  }

  async deliver(channel: ChannelPipeline, delivery: Delivery, options: DeliverOptions): Promise<Delivery> {
    const replies = this.#replies;
    const { id, target } = delivery;
    if (options.signal?.aborted) abandon(delivery, ABORTED);
    const key = options.signal?.aborted ? undefined : options.key;
    // Awaited from before it is stored, since it may be delivered before `enqueue` has resolved.
    const ended = replies.waiters.wait(conversationOf(channel, target), id);
    this.#worker.live.add(id);
    try {
      const stored = await replies.waiters.whileInHand(
        id,
        this.enqueue(channel, delivery, { ...options, key }),
      );
      if (stored.id === id) return await this.#follow(delivery, ended, options.signal);
      replies.waiters.tell(id, undefined);
      return await this.ended(channel, target, stored, false, options.signal);
    } catch (error) {
      this.failUnstored(delivery, error);
      await ended;
      return delivery;
    } finally {
      this.#worker.live.delete(id);
    }
  }

  /** Ends a delivery that {@link enqueue} could not store, and tells the host. */
  failUnstored(delivery: Delivery, error: unknown): Delivery {
    if (!(error instanceof QueueFullError)) this.#replies.observer.failed("storing a reply", error);
    notStored(delivery, error);
    this.#replies.announce(this.#replies.toStored(delivery));
    return delivery;
  }

  /** Waits for a stored reply, which stays pending if its channel is paused. An abort gives it up only if it `isOwn`. */
  async ended(
    channel: ChannelPipeline,
    target: Address,
    { id, notices = [] }: Enqueued,
    isOwn: boolean,
    signal?: AbortSignal,
  ): Promise<Delivery> {
    const { waiters } = this.#replies;
    const ended = waiters.wait(conversationOf(channel, target), id);
    void waiters.look(id);
    const stopListening = onAbort(isOwn ? signal : undefined, () => void this.#giveUp(id, ABORTED));
    const result = await untilAborted(ended, isOwn ? undefined : signal).catch(() => undefined);
    stopListening();
    const found = result && !isPause(result) ? result : await this.#tryToRead(id);
    const { progress, ...delivery } = found ?? newDelivery(id, target, UNKNOWN);
    return {
      ...delivery,
      progress: {
        ...progress,
        notices: [...progress.notices, ...notices, ...(isPause(result) ? [result] : [])],
      },
    };
  }

  /** Stores the attachments that many deliveries of one plan share. Gives their `filesOwner`. */
  async shareFiles(target: Address, plan: Plan): Promise<string | undefined> {
    if (filesOf(plan).length === 0) return undefined;
    const replies = this.#replies;
    const { expireAfterMs, keepForMs } = replies.options;
    const id = newId(replies.clock.now());
    await replies.putFiles(id, plan);
    // Files last as long as an entry owns them. This one sends nothing, and outlasts all that share its files.
    const owner = newDelivery(
      id,
      { channel: target.channel, to: "" },
      { steps: [], notices: [], incomplete: false },
      true,
    );
    const kept = { ...replies.toStored(owner), keepForMs: 2 * expireAfterMs + keepForMs };
    return replies.add(replies.toEntry(kept, id, undefined, false));
  }

  /** Removes shared attachments that no delivery needs any more. */
  async dropFiles(owner: string | undefined): Promise<void> {
    if (owner)
      await this.#replies.store.files
        .remove(owner)
        .catch((error: unknown) => this.#replies.observer.failed("removing files", error));
  }

  async beginTurn(
    channel: ChannelPipeline,
    target: Address,
    id: string,
    options: TurnRecordOptions,
  ): Promise<TurnRecord | Receipt> {
    if (this.#tryAgain) await this.ready();
    const context = {
      replies: this.#replies,
      held: this.#held,
      live: this.#worker.live,
      follow: this.#follow.bind(this),
    };
    const blank = newDelivery(id, target, {
      steps: [],
      notices: [],
      incomplete: true,
      metadata: options.metadata,
      turn: { isPreviewed: false },
    });
    return StoredTurn.begin(context, conversationOf(channel, target), blank, options);
  }

  async caughtUp(
    channel: ChannelPipeline,
    target: Address,
    signal?: AbortSignal,
  ): Promise<Notice | undefined> {
    const { waiters } = this.#replies;
    const conversation = conversationOf(channel, target);
    // A reply gives up its place in the queue before its commit, and a read would not find it yet.
    await Promise.allSettled([this.#lastAdded, this.#held.place(conversation, async () => {})]);
    while (!this.#isStopped) {
      const queued = await this.#replies.persist(() => this.#held.ahead(conversation), signal);
      if (queued.length === 0) break;
      const result =
        pauseOf(decode(queued[0]!)) ??
        (await untilAborted(waiters.wait(conversation, queued.at(-1)!.id), signal));
      if (isPause(result)) return result;
    }
    return undefined;
  }

  async dismiss(pieceId: string): Promise<void> {
    await this.operator
      .cancel(pieceId)
      .catch((error: unknown) => this.#replies.observer.failed("dismissing a piece", error));
  }

  async receipt(id: string): Promise<Receipt | undefined> {
    await this.#upkeep.expire();
    const delivery = await this.#replies.read(id);
    return delivery && storedReceiptOf(delivery);
  }

  async remembered(id: string): Promise<Remembered | undefined> {
    const delivery = await this.#tryToRead(id);
    return delivery && rememberedOf(delivery);
  }

  /** Has a channel's resting conversations drained now. */
  resume(channel: string): Promise<void> {
    return this.#replies.store.wake(channel);
  }

  /** Starts the worker again, on the channels that the engine has now. */
  async restartWorker(): Promise<void> {
    if (!this.#replies.options.worker) return;
    const stopped = this.#working.then(
      (worker) => worker?.stop(),
      () => {},
    );
    // Closing waits for `#working`, and so for the worker that is stopping.
    const restarting = (this.#working = stopped.then(() => undefined));
    await restarting;
    if (this.#working === restarting) this.#startWorking(0);
  }

  /** Resolves once nothing is pending on this engine's channels. */
  async drain(): Promise<void> {
    const { store, clock, observer } = this.#replies;
    await this.ready();
    await this.#upkeep.expire();
    while (!this.#isStopped) {
      // Delivery waits for a store that is failing, so this does too.
      const pending = await store.entries
        .countPending(this.#channels.resolvesOthers ? undefined : this.#channels.names)
        .catch((error: unknown) => {
          observer.failed("counting pending replies", error);
          return Infinity;
        });
      if (pending === 0) return;
      // The more there is, the further off the end.
      await sleep(clock, Math.min(1000, DRAIN_POLL_MS + pending / 100), undefined, "watch");
    }
  }

  /** Finishes the calls in flight and stops delivering. What is pending stays stored. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await (await this.#working.catch(() => undefined))?.stop();
    this.#isStopped = true;
    this.#replies.waiters.stop();
    await this.#upkeep.stop();
  }

  #startWorking(failures: number): void {
    const { store, clock, observer } = this.#replies;
    const drain: Drain = (conversation, signal) => {
      this.#upkeep.run();
      return this.#worker.drain(conversation, signal).catch((error: unknown) => {
        observer.failed("delivering from the store", error);
        throw error;
      });
    };
    this.#tryAgain = undefined;
    clearTimeout(this.#retryTimer);
    if (this.#isStopping) return;
    this.#working = store.work(
      this.#channels.names,
      drain,
      clock,
      (what, error) => observer.failed(what, error),
      this.#channels.resolvesOthers,
    );
    this.#working.then(
      () => this.#upkeep.run(),
      (error: unknown) => {
        observer.failed("opening the store", error);
        // A database that comes up later would otherwise take replies that nobody delivers.
        this.#tryAgain = () => this.#startWorking(failures + 1);
        this.#retryTimer = setTimeout(this.#tryAgain, backoff(failures + 1)).unref();
      },
    );
  }

  #waitOf({ at, isHeld }: StoreOptions): Pick<StoredDelivery, "dueAt" | "waitsFor" | "heldUntil"> {
    if (at !== undefined && at > this.#replies.clock.now()) return { dueAt: at, waitsFor: "time" };
    return isHeld ? { heldUntil: this.#held.leaseEnd } : {};
  }

  #add(entry: Entry, delivery: StoredDelivery): Promise<string> {
    const { conversation } = entry;
    const add = (aheadOf?: string): Promise<string> => this.#replies.add(entry, aheadOf);
    if (delivery.heldUntil !== undefined) return this.#held.hold(conversation, delivery, add);
    return this.#held.concern(conversation) ? this.#held.place(conversation, add) : add();
  }

  /** Waits for a reply as its sender does, who gives it up on an abort, and on finding its channel paused. */
  async #follow(delivery: Delivery, ended: Promise<WaitResult>, signal?: AbortSignal): Promise<Delivery> {
    const stopListening = onAbort(signal, () => void this.#giveUp(delivery.id, ABORTED));
    const result = await ended;
    stopListening();
    return (
      (isPause(result)
        ? await this.#giveUp(delivery.id, result)
        : (result ?? (await this.#tryToRead(delivery.id)))) ?? delivery
    );
  }

  #giveUp(id: string, why: Notice): Promise<StoredDelivery | undefined> {
    return this.#replies
      .giveUp(id, why)
      .catch((error: unknown) => void this.#replies.observer.failed("giving up a reply", error));
  }

  #tryToRead(id: string): Promise<StoredDelivery | undefined> {
    return this.#replies
      .read(id)
      .catch((error: unknown) => void this.#replies.observer.failed("reading the store", error));
  }
}

function conversationOf(channel: ChannelPipeline, target: Address): string {
  return storedConversation(channel.conversationOf(target));
}
