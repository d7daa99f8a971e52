import type { Capabilities } from "../contract/capabilities.js";
import type { ChannelOptions } from "../contract/channel-options.js";
import type { Notice } from "../contract/notice.js";
import type { Extras } from "../contract/payload.js";
import type { Refused, SendError } from "../contract/send-error.js";
import type { Step } from "../plan/steps.js";
import { UNREADABLE } from "./adapter-client.js";
import type { Attempts } from "./delivery.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 30_000;
/** A platform that keeps saying "wait" is obeyed for longer than one that keeps failing, but not for ever. */
const MAX_RATE_LIMITED_ATTEMPTS = 30;
/** Each resend by choice may be one more duplicate. */
const MAX_CHOSEN_RESENDS = 3;
/** A store that has saved this many attempts and never gave the file has lost it. */
const MAX_UNREADABLE_ATTEMPTS = 8;
/** After this long, the fault may be with editing and not with the network, so a turn's text goes as a new message. */
const PREVIEW_EDIT_MS = 20_000;

/** What decides whether a step is tried again. */
export interface RetryPolicy {
  readonly retryForMs: number;
  /** How long a platform may keep a part waiting. It is no shorter than `retryForMs`. */
  readonly waitForMs: number;
  readonly onUncertain: ChannelOptions["onUncertain"];
  readonly idempotent: Capabilities["idempotent"];
}

/** What to do about a failed attempt. */
export type Decision =
  | { readonly next: "retry"; readonly inMs: number }
  /** Try a plainer form of this part. If there is none, fail it and go on. */
  | { readonly next: "degrade"; readonly refused: Refused | undefined }
  /** The trouble is with this part alone, so the later ones still go. */
  | { readonly next: "go-on" }
  | { readonly next: "stop"; readonly notice: Notice };

export const MAY_SHOW_TWICE: Notice = {
  code: "duplicate-possible",
  message: "A message that may have arrived was sent again, so a duplicate is possible.",
};

export function decide(
  step: Step,
  error: SendError,
  attempts: Attempts,
  now: number,
  policy: RetryPolicy,
): Decision {
  const { kind, message } = error;
  const { count, firstAt, doubtful } = attempts;
  if (kind === "rejected") return { next: "stop", notice: { code: kind, message } };
  if (kind === "unsupported") return { next: "degrade", refused: error.refused };

  const inMs = waitAfter(error, count);
  const elapsed = now + inMs - firstAt;
  if (
    step.call === "edit" &&
    step.isPreview &&
    kind !== "rate-limited" &&
    elapsed > PREVIEW_EDIT_MS &&
    count > 1
  )
    return { next: "degrade", refused: "message" };
  if (mayRetry(step, error, count, elapsed, policy)) return { next: "retry", inMs };

  if (kind === "uncertain") return { next: "go-on" };
  // It may be this file alone that keeps failing, so the rest gets its own chance.
  if (kind === "transient" && !doubtful && step.part?.media.length)
    return { next: "degrade", refused: "file" };
  return { next: "stop", notice: exhausted(`Gave up after ${count} attempts. ${message}`) };
}

function mayRetry(
  step: Step,
  { kind, code }: SendError,
  count: number,
  elapsed: number,
  policy: RetryPolicy,
): boolean {
  const isInTime = elapsed <= policy.retryForMs;
  if (kind === "rate-limited")
    return isInTime || (count < MAX_RATE_LIMITED_ATTEMPTS && elapsed <= policy.waitForMs);
  if (kind === "transient") return isInTime && (code !== UNREADABLE || count < MAX_UNREADABLE_ATTEMPTS);
  const repeat = repeatOf(step, elapsed, policy);
  // A timeout alone may use up the budget, so the first resend does not count against it.
  return repeat === "safe" ? isInTime || count === 1 : repeat === "chosen" && count <= MAX_CHOSEN_RESENDS;
}

/**
 * Whether a call that may have arrived can be made again: `safe` if that leaves the chat as one call does, `chosen`
 * if the channel prefers a duplicate to a loss, and otherwise `never`.
 */
export function repeatOf(
  { call }: { readonly call: string },
  elapsedMs: number,
  { idempotent, onUncertain }: RetryPolicy,
): "safe" | "chosen" | "never" {
  if (call !== "send" || (typeof idempotent === "object" ? elapsedMs < idempotent.forMs : idempotent))
    return "safe";
  return onUncertain === "resend" ? "chosen" : "never";
}

/** A platform's own wait is obeyed, unless it is so short that obeying it would be a spin. */
function waitAfter({ retryAfterMs = 0 }: SendError, count: number): number {
  return retryAfterMs >= FIRST_WAIT_MS ? retryAfterMs : Math.max(retryAfterMs, backoff(count));
}

/** Jittered, so that conversations that failed together do not come back together. */
export function backoff(count: number): number {
  return Math.round(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (count - 1)) * (0.5 + Math.random() / 2));
}

export function exhausted(message: string): Notice {
  return { code: "retries-exhausted", message };
}

/** The policy for one of a reply's calls. */
export function policyAt(policy: RetryPolicy, index: number, extras: Extras | undefined): RetryPolicy {
  const names =
    index === 0 && typeof policy.idempotent === "object" ? policy.idempotent.unlessExtras : undefined;
  return names?.some((name) => extras?.[name] !== undefined) ? { ...policy, idempotent: false } : policy;
}
