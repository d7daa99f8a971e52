import { UsageError } from "replywire";
import type { Chats } from "./chats.js";
import { isNew, type Order } from "./order.js";
import { Pane } from "./pane.js";

/** One tab's panes, which show one reply at a time. */
export class Stage {
  readonly #chats: Chats;
  readonly #panes = new Map<string, Pane>();
  /** The reply on show and each change to it, from which a pane that opens later catches up. */
  #orders: Order[] = [];

  constructor(chats: Chats) {
    this.#chats = chats;
  }

  /** Gives the panes of these channels, and opens those that are new. */
  show(names: readonly string[]): Pane[] {
    return names.map((name) => this.#panes.get(name) ?? this.#open(name));
  }

  /** Starts an order on every pane. */
  perform(order: Order): void {
    if (isNew(order)) this.#orders = [];
    else if (!this.#allows(order)) throw new UsageError("There is no reply to change. Send one first.");
    this.#orders.push(order);
    for (const pane of this.#panes.values()) pane.perform(order);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#panes.values()].map((pane) => pane.close()));
  }

  /** The question can be reacted to even after the reply has been deleted. */
  #allows({ action }: Order): boolean {
    const isDeleted = this.#orders.some((earlier) => earlier.action === "delete");
    return this.#orders.length > 0 && (action === "react" || !isDeleted);
  }

  #open(name: string): Pane {
    const pane = new Pane(name, () => this.#chats.open(name));
    this.#panes.set(name, pane);
    for (const order of this.#orders) pane.perform(order);
    return pane;
  }
}
