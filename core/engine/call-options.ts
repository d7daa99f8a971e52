import * as v from "valibot";
import type { Receipt } from "../contract/receipt.js";
import { targetSchema } from "../contract/target.js";
import { fields } from "../runtime/check.js";
import { identifier } from "../contract/payload.js";
import { type Source, SOURCES } from "../contract/source.js";

/** Options of any call that can be given up. */
export interface CallOptions {
  /** Aborting leaves unsent what has not been sent. A stream or turn is ended with the text that it has. */
  readonly signal?: AbortSignal;
}

/** Options of a call that takes a reply. */
export interface ReplyOptions extends CallOptions {
  /** Who wrote the text, which decides what it may command. Default `"final"`. */
  readonly source?: Source;
}

/** Options of `send`. */
export interface SendOptions extends ReplyOptions {
  /** A repeat of this key in this conversation is the first reply again, and sends nothing. Needs a store. */
  readonly key?: string;
}

/** Options of `enqueue`. */
export type EnqueueOptions = Omit<SendOptions, "signal">;

const signal = v.optional(v.instance(AbortSignal));
const source = v.optional(v.picklist(SOURCES));
const key = v.optional(
  v.pipe(v.string(), v.regex(/^\P{Cc}{1,255}$/u, "expected one line of up to 255 characters")),
);

export const callOptionsSchema = fields({ signal });
export const replyOptionsSchema = fields({ source, signal });
export const sendOptionsSchema = fields({ source, signal, key });
export const enqueueOptionsSchema = fields({ source, key });

export const emojiSchema = v.pipe(v.string(), v.regex(/^\S{1,100}$/, "expected one emoji"));

export const receiptSchema = v.looseObject({
  target: targetSchema,
  parts: v.array(
    v.looseObject({
      status: v.string(),
      messageIds: v.array(identifier),
      kind: v.optional(v.string()),
      files: v.optional(v.array(v.string())),
    }),
  ),
}) as v.GenericSchema<unknown, Pick<Receipt, "target" | "parts">>;
