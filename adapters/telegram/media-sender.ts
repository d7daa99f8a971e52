import type { InputFile, InputMediaPhoto, Message } from "grammy/types";
import QuickLRU from "quick-lru";
import type { Attachment, Part } from "replywire";
import { says } from "./classify-error.js";
import type { Client } from "./client.js";
import { uploadName } from "./file-name.js";
import type { Envelope } from "./parameters.js";
import type { TelegramBody } from "./render.js";

/** For each kind: its field in a call and in a message, the call, and the chat action while it uploads. */
export const KINDS = {
  image: { field: "photo", method: "sendPhoto", action: "upload_photo" },
  animation: { field: "animation", method: "sendAnimation", action: "upload_video" },
  video: { field: "video", method: "sendVideo", action: "upload_video" },
  audio: { field: "audio", method: "sendAudio", action: "upload_document" },
  voice: { field: "voice", method: "sendVoice", action: "upload_voice" },
  document: { field: "document", method: "sendDocument", action: "upload_document" },
} as const;

const STALE_ID =
  /file.?(?:id|reference)|file of type|type of (?:file|the web)|HTTP URL|MEDIA_EMPTY|WEBPAGE_/i;

/** Sends attachments, and uploads a file only once: after that, Telegram's id for it stands in for the bytes. */
export class MediaSender {
  readonly #fileIds = new QuickLRU<string, string>({ maxSize: 1000 });

  async send(
    client: Client,
    part: Part<TelegramBody>,
    envelope: Envelope,
    signal: AbortSignal,
  ): Promise<Message[]> {
    const keys = part.media.map(({ kind, digest, name }) => `${kind} ${digest} ${name}`);
    const ids = keys.map((key) => this.#fileIds.get(key));
    const messages = await post(client, part, envelope, ids, signal).catch((error: unknown) => {
      if (!ids.some(Boolean) || !says(error, STALE_ID)) throw error;
      for (const key of keys) this.#fileIds.delete(key);
      return post(client, part, envelope, [], signal);
    });
    part.media.forEach(({ kind }, index) => {
      // A photo comes back in several sizes, the largest last.
      const id = [messages[index]?.[KINDS[kind].field]].flat().at(-1)?.file_id;
      if (id) this.#fileIds.set(keys[index]!, id);
    });
    return messages;
  }
}

async function post(
  client: Client,
  { media, body }: Part<TelegramBody>,
  envelope: Envelope,
  ids: readonly (string | undefined)[],
  signal: AbortSignal,
): Promise<Message[]> {
  const caption = body.text ? { caption: body.text, caption_entities: body.entities } : undefined;
  const source = (file: Attachment, index: number): InputFile | string =>
    ids[index] ?? client.upload(() => file.open(), uploadName(file));

  if (media.length > 1) {
    const items = media.map((file, index) => ({
      type: KINDS[file.kind].field,
      media: source(file, index),
      ...details(file),
      ...(index === 0 && caption),
    }));
    return client.call("sendMediaGroup", { ...envelope, media: items as InputMediaPhoto[] }, signal);
  }
  const file = media[0]!;
  const { field, method } = KINDS[file.kind];
  return [
    await client.call(
      method,
      { ...envelope, [field]: source(file, 0), ...details(file), ...caption } as never,
      signal,
    ),
  ];
}

function details({ kind, durationSeconds }: Attachment): object | undefined {
  if (kind === "document") return { disable_content_type_detection: true };
  if (kind === "video") return { supports_streaming: true };
  return durationSeconds ? { duration: Math.max(1, Math.round(durationSeconds)) } : undefined;
}
