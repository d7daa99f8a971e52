import type { Payload, StructuredPayload } from "replywire";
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
import { time } from "./time.js";

/** An id is a few letters and digits, and some other texts are an error to a database. */
export const REPLY_ID = /^[\w-]{1,100}$/;
const MAX_PAGE = 1000;

/** Either alphabet, with or without padding, on one line or wrapped as the `base64` command does. */
const BASE64 = /^[\w+/\r\n-]*(?:=[\r\n]*){0,2}$/;

const bytes = v.pipe(
  v.string(),
  v.description("The file's bytes, in base64."),
  v.regex(BASE64, "expected the file's bytes in base64, with no data: prefix"),
  v.transform((text) => Buffer.from(text, "base64")),
);

const attachment = v.pipe(
  fields({
    source: v.optional(v.string()),
    data: v.optional(bytes),
    name: v.optional(v.string()),
    as: v.optional(v.literal("document")),
  }),
  v.description("A file, by `source` (a public URL, or a path that the file policy allows) or as `data`."),
);

const source = described(callOptionFields.source, "Who wrote the text, which decides what it may command.");
const priority = described(callOptionFields.priority, "`high` goes ahead of other conversations' work.");
const { extras } = payloadFields;

export const Target = fields(targetFields);
const StructuredReply = fields({ ...payloadFields, attachments: v.optional(v.array(attachment)) });

const markdown = v.string("expected a text, or an object such as { text, mediaUrl }");
export const Reply = v.union([markdown, StructuredReply]);
// That a button has a value or a URL, and not both, is checked in a way that the types do not follow.
const reply = textOrObject(Reply) as v.GenericSchema<unknown, Payload>;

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

/** Checks only the option that a value is meant as: a union would report "neither" and hide the fault inside. */
function textOrObject<Text extends v.GenericSchema, Structure extends v.GenericSchema>(
  union: v.UnionSchema<[Text, Structure], undefined>,
): v.GenericSchema<unknown, v.InferOutput<Text | Structure>> {
  const [text, structure] = union.options;
  return v.lazy((input) => {
    // The OpenAPI document is made by asking with no input.
    if (input === undefined) return union;
    return typeof input === "object" && input !== null && !Array.isArray(input) ? structure : text;
  });
}

function described<Value>(
  { wrapped }: v.OptionalSchema<v.GenericSchema<Value>, undefined>,
  description: string,
): v.OptionalSchema<v.GenericSchema<Value>, undefined> {
  return v.optional(v.pipe(wrapped, v.description(description)));
}
