import * as v from "valibot";
import { type Extras, identifier, payloadFields, type StructuredPayload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import { type Source, SOURCES } from "../contract/source.js";
import { targetSchema } from "../contract/target.js";
import { fields, given, positive } from "../runtime/check.js";
import type { OnEvent } from "../stream/pipe-to-turn.js";
import type { ReplyStream } from "../stream/reply-stream.js";

/** Options of any call that can be given up. */
export interface CallOptions {
  /** Aborting leaves unsent what has not been sent. A stream or turn is ended with the text that it has. */
  readonly signal?: AbortSignal;
}

/** Options of `delete` and `react`. */
export interface ChangeOptions extends CallOptions {
  /** For a channel that needs them to find the message. */
  readonly extras?: Extras;
}

/** Options of a call that takes a reply. */
export interface ReplyOptions extends CallOptions {
  /** Who wrote the text, which decides what it may command. Default `"final"`. */
  readonly source?: Source;
}

/** Options of a call that delivers a new reply. */
export interface DeliveryOptions extends ReplyOptions {
  /** A repeat of this key in this conversation is the first reply again, and sends nothing. Needs a store. */
  readonly key?: string;
  /** `"high"` goes ahead of other conversations' work. It is the default, but for `enqueue` and a broadcast of a payload. */
  readonly priority?: "high" | "low";
}

/** Options of `send`. */
export interface SendOptions extends DeliveryOptions {
  /** Sees each event of a stream, the same from every SDK, and may show it through the turn. */
  readonly onEvent?: OnEvent;
}

/** Options of `turn`. Those that a payload has too hold for all its messages. */
export interface TurnOptions
  extends
    DeliveryOptions,
    Pick<StructuredPayload, "replyTo" | "silent" | "linkPreview" | "subject" | "extras" | "metadata"> {}

/** Options of `enqueue`. */
export interface EnqueueOptions extends Omit<DeliveryOptions, "signal"> {
  /** The reply joins its conversation's order only at this time, a date or milliseconds since 1970. */
  readonly at?: Date | number;
  /** How long after it is due the reply is given up as stale. Default: `outbox.expireAfterMs`. */
  readonly expireAfterMs?: number;
}

/** Options of `broadcast`. */
export interface BroadcastOptions extends SendOptions {
  /** Sees each receipt as it comes, with its target's index. */
  onReceipt?(receipt: Receipt, index: number): void;
}

/** A payload whose text is a stream. Its buttons, poll and attachments go when the stream ends. */
export interface StreamedPayload extends Omit<StructuredPayload, "text" | "message"> {
  readonly text: ReplyStream;
}

const signal = v.optional(v.instance(AbortSignal));
const source = v.optional(v.picklist(SOURCES));
const key = v.optional(
  v.pipe(v.string(), v.regex(/^\P{Cc}{1,255}$/u, "expected one line of up to 255 characters")),
);
const priority = v.optional(v.picklist(["high", "low"]));
const onEvent = v.optional(given<OnEvent>("function"));
const { replyTo, silent, linkPreview, subject, extras, metadata } = payloadFields;
const TIME_ADVICE = "expected a valid Date, or milliseconds since 1970";
const time = v.pipe(
  v.union([v.date(), v.pipe(v.number(), v.finite(TIME_ADVICE))], TIME_ADVICE),
  v.transform(Number),
);

/** The schemas of the options that are plain data, by name. */
export const callOptionFields = {
  source,
  key,
  priority,
  at: v.optional(time),
  expireAfterMs: v.optional(positive),
};

export const changeOptionsSchema = fields({ signal, extras });
export const replyOptionsSchema = fields({ source, signal });
export const sendOptionsSchema = fields({ source, signal, key, priority, onEvent });
export const turnOptionsSchema = fields({
  source,
  signal,
  key,
  priority,
  replyTo,
  silent,
  linkPreview,
  subject,
  extras,
  metadata,
});
export const enqueueOptionsSchema = fields(callOptionFields);
export const broadcastOptionsSchema = fields({
  source,
  signal,
  key,
  priority,
  onEvent,
  onReceipt: v.optional(given<NonNullable<BroadcastOptions["onReceipt"]>>("function")),
});
export const targetsSchema = v.array(targetSchema, "expected an array of targets");

export const emojiSchema = v.pipe(v.string(), v.regex(/^\S{1,100}$/, "expected one emoji"));

export const receiptSchema = v.looseObject({
  id: v.optional(v.string(), ""),
  target: targetSchema,
  parts: v.array(
    v.looseObject({
      status: v.string(),
      messageIds: v.array(identifier),
      kind: v.optional(v.string()),
      files: v.optional(v.array(v.string())),
    }),
  ),
}) as v.GenericSchema<unknown, Pick<Receipt, "id" | "target" | "parts"> & Partial<Receipt>>;
