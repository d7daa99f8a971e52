import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { FetchFunction, Logger, WebClient } from "@slack/web-api";
import { type Attachment, networkFailure, SendError } from "replywire";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { classifyError } from "./classify-error.js";

/** Where and as whom to connect. */
export interface Account {
  readonly token: string;
  readonly apiUrl: string;
  readonly proxy: string | undefined;
}

/** A call in flight. */
interface Exchange {
  readonly signal: AbortSignal;
  status?: number;
}

const ignore = (): void => {};
/** The SDK would print requests and Slack's remarks on them to the console. Failures reach the receipt. */
const SILENT = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => "error",
} as Logger;

/** The one seam around Slack's SDK. Each call is tried once, can be aborted, and fails with a `SendError`. */
export class Connection {
  readonly #client: WebClient;
  readonly #dispatcher: Dispatcher;
  readonly #exchanges = new Map<string, Exchange>();
  #calls = 0;

  constructor(Client: typeof WebClient, { token, apiUrl, proxy }: Account) {
    this.#dispatcher = proxy ? new ProxyAgent(proxy) : new Agent();
    this.#client = new Client(token, {
      slackApiUrl: apiUrl,
      retryConfig: { retries: 0 },
      rejectRateLimitedCalls: true,
      // In the SDK's queue, calls that hang would hold up other conversations.
      maxRequestConcurrency: Infinity,
      logger: SILENT,
      fetch: this.#fetch,
    });
  }

  async call<Answer>(method: string, params: Record<string, unknown>, signal: AbortSignal): Promise<Answer> {
    // The SDK takes no signal for a call. A fragment, which is never sent, tells `fetch` whose request it has.
    const fragment = `#${this.#calls++}`;
    const exchange: Exchange = { signal };
    this.#exchanges.set(fragment, exchange);
    try {
      return (await this.#client.apiCall(method + fragment, params)) as Answer;
    } catch (error) {
      throw classifyError(method, error, exchange.status);
    } finally {
      this.#exchanges.delete(fragment);
    }
  }

  /** Streams a file in the form that the SDK sends. The SDK itself would hold several copies in memory. */
  async upload(url: string, file: Attachment, signal: AbortSignal): Promise<void> {
    const boundary = randomUUID();
    const head = `--${boundary}\r\nContent-Disposition: form-data; name="body"; filename="file"\r\nContent-Type: application/octet-stream\r\n\r\n`;
    const tail = `\r\n--${boundary}--\r\n`;
    async function* form(): AsyncIterable<Uint8Array | string> {
      yield head;
      yield* file.open();
      yield tail;
    }
    const headers = {
      "content-type": `multipart/form-data; boundary=${boundary}`,
      "content-length": String(head.length + file.size + tail.length),
      ...(this.#isSlack(url) && { authorization: `Bearer ${this.#client.token}` }),
    };
    const body = Readable.from(form(), { objectMode: false });
    const answer = await this.#post(url, headers, body, signal).catch((error: unknown) => {
      throw networkFailure("Slack", error);
    });
    await answer.body.dump();

    const status = answer.statusCode;
    if (status === 200) return;
    const message = `Slack answered an upload with HTTP ${status}.`;
    if (status === 429 || status >= 500) {
      const retryAfterMs = Number(answer.headers["retry-after"]) * 1000 || undefined;
      throw new SendError(message, { kind: status === 429 ? "rate-limited" : "transient", retryAfterMs });
    }
    throw new SendError(message, { kind: "unsupported", refused: status === 413 ? "file" : "media" });
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  readonly #fetch: FetchFunction = async (address, init) => {
    const url = String(address);
    const exchange = this.#exchanges.get(url.slice(url.lastIndexOf("#")))!;
    const { statusCode, headers, body } = await this.#post(
      url,
      init?.headers,
      init?.body as string,
      exchange.signal,
    );
    exchange.status = statusCode;
    // Read here, since the SDK leaves the body of a 429 unread, and its connection with it.
    const text = await body.text();
    return {
      ok: statusCode === 200,
      status: statusCode,
      statusText: "",
      url,
      headers: { get: (name) => headers[name]?.toString() ?? null, entries: () => [] },
      text: async () => text,
      json: async () => JSON.parse(text),
      arrayBuffer: () => new Blob([text]).arrayBuffer(),
    };
  };

  #post(
    url: string,
    headers: Record<string, string> | undefined,
    body: string | Readable,
    signal: AbortSignal,
  ): Promise<Dispatcher.ResponseData> {
    const { origin, pathname, search } = new URL(url);
    return this.#dispatcher.request({
      origin,
      path: pathname + search,
      method: "POST",
      headers,
      body,
      signal,
    });
  }

  /** Whether a URL is on the API's own host or under it, and so may be shown the token. */
  #isSlack(url: string): boolean {
    const [api, other] = [new URL(this.#client.slackApiUrl), new URL(url)];
    return other.protocol === api.protocol && `.${other.host}`.endsWith(`.${api.host}`);
  }
}
