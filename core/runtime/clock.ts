/** Time, as the engine sees it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /**
   * Calls back once after `ms`. The function returned cancels that. A `watch` is a timeout or a poll, which runs
   * beside real work: a fake clock must not skip ahead to it as it does to the end of a `wait`. A `chore` is a watch that does
   * not keep the process alive.
   */
  after(ms: number, callback: () => void, kind?: "wait" | "watch" | "chore"): () => void;
}

/** Past this, `setTimeout` fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, callback, kind) {
    const timer = setTimeout(callback, Math.min(ms, LONGEST_TIMER));
    if (kind === "chore") timer.unref?.();
    return () => clearTimeout(timer);
  },
};
