import { createHash, createHmac, randomUUID } from "node:crypto";
import {
  type Adapter,
  type Capabilities,
  type ChannelContext,
  type ChannelPlugin,
  defineChannel,
} from "replywire";
import { httpClient } from "replywire/http";
import { eventOf, type Happening, render, type WebhookBody } from "./events.js";
import { extrasSchema, optionsSchema, type WebhookOptions } from "./options.js";

/** With the rest of an event, this is within the 100 kB that Express reads by default. */
const MAX_TEXT_BYTES = 90_000;
const MAX_FILE_BYTES = 5_000_000;
const CHECK_SECRET =
  "Check that the receiver has the same secret, and verifies the body before it parses it.";

/** Posts each message as a [Standard Webhook](https://www.standardwebhooks.com). `to` is passed on, whatever it is. */
export const webhook: ChannelPlugin<WebhookOptions, Adapter<WebhookBody>> = defineChannel({
  name: "webhook",
  options: optionsSchema,
  extras: extrasSchema,
  create,
});

function create(options: WebhookOptions, context: ChannelContext): Adapter<WebhookBody> {
  const { url, secret, fetch } = options;
  const keys = [secret].flat().map((each) => Buffer.from(each.slice("whsec_".length), "base64"));
  const api = httpClient(context, {
    platform: "The webhook",
    baseUrl: url,
    fetch,
    statuses: {
      400: { cure: CHECK_SECRET },
      401: { cure: CHECK_SECRET },
      410: { cure: "The receiver wants no more events at this URL." },
    },
  });

  async function post({ type, data }: Happening, key: string, signal: AbortSignal): Promise<string> {
    // An id must hold no full stop, and a key may.
    const id = `msg_${createHash("sha256").update(key).digest("base64url")}`;
    const now = new Date(context.clock.now());
    const seconds = String(Math.floor(now.getTime() / 1000));
    const body = JSON.stringify({ type, timestamp: now, data });
    const signatures = keys.map(
      (signingKey) =>
        `v1,${createHmac("sha256", signingKey).update(`${id}.${seconds}.`).update(body).digest("base64")}`,
    );
    const headers = {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": seconds,
      "webhook-signature": signatures.join(" "),
    };
    // The very bytes that were signed are sent, and any 2xx will do, whether or not it is JSON.
    await api.request("POST", url, { bytes: body, headers, signal });
    return id;
  }

  return {
    capabilities: capabilitiesOf(options),
    render,
    send: async (part, call) => ({
      messageIds: [await post(await eventOf(part, call), call.key, call.signal)],
    }),
    async check(signal) {
      await post({ type: "endpoint.checked", data: {} }, randomUUID(), signal);
      return new URL(url).host;
    },
  };
}

function capabilitiesOf({
  idempotent = false,
  maxTextBytes = MAX_TEXT_BYTES,
  maxFileBytes = MAX_FILE_BYTES,
}: WebhookOptions): Capabilities {
  const file = { maxBytes: maxFileBytes, album: "files" };
  return {
    maxLength: maxTextBytes,
    streaming: "off",
    idempotent,
    replies: true,
    subject: true,
    math: true,
    silent: true,
    linkPreview: true,
    standaloneExtras: ["receipt"],
    media: {
      kinds: { image: file, animation: file, video: file, audio: file, voice: file, document: file },
      maxCaptionLength: maxTextBytes,
      maxAlbumBytes: maxFileBytes,
      altText: true,
    },
    buttons: { perRow: Infinity, withMedia: "any" },
    polls: { maxQuestionLength: Infinity, maxOptionLength: Infinity, maxOptions: Infinity },
  };
}
