import QuickLRU from "quick-lru";
import type { Notice } from "replywire";

/**
 * Groups that became supergroups, and so got a new id. A supergroup numbers its messages afresh: an id from
 * before the move would name some other message there, so only what we posted since is looked for in it.
 */
export class Migrations {
  readonly #chats = new QuickLRU<string, string>({ maxSize: 10_000 });
  readonly #messages = new QuickLRU<string, string>({ maxSize: 10_000 });

  /** The chat to post in. */
  chatFor(to: string): string {
    return this.#chats.get(to) ?? to;
  }

  /** The chat that holds a message. */
  chatOf(to: string, messageId: string): string {
    return this.#messages.get(`${to} ${messageId}`) ?? to;
  }

  moved(to: string, chat: string): void {
    this.#chats.set(to, chat);
  }

  /** Notes messages that went to the new chat, and gives the notice for the host. */
  posted(to: string, chat: string, messageIds: readonly string[]): Notice {
    for (const id of messageIds) this.#messages.set(`${to} ${id}`, chat);
    return {
      code: "chat-migrated",
      message: `The group ${to} became the supergroup ${chat}, and the message went there. Use the new id from now on.`,
    };
  }
}
