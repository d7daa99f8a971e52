import { setMaxListeners } from "node:events";
import type { Drain, Worker } from "../../contract/store.js";
import type { Clock } from "../../runtime/clock.js";

/** Enough that stuck conversations do not starve the rest, and few enough that a backlog is not all in memory. */
export const MAX_DRAINS = 1000;
const RETRY_MS = 1000;

/** Runs drains in this process, one at a time for each conversation. For stores that one process delivers from. */
export class LocalWorker implements Worker {
  readonly #drain: Drain;
  readonly #clock: Clock;
  readonly #onEnd: ((conversation: string) => void) | undefined;
  readonly #stopping = new AbortController();
  readonly #waiting = new Set<string>();
  readonly #running = new Map<string, Promise<void>>();
  readonly #wokenWhileRunning = new Set<string>();
  /** A conversation stays urgent until it has nothing left to deliver. */
  readonly #urgent = new Set<string>();
  readonly #resting = new Map<string, () => void>();

  /** `onEnd` is called after each drain. By then {@link has} says whether its conversation is to be drained again. */
  constructor(drain: Drain, clock: Clock, onEnd?: (conversation: string) => void) {
    this.#onEnd = onEnd;
    this.#drain = drain;
    this.#clock = clock;
    setMaxListeners(0, this.#stopping.signal);
  }

  /** How many conversations are waiting for a drain to end. */
  get waiting(): number {
    return this.#waiting.size;
  }

  /** How many conversations are being drained, or are waiting to be. */
  get load(): number {
    return this.#running.size + this.#waiting.size;
  }

  /** Whether it holds no conversation. */
  get isIdle(): boolean {
    return this.load + this.#resting.size === 0;
  }

  /** Whether a conversation is already held in memory. */
  has(conversation: string): boolean {
    return (
      this.#running.has(conversation) || this.#waiting.has(conversation) || this.#resting.has(conversation)
    );
  }

  /** Says that a conversation has pending entries, or that one has changed. An `urgent` one waits for no other. */
  wake(conversation: string, urgent = false): void {
    if (this.#stopping.signal.aborted) return;
    this.#resting.get(conversation)?.();
    this.#resting.delete(conversation);
    if (urgent) this.#urgent.add(conversation);
    if (this.#running.has(conversation)) this.#wokenWhileRunning.add(conversation);
    else if (this.#running.size >= MAX_DRAINS && !this.#urgent.has(conversation))
      this.#waiting.add(conversation);
    else {
      this.#waiting.delete(conversation);
      this.#running.set(conversation, this.#run(conversation));
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const cancel of this.#resting.values()) cancel();
    await Promise.all(this.#running.values());
  }

  async #run(conversation: string): Promise<void> {
    // Not started at once: the drain may itself cause a wake-up, which must find it already running.
    const again = await Promise.resolve()
      .then(() => this.#drain(conversation, this.#stopping.signal))
      .catch(() => this.#clock.now() + RETRY_MS);
    this.#running.delete(conversation);
    const [next] = this.#waiting;
    if (next !== undefined && this.#running.size < MAX_DRAINS) this.wake(next);
    this.#callAgain(conversation, again);
    this.#onEnd?.(conversation);
  }

  #callAgain(conversation: string, again: Awaited<ReturnType<Drain>>): void {
    const isRecheck = typeof again === "object";
    const restMs = (isRecheck ? again.recheckAt : (again ?? Infinity)) - this.#clock.now();
    if (this.#wokenWhileRunning.delete(conversation) || restMs <= 0) return this.wake(conversation);
    if (typeof again !== "number") this.#urgent.delete(conversation);
    if (again === undefined || this.#stopping.signal.aborted) return;
    this.#resting.set(
      conversation,
      this.#clock.after(restMs, () => this.wake(conversation), isRecheck ? "watch" : "wait"),
    );
  }
}
