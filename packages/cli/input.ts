import type { Readable } from "node:stream";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type EngineOptions, type StructuredPayload, UsageError } from "replywire";
import { check, DEFAULT_MAX_REPLY_BYTES, fields, payloadFields } from "replywire/schemas";
import { readAttachments } from "./attachments.js";
import { openFile } from "./open-file.js";
import type { ReplyFlags } from "./options.js";

/** JSON may spend this many bytes on one byte of text. */
const LONGEST_ESCAPE = 6;

/** It passes for UTF-8, with a NUL after each letter. */
// oxlint-disable-next-line no-control-regex
const UNMARKED_UTF16 = /(?:[^\0]\0){4}/;

/** The whole reply that the arguments describe. */
export async function readReply(
  file: string | undefined,
  flags: ReplyFlags,
  options: EngineOptions,
): Promise<StructuredPayload> {
  const { maxReplyBytes = DEFAULT_MAX_REPLY_BYTES } = options;
  const attached = await readAttachments(flags.attach, options);
  if (file !== undefined && flags.text !== undefined)
    throw new UsageError("Give a file or --text, not both.");
  const isFilesAlone = file === undefined && attached.length > 0 && process.stdin.isTTY;
  const limit = maxReplyBytes * (flags.payload ? LONGEST_ESCAPE : 1);
  const text = flags.text ?? (isFilesAlone ? "" : await readWhole(file, limit));
  const payload = flags.payload ? parsePayload(text) : { text };
  return {
    ...payload,
    attachments: [...(payload.attachments ?? []), ...attached],
    replyTo: flags.replyTo ?? payload.replyTo,
  };
}

/** The text of a file or of standard input, as it arrives. `fatal` refuses bytes that are not text. */
export async function* readPieces(input: Readable, { fatal }: { fatal: boolean }): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of input as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal });
    yield decoder.decode(bytes, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** Opens the file, or standard input for `-` or no file. */
export async function openInput(file: string | undefined): Promise<Readable> {
  if (file === undefined && process.stdin.isTTY)
    throw new UsageError("There is no reply to read. Name a file, pipe text in, or give --text.");
  if (file === undefined || file === "-") return process.stdin;
  return openFile(file, "Check the path, or give the reply itself with --text.");
}

async function readWhole(file: string | undefined, maxBytes: number): Promise<string> {
  const input = await openInput(file);
  const name = input === process.stdin ? "The input" : file;
  const notText = new UsageError(`${name} is not UTF-8 text. Save it as UTF-8, or send it with --attach.`);
  let text = "";
  let size = 0;
  try {
    for await (const piece of readPieces(input, { fatal: true })) {
      if (UNMARKED_UTF16.test(piece)) throw notText;
      if ((size += Buffer.byteLength(piece)) > maxBytes)
        throw new UsageError(`${name} is over the limit of ${maxBytes} bytes. Send it with --attach.`);
      text += piece;
    }
  } catch (error) {
    throw (error as { code?: string }).code === "ERR_ENCODING_INVALID_ENCODED_DATA" ? notText : error;
  }
  return text;
}

function parsePayload(json: string): StructuredPayload {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new UsageError(
      `The payload is not valid JSON: ${(error as Error).message.replaceAll(/\s+/g, " ")}`,
    );
  }
  if (typeof data === "string") return { text: data };
  if (Array.isArray(data))
    throw new UsageError('The payload is a list. Give one object, such as {"text": "…"}.');
  return check(fields(payloadFields), data, "Invalid payload") as StructuredPayload;
}
