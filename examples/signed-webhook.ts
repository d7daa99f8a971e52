// A channel plugin that posts each message as a Standard Webhook: https://www.standardwebhooks.com
import { createHash, createHmac } from "node:crypto";
import { defineChannel, type FailureKind, networkFailure, SendError } from "replywire";
import { Agent, ProxyAgent, request } from "undici";
import { z } from "zod";

export const signedWebhook = defineChannel({
  name: "signed-webhook",
  options: z.strictObject({
    url: z.url({ protocol: /^https?$/ }),
    secret: z.string().regex(/^whsec_[A-Za-z0-9+/]{32,86}={0,2}$/, "expected whsec_ and a key in base64"),
  }),
  create({ url, secret }, { clock, proxy }) {
    const signingKey = Buffer.from(secret.slice("whsec_".length), "base64");
    const dispatcher = proxy ? new ProxyAgent(proxy) : new Agent();
    return {
      // The standard has receivers drop an id that they have seen, so a lost answer is safe to retry.
      capabilities: { maxLength: 4000, replies: true, idempotent: true },
      async send({ body: text, replyTo }, { to, thread, key, signal }) {
        // An id must hold no full stop, and a key may.
        const id = `msg_${createHash("sha256").update(key).digest("base64url")}`;
        const now = new Date(clock.now());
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
        const answer = await request(url, { method: "POST", headers, body, signal, dispatcher }).catch(
          (error: unknown) => Promise.reject(networkFailure("the webhook", error)),
        );
        await answer.body.dump();
        if (answer.statusCode < 300) return { messageIds: [id] };

        const wait = String(answer.headers["retry-after"]);
        throw new SendError(`The webhook answered ${answer.statusCode}.`, {
          kind: kindOf(answer.statusCode),
          retryAfterMs: Number(wait) * 1000 || Date.parse(wait) - now.getTime() || undefined,
        });
      },
      close: () => dispatcher.close(),
    };
  },
});

function kindOf(status: number): FailureKind {
  if (status === 429) return "rate-limited";
  if (status === 408 || status >= 500) return status === 504 ? "uncertain" : "transient";
  return [400, 413, 422].includes(status) ? "unsupported" : "rejected";
}
