import type { Readable } from "node:stream";
import { SendError } from "replywire";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import type { TelegramOptions } from "./options.js";

/** What grammY passes to its `fetch`. Its signal is a look-alike, which the standard `fetch` throws on. */
interface GrammyRequest {
  readonly headers: { readonly "content-type": string };
  readonly body: string | Readable;
  readonly signal: AbortSignal;
}

/** All that grammY reads of a response. */
interface Answer {
  json(): unknown;
}

/** The network under grammY. */
export interface Transport {
  fetch(url: string, request: GrammyRequest): Promise<Answer>;
  close?(): Promise<void>;
}

/** The core times each call, and allows a large upload longer than undici would. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/** Kept-alive connections, at half the CPU of grammY's own client. */
export function pooledTransport(proxy: string | undefined): Transport {
  const pool = proxy ? new ProxyAgent({ uri: proxy, ...NO_TIMEOUTS }) : new Agent(NO_TIMEOUTS);
  return {
    fetch: (url, request) => new Promise((resolve, reject) => post(pool, url, request, resolve, reject)),
    close: () => pool.destroy(),
  };
}

/** An answer is a few bytes of JSON, so it is gathered here, without the stream that `pool.request` would make. */
function post(
  pool: Dispatcher,
  url: string,
  { headers, body, signal }: GrammyRequest,
  resolve: (answer: Answer) => void,
  reject: (error: Error) => void,
): void {
  const pathStart = url.indexOf("/", "https://".length);
  const chunks: Buffer[] = [];
  let hasLeft = false;
  let status = 0;
  let retryAfter: unknown;
  pool.dispatch(
    {
      origin: url.slice(0, pathStart),
      path: url.slice(pathStart),
      method: "POST",
      headers: { "content-type": headers["content-type"] },
      body,
    },
    {
      onRequestStart(controller) {
        hasLeft = true;
        const abort = (): void => controller.abort(new Error("The call was aborted."));
        if (signal.aborted) abort();
        else signal.addEventListener("abort", abort);
      },
      onResponseStart(_, statusCode, responseHeaders) {
        status = statusCode;
        retryAfter = responseHeaders["retry-after"];
      },
      onResponseData: (_, chunk) => void chunks.push(chunk),
      onResponseEnd: () => resolve(answerOf(status, retryAfter, Buffer.concat(chunks).toString())),
      onResponseError: (_, error) => reject(hasLeft ? error : neverLeft(error)),
    },
  );
}

/** A reset during the TLS handshake, or a proxy that opens no tunnel, looks like any other lost connection. */
function neverLeft({ code = "no connection" }: NodeJS.ErrnoException): SendError {
  return new SendError(`Could not connect to Telegram (${code}).`, { kind: "transient" });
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
function answerOf(status: number, retryAfter: unknown, text: string): Answer {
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
