import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { FetchFunction, Logger, WebClient } from "@slack/web-api";
import { type Attachment, networkFailure } from "replywire";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { type Answer, classifyAnswer, classifyUpload } from "./classify-error.js";

/** Where and as whom to connect. */
export interface Account {
  readonly token: string;
  readonly apiUrl: string;
  readonly proxy: string | undefined;
}

/** A call in flight. */
interface Exchange {
  readonly signal: AbortSignal;
  answer?: Answer;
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

  async call<Result>(method: string, params: Record<string, unknown>, signal: AbortSignal): Promise<Result> {
    // The SDK takes no signal for a call. A fragment, which is never sent, tells `fetch` whose request it has.
    const fragment = `#${this.#calls++}`;
    const exchange: Exchange = { signal };
    this.#exchanges.set(fragment, exchange);
    try {
      return (await this.#client.apiCall(method + fragment, params)) as Result;
    } catch (error) {
      throw exchange.answer ? classifyAnswer(method, exchange.answer) : networkFailure("Slack", error);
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
    if (answer.status !== 200) throw classifyUpload(answer);
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  readonly #fetch: FetchFunction = async (address, init) => {
    const url = String(address);
    const exchange = this.#exchanges.get(url.slice(url.lastIndexOf("#")))!;
    exchange.answer = await this.#post(url, init?.headers, init?.body as string, exchange.signal);
    const { status, headers, text } = exchange.answer;
    return {
      ok: status === 200,
      status,
      statusText: "",
      url,
      headers: { get: (name) => headers[name]?.toString() ?? null, entries: () => [] },
      text: async () => text,
      json: async () => JSON.parse(text),
      arrayBuffer: () => new Blob([text]).arrayBuffer(),
    };
  };

  async #post(
    url: string,
    headers: Record<string, string> | undefined,
    body: string | Readable,
    signal: AbortSignal,
  ): Promise<Answer> {
    const { origin, pathname, search } = new URL(url);
    const path = pathname + search;
    const response = await this.#dispatcher.request({ origin, path, method: "POST", headers, body, signal });
    return { status: response.statusCode, headers: response.headers, text: await response.body.text() };
  }

  /** Whether a URL is on the API's own host or under it, and so may be shown the token. */
  #isSlack(url: string): boolean {
    const [api, other] = [new URL(this.#client.slackApiUrl), new URL(url)];
    return other.protocol === api.protocol && `.${other.host}`.endsWith(`.${api.host}`);
  }
}
