import type { MediaKind } from "replywire";
import { type ReceivedFile, receivedFile } from "../chat-log.js";
import { badRequest, refuse } from "./refuse.js";
import type { Upload } from "./request.js";

/** Telegram's name for each kind of file, and ours. */
export const FILE_KINDS: Readonly<Record<string, MediaKind>> = {
  photo: "image",
  animation: "animation",
  video: "video",
  audio: "audio",
  voice: "voice",
  document: "document",
};

const MAX_BYTES = 50 * 1024 * 1024;
const MAX_PHOTO_BYTES = 10 * 1024 * 1024;

/** The files that a bot has uploaded, by `file_id`. */
export class UploadedFiles {
  readonly #files = new Map<string, ReceivedFile>();
  #count = 0;

  /** Takes an upload or a `file_id` as a file of one kind. The fake fetches nothing, so a URL is refused. */
  take(
    kind: MediaKind,
    source: unknown,
    uploads: ReadonlyMap<string, Upload>,
  ): { id: string; file: ReceivedFile } {
    const reference = String(source);
    const upload = uploads.get(reference);
    if (upload) {
      checkUpload(kind, upload);
      const stored = { id: `file-${++this.#count}`, file: receivedFile(kind, upload.name, upload.bytes) };
      this.#files.set(stored.id, stored.file);
      return stored;
    }
    if (/^https?:/i.test(reference)) badRequest("failed to get HTTP URL content");
    const file = this.#files.get(reference) ?? badRequest("wrong file identifier/HTTP URL specified");
    if (file.kind !== kind) badRequest(`can't use file of type ${file.kind} as ${kind}`);
    return { id: reference, file };
  }

  clear(): void {
    this.#files.clear();
  }
}

/** Refuses an album of files that may not share one. */
export function checkAlbum(types: readonly string[]): void {
  if (types.length > 10) badRequest("too many messages to send as an album");
  if (types.length < 2) badRequest("an album must have at least two items");
  for (const type of types) {
    if (!["photo", "video", "audio", "document"].includes(type))
      badRequest(`type "${type}" can't be used in sendMediaGroup`);
    if ((type === "audio" || type === "document") && types.some((other) => other !== type))
      badRequest(`${type} can't be mixed with other media types`);
  }
}

function checkUpload(kind: MediaKind, { name, bytes }: Upload): void {
  if (bytes.length === 0) badRequest("file must be non-empty");
  if (bytes.length > MAX_BYTES) refuse(413, "Request Entity Too Large");
  if (kind !== "image") return;
  if (bytes.length > MAX_PHOTO_BYTES)
    badRequest(
      `file of size ${bytes.length} bytes is too big for a photo; the maximum size is ${MAX_PHOTO_BYTES} bytes`,
    );
  if (!/\.(?:jpe?g|gif|png|tif|bmp)$/i.test(name))
    badRequest("photo has unsupported extension. Use one of .jpg, .jpeg, .gif, .png, .tif or .bmp");
  const head = bytes.toString("latin1", 0, 24);
  if (!/^(?:\xff\xd8|\x89PNG|GIF8|RIFF|BM|II|MM)/.test(head)) badRequest("IMAGE_PROCESS_FAILED");
  if (!head.startsWith("\x89PNG") || head.length < 24) return;
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (width + height > 10_000 || Math.max(width / height, height / width) > 20)
    badRequest("PHOTO_INVALID_DIMENSIONS");
}
