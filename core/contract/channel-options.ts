import * as v from "valibot";
import { positive } from "../runtime/check.js";
import type { Streaming } from "./capabilities.js";

/** Options that every channel takes, besides its own. */
export interface ChannelOptions {
  /** `false` turns pacing off. A platform's own "wait" is still obeyed. */
  readonly rateLimit?: boolean;
  /** Overrides whether Markdown images become attachments. */
  readonly markdownImages?: boolean;
  /** How a stream is shown. Default: the adapter's own, or `preview` where it can edit or draft, or else `blocks`. */
  readonly streaming?: Streaming;
  /**
   * `explicit` (default) quotes a message only when the reply asks to. `first` also quotes the current
   * message unasked, on the first part, and `all` does so on every part.
   */
  readonly replyTo?: "explicit" | "first" | "all";
  /** What to do when a message may or may not have arrived. Default `report`. */
  readonly onUncertain?: "report" | "resend";
  /** How long one call may take. Default 30 s, and a second more for each 100 kB that it uploads. */
  readonly timeoutMs?: number;
  /** How long to retry one part. Default 30 s (15 minutes for a rate limit), or with a store until the reply expires. */
  readonly retryForMs?: number;
  /** The most messages that one reply's text may take. The rest goes as a file. Default 50, or the adapter's own. */
  readonly maxParts?: number;
}

/** The schemas of {@link ChannelOptions}, by name. */
export const channelOptionFields = {
  rateLimit: v.optional(v.boolean()),
  markdownImages: v.optional(v.boolean()),
  streaming: v.optional(v.picklist(["preview", "blocks", "off", "whole"])),
  replyTo: v.optional(v.picklist(["explicit", "first", "all"])),
  onUncertain: v.optional(v.picklist(["report", "resend"])),
  timeoutMs: v.optional(positive),
  retryForMs: v.optional(v.pipe(v.number(), v.minValue(0))),
  maxParts: v.optional(positive),
} satisfies Record<keyof ChannelOptions, v.GenericSchema>;
