import { type Attachment, SendError } from "replywire";
import type { RequestBody } from "replywire/http";
import { waveformOf } from "./waveform.js";

/** The entries of a message's `attachments`. Each one's `id` is its place among the files of the form. */
export function describeFiles(media: readonly Attachment[]): Promise<{ id: number }[]> {
  return Promise.all(
    media.map(async (file, id) => ({
      id,
      filename: file.name,
      description: file.alt?.trim() ? file.alt : undefined,
      ...(file.kind === "voice" && (await voiceFields(file))),
    })),
  );
}

/** A request's body: the message alone, or a form of the message and its files. */
export function withFiles(message: object, media: readonly Attachment[]): RequestBody {
  if (media.length === 0) return { json: message };
  const files = media.map((file, id) => [
    `files[${id}]`,
    { name: file.name, size: file.size, mimeType: file.mimeType.replace(/;.*/, ""), open: () => file.open() },
  ]);
  return { multipart: { payload_json: JSON.stringify(message), ...Object.fromEntries(files) } };
}

async function voiceFields(file: Attachment): Promise<object> {
  const points = await waveformOf(file.open()).catch(() => {
    throw new SendError("An attachment could not be read.", { kind: "transient" });
  });
  if (file.durationSeconds && points.length > 0)
    return { duration_secs: file.durationSeconds, waveform: btoa(String.fromCharCode(...points)) };
  throw new SendError("A voice message needs Ogg Opus of a known length.", {
    kind: "unsupported",
    refused: "media",
  });
}
