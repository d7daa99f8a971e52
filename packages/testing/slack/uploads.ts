import type { MediaKind } from "replywire";
import { type ReceivedFile, receivedFile } from "../chat-log.js";
import { type FakeRequest, Refusal } from "../fake-platform.js";
import { parseMultipart } from "../multipart.js";
import { refuse } from "./refusal.js";

interface Upload {
  readonly name: string;
  readonly length: number;
  readonly alt: string | undefined;
  file?: ReceivedFile;
  isComplete?: boolean;
  share?: { readonly channel: string; readonly ts: string };
}

const MAX_BYTES = 1_000_000_000;
const MAX_FILES = 10;
const MAX_ALT_LENGTH = 1000;
/** Slack has no kinds of upload: its clients show a file by its type. */
const KINDS: readonly (readonly [RegExp, MediaKind])[] = [
  [/\.(?:png|jpe?g|webp|heic)$/i, "image"],
  [/\.gif$/i, "animation"],
  [/\.(?:mp4|mov|webm)$/i, "video"],
  [/\.(?:mp3|m4a|wav|ogg|oga|opus|flac)$/i, "audio"],
];

/** Files on their way through Slack's three steps: reserved, received, completed. */
export class Uploads {
  readonly #uploads = new Map<string, Upload>();
  #count = 0;

  /** Gives the new file's ID. */
  reserve(name: string | undefined, length: number, alt: string | undefined): string {
    if (!name || !Number.isInteger(length) || length < 1) refuse("invalid_arguments", "filename and length");
    if (length > MAX_BYTES) refuse("file_upload_size_restricted");
    if (alt !== undefined && alt.length > MAX_ALT_LENGTH) refuse("alt_txt_too_large");
    const id = `F${String(++this.#count).padStart(9, "0")}`;
    this.#uploads.set(id, { name, length, alt });
    return id;
  }

  receive(id: string, { headers, body }: FakeRequest): void {
    const upload = this.#uploads.get(id);
    const type = headers["content-type"] ?? "";
    const bytes = type.startsWith("multipart/") ? parseMultipart(body, type)[0]?.bytes : body;
    if (!upload || upload.isComplete || bytes?.length !== upload.length)
      throw new Refusal("The upload is not the one reserved", { status: 400, body: "Bad request" });
    const kind = KINDS.find(([pattern]) => pattern.test(upload.name))?.[1] ?? "document";
    upload.file = receivedFile(kind, upload.name, bytes, upload.alt);
  }

  /** Each file can be completed once. A title other than its name stands in for its alt text. */
  complete(files: readonly { id: string; title?: string }[]): ReceivedFile[] {
    if (files.length > MAX_FILES) refuse("invalid_arguments", "too many files");
    return files.map(({ id, title }) => {
      const upload = this.#uploads.get(id);
      if (!upload?.file || upload.isComplete) refuse("file_not_found");
      upload.isComplete = true;
      return { ...upload.file, alt: upload.alt ?? (title === upload.name ? undefined : title) };
    });
  }

  markShared(id: string, channel: string, ts: string): void {
    this.#uploads.get(id)!.share = { channel, ts };
  }

  /** A file as `files.info` gives it. */
  describe(id: string): object {
    const { name, share } = this.#uploads.get(id) ?? refuse("file_not_found");
    return { id, name, shares: share ? { public: { [share.channel]: [{ ts: share.ts }] } } : {} };
  }

  clear(): void {
    this.#uploads.clear();
  }
}
