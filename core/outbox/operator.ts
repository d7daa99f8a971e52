import * as v from "valibot";
import { identifier } from "../contract/payload.js";
import { ENDED, type Receipt, type Status } from "../contract/receipt.js";
import type { FailureKind } from "../contract/send-error.js";
import type { Entries, Entry } from "../contract/store.js";
import { ABORTED, nextStep, receiptOf } from "../delivery/delivery.js";
import { renderPlain } from "../render/text-writer.js";
import { check, fields, positive, UsageError } from "../runtime/check.js";
import { decode, type StoredDelivery, storedReceiptOf } from "./stored-form.js";
import { givenUp, type StoredReplies } from "./stored-replies.js";
import { pages, type Upkeep } from "./upkeep.js";

/** A stored reply, for an operator. */
export interface OutboxItem extends Receipt {
  readonly key?: string;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** While it is pending: how often the part in hand has been tried, how that last failed, and when it is next due. */
  readonly attempts?: number;
  readonly lastError?: { readonly kind: FailureKind; readonly message: string };
  readonly nextTryAt?: number;
  /** Each part as plain text, with the names of its attachments. */
  readonly contents: readonly { readonly text: string; readonly files: readonly string[] }[];
}

/** Which stored replies to take. */
export interface OutboxFilter {
  readonly status?: readonly Status[];
  readonly channel?: string;
  readonly to?: string | number;
}

/** One page of stored replies. */
export interface OutboxPage extends OutboxFilter {
  /** Default 50. */
  readonly limit?: number;
  /** The id of the last reply of the page before. */
  readonly after?: string;
  /** Default: newest first. */
  readonly oldestFirst?: boolean;
}

/** What an operator can do with stored replies. */
export interface OutboxControl {
  list(page?: OutboxPage): Promise<OutboxItem[]>;
  show(id: string): Promise<OutboxItem | undefined>;
  /** Queues a reply's failed and uncertain parts again. An uncertain one may then show twice. */
  retry(id: string): Promise<Receipt>;
  /**
   * Retries every reply that matches, oldest first, and gives how many. By default those that are `failed` or
   * `partial`, and then only their failed parts. Cancelled and aborted replies are left alone.
   */
  retryAll(filter?: OutboxFilter): Promise<number>;
  /** Gives up on a reply's undelivered parts. One that had already ended badly is marked as dealt with. */
  cancel(id: string): Promise<Receipt>;
  countPending(): Promise<number>;
  /** How long the oldest pending reply has been due, or 0. One that waits for its time is not late. */
  oldestPendingMs(): Promise<number>;
}

const CANCELLED = { code: "cancelled", message: "The reply was cancelled before all of it was delivered." };
const RETRIED = { code: "retried", message: "An operator queued the undelivered parts again." };
const PAGE = 100;

const filterFields = {
  status: v.optional(v.array(v.picklist([...ENDED, "pending"]))),
  channel: v.optional(v.string()),
  to: v.optional(identifier),
};
const filterSchema = fields(filterFields);
export const outboxPageFields = {
  ...filterFields,
  limit: v.optional(positive, 50),
  after: v.optional(v.string()),
  oldestFirst: v.optional(v.boolean()),
};
const pageSchema = fields(outboxPageFields);

/** Reads and changes stored replies from outside their delivery, which another process may be doing. */
export class Operator implements OutboxControl {
  readonly #replies: StoredReplies;
  readonly #entries: Entries;
  readonly #upkeep: Upkeep;

  constructor(replies: StoredReplies, upkeep: Upkeep) {
    this.#replies = replies;
    this.#entries = replies.store.entries;
    this.#upkeep = upkeep;
  }

  async list(page: OutboxPage = {}): Promise<OutboxItem[]> {
    const filter = check(pageSchema, page, "Invalid filter for outbox.list");
    await this.#upkeep.expire();
    if (filter.after !== undefined && !(await this.#entries.get(filter.after)))
      throw new UsageError(`There is no reply with the id ${filter.after} to list after.`);
    const items: OutboxItem[] = [];
    for await (const entries of pages(this.#entries, filter)) {
      for (const entry of entries) {
        const delivery = decode(entry);
        // A piece that needs no attention is shown by the receipt of its turn.
        const isHidden =
          delivery.isPiece &&
          (entry.status === "sent" || entry.status === "skipped" || isCalledOff(delivery));
        if (!isHidden && items.push(itemOf(entry, delivery)) === filter.limit) return items;
      }
    }
    return items;
  }

  async show(id: string): Promise<OutboxItem | undefined> {
    await this.#upkeep.expire();
    const entry = await this.#entries.get(id);
    return entry && itemOf(entry, decode(entry));
  }

  async retry(id: string): Promise<Receipt> {
    const retried = await this.#replies.change(id, (delivery) => {
      if (delivery.isUnreadable)
        throw new UsageError(`Reply ${id} cannot be read, so it cannot be sent again.`);
      if (storedReceiptOf(delivery).status === "pending")
        throw new UsageError(`Reply ${id} is still pending.`);
      const again = this.#requeued(delivery, true);
      if (!again) throw new UsageError(`Reply ${id} has no failed or uncertain part to send again.`);
      return again;
    });
    return receiptOf(retried);
  }

  async retryAll(filter: OutboxFilter = {}): Promise<number> {
    const { status = ["failed", "partial"], ...rest } = check(
      filterSchema,
      filter,
      "Invalid filter for outbox.retryAll",
    );
    let count = 0;
    const retry = (delivery: StoredDelivery): StoredDelivery | undefined => {
      const isLeft =
        delivery.isUnreadable || isCalledOff(delivery) || storedReceiptOf(delivery).status === "pending";
      return isLeft ? undefined : this.#requeued(delivery, status.includes("uncertain"));
    };
    for await (const page of pages(this.#entries, { ...rest, status, oldestFirst: true, limit: PAGE })) {
      // One at a time, as a worker starts on each at once and must not find a later one first.
      for (const { id } of page) if (nextStep(await this.#replies.change(id, retry)) >= 0) count++;
    }
    return count;
  }

  async cancel(id: string): Promise<Receipt> {
    const cancelled = await this.#replies.change(id, (delivery) => {
      const { status } = storedReceiptOf(delivery);
      if (status === "sent" || status === "skipped")
        throw new UsageError(`Reply ${id} has already ended as ${status}.`);
      return givenUp(delivery, CANCELLED);
    });
    return receiptOf(cancelled);
  }

  async countPending(): Promise<number> {
    await this.#upkeep.expire();
    return this.#entries.countPending();
  }

  async oldestPendingMs(): Promise<number> {
    await this.#upkeep.expire();
    const { clock, options } = this.#replies;
    const now = clock.now();
    let since = now;
    for await (const page of pages(this.#entries, { status: ["pending"], oldestFirst: true, limit: PAGE })) {
      for (const entry of page) {
        if (entry.createdAt >= since) return now - since;
        // A reply's expiry counts from when it came due, or was retried, which may be long after it was stored.
        const dueAt =
          entry.dueAt ?? Math.min(entry.updatedAt, (entry.expiresAt ?? 0) - options.expireAfterMs);
        since = Math.min(since, Math.max(entry.createdAt, dueAt));
      }
    }
    return now - since;
  }

  #requeued(delivery: StoredDelivery, alsoUncertain: boolean): StoredDelivery | undefined {
    if (delivery.isErased) return undefined;
    const { results, notices } = delivery.progress;
    results.forEach((result, index) => {
      // A message that was accepted and then reported as failed has had its files removed.
      if (result.files && result.messageIds.length > 0) return;
      if (result.status === "failed" || (result.status === "uncertain" && alsoUncertain))
        results[index] = { ...result, status: "pending" };
    });
    if (nextStep(delivery) < 0) return undefined;
    notices.push(RETRIED);
    const { clock, options } = this.#replies;
    return { ...delivery, expiresAt: clock.now() + options.expireAfterMs };
  }
}

/** Whether somebody has said, since it was last retried, that a reply is not wanted. */
function isCalledOff({ progress }: StoredDelivery): boolean {
  const codes = progress.notices.map(({ code }) => code);
  return (
    Math.max(codes.lastIndexOf(CANCELLED.code), codes.lastIndexOf(ABORTED.code)) >
    codes.lastIndexOf(RETRIED.code)
  );
}

function itemOf({ key, createdAt, updatedAt, dueAt }: Entry, delivery: StoredDelivery): OutboxItem {
  const { attempts } = delivery.progress;
  const nextTryAt = delivery.waitsFor === "time" && dueAt !== undefined ? dueAt : attempts?.notBefore;
  return {
    ...storedReceiptOf(delivery),
    key,
    createdAt,
    updatedAt,
    ...(attempts && { attempts: attempts.count }),
    ...(attempts?.error && { lastError: { kind: attempts.error.kind, message: attempts.error.message } }),
    ...(nextTryAt ? { nextTryAt } : undefined),
    contents: contentsOf(delivery),
  };
}

function contentsOf({ steps }: StoredDelivery): OutboxItem["contents"] {
  try {
    return steps.flatMap(({ part }) =>
      part ? [{ text: renderPlain(part.blocks), files: part.media.map(({ name }) => name) }] : [],
    );
  } catch {
    // A damaged plan must not hide the replies around it.
    return [];
  }
}
