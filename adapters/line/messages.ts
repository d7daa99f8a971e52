import { type Attachment, type Button, type Part, SendError } from "replywire";
import { MAX_PREVIEW_BYTES } from "./capabilities.js";

/** The messages of one request: a part's text, then its files, with its buttons on the last. */
export function messagesOf(
  { body: text, media, buttons }: Part,
  quoteToken: string | undefined,
  previewImageUrl: string | undefined,
): object[] {
  // Not "textV2", in which braces would be read as mentions.
  const texts = text ? [{ type: "text", text, quoteToken }] : [];
  const messages = [...texts, ...media.map((file) => mediaMessage(file, previewImageUrl))];
  if (!buttons) return messages;
  return messages.with(-1, { ...messages.at(-1), quickReply: { items: buttons.flat().map(quickReplyItem) } });
}

function mediaMessage(file: Attachment, previewImageUrl: string | undefined): object {
  const { kind, size, durationSeconds } = file;
  // LINE takes only URLs that are percent-encoded.
  const originalContentUrl = new URL(file.url!).href;
  if (kind !== "audio") {
    const isOwnPreview = kind === "image" && size <= MAX_PREVIEW_BYTES;
    return {
      type: kind,
      originalContentUrl,
      previewImageUrl: isOwnPreview ? originalContentUrl : previewImageUrl,
    };
  }
  if (durationSeconds) return { type: kind, originalContentUrl, duration: Math.ceil(durationSeconds * 1000) };
  throw new SendError("LINE takes only audio of a known length.", { kind: "unsupported", refused: "media" });
}

function quickReplyItem({ label, value, url }: Button): object {
  const action =
    url === undefined
      ? { type: "postback", label, data: value, displayText: label }
      : { type: "uri", label, uri: new URL(url).href };
  return { type: "action", action };
}
