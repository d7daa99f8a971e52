import type { Readable } from "node:stream";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type EngineOptions, type StreamedPayload, type StructuredPayload, UsageError } from "replywire";
import { check, DEFAULT_MAX_REPLY_BYTES, fields, payloadFields } from "replywire/schemas";
import { readAttachments } from "./attachments.js";
import { openFile } from "./open-file.js";
import type { DeliveryFlags, ReplyFlags } from "./options.js";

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
  if (file !== undefined && flags.text !== undefined)
    throw new UsageError("Give a file or --text, not both.");
  const isFilesAlone = file === undefined && flags.attach && process.stdin.isTTY;
  const limit = maxReplyBytes * (flags.payload ? LONGEST_ESCAPE : 1);
  const name = file === undefined || file === "-" ? "The input" : file;
  const text =
    flags.text ??
    (isFilesAlone ? "" : await readWhole(await openInput(file), name, limit, "Send it with --attach."));
  return withFlags(flags.payload ? parsePayload(text) : { text }, flags, options);
}

/** The reply whose text, or whose events, come from an input as it arrives. */
export async function streamReply(
  input: Readable,
  flags: DeliveryFlags,
  options: EngineOptions,
): Promise<StreamedPayload> {
  const pieces = readPieces(input, { fatal: false });
  const text = flags.events
    ? new (await import("../server/stream-events.js")).StreamEvents(pieces)
    : asBytes(pieces);
  return { ...(await withFlags({}, flags, options)), text };
}

/** In bytes the engine knows an SDK's events, which would otherwise be posted as text, reasoning and all. */
async function* asBytes(pieces: AsyncIterable<string>): AsyncIterable<Uint8Array> {
  for await (const piece of pieces) yield Buffer.from(piece);
}

/** A flag beats the payload's own field. */
async function withFlags(
  payload: StructuredPayload,
  flags: ReplyFlags,
  options: EngineOptions,
): Promise<StructuredPayload> {
  const { replyTo, subject, silent } = flags;
  const [extras, metadata] = (["extras", "metadata"] as const).map((name) =>
    flags[name] === undefined ? undefined : parseJson(flags[name], `--${name}`),
  );
  const attachments = [...(payload.attachments ?? []), ...(await readAttachments(flags.attach, options))];
  const given = {
    replyTo,
    subject,
    silent,
    extras,
    metadata,
    attachments: attachments.length > 0 ? attachments : undefined,
  };
  return {
    ...payload,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
}

/** The text of a file or of standard input, as it arrives. `fatal` refuses bytes that are not text. */
async function* readPieces(input: Readable, { fatal }: { fatal: boolean }): AsyncIterable<string> {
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

/** `what` names the text in an error. */
export function parseJson(json: string, what: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UsageError(`${what} is not valid JSON: ${(error as Error).message.replaceAll(/\s+/g, " ")}`);
  }
}

function parsePayload(json: string): StructuredPayload {
  const data = parseJson(json, "The payload");
  if (typeof data === "string") return { text: data };
  if (Array.isArray(data))
    throw new UsageError('The payload is a list. Give one object, such as {"text": "…"}.');
  return check(fields(payloadFields), data, "Invalid payload") as StructuredPayload;
}
