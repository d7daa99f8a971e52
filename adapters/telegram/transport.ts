import type { Readable } from "node:stream";
import { Agent, ProxyAgent } from "undici";
import type { TelegramOptions } from "./options.js";

/** What grammY passes to its `fetch`. Its signal is a look-alike, which the standard `fetch` throws on. */
interface GrammyRequest {
  readonly headers: { readonly "content-type": string };
  readonly body: string | Readable;
  readonly signal: AbortSignal;
}

/** The network under grammY, which reads nothing of a response but `json()`. */
export interface Transport {
  fetch(url: string, request: GrammyRequest): Promise<{ json(): unknown }>;
  close?(): Promise<void>;
}

/** The core times each call, and allows a large upload longer than undici would. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/** Kept-alive connections, at half the CPU of grammY's own client. */
export function pooledTransport(proxy: string | undefined): Transport {
  const pool = proxy ? new ProxyAgent({ uri: proxy, ...NO_TIMEOUTS }) : new Agent(NO_TIMEOUTS);
  return {
    async fetch(url, { headers, body, signal }) {
      const pathStart = url.indexOf("/", "https://".length);
      const response = await pool.request({
        origin: url.slice(0, pathStart),
        path: url.slice(pathStart),
        method: "POST",
        headers: { "content-type": headers["content-type"] },
        body,
        signal,
      });
      return answerOf(response.statusCode, response.headers["retry-after"], await response.body.text());
    },
    close: () => pool.destroy(),
  };
}

/** The host's own `fetch`, given a request that any standard one takes. */
export function customTransport(fetch: NonNullable<TelegramOptions["fetch"]>): Transport {
  return {
    async fetch(url, { headers, body, signal }) {
      const controller = new AbortController();
      signal.addEventListener("abort", () => controller.abort());
      if (signal.aborted) controller.abort();
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": headers["content-type"] },
        body,
        duplex: "half",
        // To be able to follow a redirect, `fetch` would keep a whole upload in memory.
        redirect: "error",
        signal: controller.signal,
      });
      return answerOf(response.status, response.headers.get("retry-after"), await response.text());
    },
  };
}

/** grammY ignores the status. A proxy's 4xx proves that nothing was posted, so it is put in Telegram's form. */
function answerOf(status: number, retryAfter: unknown, text: string): { json(): unknown } {
  const isProxyRefusal = status >= 300 && status < 500 && !text.includes('"error_code"');
  return {
    json: () =>
      isProxyRefusal
        ? {
            ok: false,
            error_code: status,
            description: `HTTP ${status}`,
            parameters: { retry_after: Number(retryAfter) || undefined },
          }
        : JSON.parse(text),
  };
}
