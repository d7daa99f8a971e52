import type { Capabilities } from "../contract/capabilities.js";
import type { ChannelOptions } from "../contract/channel-options.js";
import type { SendError } from "../contract/send-error.js";
import type { Attempts, Step } from "./delivery.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 30_000;
/** A platform that keeps saying "wait" is obeyed for longer than one that keeps failing, but not for ever. */
const MIN_RATE_LIMITED_ATTEMPTS = 30;
/** Each resend by choice may be one more duplicate. */
const MAX_CHOSEN_RESENDS = 3;

/** What decides whether a step is tried again. */
export interface RetryPolicy {
  readonly retryForMs: number;
  readonly onUncertain: ChannelOptions["onUncertain"];
  readonly idempotent: Capabilities["idempotent"];
}

/** How long to wait before the next attempt, or nothing if there is to be none. */
export function retryDelay(
  step: Step,
  error: SendError,
  { count, firstAt }: Attempts,
  now: number,
  policy: RetryPolicy,
): number | undefined {
  const waitMs = error.retryAfterMs ?? backoff(count);
  const elapsed = now + waitMs - firstAt;
  const isInTime = elapsed <= policy.retryForMs;
  switch (error.kind) {
    case "rate-limited":
      return isInTime || count < MIN_RATE_LIMITED_ATTEMPTS ? waitMs : undefined;
    case "transient":
      return isInTime ? waitMs : undefined;
    case "uncertain":
      // A timeout alone may use up the budget, so the first resend does not count against it.
      if (isRepeatable(step, elapsed, policy)) return isInTime || count === 1 ? waitMs : undefined;
      return policy.onUncertain === "resend" && count <= MAX_CHOSEN_RESENDS ? waitMs : undefined;
    default:
      return undefined;
  }
}

/** Whether doing a step twice leaves the chat as doing it once does. */
export function isRepeatable(
  { call }: Pick<Step, "call">,
  elapsedMs: number,
  { idempotent }: Pick<RetryPolicy, "idempotent">,
): boolean {
  return (
    call !== "send" || (typeof idempotent === "object" ? elapsedMs < idempotent.forMs : idempotent === true)
  );
}

/** Jittered, so that conversations that failed together do not come back together. */
export function backoff(count: number): number {
  return Math.round(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (count - 1)) * (0.5 + Math.random() / 2));
}
