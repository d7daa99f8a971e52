import type { CallContext } from "replywire";
import { conversationOf } from "./connector.js";

/**
 * Runs each conversation's calls one after another. The core shows a status off the answer's path, but here it is a
 * message: one that passed it unseen would leave it open above, for a later message to take its place.
 */
export class CallOrder {
  readonly #last = new Map<string, Promise<unknown>>();

  async run<T>(call: CallContext, work: () => Promise<T>): Promise<T> {
    const conversation = conversationOf(call);
    const running = this.#last.get(conversation)?.then(work, work) ?? work();
    this.#last.set(conversation, running);
    try {
      return await running;
    } finally {
      if (this.#last.get(conversation) === running) this.#last.delete(conversation);
    }
  }
}
