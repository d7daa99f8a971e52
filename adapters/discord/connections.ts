import { Agent, type Dispatcher, ProxyAgent, request } from "undici";
import type { Answer } from "./calls.js";

/** A request as the SDK builds it. */
interface Init {
  readonly method?: string;
  readonly headers?: unknown;
  readonly body?: unknown;
}

/** One channel's own connections, direct or through the deployment's proxy. */
export class Connections {
  readonly #dispatcher: Dispatcher;

  constructor(proxy: string | undefined) {
    this.#dispatcher = proxy ? new ProxyAgent(proxy) : new Agent();
  }

  /** Sends a request and reads its whole answer. */
  async exchange(url: string, init: Init, signal: AbortSignal): Promise<Answer> {
    let headers = init.headers as Record<string, string>;
    let body = init.body as string | Uint8Array | FormData | undefined;
    if (body instanceof FormData) {
      // The SDK fills Node's own FormData, and undici encodes only its own.
      const form = new Response(body);
      headers = { ...headers, "Content-Type": form.headers.get("content-type")! };
      body = new Uint8Array(await form.arrayBuffer());
    }
    const response = await request(url, {
      method: init.method,
      headers,
      body,
      signal,
      dispatcher: this.#dispatcher,
    });
    return {
      status: response.statusCode,
      headers: response.headers,
      body: asObject(await response.body.text()),
    };
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }
}

function asObject(text: string): Answer["body"] {
  try {
    return text.trimStart().startsWith("{") ? JSON.parse(text) : {};
  } catch {
    return {};
  }
}
