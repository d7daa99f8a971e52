import type { SendResult } from "../contract/adapter.js";
import { SendError } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import { deferred } from "../runtime/waiting.js";

export const PROBE_EVERY_MS = 60_000;

/** Whether a failure says that the channel's credentials do not work. */
export function isBadCredentials({ kind, scope }: Pick<SendError, "kind" | "scope">): boolean {
  return kind === "rejected" && scope === "account";
}

/** Pauses a channel whose credentials have failed. Platforms ban a client that keeps trying a bad token. */
export class Credentials {
  /** Why the channel is paused, while it is. */
  failure: SendError | undefined;
  readonly #clock: Clock;
  #probeAt = 0;
  #probe: { readonly promise: Promise<void>; resolve(): void } | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** When the next call may try them. */
  get probeAt(): number {
    return this.#probeAt;
  }

  /** Lets the next call try them, as they may have changed. */
  probeNow(): void {
    this.#probeAt = 0;
  }

  /** Any answer but a refusal of the credentials shows that they work. No answer shows nothing. */
  learn(outcome: SendResult | SendError): void {
    if (!(outcome instanceof SendError)) this.failure = undefined;
    else if (isBadCredentials(outcome)) {
      if (!this.failure) this.#probeAt = this.#clock.now() + PROBE_EVERY_MS;
      this.failure = outcome;
    } else if (outcome.kind === "rejected" || outcome.kind === "unsupported") this.failure = undefined;
  }

  /** Makes an attempt, unless the channel is paused and this is not the minute's one probe. Gives `probeAt` then. */
  async admit<T>(attempt: () => Promise<T>): Promise<T | number> {
    while (this.failure && this.#probe) await this.#probe.promise;
    if (!this.failure) return attempt();
    if (this.#clock.now() < this.#probeAt) return this.#probeAt;
    const probe = (this.#probe = deferred());
    try {
      return await attempt();
    } finally {
      this.#probeAt = this.#clock.now() + PROBE_EVERY_MS;
      this.#probe = undefined;
      probe.resolve();
    }
  }
}
