import type { Receipt } from "../contract/receipt.js";
import {
  FORGOTTEN,
  type KeyedStep,
  nextStep,
  type Progress,
  receiptOf,
  type Summary,
} from "../delivery/delivery.js";
import { holds, type MessageKey } from "../pipeline/dispatcher.js";
import { decode, type StoredDelivery } from "./stored-form.js";
import type { StoredReplies } from "./stored-replies.js";
import { pages } from "./upkeep.js";

const PAGE = 100;

/** Looks up, amends and erases what a store has of a recipient's replies. */
export class StoredHistory {
  readonly #replies: StoredReplies;

  constructor(replies: StoredReplies) {
    this.#replies = replies;
  }

  async holding({ channel, to, messageId }: MessageKey): Promise<Summary[]> {
    const found: Summary[] = [];
    // A short id is also found in other fields, so the filter only narrows the search.
    for await (const page of pages(this.#replies.store.entries, {
      channel,
      to,
      progressHas: JSON.stringify(messageId),
      limit: PAGE,
    }))
      found.push(
        ...page.map(decode).filter((delivery) => delivery.dueAt === undefined && holds(delivery, messageId)),
      );
    return found;
  }

  async isBusy(channel: string, to: string): Promise<boolean> {
    const pending = await this.#replies.store.entries.list({ channel, to, status: ["pending"], limit: PAGE });
    return pending.some(({ dueAt, revision }) => dueAt === undefined && revision > 0);
  }

  async amend(id: string, change: (progress: Progress) => Progress | undefined): Promise<Receipt> {
    let isChanged = false;
    const amended = await this.#replies.change(id, (delivery) => {
      const progress = change(delivery.progress);
      isChanged = progress !== undefined;
      return progress && { ...delivery, progress };
    });
    if (isChanged) this.#replies.announce(amended);
    return receiptOf(amended);
  }

  async eraseContent(ids: readonly string[]): Promise<void> {
    const { store } = this.#replies;
    if (ids.length === 0) return;
    for (const id of ids) {
      await this.#replies.change(id, (delivery) =>
        nextStep(delivery) < 0 ? withoutContent(delivery) : undefined,
      );
      await store.files.remove(id);
    }
    await store.scrub?.(false);
  }

  async forget(channel: string, to: string, eraseOwn: () => Promise<void>): Promise<void> {
    const { store } = this.#replies;
    // Given up first, so that whoever waits for one of them is told why it will not come.
    for await (const page of pages(store.entries, { channel, to, status: ["pending"], limit: PAGE }))
      await Promise.all(page.map(({ id }) => this.#replies.giveUp(id, FORGOTTEN)));
    await eraseOwn();
    await store.erase(channel, to);
    await store.scrub?.(true);
  }
}

function withoutContent(delivery: StoredDelivery): StoredDelivery {
  const steps = delivery.steps.map(({ key }): KeyedStep => ({ key, call: "delete", messageId: "" }));
  return { ...delivery, steps, textPoll: undefined, extras: undefined, isErased: true };
}
