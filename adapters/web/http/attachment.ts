import type { Archive } from "../archive.js";
import type { MediaBlock } from "../message.js";
import type { Download } from "./bytes.js";
import { Refusal } from "./refusal.js";

/** The types that a browser shows without running anything. SVG is not one. */
const INERT = /^(?:image\/(?:png|apng|jpeg|gif|webp|avif)$|audio\/|video\/)/;

export async function findAttachment(archive: Archive, messageId: string, digest: string): Promise<Download> {
  const { content = [] } = (await archive.get(messageId))?.message ?? {};
  const file = content.find(
    (block): block is MediaBlock => block.type === "media" && block.digest === digest,
  );
  if (!file) throw new Refusal(404, "This attachment is no longer stored.");
  return {
    size: file.size,
    version: digest,
    headers: {
      "content-type": file.mimeType,
      "content-disposition": `${INERT.test(file.mimeType) ? "inline" : "attachment"}; filename*=UTF-8''${encode(file.name)}`,
      "content-security-policy": "sandbox; default-src 'none'",
      "cache-control": "private, no-cache",
    },
    read: (range) => archive.readFile(messageId, file, range),
  };
}

/** RFC 8187 reserves four characters that URLs do not. */
function encode(name: string): string {
  return encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
}
