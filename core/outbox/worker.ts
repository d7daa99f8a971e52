import { addNotice } from "../contract/notice.js";
import type { Drain, Entry, Recheck } from "../contract/store.js";
import { PROBE_EVERY_MS } from "../delivery/credentials.js";
import { nextStep, pauseOf, receiptOf } from "../delivery/delivery.js";
import { backoff } from "../delivery/retry.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import { type ChannelRegistry, UnknownChannel } from "../pipeline/channel-registry.js";
import { sleep } from "../runtime/waiting.js";
import { FreshDeliveries } from "./fresh.js";
import { goesAround, isOthers, lineOf, releaseLine } from "./held.js";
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

/** When the host's own lookup is down, every waiting conversation asks it again this often. */
const RESOLVE_AGAIN_MS = 10_000;

/** Somebody else has changed the entry: an operator, or a worker that took the conversation over. */
class Superseded extends Error {}

/** Delivers what is stored for one conversation, saving each step before the next. */
export class OutboxWorker {
  /** Deliveries just stored, which need no decoding. */
  readonly fresh = new FreshDeliveries();
  /** Replies whose senders are waiting in this process, the records of its open turns, and the replies held behind those. */
  readonly live = new Set<string>();
  readonly #replies: StoredReplies;
  readonly #channels: ChannelRegistry;

  constructor(replies: StoredReplies, channels: ChannelRegistry) {
    this.#replies = replies;
    this.#channels = channels;
  }

  async drain(conversation: string, signal: AbortSignal): ReturnType<Drain> {
    const { store, clock, observer } = this.#replies;
    const endAt = clock.now() + DRAIN_MS;
    let isResolving = false;
    try {
      for (let batches = 0; batches < BATCHES_PER_DRAIN && clock.now() < endAt; batches++) {
        let entries = await store.entries.pending(conversation, BATCH);
        const deferred = entries[0]?.dueAt === undefined ? undefined : entries.shift();
        const isForeign = deferred !== undefined && isOthers(deferred, this.live);
        if (
          deferred &&
          deferred.dueAt! <= clock.now() &&
          (isForeign || decode(deferred).waitsFor === "time")
        ) {
          if (isForeign) await releaseLine(deferred, this.#replies, this.live);
          await this.#replies.change(deferred.id, (delivery) => comeDue(delivery, clock.now()));
          continue;
        }
        if (isForeign && entries.length > 0) {
          const { behind } = await lineOf(deferred, this.#replies, this.live);
          const first = entries.findIndex((entry) => behind.some(({ id }) => id === entry.id));
          if (first >= 0)
            entries = entries.filter((entry, index) => index < first || goesAround(decode(entry)));
        }
        const deliver = (channel: ChannelPipeline): Promise<number | undefined> => {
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

  #nextCall(resumeAt: number | undefined, deferred: Entry | undefined): number | Recheck | undefined {
    if (!deferred) return resumeAt;
    if (decode(deferred).waitsFor === "time") return Math.min(resumeAt ?? Infinity, deferred.dueAt!);
    // It comes due only if the process that deferred it has died.
    return resumeAt ?? { recheckAt: Math.max(deferred.dueAt!, this.#replies.clock.now() + MAX_WAIT_MS / 3) };
  }

  /** One reply's last save is left running, so that it shares a commit with the next one's first. */
  async #deliverAll(
    channel: ChannelPipeline,
    entries: readonly Entry[],
    stop: AbortSignal,
    endAt: number,
  ): Promise<number | undefined> {
    const { clock, waiters } = this.#replies;
    const lastUrgent = entries.findLastIndex(({ urgent }) => urgent);
    let ending: Promise<void> | undefined;
    let hasFailed = false;
    const noteFailure = (): void => void (hasFailed = true);
    try {
      for (const [index, entry] of entries.entries()) {
        if (stop.aborted || hasFailed) break;
        if (clock.now() > endAt) return endAt;
        const earlier = ending?.catch(noteFailure);
        const delivery = this.#take(entry, channel);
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

  #take(entry: Entry, channel: ChannelPipeline): StoredDelivery {
    const fresh = this.fresh.take(entry.id);
    if (fresh && entry.revision === 0) return fresh;
    const delivery = decode(entry);
    revive(delivery, channel, this.#replies.store.files);
    return delivery;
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
