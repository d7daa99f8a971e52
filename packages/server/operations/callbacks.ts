import { type Engine, type ReadsCallbacks, UnknownChannel } from "replywire";
import { ApiError, internalError } from "../api-error.js";
import { readText } from "../body.js";
import type { Call, Operation } from "../operation.js";
import { takeReport } from "../receipts.js";

/** Anyone may call, so the body is held to a little more than the largest that a platform sends. */
const MAX_BYTES = 4 * 1024 * 1024;

const CALLBACK = {
  path: "/channels/:name/callback",
  scopes: [],
  query: {},
  answers: { 200: "text" },
  run,
} as const;

export const CALLBACKS: readonly Operation[] = [
  {
    ...CALLBACK,
    id: "verifyCallback",
    method: "GET",
    summary: "Answers the handshake with which WhatsApp tries a callback's URL.",
  },
  {
    ...CALLBACK,
    id: "callback",
    method: "POST",
    summary: "Takes a signed status callback from WhatsApp or Twilio, and writes it into the receipts.",
  },
];

async function run({ engine, req, maxBodyBytes }: Call): Promise<Response> {
  const channel = req.param("name")!;
  const readCallback = await readerOf(engine, channel);
  const { method, headers } = req.raw;
  const body = Buffer.from(await readText(req.raw, Math.min(maxBodyBytes, MAX_BYTES)));
  const callback = readCallback({ method, query: new URL(req.url).searchParams, headers, body });
  if (!callback) throw new ApiError("forbidden", "The platform's signature is missing or wrong.");
  await Promise.all(callback.reports.map((report) => takeReport(engine, { ...report, channel })));
  return new Response(callback.answer, { headers: { "content-type": "text/plain; charset=utf-8" } });
}

/** The caller is not yet known, so a missing channel is answered like one that takes no callbacks. */
async function readerOf(engine: Engine, channel: string): Promise<Required<ReadsCallbacks>["readCallback"]> {
  const reader = await engine
    .withAdapter(channel, (adapter) => (adapter as ReadsCallbacks).readCallback?.bind(adapter))
    .catch((error: unknown) => {
      // Even a `UsageError` is about the tenant's setup here, and not about the request.
      if (!(error instanceof UnknownChannel)) throw internalError(error);
    });
  if (reader) return reader;
  throw new ApiError(
    "not-found",
    "No channel of this name takes callbacks. See its page for the options that it needs.",
  );
}
