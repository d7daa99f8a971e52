import { type CheckedPayload, checkPayload, type Payload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import type { Address } from "../contract/target.js";
import type { Destination } from "../pipeline/channel-pipeline.js";
import { isReplyStream, openStream, type ReplyStream } from "../stream/reply-stream.js";
import { tellProgress } from "./broadcast.js";
import type { BroadcastOptions, StreamedPayload } from "./call-options.js";
import type { EngineParts } from "./engine.js";

/** A reply's payload, and the stream that its text comes from if it has one. */
export function checkReply(reply: Payload | ReplyStream | StreamedPayload): {
  stream?: ReplyStream;
  payload: CheckedPayload;
} {
  if (isReplyStream(reply)) return { stream: reply, payload: { text: "" } };
  const text = (reply as Partial<StreamedPayload> | null)?.text;
  return isReplyStream(text)
    ? { stream: text, payload: checkPayload({ ...(reply as object), text: "" }) }
    : { payload: checkPayload(reply as Payload) };
}

/** Writes a stream to each target as a turn. The payload's flags hold from the first message, and the rest of it goes at the end. */
export function sendStream(
  { calls, turns, observer }: EngineParts,
  addresses: readonly Address[],
  given: ReplyStream,
  { replyTo, silent, linkPreview, subject, extras, metadata, ...rest }: CheckedPayload,
  options: BroadcastOptions,
): Promise<Receipt[]> {
  const stream = openStream(given);
  const flags = { replyTo: replyTo?.toString(), silent, linkPreview, subject, extras, metadata };
  const payload = Object.values(rest).some(Boolean) ? rest : undefined;
  const settings = { ...options, ...flags, onEvent: options.onEvent, payload };
  const report = async (ended: Promise<Receipt>, index: number): Promise<Receipt> => {
    const receipt = await calls.trace("stream", addresses[index]!, () => ended);
    tellProgress(options, receipt, index, observer);
    return receipt;
  };
  const pipe = (destinations: Destination[]): Promise<Receipt[]> =>
    Promise.all(turns.pipe(stream, destinations, settings).map(report));
  return calls.useAll(addresses, pipe).catch((error: unknown) => {
    stream.cancel();
    throw error;
  });
}
