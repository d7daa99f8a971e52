import { abandon, nextStep, receiptOf } from "../delivery/delivery.js";
import type { Receipt, Status } from "../contract/receipt.js";
import { UsageError } from "../runtime/check.js";
import type { Clock } from "../runtime/clock.js";
import { addNotice, type Notice } from "../contract/notice.js";
import { renderPlain } from "../render/text-writer.js";
import type { Entries, Entry } from "../contract/store.js";
import type { Drainer } from "./worker.js";
import { changeOf, decode, type StoredDelivery } from "./stored-form.js";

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
  /** Gives up on a reply's undelivered parts. One that had already ended badly is marked as dealt with. */
  cancel(id: string): Promise<Receipt>;
  countPending(): Promise<number>;
}

const CANCELLED = { code: "cancelled", message: "The reply was cancelled before all of it was delivered." };

/** Reads and changes stored replies from outside their delivery, which another process may be doing. */
export class Operator implements OutboxControl {
  readonly #entries: Entries;
  readonly #drainer: Drainer;
  readonly #expireAfterMs: number;
  readonly #clock: Clock;

  constructor(entries: Entries, drainer: Drainer, expireAfterMs: number, clock: Clock) {
    this.#entries = entries;
    this.#drainer = drainer;
    this.#expireAfterMs = expireAfterMs;
    this.#clock = clock;
  }

  async list({ status, channel, limit = 50 }: Parameters<OutboxControl["list"]>[0] = {}): Promise<
    OutboxItem[]
  > {
    return (await this.#entries.list({ status, channel, limit })).map(itemOf);
  }

  async show(id: string): Promise<OutboxItem | undefined> {
    const entry = await this.#entries.get(id);
    return entry && itemOf(entry);
  }

  retry(id: string): Promise<Receipt> {
    return this.#change(id, (delivery) => {
      const { results, notices } = delivery.progress;
      if (nextStep(delivery) >= 0) throw new UsageError(`Reply ${id} is still pending.`);
      if (results.every(({ status }) => status === "sent"))
        throw new UsageError(`Reply ${id} has no failed or uncertain part to send again.`);
      results.forEach((result, index) => {
        if (result.status !== "sent") results[index] = { ...result, status: "pending" };
      });
      notices.push({ code: "retried", message: "An operator queued the undelivered parts again." });
      return {
        ...delivery,
        expiresAt: this.#clock.now() + this.#expireAfterMs,
      };
    });
  }

  cancel(id: string): Promise<Receipt> {
    return this.#change(id, (delivery) => {
      const { status } = receiptOf(delivery);
      if (status === "sent" || status === "skipped")
        throw new UsageError(`Reply ${id} has already ended as ${status}.`);
      abandon(delivery, CANCELLED);
      addNotice(delivery.progress.notices, CANCELLED);
      return delivery;
    });
  }

  countPending(): Promise<number> {
    return this.#entries.countPending();
  }

  /** Ends a pending reply, for this reason. */
  giveUp(id: string, why: Notice): Promise<Receipt> {
    return this.#change(id, (delivery) => {
      if (nextStep(delivery) < 0)
        throw new UsageError(`Reply ${id} has already ended as ${receiptOf(delivery).status}.`);
      abandon(delivery, why);
      return delivery;
    });
  }

  async #change(id: string, change: (delivery: StoredDelivery) => StoredDelivery): Promise<Receipt> {
    for (;;) {
      const entry = await this.#entries.get(id);
      if (!entry) throw new UsageError(`There is no reply with the id ${id}.`);
      const delivery = change(decode(entry));
      const changed = { ...changeOf(delivery, this.#clock.now(), true), wake: true };
      if (!(await this.#entries.save(id, entry.revision, changed))) continue;
      if (entry.status === "pending" && nextStep(delivery) < 0)
        this.#drainer.announce(entry.conversation, delivery);
      return receiptOf(delivery);
    }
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
