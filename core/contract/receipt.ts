import type { Notice } from "./notice.js";
import type { Extras, Metadata } from "./payload.js";
import type { Address } from "./target.js";

/**
 * What became of a reply.
 *
 * - `sent`: all of it arrived, perhaps in a plainer form. `skipped`: there was nothing to send.
 * - `partial`: some of it arrived and some will not. `failed`: none of it did.
 * - `uncertain`: some part may or may not have arrived, and no other is known to be lost.
 * - `pending`: it is stored and not yet delivered.
 */
export type Status = "sent" | "partial" | "failed" | "uncertain" | "skipped" | "pending";

/** Every status but `pending`. */
export const ENDED: readonly Status[] = ["sent", "partial", "failed", "uncertain", "skipped"];

/** What became of one message. */
export interface PartReceipt {
  readonly status: "sent" | "failed" | "uncertain" | "pending";
  readonly messageIds: readonly string[];
  /** Absent for text. `caption` is attachments that carry text. The last three are changes to other messages. */
  readonly kind?: "media" | "caption" | "poll" | "recaption" | "deletion" | "reaction";
  /** Present on a message that carries buttons, unless that is simply the last of the reply's text. */
  readonly hasButtons?: boolean;
  /** The platform's latest word on it, if `engine.report` has been given any. */
  readonly delivery?: "delivered" | "read";
  /** The digests of its attachments. */
  readonly files?: readonly string[];
}

/** The record of one reply. It is plain data, and works the same after a trip through JSON. */
export interface Receipt {
  readonly id: string;
  readonly status: Status;
  readonly target: Address;
  readonly parts: readonly PartReceipt[];
  readonly notices: readonly Notice[];
  readonly metadata?: Metadata;
  /** Those of the reply's extras that say where it went, which an edit or a delete needs too. */
  readonly extras?: Extras;
}

/**
 * `incomplete` says that something was lost that no part stands for, such as a refused file. `previewed` says that
 * some text is in the chat whatever became of the parts.
 */
export function statusOf(parts: readonly PartReceipt[], incomplete: boolean, previewed = false): Status {
  const has = (status: PartReceipt["status"]): boolean => parts.some((part) => part.status === status);
  if (has("pending")) return "pending";
  if (!incomplete && !has("failed"))
    return has("uncertain") ? "uncertain" : parts.length > 0 ? "sent" : "skipped";
  return has("sent") || previewed ? "partial" : has("uncertain") ? "uncertain" : "failed";
}
