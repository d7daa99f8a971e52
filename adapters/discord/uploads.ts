import { buffer } from "node:stream/consumers";
import { type Attachment, type Notice, SendError } from "replywire";
import type { Upload } from "./calls.js";
import { waveformOf } from "./waveform.js";

const MAX_ALT_LENGTH = 1024;

/** A part's files, and the entries of `attachments` that describe them. */
export interface Uploads {
  readonly files: Upload[];
  readonly attachments: object[];
  readonly notices: Notice[];
}

/** Reads a part's files whole, as the SDK takes no streams. The channel's limits bound their size. */
export async function uploadsOf(media: readonly Attachment[]): Promise<Uploads> {
  const uploads: Uploads = { files: [], attachments: [], notices: [] };
  for (const [id, file] of media.entries()) {
    const { name, alt, kind, mimeType } = file;
    const data = await buffer(file.open());
    const description = alt?.trim() ? shortened(alt) : undefined;
    if (description && description !== alt) {
      const message = `The alt text of "${name}" was cut to Discord's ${MAX_ALT_LENGTH} characters.`;
      uploads.notices.push({ code: "alt-shortened", message });
    }
    uploads.files.push({ name, data, contentType: mimeType.replace(/;.*/, "") });
    uploads.attachments.push({
      id,
      filename: name,
      description,
      ...(kind === "voice" && voiceFields(file, data)),
    });
  }
  return uploads;
}

function shortened(alt: string): string {
  if (alt.length <= MAX_ALT_LENGTH) return alt;
  return `${alt.slice(0, MAX_ALT_LENGTH - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

function voiceFields({ durationSeconds }: Attachment, data: Buffer): object {
  const waveform = waveformOf(data);
  if (durationSeconds && waveform.length > 0)
    return { duration_secs: durationSeconds, waveform: waveform.toString("base64") };
  throw new SendError("A voice message needs Ogg Opus of a known length.", {
    kind: "unsupported",
    refused: "media",
  });
}
