import type { Receipt } from "../contract/receipt.js";
import { type Address, isFor } from "../contract/target.js";
import {
  abandon,
  ABORTED,
  type Delivery,
  forgotten,
  type Progress,
  receiptOf,
  type Summary,
} from "../delivery/delivery.js";
import type { Remembered } from "../plan/plan-edit.js";
import type { ChannelPipeline } from "./channel-pipeline.js";
import {
  type DeliverOptions,
  type Dispatcher,
  holds,
  type MessageKey,
  type OnSettled,
  rememberedOf,
  type TurnRecord,
} from "./dispatcher.js";

const REPLIES_KEPT = 1000;

interface Kept extends Summary {
  progress: Progress;
  remembered: Remembered | undefined;
}

/** Delivers at once, from memory. The conversation's queue waits meanwhile, which is what keeps the order. */
export class DirectDispatcher implements Dispatcher {
  readonly #onSettled: OnSettled;
  /** A ring, in which `#count` is past the newest. */
  readonly #recent: (Kept | undefined)[] = [];
  readonly #underWay = new Set<Address>();
  #count = 0;

  constructor(onSettled: OnSettled) {
    this.#onSettled = onSettled;
  }

  async deliver(channel: ChannelPipeline, delivery: Delivery, options: DeliverOptions): Promise<Delivery> {
    const { priority, signal, ticket } = options;
    const { id, target, progress, metadata, isPiece } = delivery;
    this.#underWay.add(target);
    await channel.run(delivery, {
      conversation: channel.conversationOf(target),
      priority,
      stop: signal,
      abort: signal,
    });
    this.#underWay.delete(target);
    if (signal?.aborted) abandon(delivery, ABORTED);
    ticket?.leave();

    const { buttons } = channel.adapter.capabilities;
    // Text is held only where an edit could need it, as holding it makes every collection of garbage slower.
    const remembered =
      delivery.textPoll || (buttons && !buttons.editAlone) ? rememberedOf(delivery) : undefined;
    if (!forgotten.has(target))
      this.#recent[this.#count++ % REPLIES_KEPT] = { id, target, progress, metadata, isPiece, remembered };
    const told = isPiece ? undefined : this.#onSettled(receiptOf(delivery));
    if (told) await told;
    return delivery;
  }

  async beginTurn(channel: ChannelPipeline): Promise<TurnRecord> {
    return {
      earlier: [],
      notices: [],
      save: () => undefined,
      finish: (delivery, options) => this.deliver(channel, delivery, options).then(receiptOf),
    };
  }

  async caughtUp(): Promise<undefined> {}

  async dismiss(): Promise<void> {}

  async receipt(id: string): Promise<Receipt | undefined> {
    const kept = this.#get(id);
    return kept && receiptOf(kept);
  }

  async remembered(id: string): Promise<Remembered | undefined> {
    return this.#get(id)?.remembered;
  }

  async holding({ channel, to, messageId }: MessageKey): Promise<Summary[]> {
    const split = this.#count % REPLIES_KEPT;
    const newestFirst = [...this.#recent.slice(split), ...this.#recent.slice(0, split)].reverse();
    return newestFirst.filter(
      (kept): kept is Kept => isFor(kept?.target, channel, to) && holds(kept!, messageId),
    );
  }

  async isBusy(channel: string, to: string): Promise<boolean> {
    return [...this.#underWay].some((target) => isFor(target, channel, to));
  }

  async amend(id: string, change: (progress: Progress) => Progress | undefined): Promise<Receipt> {
    const kept = this.#get(id)!;
    const changed = change(kept.progress);
    kept.progress = changed ?? kept.progress;
    if (changed && !kept.isPiece) await this.#onSettled(receiptOf(kept));
    return receiptOf(kept);
  }

  async eraseContent(ids: readonly string[]): Promise<void> {
    for (const kept of this.#recent) if (kept && ids.includes(kept.id)) kept.remembered = undefined;
  }

  async forget(channel: string, to: string, eraseOwn: () => Promise<void>): Promise<void> {
    await eraseOwn();
    this.#recent.forEach((kept, index) => {
      if (isFor(kept?.target, channel, to)) this.#recent[index] = undefined;
    });
  }

  #get(id: string): Kept | undefined {
    return this.#recent.find((kept) => kept?.id === id);
  }
}
