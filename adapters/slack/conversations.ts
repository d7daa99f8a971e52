import type { CallContext } from "replywire";
import type { Connection } from "./connection.js";

const USER_ID = /^[UW][A-Z0-9]+$/;
const MAX_KNOWN = 10_000;

/** A post may name a user or a channel's name. Every other call needs the ID of the conversation itself. */
export class Conversations {
  readonly #known = new Map<string, string>();

  /** Notes where a post to `to` landed. */
  learn(to: string, id: string | undefined): void {
    if (id === undefined || id === to) return;
    this.#known.set(to, id);
    if (this.#known.size > MAX_KNOWN) this.#known.delete(this.#known.keys().next().value!);
  }

  async idOf(api: Connection, { to, signal }: CallContext): Promise<string> {
    if (!this.#known.has(to) && USER_ID.test(to)) {
      const opened = await api.call<{ channel?: { id?: string } }>(
        "conversations.open",
        { users: to },
        signal,
      );
      this.learn(to, opened.channel?.id);
    }
    return this.#known.get(to) ?? to;
  }
}
