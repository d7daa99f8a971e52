import type { Attachment } from "replywire";

/** The extensions by which Telegram knows each type, the usual one first. It takes WebP only under another name. */
const EXTENSIONS: Record<string, readonly string[]> = {
  "image/jpeg": [".jpg", ".jpeg"],
  "image/png": [".png"],
  "image/gif": [".gif"],
  "image/webp": [".jpg"],
  "image/bmp": [".bmp"],
  "image/tiff": [".tif"],
  "video/mp4": [".mp4"],
  "audio/mpeg": [".mp3"],
  "audio/mp4": [".m4a"],
  "audio/ogg; codecs=opus": [".ogg", ".oga"],
};

/**
 * The name to upload a file under. Its extension is the only hint of its type that Telegram gets. The server
 * percent-decodes it, and grammY writes it into a header as it is, so what would end it early is encoded.
 */
export function uploadName({ name, kind, mimeType }: Attachment): string {
  const known = kind === "document" ? undefined : EXTENSIONS[mimeType];
  const isTyped = !known || known.some((extension) => name.toLowerCase().endsWith(extension));
  return (isTyped ? name : name + known[0])
    .normalize()
    .replace(/[;"\\\r\n]|%(?=[\da-f]{2})/gi, encodeURIComponent);
}
