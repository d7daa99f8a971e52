/** Time, as the engine sees it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /**
   * Calls back once after `ms`. The function returned cancels that. A `watch` is a timeout or a poll, which runs
   * beside real work: a fake clock must not skip ahead to it as it does to the end of a `wait`.
   */
  after(ms: number, callback: () => void, kind?: "wait" | "watch"): () => void;
}

/** The part of pino's interface that the engine uses. */
export type Logger = Record<"debug" | "info" | "warn" | "error", (fields: object, message: string) => void>;

/** Makes one request and follows no redirect. */
export type MediaFetch = (url: string, init: RequestInit) => Promise<Response>;

/** Past this, `setTimeout` fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, Math.min(ms, LONGEST_TIMER));
    return () => clearTimeout(timer);
  },
};

const ignore = (): void => {};

export const silentLogger: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
