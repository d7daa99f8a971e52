import QuickLRU from "quick-lru";
import { type Clock, SendError } from "replywire";
import type { Answer } from "replywire/http";

/**
 * The rate limits that Discord's headers have called spent. A call made in spite of one would get a 429, and too
 * many of those have the whole address blocked.
 */
export class Buckets {
  readonly #resetAt = new QuickLRU<string, number>({ maxSize: 1000 });
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Throws while a bucket is spent. Otherwise it gives the `onAnswer` of a call in that bucket. */
  enter(bucket: string): (answer: Answer) => void {
    const retryAfterMs = (this.#resetAt.get(bucket) ?? 0) - this.#clock.now();
    if (retryAfterMs > 0)
      throw new SendError("Discord's rate limit is spent for now.", { kind: "rate-limited", retryAfterMs });

    return ({ status, headers }) => {
      const forMs = Math.ceil(Number(headers["x-ratelimit-reset-after"]) * 1000);
      // After a 429 it is the core that waits.
      if (status !== 429 && headers["x-ratelimit-remaining"] === "0" && Number.isFinite(forMs))
        this.#resetAt.set(bucket, this.#clock.now() + forMs);
    };
  }
}
