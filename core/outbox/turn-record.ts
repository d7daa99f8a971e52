import type { Notice } from "../contract/notice.js";
import type { PartReceipt, Receipt } from "../contract/receipt.js";
import type { EntryChange } from "../contract/store.js";
import { abandon, asEnded, type Delivery, newDelivery, nextStep, receiptOf } from "../delivery/delivery.js";
import { MAY_SHOW_TWICE } from "../delivery/retry.js";
import type { DeliverOptions, TurnRecord, TurnRecordOptions } from "../pipeline/dispatcher.js";
import type { Plan } from "../plan/steps.js";
import { UsageError } from "../runtime/check.js";
import { every, TIMED_OUT, untilAborted, within } from "../runtime/waiting.js";
import type { HeldReplies } from "./held.js";
import { changeOf, decode, type StoredDelivery, storedReceiptOf } from "./stored-form.js";
import { notStored, RENEW_MS, type StoredReplies } from "./stored-replies.js";
import { isPause, type WaitResult } from "./waiters.js";

export const INTERRUPTED: Notice = {
  code: "interrupted",
  message: "The process stopped before the turn had ended, so the reply is unfinished.",
};

/** A record that has not been renewed for this long is taken to be that of a dead process. */
const LEASE_MS = 10_000;
/** The ways in which a turn ends that leave its answer still to be given. */
const CUT_OFF = new Set([
  INTERRUPTED.code,
  "stream-failed",
  "stream-stalled",
  "stream-unrecognized",
  "turn-failed",
  "engine-closed",
]);

/** What a record needs of its outbox. */
export interface RecordContext {
  readonly replies: StoredReplies;
  readonly held: HeldReplies;
  /** The ids that this process answers for. */
  readonly live: Set<string>;
  /** Waits for a stored reply as its sender would. */
  follow(delivery: StoredDelivery, ended: Promise<WaitResult>, signal?: AbortSignal): Promise<Delivery>;
}

/**
 * A turn's record is a deferred delivery whose steps close the turn off. The turn keeps putting it off, so it comes
 * due only if the process dies. At the turn's end, one write puts the real last steps in their place.
 */
export class StoredTurn implements TurnRecord {
  readonly earlier: readonly PartReceipt[];
  readonly notices: readonly Notice[];
  readonly #context: RecordContext;
  readonly #conversation: string;
  readonly #keyPrefix: string;
  #stored: StoredDelivery;
  #revision: number;
  /** What is to be saved next. Saves that are asked for while one is being written become one. */
  #next: { readonly recovery: () => Plan; readonly piece?: string } | undefined;
  /** It stays set after a write that failed, as new progress beside the old plan could not be read. */
  #hasNewPlan = false;
  #writing: Promise<boolean> = Promise.resolve(true);
  readonly #stopRenewing: () => void;

  /** Stores a new record, or takes over that of an earlier turn with this key if that was cut off. */
  static async begin(
    context: RecordContext,
    conversation: string,
    blank: Delivery,
    { key, signal }: TurnRecordOptions,
  ): Promise<StoredTurn | Receipt> {
    const { replies, held } = context;
    const record = (id: string, settled: readonly PartReceipt[], notices: Notice[] = []): StoredDelivery =>
      leased({ ...blank, id, progress: { ...blank.progress, settled, notices } }, replies);
    for (let isStuck = false; ;) {
      const id = await replies.persist(
        () => replies.add(replies.toEntry(record(blank.id, []), conversation, key, true)),
        signal,
      );
      if (id === blank.id) return new StoredTurn(context, conversation, blank.id, record(id, []), 0);
      const entry = await replies.persist(() => replies.store.entries.get(id), signal);
      if (!entry) continue;
      const receipt = storedReceiptOf(decode(entry));
      if (entry.status === "pending") {
        if (isStuck) return receipt;
        const ended = untilAborted(replies.waiters.wait(conversation, id), signal);
        const result = await within(replies.clock, RENEW_MS, ended);
        if (result !== TIMED_OUT && (!result || isPause(result))) return receipt;
        // It may have come to stand behind a reply that waits for this very turn.
        isStuck =
          result === TIMED_OUT &&
          entry.dueAt === undefined &&
          (await replies.persist(() => held.ahead(conversation), signal)).length === 0;
      } else if (!receipt.notices.some(({ code }) => CUT_OFF.has(code))) return receipt;
      else {
        const again = record(
          id,
          receipt.parts.filter(({ messageIds }) => messageIds.length > 0),
          mayHaveUnnamed(receipt) ? [MAY_SHOW_TWICE] : [],
        );
        const change = { ...changeOf(again, replies.clock.now(), true), wake: true };
        if (await replies.store.entries.save(id, entry.revision, change))
          return new StoredTurn(context, conversation, blank.id, again, entry.revision + 1);
      }
    }
  }

  private constructor(
    context: RecordContext,
    conversation: string,
    turnId: string,
    stored: StoredDelivery,
    revision: number,
  ) {
    this.earlier = stored.progress.settled;
    this.notices = stored.progress.notices;
    this.#context = context;
    this.#conversation = conversation;
    this.#keyPrefix = `${turnId}-cut`;
    this.#stored = stored;
    this.#revision = revision;
    context.live.add(stored.id);
    this.#stopRenewing = every(context.replies.clock, RENEW_MS, () => void this.#renew());
  }

  save(recovery: () => Plan, piece?: string): Promise<boolean> {
    const isQueued = this.#next !== undefined;
    this.#next = { recovery, piece };
    return isQueued ? this.#writing : this.#renew();
  }

  async finish(delivery: Delivery, { signal, ticket }: DeliverOptions): Promise<Receipt> {
    const { replies, held, live } = this.#context;
    const { id } = this.#stored;
    const last = replies.toStored({ ...delivery, id });
    this.#stopRenewing();
    await this.#writing;
    const ended = replies.waiters.wait(this.#conversation, id);
    try {
      // Left as it is, the record would come due and call a whole answer cut off.
      await replies.persist(() => replies.putFiles(id, last));
      await replies.waiters.whileInHand(
        id,
        held.place(this.#conversation, (aheadOf) =>
          replies.persist(() => this.#write(last, true, { wake: true, aheadOf })),
        ),
      );
      ticket?.leave();
      if (nextStep(last) < 0) replies.announce(last);
    } catch (error) {
      notStored(last, error);
      replies.announce(last);
    }
    const receipt = receiptOf(await this.#context.follow(last, ended, signal));
    live.delete(id);
    return receipt;
  }

  #renew(): Promise<boolean> {
    const { replies } = this.#context;
    const write = async (): Promise<boolean> => {
      const next = this.#next;
      this.#next = undefined;
      const { id, target } = this.#stored;
      const delivery = next
        ? { ...newDelivery(this.#keyPrefix, target, next.recovery()), id, lastPiece: next.piece }
        : this.#stored;
      this.#hasNewPlan ||= next !== undefined;
      const saving = (): Promise<void> =>
        this.#write((this.#stored = leased(delivery, replies)), this.#hasNewPlan);
      // A piece that went with no word of it here would be in no receipt after a crash.
      await (next?.piece === undefined ? saving() : replies.persist(saving));
      this.#hasNewPlan = false;
      return true;
    };
    return (this.#writing = this.#writing
      .then(write)
      .catch((error: unknown) => (replies.observer.failed("saving a turn", error), false)));
  }

  async #write(
    delivery: StoredDelivery,
    withPlan: boolean,
    placing?: Pick<EntryChange, "wake" | "aheadOf">,
  ): Promise<void> {
    const { replies } = this.#context;
    for (let change = { ...changeOf(delivery, replies.clock.now(), withPlan), ...placing }; ;) {
      let failure: unknown;
      if (
        await replies.store.entries
          .save(delivery.id, this.#revision, change)
          .catch((error: unknown) => void (failure = error))
      )
        return void this.#revision++;
      const entry = await (failure
        ? replies.readBack(delivery.id, failure)
        : replies.store.entries.get(delivery.id));
      if (!entry || entry.revision === this.#revision)
        throw failure ?? new UsageError("The turn's record is gone.");
      this.#revision = entry.revision;
      if (failure && (entry.dueAt === change.dueAt || entry.dueAt === undefined)) return;
      // Another process took this one for dead. It is not, so it takes its record back.
      change = { ...changeOf(delivery, replies.clock.now(), true), ...placing, wake: true };
    }
  }
}

/** Whether the chat may hold a message of this turn whose id nobody learned, and which so cannot be replaced. */
function mayHaveUnnamed({ parts, notices }: Receipt): boolean {
  return (
    parts.some(({ status, messageIds }) => status === "uncertain" && messageIds.length === 0) ||
    notices.some(({ code }) => code === MAY_SHOW_TWICE.code)
  );
}

function leased(delivery: Delivery, replies: StoredReplies): StoredDelivery {
  const dueAt = replies.clock.now() + LEASE_MS;
  return {
    ...replies.toStored(delivery),
    expiresAt: dueAt + replies.options.expireAfterMs,
    dueAt,
    waitsFor: "turn",
  };
}

/** Adds to an interrupted turn's receipt the piece that was on its way. */
export async function addLastPiece(
  record: StoredDelivery,
  saving: Promise<void> | undefined,
  replies: StoredReplies,
): Promise<void> {
  await saving;
  const piece = await replies.read(record.lastPiece!);
  const { progress } = record;
  const results = (piece?.progress.results ?? []).map(asEnded);
  const touched = new Set(results.flatMap(({ messageIds }) => messageIds));
  const untouched = progress.settled.filter(({ messageIds }) => !messageIds.some((id) => touched.has(id)));
  const settled = [
    ...untouched,
    ...results.filter(({ kind, status }) => kind !== "deletion" || status !== "sent"),
  ];
  Object.assign(record, { lastPiece: undefined, progress: { ...progress, settled } });
  // With nothing in the chat, there is nothing to call cut off.
  if (settled.every(({ status }) => status === "failed")) abandon(record, INTERRUPTED);
}
