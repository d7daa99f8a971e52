import type { InputFile, InputMediaPhoto, Message } from "grammy/types";
import type { Attachment, Clock, Part } from "replywire";
import type { Attach, Client } from "./client.js";
import { hasCode } from "./errors.js";
import { FileIds, type Ids } from "./file-ids.js";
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

/** Sends attachments, and uploads a file only once: after that, Telegram's id for it stands in for the bytes. */
export class MediaSender {
  readonly #client: Client;
  readonly #fileIds: FileIds;

  constructor(client: Client, clock: Clock) {
    this.#client = client;
    this.#fileIds = new FileIds(clock);
  }

  async send(part: Part<TelegramBody>, envelope: Envelope, signal: AbortSignal): Promise<Message[]> {
    let used: Ids = [];
    let messages: Message[] = [];
    const attempt = (): Promise<void> =>
      this.#fileIds.use(part.media, signal, async (known) => {
        messages = await post(this.#client, part, envelope, (used = known), signal);
        // A photo comes back in several sizes, the largest last.
        return part.media.map(
          ({ kind }, index) => [messages[index]?.[KINDS[kind].field]].flat().at(-1)?.file_id,
        );
      });
    await attempt().catch((error: unknown) => {
      if (!used.some(Boolean) || !hasCode(error, "stale-file-id")) throw error;
      this.#fileIds.forget(part.media, used);
      return attempt();
    });
    return messages;
  }
}

async function post(
  client: Client,
  { media, body }: Part<TelegramBody>,
  envelope: Envelope,
  ids: Ids,
  signal: AbortSignal,
): Promise<Message[]> {
  const caption = body.text ? { caption: body.text, caption_entities: body.entities } : undefined;
  const source = (file: Attachment, index: number, attach: Attach): InputFile | string =>
    ids[index] ??
    attach({ name: uploadName(file), mimeType: file.mimeType, size: file.size, open: () => file.open() });

  if (media.length > 1) {
    const items = (attach: Attach): object[] =>
      media.map((file, index) => ({
        type: KINDS[file.kind].field,
        media: source(file, index, attach),
        ...details(file),
        ...(index === 0 && caption),
      }));
    return client.upload(
      "sendMediaGroup",
      (attach) => ({ ...envelope, media: items(attach) as InputMediaPhoto[] }),
      signal,
    );
  }
  const file = media[0]!;
  const { field, method } = KINDS[file.kind];
  const message = await client.upload(
    method,
    (attach) => ({ ...envelope, [field]: source(file, 0, attach), ...details(file), ...caption }) as never,
    signal,
  );
  return [message];
}

/** Telegram does not measure a large video itself, and would show it as a square with no duration. */
function details({ kind, width, height, durationSeconds }: Attachment): object {
  const duration = durationSeconds ? Math.max(1, Math.round(durationSeconds)) : undefined;
  switch (kind) {
    case "image":
      return {};
    case "document":
      return { disable_content_type_detection: true };
    case "video":
      return { width, height, duration, supports_streaming: true };
    case "animation":
      return { width, height, duration };
    default:
      return { duration };
  }
}
