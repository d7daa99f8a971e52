import { extname } from "node:path";
import { fileTypeFromBuffer } from "file-type";
import { imageMeta } from "image-meta";
import type { Spool } from "./spool.js";

/** What a file's bytes say it is. */
export interface FileType {
  readonly mimeType: string;
  readonly extension?: string;
}

const TEXT_TYPES: Record<string, string> = {
  ".csv": "text/csv",
  ".md": "text/markdown",
  ".json": "application/json",
  ".xml": "application/xml",
  ".html": "text/html",
  ".htm": "text/html",
};
/** Old or encrypted Office files and Windows installers share one container, so only the name tells them apart. */
const COMPOUND_TYPES: Record<string, string> = {
  doc: "application/msword",
  xls: "application/vnd.ms-excel",
  ppt: "application/vnd.ms-powerpoint",
};
/** Text that a double click would run. */
const RUNNABLE = /^\.(?:bat|cmd|com|exe|scr|pif|ps1|vbs|vbe|wsf|hta|reg|lnk|command|desktop)$/;
/** The formats that are text and have a signature. Any other signature on text is there by chance: "MZ", "ID3". */
const SIGNED_TEXT = new Set(["pdf", "rtf", "ics", "vcf", "vtt"]);
const PRIVATE_KEY = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY|^PuTTY-User-Key-File-|^AGE-SECRET-KEY-/m;
// oxlint-disable-next-line no-control-regex -- these are what text does not hold
const CONTROLS = /[\0-\x06\x0e-\x19\x1c-\x1f\x7f]/g;

/** The type of a file. Its name only chooses among types that its bytes allow. */
export async function typeOf({ head }: Spool, name: string): Promise<FileType> {
  const extension = extname(name).toLowerCase();
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  const text = decode(head);
  const controls = text.length - text.replace(CONTROLS, "").length;
  if (!found) {
    // Readers take a PDF whose signature comes a little late, and a log with a stray control character is text.
    if (/^\s*%PDF-/.test(text)) return { mimeType: "application/pdf", extension: "pdf" };
    const isText = !text.includes("\0") && controls <= text.length / 100;
    return isText ? textType(text, extension) : { mimeType: "application/octet-stream" };
  }
  if (controls === 0 && !SIGNED_TEXT.has(found.ext)) return textType(text, extension);
  if (found.ext === "cfb") return { mimeType: COMPOUND_TYPES[extension.slice(1, 4)] ?? found.mime };
  // An M4A is often written under the same brand as a video.
  if (found.ext === "m4a" || (found.ext === "mp4" && extension === ".m4a"))
    return { mimeType: "audio/mp4", extension: "m4a" };
  return { mimeType: found.mime, extension: found.ext };
}

/** An image's size in pixels, if its header can be read. */
export function dimensionsOf({ head }: Spool): { width?: number; height?: number } {
  try {
    const { width, height } = imageMeta(head);
    return { width, height };
  } catch {
    return {};
  }
}

function decode(head: Buffer): string {
  const mark = head.toString("hex", 0, 2);
  return new TextDecoder(mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8").decode(head);
}

function textType(text: string, extension: string): FileType {
  if (PRIVATE_KEY.test(text)) return { mimeType: "application/x-pem-file" };
  if (text.startsWith("#!") || RUNNABLE.test(extension)) return { mimeType: "application/x-executable" };
  const start = text.slice(0, 2000);
  if (/^\s*<(?:!doctype html|html|head|body)[\s>]/i.test(start))
    return { mimeType: "text/html", extension: "html" };
  if (/^\s*<(?:svg[\s>]|[?!][^]*<svg[\s>])/.test(start))
    return { mimeType: "image/svg+xml", extension: "svg" };
  return { mimeType: TEXT_TYPES[extension] ?? "text/plain", extension: "txt" };
}
