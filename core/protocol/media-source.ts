import { unescape } from "node:querystring";
import type { LostMedia } from "../contract/lost-media.js";
import { isPublicLink, refusalOf, withoutCredentials } from "./url-rules.js";

/** An attachment that a reply asks for. */
export interface MediaRequest {
  /** A public or `data:` URL, or a local path. For bytes, a `data:` name that tells them apart within the reply. */
  readonly source: string;
  readonly data?: Uint8Array;
  /** The name that the recipient sees. */
  readonly name?: string;
  /** `"document"` sends the file as it is, with no recompression. */
  readonly as?: "document";
  /** Present on a Markdown image, which shows this text in place if it cannot be attached. */
  readonly alt?: string;
  /** Present on a word that may not be a file's name at all. Its line stays as text if it cannot be attached. */
  readonly isGuess?: boolean;
}

/** Whether the text depends on whether this can be attached. */
export function isTentative({ alt, isGuess }: MediaRequest): boolean {
  return alt !== undefined || isGuess === true;
}

// One letter before the colon is a Windows drive.
const SCHEME = /^[a-z][a-z\d+.-]+:(?=\S)/i;
const FILE_URL = /^file:(?:\/\/(?:localhost)?(?=\/)|(?=\/[^/]))(?:\/(?=[a-z]:\/))?/i;
const CLIMBS = /(?:^|[\\/])\.\.(?:[\\/]|$)/;

export function isUrl(source: string): boolean {
  return SCHEME.test(source) && !/^file:/i.test(source);
}

/** Whether a request names something on the web, and not a path or its own bytes. */
export function isRemote({ source, data }: Pick<MediaRequest, "source" | "data">): boolean {
  return !data && isUrl(source) && !/^data:/i.test(source);
}

/** Whether a source holds its own bytes. */
export function isDataUrl(source: string): boolean {
  return /^data:[\w+.-]+\/[^,]{1,200},/i.test(source);
}

/** The URL or path that a written source stands for, or why it may not be attached. */
export function judgeSource(written: string, name?: string): string | LostMedia {
  if (isDataUrl(written)) return written;
  if (isUrl(written)) {
    const refusal = refusalOf(written);
    return refusal ? lose({ source: written, name }, "media-url-refused", refusal) : written;
  }
  const isFileUrl = /^file:/i.test(written);
  const path = isFileUrl ? unescape(written.replace(FILE_URL, "")) : written;
  if (isFileUrl && !FILE_URL.test(written))
    return lose({ source: path, name }, "media-path-refused", "it is on another machine");
  return CLIMBS.test(path)
    ? lose({ source: path, name }, "media-path-refused", 'a path may not hold ".."')
    : path;
}

/** Records that an attachment is lost. `reason` ends the sentence "It was not sent: …". */
export function lose(media: Pick<MediaRequest, "source" | "name">, code: string, reason: string): LostMedia {
  const name = nameOf(media);
  const url = isPublicLink(media.source) ? withoutCredentials(media.source) : undefined;
  return { code, message: `"${name}" was not sent: ${reason}.`, name, url };
}

/** The name to show for an attachment: one line, and no more of a path than its last part. */
export function nameOf({ source, name }: Pick<MediaRequest, "source" | "name">): string {
  const path = name ?? (isUrl(source) ? pathOfUrl(source) : source);
  const last = path.split(/[\\/]/).findLast((part) => part.trim() !== "") ?? "";
  const clean = last.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  const short = clean.length > 200 ? clean.slice(0, 180) + clean.slice(-20) : clean;
  return /^\.{0,2}$/.test(short) ? "file" : short.toWellFormed().normalize();
}

function pathOfUrl(source: string): string {
  return /^data:/i.test(source) ? "" : unescape(URL.parse(source)?.pathname ?? "");
}
