import { addNotice } from "../contract/notice.js";
import type { Drain, Entry, Recheck } from "../contract/store.js";
import { PROBE_EVERY_MS } from "../delivery/credentials.js";
import { nextStep, pauseOf, receiptOf } from "../delivery/delivery.js";
import { backoff } from "../delivery/retry.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import { type ChannelRegistry, UnknownChannel } from "../pipeline/channel-registry.js";
import { sleep } from "../runtime/waiting.js";
import { FreshDeliveries } from "./fresh.js";
import { type HeldReplies, isHeld } from "./held.js";
import { changeOf, decode, filesOf, revive, type StoredDelivery } from "./stored-form.js";
import type { StoredReplies } from "./stored-replies.js";
import { addLastPiece, INTERRUPTED } from "./turn-record.js";

/** How many entries are read at a time. */
const BATCH = 16;
/** After either, a busy conversation goes to the back, so that those waiting for a worker get their turn. */
const BATCHES_PER_DRAIN = 16;
const DRAIN_MS = 30_000;
/** A longer wait frees the worker, and the store calls again when it is over. */
const MAX_WAIT_MS = 3000;
const MIN_RECHECK_MS = 1000;

/** When the host's own lookup is down, every waiting conversation asks it again this often. */
const RESOLVE_AGAIN_MS = 10_000;

/** Somebody else has changed the entry: an operator, or a worker that took the conversation over. */
class Superseded extends Error {}

/** Delivers what is stored for one conversation, saving each step before the next. */
export class OutboxWorker {
  /** Deliveries just stored, which need no decoding. */
  readonly fresh = new FreshDeliveries();
  /** Replies whose senders are waiting in this process, and the records of its open turns. */
  readonly live = new Set<string>();
  readonly #replies: StoredReplies;
  readonly #held: HeldReplies;
  readonly #channels: ChannelRegistry;

  constructor(replies: StoredReplies, held: HeldReplies, channels: ChannelRegistry) {
    this.#replies = replies;
    this.#held = held;
    this.#channels = channels;
  }

  async drain(conversation: string, signal: AbortSignal): ReturnType<Drain> {
    const { store, clock, observer } = this.#replies;
    const endAt = clock.now() + DRAIN_MS;
    let isResolving = false;
    try {
      for (let batches = 0; batches < BATCHES_PER_DRAIN && clock.now() < endAt; batches++) {
        const entries = await store.entries.pending(conversation, BATCH);
        const deferred = entries[0]?.dueAt === undefined ? undefined : decode(entries.shift()!);
        if (deferred && (await this.#placeIfDue(conversation, deferred, entries))) continue;
        const deliver = (channel: ChannelPipeline): ReturnType<Drain> => {
          isResolving = false;
          return this.#deliverAll(channel, entries, signal, endAt);
        };
        isResolving = entries.length > 0;
        const resumeAt =
          entries.length > 0 ? await this.#channels.borrow(entries[0]!.channel, deliver) : undefined;
        if (resumeAt !== undefined || signal.aborted || entries.length < BATCH)
          return this.#nextCall(resumeAt, deferred);
      }
    } catch (error) {
      // Its replies wait until the channel can be resolved, or they expire.
      if (error instanceof UnknownChannel) return { recheckAt: clock.now() + PROBE_EVERY_MS };
      if (isResolving) {
        observer.failed("resolving a channel", error);
        return { recheckAt: clock.now() + RESOLVE_AGAIN_MS };
      }
      // The conversation may be another worker's by now, so the store decides who goes on.
      if (!(error instanceof Superseded)) throw error;
    }
    return clock.now();
  }

  /** A turn's record comes due only if its process has died. It then goes ahead of the replies that were held behind it. */
  async #placeIfDue(
    conversation: string,
    { id, dueAt = -Infinity, waitsFor, lastPiece }: StoredDelivery,
    queued: readonly Entry[],
  ): Promise<boolean> {
    const { clock } = this.#replies;
    const isRecord = waitsFor === "turn";
    if (dueAt > clock.now() || (isRecord && this.live.has(id))) return false;
    const place = (aheadOf?: string): Promise<unknown> =>
      this.#replies.change(id, (delivery) => comeDue(delivery, clock.now()), aheadOf);
    const afterPiece = queued.slice(queued.findIndex((entry) => entry.id === lastPiece) + 1);
    const held = isRecord ? afterPiece.map(decode).find(isHeld) : undefined;
    await (isRecord ? this.#held.place(conversation, (own) => place(held?.id ?? own)) : place());
    return true;
  }

  #nextCall(next: Awaited<ReturnType<Drain>>, deferred: StoredDelivery | undefined): typeof next {
    if (deferred?.dueAt === undefined) return next;
    const nextAt = typeof next === "object" ? next.recheckAt : (next ?? Infinity);
    if (nextAt <= deferred.dueAt) return next;
    return deferred.waitsFor === "time"
      ? deferred.dueAt
      : typeof next === "number"
        ? next
        : this.#recheck(deferred.dueAt);
  }

  /** For what is over at this time only if the process that renews it has died. */
  #recheck(at: number): Recheck {
    return { recheckAt: Math.max(at, this.#replies.clock.now() + MIN_RECHECK_MS) };
  }

  /** One reply's last save is left running, so that it shares a commit with the next one's first. */
  async #deliverAll(
    channel: ChannelPipeline,
    entries: readonly Entry[],
    stop: AbortSignal,
    endAt: number,
  ): ReturnType<Drain> {
    const { store, clock, waiters } = this.#replies;
    const lastUrgent = entries.findLastIndex(({ urgent }) => urgent);
    let ending: Promise<void> | undefined;
    let hasFailed = false;
    const noteFailure = (): void => void (hasFailed = true);
    try {
      for (const [index, entry] of entries.entries()) {
        if (stop.aborted || hasFailed) break;
        if (clock.now() > endAt) return endAt;
        const fresh = this.fresh.take(entry);
        const delivery = fresh ?? decode(entry);
        const { heldUntil = -Infinity } = delivery;
        if (heldUntil > clock.now() || this.#held.has(entry.conversation, entry.id))
          return this.#recheck(heldUntil);
        if (!fresh) revive(delivery, channel, store.files);
        const earlier = ending?.catch(noteFailure);
        let { revision } = entry;
        let stepsChanged = delivery.lastPiece !== undefined;
        if (stepsChanged) await addLastPiece(delivery, earlier, this.#replies);
        const checkpoint = async (changed: boolean): Promise<void> => {
          stepsChanged ||= changed;
          if (nextStep(delivery) < 0) return;
          await this.#save(delivery, revision++, stepsChanged, stop);
          stepsChanged = false;
          await earlier;
        };
        const { expiresAt } = delivery;
        const resumeAt = await channel.run(delivery, {
          conversation: channel.conversationOf(delivery.target),
          priority: index <= lastUrgent ? "high" : "low",
          stop,
          stored: { checkpoint, expiresAt, maxWaitMs: MAX_WAIT_MS, isAwaited: this.live.has(entry.id) },
        });
        const pause = pauseOf(delivery);
        if (pause) waiters.tellPaused(entry.conversation, pause);
        if (nextStep(delivery) >= 0) return resumeAt;
        await earlier;
        if (this.#replies.beforeEnd && !delivery.isPiece) await this.#replies.beforeEnd(receiptOf(delivery));
        ending = waiters.whileInHand(
          entry.id,
          this.#end(delivery, this.#save(delivery, revision, stepsChanged, stop)),
        );
      }
    } finally {
      await ending;
    }
    if (hasFailed) throw new Superseded();
    return undefined;
  }

  async #end(delivery: StoredDelivery, saving: Promise<void>): Promise<void> {
    await saving;
    this.#replies.announce(delivery);
    // The files of any other outcome stay, for an operator's retry.
    if (!delivery.filesOwner && filesOf(delivery).length > 0 && receiptOf(delivery).status === "sent")
      await this.#replies.store.files.remove(delivery.id);
  }

  /** What is known only in memory would be lost by giving up, so a failing store is waited for. */
  async #save(
    delivery: StoredDelivery,
    revision: number,
    withPlan: boolean,
    stop: AbortSignal,
  ): Promise<void> {
    const { store, clock, observer } = this.#replies;
    const change = changeOf(delivery, clock.now(), withPlan);
    for (let failures = 0; ;) {
      try {
        if (await store.entries.save(delivery.id, revision, change)) return;
        // A write whose answer was lost may have been made all the same.
        const stored = failures > 0 ? await store.entries.get(delivery.id) : undefined;
        if (stored?.revision === revision + 1 && stored.progress === change.progress) return;
        break;
      } catch (error) {
        if (stop.aborted) throw error;
        observer.failed("saving a reply's progress", error);
        await sleep(clock, Math.min(backoff(++failures), MAX_WAIT_MS), stop);
      }
    }
    throw new Superseded();
  }
}

/** A deferred delivery with its place in the order, if its time has come. A turn's record is due only after a crash. */
function comeDue(delivery: StoredDelivery, now: number): StoredDelivery | undefined {
  if (!delivery.isUnreadable && (delivery.dueAt === undefined || delivery.dueAt > now)) return undefined;
  if (delivery.waitsFor === "turn") addNotice(delivery.progress.notices, INTERRUPTED);
  return { ...delivery, dueAt: undefined };
}
