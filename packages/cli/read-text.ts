import type { Readable } from "node:stream";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { UsageError } from "replywire";

/** UTF-16 with no byte order mark decodes as UTF-8, with a NUL after each letter. */
// oxlint-disable-next-line no-control-regex
const UNMARKED_UTF16 = /(?:[^\0]\0){4}/;

/** The text of a file or of standard input, as it arrives. `fatal` refuses bytes that are not text. */
export async function* readPieces(input: Readable, { fatal }: { fatal: boolean }): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of input as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal });
    yield decoder.decode(bytes, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** All the text of an input. `name` and `cure` are for an error. */
export async function readWhole(
  input: Readable,
  name: string,
  maxBytes: number,
  cure: string,
): Promise<string> {
  const notText = new UsageError(`${name} is not UTF-8 text. Save it as UTF-8.`);
  let text = "";
  let size = 0;
  try {
    for await (const piece of readPieces(input, { fatal: true })) {
      if (UNMARKED_UTF16.test(piece)) throw notText;
      if ((size += Buffer.byteLength(piece)) > maxBytes)
        throw new UsageError(`${name} is over the limit of ${maxBytes} bytes. ${cure}`);
      text += piece;
    }
  } catch (error) {
    throw (error as { code?: string }).code === "ERR_ENCODING_INVALID_ENCODED_DATA" ? notText : error;
  }
  return text;
}

/** Parses text that the user gave. `what` names it in an error. */
export function parseJson(json: string, what: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UsageError(`${what} is not valid JSON: ${(error as Error).message.replaceAll(/\s+/g, " ")}`);
  }
}
