import { deferred, onAbort } from "./waiting.js";

/** First-come queues by key. A queue exists only while somebody is in it. */
export class KeyedQueue {
  readonly #last = new Map<string, Ticket>();

  has(key: string): boolean {
    return this.#last.has(key);
  }

  /** Joins the end of a queue at once, so that the order is that of the calls. */
  join(key: string): Ticket {
    const ticket = new Ticket(this.#last.get(key), (newLast) =>
      newLast ? this.#last.set(key, newLast) : this.#last.delete(key),
    );
    this.#last.set(key, ticket);
    return ticket;
  }
}

/** A place in a queue. */
export class Ticket {
  /** Called when somebody joins behind this ticket. */
  onFollowed: (() => void) | undefined;
  #ahead: Ticket | undefined;
  #behind: Ticket | undefined;
  #onFirst: (() => void) | undefined;
  #setLast: ((ticket: Ticket | undefined) => void) | undefined;

  constructor(ahead: Ticket | undefined, setLast: (ticket: Ticket | undefined) => void) {
    this.#ahead = ahead;
    this.#setLast = setLast;
    if (!ahead) return;
    ahead.#behind = this;
    ahead.onFollowed?.();
  }

  get isFirst(): boolean {
    return this.#ahead === undefined;
  }

  get isFollowed(): boolean {
    return this.#behind !== undefined;
  }

  /** Resolves once this ticket is first, or the signal aborts. */
  async reached(signal?: AbortSignal): Promise<void> {
    if (this.isFirst) return;
    const { promise, resolve } = deferred();
    this.#onFirst = resolve;
    const stopListening = onAbort(signal, resolve);
    await promise;
    stopListening();
  }

  /** Leaves the queue, from anywhere in it. Leaving twice does nothing. */
  leave(): void {
    if (!this.#setLast) return;
    const [ahead, behind] = [this.#ahead, this.#behind];
    if (ahead) ahead.#behind = behind;
    if (behind) behind.#ahead = ahead;
    else this.#setLast(ahead);
    if (behind && !ahead) behind.#onFirst?.();
    this.#setLast = this.#ahead = this.#behind = undefined;
  }
}
