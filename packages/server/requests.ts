import type { StructuredPayload } from "replywire";
import {
  callOptionFields,
  emojiSchema,
  fields,
  identifier,
  outboxPageFields,
  payloadFields,
  positive,
  receiptSchema,
  reportFields,
  targetFields,
} from "replywire/schemas";
import * as v from "valibot";
import { reply, textOrObject } from "./json-reply.js";
import { time } from "./time.js";

/** Other text names no reply, and is kept from the store: Postgres fails on a NUL. */
export const REPLY_ID = /^[\w-]{1,100}$/;
const MAX_PAGE = 1000;

const source = described(callOptionFields.source, "Who wrote the text, which decides what it may command.");
const priority = described(callOptionFields.priority, "`high` goes ahead of other conversations' work.");
const { extras } = payloadFields;

export { Reply } from "./json-reply.js";
export const Target = fields(targetFields);
export const ReceiptOrId = v.union([v.string("expected a receipt, or its id"), receiptSchema]);
const receipt = textOrObject(ReceiptOrId);

// One fault is enough, as each of many thousands of targets may have the same.
const targets = v.config(v.array(Target, "expected an array of targets"), { abortEarly: true });
const { channel, to, messageId } = reportFields;

export const SendRequest = fields({ target: Target, reply, source, priority });
export const EnqueueRequest = fields({
  target: Target,
  reply,
  source,
  priority,
  at: v.optional(time),
  expireAfterMs: callOptionFields.expireAfterMs,
});
export const BroadcastRequest = fields({ targets, reply, source, priority });
export const EditRequest = fields({ receipt, reply, source });
export const DeleteRequest = fields({ receipt, extras });
export const ReactRequest = fields({ target: Target, messageId, emoji: emojiSchema, extras });
export const ReportRequest = fields(reportFields);
export const ForgetRequest = fields({ channel, to });
export const RetryAllRequest = fields({
  status: outboxPageFields.status,
  channel: outboxPageFields.channel,
  to: outboxPageFields.to,
});
export const TokenRequest = fields({
  channel: v.string(),
  conversation: identifier,
  ttlMs: v.optional(positive),
});
export const ChoiceRequest = v.pipe(
  fields({
    channel: v.string(),
    conversation: identifier,
    messageId,
    value: v.optional(v.pipe(v.string(), v.description("The value of the button that was pressed."))),
    options: v.optional(v.pipe(v.array(v.string()), v.description("The options that were voted for."))),
  }),
  v.check(
    ({ value, options }) => (value === undefined) !== (options === undefined),
    "give either value or options",
  ),
);
export const UserMessageRequest = fields({
  channel: v.string(),
  conversation: identifier,
  text: v.string(),
  id: v.optional(identifier),
  replyTo: v.nullish(identifier),
  thread: v.nullish(identifier),
});

// The body is the text, and a file's bytes do not fit in a URL. An `end` event can carry those.
const { text: _text, message: _message, attachments: _attachments, ...streamedFields } = payloadFields;
const turnQuery = {
  source,
  priority,
  ...streamedFields,
  buttons: payloadFields.buttons as v.OptionalSchema<
    v.GenericSchema<NonNullable<StructuredPayload["buttons"]>>,
    undefined
  >,
};

export type TurnQuery = v.InferOutput<v.ObjectSchema<typeof turnQuery, undefined>>;

export const streamQuery = { ...targetFields, ...turnQuery };
export const broadcastStreamQuery = { targets, ...turnQuery };
export const findQuery = { channel, to, messageId };
export const outboxQuery = {
  ...outboxPageFields,
  limit: v.optional(v.pipe(positive, v.maxValue(MAX_PAGE)), 50),
  after: v.optional(v.pipe(v.string(), v.regex(REPLY_ID, "expected the `next` of the page before"))),
};

/** A variant needs to see each option's entries, which `fields` has and its type hides. */
function event<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return fields({ type: v.literal(type), ...entries }) as never;
}

export const TurnEvent = v.variant("type", [
  event("write", { text: v.string() }),
  event("status", { text: v.nullable(v.string()) }),
  event("block", { reply }),
  event("tool", { reply, trusted: v.optional(v.boolean()) }),
  event("end", { reply: v.optional(reply) }),
]);

function described<Value>(
  { wrapped }: v.OptionalSchema<v.GenericSchema<Value>, undefined>,
  description: string,
): v.OptionalSchema<v.GenericSchema<Value>, undefined> {
  return v.optional(v.pipe(wrapped, v.description(description)));
}
