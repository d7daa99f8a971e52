import { ApiError } from "./api-error.js";

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** The whole body as text. */
export async function readText(request: Request, maxBytes: number): Promise<string> {
  if (!checkHeaders(request, maxBytes)) {
    let text = "";
    for await (const piece of piecesOf(request, maxBytes)) text += piece;
    return text;
  }
  // HTTP holds a body to its declared length, and reading it in one call is much cheaper than a web stream.
  const bytes = await request.arrayBuffer().catch(brokenOff);
  if (bytes.byteLength > maxBytes) throw tooLarge(maxBytes);
  return decode(UTF8, bytes, false);
}

/** The body as text, piece by piece as it arrives, until it ends or `stopping` aborts. */
export function readPieces(request: Request, maxBytes: number, stopping: AbortSignal): AsyncIterable<string> {
  checkHeaders(request, maxBytes);
  return piecesOf(request, maxBytes, stopping);
}

async function* piecesOf(request: Request, maxBytes: number, stopping?: AbortSignal): AsyncIterable<string> {
  // Cancelling the reader would destroy the connection on which the error is to be answered.
  const reader = request.body?.getReader();
  if (!reader) return;
  const release = (): void => reader.releaseLock();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  stopping?.addEventListener("abort", release);
  try {
    for (let size = 0, isLast = false; !isLast;) {
      const { done, value } = await reader.read().catch(brokenOff);
      size += value?.length ?? 0;
      if (size > maxBytes) throw tooLarge(maxBytes);
      const piece = decode(decoder, value, !(isLast = done));
      if (piece) yield piece;
    }
  } finally {
    stopping?.removeEventListener("abort", release);
  }
}

/** Refuses a body by its headers, before any of it is read. Says whether its length is declared. */
function checkHeaders({ headers }: Request, maxBytes: number): boolean {
  const charset = /;\s*charset="?([^";\s]+)/i.exec(headers.get("content-type") ?? "")?.[1] ?? "utf-8";
  if (
    !/^(?:utf-?8|us-ascii)$/i.test(charset) ||
    (headers.get("content-encoding") ?? "identity") !== "identity"
  )
    throw new ApiError(
      "unsupported-type",
      "The body is in another encoding. Send it as UTF-8, uncompressed.",
    );
  const length = Number(headers.get("content-length") ?? NaN);
  if (length > maxBytes) throw tooLarge(maxBytes);
  return length >= 0 && !headers.has("transfer-encoding");
}

function decode(decoder: typeof UTF8, bytes: ArrayBuffer | Uint8Array | undefined, stream: boolean): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    throw new ApiError(
      "invalid-body",
      "The body is not valid UTF-8. Encode it as UTF-8, and files as base64.",
    );
  }
}

function brokenOff(): never {
  throw new ApiError("invalid-body", "The body broke off before its end. Send the rest in a new request.");
}

function tooLarge(maxBytes: number): ApiError {
  return new ApiError(
    "too-large",
    `The body is over the limit of ${maxBytes} bytes. Name large files by URL or path, or raise the server's limit.`,
  );
}
