import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Receipt, Target, TurnCall } from "replywire";
import { ApiError, shuttingDown } from "./api-error.js";
import { readPieces } from "./body.js";
import { type Call, NDJSON } from "./operation.js";
import { forCaller } from "./receipts.js";
import type { TurnQuery } from "./requests.js";
import { StreamEvents } from "./stream-events.js";
import { type Framing } from "./frames.js";

const FRAMINGS = new Map<string, Framing | "text">([
  ["text/plain", "text"],
  ["text/markdown", "text"],
  [NDJSON, "ndjson"],
  ["application/jsonl", "ndjson"],
  ["text/event-stream", "sse"],
]);

/**
 * Delivers a request's body as one turn to each target, while it arrives. What came before a fault is still delivered,
 * and the error has its `receipt`, or `receipts` for a list of targets.
 */
export async function streamTurn(
  { engine, req, key, maxBodyBytes, stopping }: Call,
  to: Target | Target[],
  { source, priority, ...payload }: TurnQuery,
): Promise<Receipt[]> {
  // Guessing would post events as text, and with them what a tool said.
  const framing = FRAMINGS.get(req.header("content-type")?.split(";")[0]!.trim().toLowerCase() ?? "");
  if (!framing) {
    throw new ApiError(
      "unsupported-type",
      `Set Content-Type to text/plain to stream text, or to ${NDJSON} or text/event-stream to stream events.`,
    );
  }
  const body = readPieces(req.raw, maxBodyBytes, stopping)[Symbol.asyncIterator]();
  // It has no `return`, so the rest can still be read after the engine has let go of it.
  const pieces = { [Symbol.asyncIterator]: () => ({ next: () => body.next() }) };
  const events = framing === "text" ? undefined : new StreamEvents(pieces, framing);

  // The engine takes a stream's error for a cut-off answer. The caller is told of it as well.
  let fault: ApiError | undefined;
  const fail = (error: unknown): never => {
    throw (fault ??= stopping.aborted ? shuttingDown() : ApiError.from(error));
  };
  const text = watched(events ?? pieces, fail);
  const receipts = await engine.broadcast([to].flat(), { ...payload, text }, { source, priority, key });
  await events
    ?.checkEnd()
    .catch(fail)
    .catch(() => {});
  if (!fault) {
    // A turn may end before its body, as a key's repeat does. Most clients read no answer until they have written all.
    await finished(Readable.from(pieces).resume()).catch(() => {});
    return receipts;
  }
  const shown = receipts.map(forCaller);
  const delivered = Array.isArray(to) ? { receipts: shown } : { receipt: shown[0] };
  throw new ApiError(fault.code, fault.message, { ...fault.details, ...delivered });
}

/** The same items, with each error in reading them or in making their calls passed through `fail`. */
async function* watched(
  items: AsyncIterable<unknown>,
  fail: (error: unknown) => never,
): AsyncIterable<unknown> {
  const watchedCall =
    (call: TurnCall): TurnCall =>
    (turn) => {
      try {
        return call(turn);
      } catch (error) {
        return fail(error);
      }
    };
  try {
    for await (const item of items) yield typeof item === "function" ? watchedCall(item as TurnCall) : item;
  } catch (error) {
    fail(error);
  }
}
