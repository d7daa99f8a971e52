import type { Readable } from "node:stream";
import { type EngineOptions, type StreamedPayload, type StructuredPayload, UsageError } from "replywire";
import { check, DEFAULT_MAX_REPLY_BYTES } from "replywire/schemas";
import { reply as replySchema } from "../server/json-reply.js";
import type { StreamEvents } from "../server/stream-events.js";
import { readAttachments } from "./attachments.js";
import { openFile } from "./open-file.js";
import type { DeliveryFlags, ReplyFlags } from "./options.js";
import { parseJson, readPieces, readWhole } from "./read-text.js";

/** JSON may spend this many bytes on one byte of text. */
const LONGEST_ESCAPE = 6;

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
): Promise<{ reply: StreamedPayload; events?: StreamEvents }> {
  // Some of a stream may have been shown already, so one bad byte is replaced and does not cost the rest.
  const pieces = readPieces(input, { fatal: false });
  const events = flags.events
    ? new (await import("../server/stream-events.js")).StreamEvents(pieces)
    : undefined;
  return { reply: { ...(await withFlags({}, flags, options)), text: events ?? asBytes(pieces) }, events };
}

/** Only in bytes does the engine know an SDK's lines of JSON. As strings they would be posted, reasoning and all. */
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

/** Opens the file, or standard input for `-` or no file. */
export async function openInput(file: string | undefined): Promise<Readable> {
  if (file === undefined && process.stdin.isTTY)
    throw new UsageError("There is no reply to read. Name a file, pipe text in, or give --text.");
  if (file === undefined || file === "-") return process.stdin;
  return openFile(file, "Check the path, or give the reply itself with --text.");
}

function parsePayload(json: string): StructuredPayload {
  const payload = check(replySchema, parseJson(json, "The payload"), "Invalid payload");
  return typeof payload === "string" ? { text: payload } : payload;
}
