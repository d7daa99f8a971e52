import type { Receipt } from "../contract/receipt.js";
import { abandon, ABORTED, type Delivery, receiptOf } from "../delivery/delivery.js";
import type { Remembered } from "../plan/plan-edit.js";
import type { ChannelPipeline } from "./channel-pipeline.js";
import {
  type DeliverOptions,
  type Dispatcher,
  type OnSettled,
  rememberedOf,
  type TurnRecord,
} from "./dispatcher.js";

const RECEIPTS_KEPT = 1000;

/** Delivers at once, from memory. The conversation's queue waits meanwhile, which is what keeps the order. */
export class DirectDispatcher implements Dispatcher {
  readonly #onSettled: OnSettled;
  readonly #recent: { readonly receipt: Receipt; readonly remembered: Remembered | undefined }[] = [];
  #count = 0;

  constructor(onSettled: OnSettled) {
    this.#onSettled = onSettled;
  }

  async deliver(channel: ChannelPipeline, delivery: Delivery, options: DeliverOptions): Promise<Delivery> {
    const { priority, signal, ticket } = options;
    const conversation = channel.conversationOf(delivery.target);
    await channel.run(delivery, { conversation, priority, stop: signal, abort: signal });
    if (signal?.aborted) abandon(delivery, ABORTED);
    ticket?.leave();
    if (delivery.isPiece) return delivery;

    const receipt = receiptOf(delivery);
    const { buttons } = channel.adapter.capabilities;
    // Text is held only where an edit could need it, as holding it makes every collection of garbage slower.
    const remembered =
      delivery.textPoll || (buttons && !buttons.editAlone) ? rememberedOf(delivery) : undefined;
    this.#recent[this.#count++ % RECEIPTS_KEPT] = { receipt, remembered };
    const told = this.#onSettled(receipt);
    if (told) await told;
    return delivery;
  }

  async beginTurn(channel: ChannelPipeline): Promise<TurnRecord> {
    return {
      earlier: [],
      save: () => undefined,
      finish: (delivery, options) => this.deliver(channel, delivery, options).then(receiptOf),
    };
  }

  async caughtUp(): Promise<undefined> {}

  async dismiss(): Promise<void> {}

  async receipt(id: string): Promise<Receipt | undefined> {
    return this.#recent.find(({ receipt }) => receipt.id === id)?.receipt;
  }

  async remembered(id: string): Promise<Remembered | undefined> {
    return this.#recent.find(({ receipt }) => receipt.id === id)?.remembered;
  }
}
