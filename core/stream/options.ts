import * as v from "valibot";
import { fields, positive } from "../runtime/check.js";

/** How streams are shown, and how long a turn waits and keeps others waiting. */
export interface StreamOptions {
  /** A stream that is silent for this long is ended with what it has. Default 5 minutes. */
  readonly stallMs?: number;
  /** A turn that is silent for this long lets waiting replies go first. Default 3 s. */
  readonly yieldAfterIdleMs?: number;
  /** The longest that a busy turn keeps other replies waiting. Default 30 s. */
  readonly yieldAfterMs?: number;
  /** In `blocks` mode, finished blocks go once they have this many characters. Default 800. */
  readonly blockChars?: number;
  /** In `blocks` mode, finished blocks go once they have waited this long. Default 1 s. */
  readonly blockIdleMs?: number;
  /** What ends a reply that is not whole, or `false` for nothing. Default `This reply was cut off.` */
  readonly cutLine?: string | false;
  /** `false` leaves out the list of a model's sources. */
  readonly sources?: boolean;
}

export const streamOptionsSchema = fields({
  stallMs: v.optional(positive, 300_000),
  yieldAfterIdleMs: v.optional(positive, 3000),
  yieldAfterMs: v.optional(positive, 30_000),
  blockChars: v.optional(positive, 800),
  blockIdleMs: v.optional(positive, 1000),
  cutLine: v.optional(
    v.union([v.string(), v.literal(false)], "expected a text, or false"),
    "This reply was cut off.",
  ),
  sources: v.optional(v.boolean(), true),
});
