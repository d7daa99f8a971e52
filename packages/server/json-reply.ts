import type { Payload } from "replywire";
import { fields, payloadFields } from "replywire/schemas";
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

const StructuredReply = fields({ ...payloadFields, attachments: v.optional(v.array(attachment)) });
const markdown = v.string("expected a text, or an object such as { text, mediaUrl }");
export const Reply = v.union([markdown, StructuredReply]);

/** A reply as JSON can write it. The cast is for the rule that a button has a value or a URL, which its schema's type lacks. */
export const reply = textOrObject(Reply) as v.GenericSchema<unknown, Payload>;

/** Checks only the option that a value is meant as: a union would report "neither" and hide the fault inside. */
export function textOrObject<Text extends v.GenericSchema, Structure extends v.GenericSchema>(
  union: v.UnionSchema<[Text, Structure], undefined>,
): v.GenericSchema<unknown, v.InferOutput<Text | Structure>> {
  const [text, structure] = union.options;
  return v.lazy((input) => {
    // The OpenAPI document is made by asking with no input.
    if (input === undefined) return union;
    return typeof input === "object" && input !== null && !Array.isArray(input) ? structure : text;
  });
}
