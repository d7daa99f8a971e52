import type { Route } from "./route.js";
import { abandon, ABORTED, type Delivery, receiptOf } from "../delivery/delivery.js";
import type { Receipt } from "../contract/receipt.js";
import type { Address } from "../contract/target.js";

/** How one delivery is handed over. */
export interface Handover {
  readonly signal?: AbortSignal;
  /** A repeat of this key in this conversation is the first delivery again. */
  readonly key?: string;
  /** Called once nothing handed over later could overtake this delivery. */
  readonly onOrdered?: () => void;
}

/** Gets deliveries done, in the order in which they are handed over. */
export interface Dispatcher {
  /** Resolves with the delivery as it ended. It never rejects. */
  deliver(delivery: Delivery, handover: Handover): Promise<Delivery>;
  /** Resolves once all that was handed over for this conversation has ended. */
  caughtUp(target: Address, signal?: AbortSignal): Promise<void>;
  receipt(id: string): Promise<Receipt | undefined>;
}

/** Tells the host that a reply has ended. It never rejects. */
export type OnSettled = (receipt: Receipt) => Promise<void> | undefined;

const RECEIPTS_KEPT = 1000;

/** Delivers at once, from memory. The conversation's lane stays taken meanwhile, which is what keeps the order. */
export class DirectDispatcher implements Dispatcher {
  readonly #routeOf: (channel: string) => Route;
  readonly #onSettled: OnSettled;
  readonly #recent: Receipt[] = [];
  #count = 0;

  constructor(routeOf: (channel: string) => Route, onSettled: OnSettled) {
    this.#routeOf = routeOf;
    this.#onSettled = onSettled;
  }

  async deliver(delivery: Delivery, { signal, onOrdered }: Handover): Promise<Delivery> {
    await this.#routeOf(delivery.target.channel).courier.deliver(delivery, { stop: signal, abort: signal });
    if (signal?.aborted) abandon(delivery, ABORTED);
    onOrdered?.();
    if (delivery.isPiece) return delivery;
    const receipt = receiptOf(delivery);
    this.#recent[this.#count++ % RECEIPTS_KEPT] = receipt;
    const told = this.#onSettled(receipt);
    if (told) await told;
    return delivery;
  }

  async caughtUp(): Promise<void> {}

  async receipt(id: string): Promise<Receipt | undefined> {
    return this.#recent.find((receipt) => receipt.id === id);
  }
}
