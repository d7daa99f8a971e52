import type { ByteRange } from "replywire";
import { Refusal } from "./refusal.js";

/** Something to download. */
export interface Download {
  readonly size: number;
  /** Changes whenever the bytes do. */
  readonly version: string;
  readonly headers: Readonly<Record<string, string>>;
  read(range: ByteRange): AsyncIterable<Uint8Array>;
}

/** Answers with a download, or with the one range of it that was asked for, reading only as fast as the client. */
export function serveBytes(request: Request, { size, version, headers: own, read }: Download): Response {
  const etag = `"${version}"`;
  const headers = new Headers({
    "accept-ranges": "bytes",
    "x-content-type-options": "nosniff",
    etag,
    ...own,
  });
  if (request.headers.get("if-none-match")?.includes(etag))
    return new Response(null, { status: 304, headers });

  const isSame = (request.headers.get("if-range") ?? etag) === etag;
  const range = isSame ? rangeOf(request.headers.get("range"), size) : undefined;
  const { start, end } = range ?? { start: 0, end: size };
  headers.set("content-length", String(end - start));
  if (range) headers.set("content-range", `bytes ${start}-${end - 1}/${size}`);
  const body = request.method === "HEAD" || size === 0 ? null : ReadableStream.from(read({ start, end }));
  return new Response(body, { status: range ? 206 : 200, headers });
}

/** A header that is malformed or names several ranges is ignored, as HTTP allows. */
function rangeOf(header: string | null, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header ?? "") ?? [];
  if ((!first && !last) || (first && last && Number(last) < Number(first))) return undefined;
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  if (start >= size)
    throw new Refusal(416, "The range is past the file's end.", { "content-range": `bytes */${size}` });
  return { start, end: first && last ? Math.min(size, Number(last) + 1) : size };
}
