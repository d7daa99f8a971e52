import type { Payload } from "replywire";
import {
  fields,
  identifier,
  payloadFields,
  positive,
  receiptSchema,
  SOURCES,
  targetFields,
} from "replywire/schemas";
import * as v from "valibot";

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

const source = v.optional(
  v.pipe(v.picklist(SOURCES), v.description("Who wrote the text, which decides what it may command.")),
);

export const Target = fields(targetFields);
const StructuredReply = fields({ ...payloadFields, attachments: v.optional(v.array(attachment)) });

const markdown = v.string("expected a text, or an object such as { text, mediaUrl }");
export const Reply = v.union([markdown, StructuredReply]);
// That a button has a value or a URL, and not both, is checked in a way that the types do not follow.
const reply = textOrObject(Reply) as v.GenericSchema<unknown, Payload>;

export const ReceiptOrId = v.union([v.string("expected a receipt, or its id"), receiptSchema]);
const receipt = textOrObject(ReceiptOrId);

export const SendRequest = fields({ target: Target, reply, source });
export const EditRequest = fields({ receipt, reply, source });
export const DeleteRequest = fields({ receipt });
export const ReactRequest = fields({ target: Target, messageId: identifier, emoji: v.string() });
export const TokenRequest = fields({
  channel: v.string(),
  conversation: identifier,
  ttlMs: v.optional(positive),
});
export const UserMessageRequest = fields({
  channel: v.string(),
  conversation: identifier,
  text: v.string(),
  id: v.optional(identifier),
  replyTo: v.nullish(identifier),
  thread: v.nullish(identifier),
});

export const StreamQuery = fields({ ...targetFields, source });

/** A variant needs to see each option's entries, which `fields` has and its type hides. */
function event<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return fields({ type: v.literal(type), ...entries }) as never;
}

export const TurnEvent = v.variant("type", [
  event("write", { text: v.string() }),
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
