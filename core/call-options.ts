import * as v from "valibot";
import type { Receipt } from "./delivery/receipt.js";
import { targetSchema } from "./delivery/target.js";
import { fields } from "./options/check.js";
import { type Source, SOURCES } from "./protocol/source.js";

/** Options of any call that can be given up. */
export interface CallOptions {
  /** Aborting leaves unsent what has not been sent. A stream is ended with the text that it has. */
  readonly signal?: AbortSignal;
}

/** Options of a call that takes a reply. */
export interface SendOptions extends CallOptions {
  /** Who wrote the text, which decides what it may command. Default `"final"`. */
  readonly source?: Source;
}

/** Options of `enqueue`. */
export interface EnqueueOptions extends Pick<SendOptions, "source"> {
  /** A repeat of this key in this conversation stores nothing, and gives the first id. */
  readonly key?: string;
}

const signal = v.optional(v.instance(AbortSignal));
const source = v.optional(v.picklist(SOURCES));

export const callOptionsSchema = fields({ signal });
export const sendOptionsSchema = fields({ source, signal });
export const enqueueOptionsSchema = fields({
  source,
  key: v.optional(v.pipe(v.string(), v.nonEmpty("must not be empty"), v.maxLength(255))),
});

export const receiptSchema = v.looseObject({
  target: targetSchema,
  parts: v.array(v.looseObject({ status: v.string(), messageIds: v.array(v.string()) })),
}) as v.GenericSchema<unknown, Pick<Receipt, "target" | "parts">>;
