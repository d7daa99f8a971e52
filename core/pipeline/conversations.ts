import { KeyedQueue, type Ticket } from "../runtime/keyed-queue.js";
import { countIn } from "../runtime/tasks.js";

/** A place in a conversation that is kept for no set time. */
export interface Place {
  readonly ticket: Ticket;
  /** Leaving twice does nothing. */
  leave(): void;
}

/** The queues in which calls wait for those made before them in the same conversation. */
export class Conversations {
  readonly #replies = new KeyedQueue();
  readonly #changes = new KeyedQueue();
  /** How many things keep each conversation's queue waiting for no set time. */
  readonly #holds = new Map<string, number>();
  readonly #beforeJoin = new Set<(conversation: string) => void>();

  /** Takes the last place in a conversation, at once. */
  join(conversation: string): Ticket {
    for (const listener of this.#beforeJoin) listener(conversation);
    return this.#replies.join(conversation);
  }

  /** As {@link join}, and marks the conversation as held until the place is left. */
  occupy(conversation: string): Place {
    const ticket = this.join(conversation);
    let release: (() => void) | undefined = this.hold(conversation);
    const leave = (): void => {
      release?.();
      release = undefined;
      ticket.leave();
    };
    return { ticket, leave };
  }

  /** Edits, deletes and reactions also keep an order among themselves, since they may go around an open turn. */
  joinChanges(conversation: string): Ticket {
    return this.#changes.join(conversation);
  }

  /** Marks a conversation as held, as by an open turn, until the function returned is called. */
  hold(conversation: string): () => void {
    return countIn(this.#holds, conversation);
  }

  isHeld(conversation: string): boolean {
    return this.#holds.has(conversation);
  }

  /** Lets work that was asked for earlier, and has not joined yet, join first. The function returned stops that. */
  beforeJoin(listener: (conversation: string) => void): () => void {
    this.#beforeJoin.add(listener);
    return () => void this.#beforeJoin.delete(listener);
  }
}
