import { setMaxListeners } from "node:events";
import type { Clock } from "../runtime/clock.js";

/** A call that joins others has this much less time than they were given, at most. */
const LATEST_SHARE = 0.001;

/**
 * The timer and the signal of calls that run out of time together. On Node 20 those two cost an eighth of a short
 * send, so calls that start at the same moment share them.
 */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #calls = new Set<(why: string) => void>();
  readonly #timeoutMs: number;
  readonly #startedAt: number;
  readonly #stopTimer: () => void;
  #isShared = false;

  constructor(clock: Clock, timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
    this.#startedAt = clock.now();
    this.#stopTimer = clock.after(
      timeoutMs,
      () => this.abort(`No answer came within ${timeoutMs} ms.`),
      "watch",
    );
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Whether a call that starts now can share it. */
  suits(timeoutMs: number, now: number): boolean {
    // The system's clock may have been set back, which the timer does not follow.
    const isSameMoment = Math.abs(now - this.#startedAt) <= timeoutMs * LATEST_SHARE;
    return this.#calls.size > 0 && timeoutMs === this.#timeoutMs && isSameMoment;
  }

  /** Adds a call, which is told if it is given up. The function returned says that it has ended. */
  add(onAbort: (why: string) => void): () => void {
    if (this.#calls.add(onAbort).size > 1 && !this.#isShared) {
      this.#isShared = true;
      setMaxListeners(0, this.signal);
    }
    return () => {
      if (this.#calls.delete(onAbort) && this.#calls.size === 0) this.#stopTimer();
    };
  }

  abort(why: string): void {
    this.#controller.abort();
    for (const onAbort of this.#calls) onAbort(why);
  }
}
