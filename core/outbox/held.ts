import type { Entry } from "../contract/store.js";
import { KeyedQueue } from "../runtime/keyed-queue.js";
import { every } from "../runtime/waiting.js";
import type { StoredDelivery } from "./stored-form.js";
import { RENEW_MS, type StoredReplies } from "./stored-replies.js";

/** Longer than the lease of a turn's record, so that after a crash the turn is closed off first. */
const HOLD_MS = 15_000;

/** One conversation's held replies, in order, with the time until which the store has each as held. */
interface Line {
  readonly heldUntil: Map<string, number>;
  stopRenewing(): void;
}

/**
 * The replies that this process has stored behind an open turn. Each has its place from the start, and the worker
 * stops at it until it is released. Whatever else this process stores meanwhile was called earlier, and is put ahead
 * of them. So the store always has the order of the calls, and a crash only lets the holds run out.
 */
export class HeldReplies {
  /** The order in which replies that are to be held get stored. */
  readonly arrivals = new KeyedQueue();
  readonly #replies: StoredReplies;
  readonly #lines = new Map<string, Line>();
  /** A place that depends on another is given only once that one is committed. */
  readonly #writes = new KeyedQueue();

  constructor(replies: StoredReplies) {
    this.#replies = replies;
  }

  /** Until when a reply that is stored now is held, unless its hold is renewed. */
  get leaseEnd(): number {
    return this.#replies.clock.now() + HOLD_MS;
  }

  has(conversation: string, id: string): boolean {
    return this.#lines.get(conversation)?.heldUntil.has(id) ?? false;
  }

  /** Whether a write to this conversation has to go through {@link place}. */
  concern(conversation: string): boolean {
    return this.#lines.has(conversation) || this.#writes.has(conversation);
  }

  /** Makes a write that gives an entry its place, with the id of the entry that it must go ahead of. */
  async place<T>(conversation: string, write: (aheadOf: string | undefined) => Promise<T>): Promise<T> {
    const ticket = this.#writes.join(conversation);
    try {
      await ticket.reached();
      const [first] = this.#lines.get(conversation)?.heldUntil.keys() ?? [];
      return await write(first);
    } finally {
      ticket.leave();
    }
  }

  /** Stores a delivery that has a `heldUntil`, with `add`, which gives the id that it is stored under. */
  hold(conversation: string, { id, heldUntil }: StoredDelivery, add: () => Promise<string>): Promise<string> {
    return this.place(conversation, async () => {
      // Noted first, as a read may find the entry before this write has had its answer.
      this.#lineOf(conversation).heldUntil.set(id, heldUntil!);
      let storedId: string | undefined;
      try {
        return (storedId = await add());
      } finally {
        if (storedId !== id) this.#forget(conversation, id);
      }
    });
  }

  /** The first of a conversation's entries that have a place, up to the first that this process holds. */
  async ahead(conversation: string): Promise<Entry[]> {
    const pending = await this.#replies.store.entries.pending(conversation, 100);
    const firstHeld = pending.findIndex(({ id }) => this.has(conversation, id));
    return pending.slice(0, firstHeld < 0 ? undefined : firstHeld).filter(({ dueAt }) => dueAt === undefined);
  }

  /** Lets a reply go after `mayGo`, if it is held. It never rejects. */
  async release(conversation: string, id: string, mayGo: () => Promise<unknown>): Promise<void> {
    if (!this.has(conversation, id)) return;
    await mayGo();
    await this.place(conversation, async () => {
      const line = this.#forget(conversation, id);
      await this.#renew(line);
      await this.#holdUntil(id, undefined);
    });
  }

  #forget(conversation: string, id: string): Line {
    const line = this.#lines.get(conversation)!;
    line.heldUntil.delete(id);
    if (line.heldUntil.size === 0) {
      line.stopRenewing();
      this.#lines.delete(conversation);
    }
    return line;
  }

  #lineOf(conversation: string): Line {
    const existing = this.#lines.get(conversation);
    if (existing) return existing;
    const renew = (): void => void this.place(conversation, () => this.#renew(line));
    const line: Line = { heldUntil: new Map(), stopRenewing: every(this.#replies.clock, RENEW_MS, renew) };
    this.#lines.set(conversation, line);
    return line;
  }

  /** Only the first that is pending needs its hold, since the worker never gets past it. */
  async #renew({ heldUntil }: Line): Promise<void> {
    const { leaseEnd } = this;
    for (const [id, until] of heldUntil) {
      if (leaseEnd - until < RENEW_MS / 2) return;
      if (await this.#holdUntil(id, leaseEnd)) return void heldUntil.set(id, leaseEnd);
    }
  }

  /** Says whether the reply is still held. One that has set out is left alone, as a write would unseat its worker. */
  #holdUntil(id: string, heldUntil: number | undefined): Promise<boolean> {
    const replies = this.#replies;
    const change = (delivery: StoredDelivery): StoredDelivery | undefined =>
      isHeld(delivery) ? { ...delivery, heldUntil } : undefined;
    return replies
      .persist(() => replies.change(id, change))
      .then(
        isHeld,
        (error: unknown) => (replies.observer.failed("holding a reply behind a turn", error), false),
      );
  }
}

/** Whether a delivery was stored behind a turn, and has neither been released nor set out. Its hold may have run out. */
export function isHeld({ heldUntil, progress }: StoredDelivery): boolean {
  return heldUntil !== undefined && !progress.attempts && progress.results[0]?.status === "pending";
}
