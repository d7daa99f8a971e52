import type { CallContext } from "replywire";
import { conversationOf } from "./connector.js";

/**
 * Runs each conversation's calls one after another. The core may set a status while a send is in flight, but on
 * Teams a status is a message. If a send overtook it, a later message would replace the status and so stand first.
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
