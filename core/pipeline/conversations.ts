import { KeyedQueue, type Ticket } from "../runtime/keyed-queue.js";
import { countIn } from "../runtime/tasks.js";

/** A place in a conversation that is kept for no set time. */
export interface Place {
  readonly ticket: Ticket;
  /** Leaving twice does nothing. */
  leave(): void;
}

/** The right of work on many conversations to join each when it gets to it, and still go ahead of later work. */
export interface Claim {
  join(conversation: string): Ticket;
  end(): void;
}

/** The queues in which calls wait for those made before them in the same conversation. */
export class Conversations {
  readonly #replies = new KeyedQueue();
  readonly #changes = new KeyedQueue();
  /** How many things keep each conversation's queue waiting for no set time. */
  readonly #holds = new Map<string, number>();
  /** What each claim does when it is asked to join, oldest first. */
  readonly #claims = new Set<(conversation: string) => void>();

  /** Takes the last place in a conversation, at once. */
  join(conversation: string): Ticket {
    return this.#joinBehindClaims(conversation, undefined);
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

  /** `joinNow` is called when later work is about to join a conversation, and must join it first if it ever will. */
  claim(joinNow: (conversation: string) => void): Claim {
    this.#claims.add(joinNow);
    return {
      join: (conversation) => this.#joinBehindClaims(conversation, joinNow),
      end: () => void this.#claims.delete(joinNow),
    };
  }

  #joinBehindClaims(conversation: string, own: ((conversation: string) => void) | undefined): Ticket {
    for (const joinNow of this.#claims) {
      if (joinNow === own) break;
      joinNow(conversation);
    }
    return this.#replies.join(conversation);
  }
}
