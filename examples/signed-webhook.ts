// A channel plugin that posts each message as a Standard Webhook: https://www.standardwebhooks.com
import { createHash, createHmac } from "node:crypto";
import { defineChannel } from "replywire";
import { httpClient } from "replywire/http";
import { z } from "zod";

export const signedWebhook = defineChannel({
  name: "signed-webhook",
  options: z.strictObject({
    url: z.url({ protocol: /^https?$/ }),
    secret: z.string().regex(/^whsec_[A-Za-z0-9+/]{32,86}={0,2}$/, "expected whsec_ and a key in base64"),
  }),
  create({ url, secret }, context) {
    const signingKey = Buffer.from(secret.slice("whsec_".length), "base64");
    const api = httpClient(context, { platform: "The webhook", baseUrl: url });
    return {
      // The standard has receivers drop an id that they have seen, so a lost answer is safe to retry.
      capabilities: { maxLength: 4000, replies: true, idempotent: true },
      async send({ body: text, replyTo }, { to, thread, key, signal }) {
        // An id must hold no full stop, and a key may.
        const id = `msg_${createHash("sha256").update(key).digest("base64url")}`;
        const now = new Date(context.clock.now());
        const seconds = String(Math.floor(now.getTime() / 1000));
        const data = { to, thread, replyTo, text };
        const body = JSON.stringify({ type: "message.sent", timestamp: now, data });
        const signed = createHmac("sha256", signingKey).update(`${id}.${seconds}.${body}`);
        const headers = {
          "content-type": "application/json",
          "webhook-id": id,
          "webhook-timestamp": seconds,
          "webhook-signature": `v1,${signed.digest("base64")}`,
        };
        // The very bytes that were signed are sent, and any 2xx will do, whether or not it is JSON.
        await api.request("POST", url, { bytes: body, headers, signal });
        return { messageIds: [id] };
      },
    };
  },
});
