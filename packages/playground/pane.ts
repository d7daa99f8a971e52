import type { Engine, Receipt } from "replywire";
import type { Asked, Chat } from "./chats.js";
import { MODELS, showEvent } from "./models.js";
import { isNew, type Order } from "./order.js";

/** One channel's share of a tab. It carries out orders in turn, at its own pace, so a slow channel holds up no other. */
export class Pane {
  readonly name: string;
  /** Absent until it has opened. */
  chat: Chat | undefined;
  /** Where the reply on show went. */
  target: Asked | undefined;
  /** What came of the last order. It is an error where the channel refused the call, as for another's `extras`. */
  outcome: Receipt | Error | undefined;
  readonly #open: () => Promise<Chat>;
  /** The receipt of the reply as it now stands. */
  #reply: Receipt | undefined;
  #shown = new AbortController();
  #last = Promise.resolve();
  #waiting = 0;

  constructor(name: string, open: () => Promise<Chat>) {
    this.name = name;
    this.#open = open;
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** Queues an order. A new reply cuts the last one short. */
  perform(order: Order): void {
    if (isNew(order)) {
      this.#shown.abort();
      this.#shown = new AbortController();
    }
    const { signal } = this.#shown;
    this.#waiting++;
    this.#last = this.#last
      .then(() => this.#play(order, signal))
      .catch((error: Error) => void (this.outcome = error))
      .finally(() => this.#waiting--);
  }

  async close(): Promise<void> {
    this.#shown.abort();
    await this.#last;
    await this.chat?.close();
  }

  async #play(order: Order, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const chat = (this.chat ??= await this.#open());
    if (isNew(order)) this.target = this.outcome = this.#reply = undefined;
    this.target ??= await chat.begin();
    const receipt = (this.outcome = await this.#call(chat.engine, this.target, order, signal));
    // A change that failed leaves the reply as it was.
    if (isNew(order) || (order.action === "edit" && receipt.status !== "failed")) this.#reply = receipt;
  }

  #call(engine: Engine, target: Asked, order: Order, signal: AbortSignal): Promise<Receipt> {
    const { action, reply, source, model } = order;
    const options = { source, signal };
    if (action === "send") return engine.send(target, reply, options);
    if (action === "stream")
      return engine.send(
        target,
        { ...reply, text: MODELS[model](reply.text) },
        { ...options, onEvent: showEvent },
      );
    if (action === "react") return engine.react(target, target.currentMessageId, "👍", { signal });
    if (!this.#reply) throw new Error("This channel took no reply, so there is none to change.");
    return action === "edit"
      ? engine.edit(this.#reply, reply, options)
      : engine.delete(this.#reply, { signal });
  }
}
