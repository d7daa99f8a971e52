import type { Clock } from "replywire";
import type { Answer } from "./calls.js";

const EVERY_BUCKET = "*";

/**
 * The rate limits that Discord has said are spent. A call made in spite of one would get a 429, and too many
 * of those have the whole address blocked.
 */
export class Buckets {
  readonly #resetAt = new Map<string, number>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** How long until a call in this bucket may be made. */
  spentForMs(bucket: string): number {
    const resetAt = Math.max(this.#resetAt.get(bucket) ?? 0, this.#resetAt.get(EVERY_BUCKET) ?? 0);
    return Math.max(0, resetAt - this.#clock.now());
  }

  /** Takes note of what an answer says of its bucket. */
  learn(bucket: string, answer: Answer): void {
    const { status, headers, body } = answer;
    if (status === 429 && (body.global || headers["x-ratelimit-global"]))
      this.#spend(EVERY_BUCKET, retryAfterMs(answer));
    else if (status !== 429 && headers["x-ratelimit-remaining"] === "0")
      this.#spend(bucket, toMs(headers["x-ratelimit-reset-after"]));
  }

  #spend(bucket: string, forMs = 0): void {
    const now = this.#clock.now();
    // The map is in order of age, so this keeps it as small as the traffic of the last few seconds.
    for (const [old, resetAt] of this.#resetAt) {
      if (resetAt > now) break;
      this.#resetAt.delete(old);
    }
    this.#resetAt.delete(bucket);
    this.#resetAt.set(bucket, now + forMs);
  }
}

/** The wait that an answer asks for. The body is exact, where the header is rounded up. */
export function retryAfterMs({ body, headers }: Answer): number | undefined {
  return toMs(body.retry_after) ?? toMs(headers["retry-after"]);
}

function toMs(seconds: unknown): number | undefined {
  const ms = Math.ceil(Number.parseFloat(String(seconds)) * 1000);
  return Number.isFinite(ms) && ms >= 0 ? ms : undefined;
}
