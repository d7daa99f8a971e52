import * as v from "valibot";
import { type FakeAnswer, Refusal } from "../fake-platform.js";

const MB = 1024 * 1024;

/** What may be uploaded, by the type of message that can then carry it. */
export const MEDIA = [
  { type: "image", maxBytes: 5 * MB, mimeTypes: /^image\/(?:jpeg|png)$/ },
  { type: "video", maxBytes: 16 * MB, mimeTypes: /^video\/(?:mp4|3gpp)$/ },
  { type: "audio", maxBytes: 16 * MB, mimeTypes: /^audio\/(?:aac|amr|mpeg|mp4|ogg; codecs=opus)$/ },
  {
    type: "document",
    maxBytes: 100 * MB,
    mimeTypes:
      /^text\/plain$|^application\/(?:pdf|msword|vnd\.ms-(?:excel|powerpoint)|vnd\.openxmlformats-officedocument\..+)$/,
  },
] as const;

const upTo = (length: number) => v.pipe(v.string(), v.regex(/\S/), v.maxLength(length));
const distinct = <T>(key: (item: T) => string) =>
  v.check((items: T[]) => new Set(items.map(key)).size === items.length, "holds the same one twice");
const id = v.string();
const caption = v.optional(upTo(1024));
const body = v.strictObject({ text: upTo(1024) });
const reply = v.strictObject({
  type: v.literal("reply"),
  reply: v.strictObject({ id: upTo(256), title: upTo(20) }),
});
const row = v.strictObject({ id: upTo(200), title: upTo(24) });
type Reply = v.InferOutput<typeof reply>;
type Row = v.InferOutput<typeof row>;

const interactive = v.variant("type", [
  v.strictObject({
    type: v.literal("button"),
    body,
    action: v.strictObject({
      buttons: v.pipe(
        v.array(reply),
        v.nonEmpty(),
        v.maxLength(3),
        distinct((button: Reply) => button.reply.title),
        distinct((button: Reply) => button.reply.id),
      ),
    }),
  }),
  v.strictObject({
    type: v.literal("list"),
    body,
    action: v.strictObject({
      button: upTo(20),
      sections: v.strictTuple([
        v.strictObject({
          rows: v.pipe(
            v.array(row),
            v.nonEmpty(),
            v.maxLength(10),
            distinct((each: Row) => each.id),
          ),
        }),
      ]),
    }),
  }),
  v.strictObject({
    type: v.literal("cta_url"),
    body,
    action: v.strictObject({
      name: v.literal("cta_url"),
      parameters: v.strictObject({ display_text: upTo(20), url: v.pipe(v.string(), v.url()) }),
    }),
  }),
]);

const common = {
  messaging_product: v.literal("whatsapp"),
  recipient_type: v.picklist(["individual", "group"]),
  to: v.optional(id),
  recipient: v.optional(id),
  context: v.optional(v.strictObject({ message_id: id })),
  biz_opaque_callback_data: v.optional(upTo(512)),
};

const messageSchema = v.variant("type", [
  v.strictObject({
    ...common,
    type: v.literal("text"),
    text: v.strictObject({ body: upTo(4096), preview_url: v.optional(v.boolean()) }),
  }),
  v.strictObject({ ...common, type: v.literal("image"), image: v.strictObject({ id, caption }) }),
  v.strictObject({ ...common, type: v.literal("video"), video: v.strictObject({ id, caption }) }),
  v.strictObject({
    ...common,
    type: v.literal("audio"),
    audio: v.strictObject({ id, voice: v.optional(v.boolean()) }),
  }),
  v.strictObject({
    ...common,
    type: v.literal("document"),
    document: v.strictObject({ id, caption, filename: v.optional(v.string()) }),
  }),
  v.strictObject({ ...common, type: v.literal("interactive"), interactive }),
  v.strictObject({
    ...common,
    type: v.literal("reaction"),
    reaction: v.strictObject({ message_id: id, emoji: v.pipe(v.string(), v.emoji()) }),
  }),
  v.strictObject({
    ...common,
    type: v.literal("template"),
    template: v.strictObject({
      name: id,
      language: v.object({ code: id }),
      components: v.optional(v.array(v.looseObject({ type: id }))),
    }),
  }),
]);

/** A request to send a message that is within WhatsApp's limits. */
export type Outgoing = v.InferOutput<typeof messageSchema>;

export function checkMessage(json: unknown): Outgoing {
  const { success, output, issues } = v.safeParse(messageSchema, json);
  return success ? output : refuse(100, `Invalid parameter ${v.getDotPath(issues[0])}: ${issues[0].message}`);
}

export function failure(code: number, message: string, status = 400): FakeAnswer {
  return { status, body: { error: { message: `(#${code}) ${message}`, type: "OAuthException", code } } };
}

export function refuse(code: number, message: string, status?: number): never {
  throw new Refusal(message, failure(code, message, status));
}
