import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { onAbort } from "../runtime/waiting.js";
import { NotConnected, type Transport, unread, type WireAnswer, type WireRequest } from "./transport.js";

const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };
/** undici tells only in words that a proxy wants other credentials for a tunnel. */
const PROXY_REFUSAL = /^Proxy response \((407)\)/;
const decoder = new TextDecoder();

/** By proxy. Channels share their connections, so ten thousand tenants of one platform need no more than one. */
const pools = new Map<string | undefined, { readonly pool: Dispatcher; users: number }>();

/** The transport on Node: kept-alive connections, at a seventh of the CPU of the global `fetch`. */
export function createTransport(proxy: string | undefined): Transport {
  const shared = pools.get(proxy) ?? {
    pool: proxy ? new ProxyAgent({ uri: proxy, ...NO_TIMEOUTS }) : new Agent(NO_TIMEOUTS),
    users: 0,
  };
  pools.set(proxy, shared);
  shared.users++;
  const closing = new AbortController();
  return {
    send: (request) => dispatch(shared.pool, request, closing.signal),
    async close() {
      closing.abort(new Error("The channel was closed."));
      if (--shared.users > 0) return;
      pools.delete(proxy);
      await shared.pool.destroy();
    },
  };
}

/** An answer is small, so it is gathered here, without the stream that `pool.request` would make. */
function dispatch(pool: Dispatcher, request: WireRequest, closed: AbortSignal): Promise<WireAnswer> {
  const { method, url, body, signal, maxAnswerBytes } = request;
  const pathStart = url.indexOf("/", "https://".length);
  const chunks: Buffer[] = [];
  let size = 0;
  let status = 0;
  let headers: WireAnswer["headers"] = {};
  let connected: Dispatcher.DispatchController | undefined;

  return new Promise((resolve, reject) => {
    let reason: Error | undefined;
    const stopListening = (): void => {
      stopForCall();
      stopForChannel();
    };
    const fail = (error: Error): void => {
      stopListening();
      const proxyStatus = PROXY_REFUSAL.exec(error.message)?.[1];
      if (proxyStatus) return resolve({ status: Number(proxyStatus), headers: {}, text: "" });
      // A reset in the TLS handshake, or a proxy that opens no tunnel, looks like any other lost connection.
      reject(connected ? error : new NotConnected("No connection was made.", { cause: error }));
    };
    const abort = (): void => {
      reason ??= signal?.reason ?? closed.reason;
      if (connected) connected.abort(reason!);
      else fail(reason!);
    };
    if (signal?.aborted || closed.aborted)
      return reject(new NotConnected("No connection was made.", { cause: signal?.reason ?? closed.reason }));
    const stopForCall = onAbort(signal, abort);
    const stopForChannel = onAbort(closed, abort);

    pool.dispatch(
      {
        origin: url.slice(0, pathStart),
        path: url.slice(pathStart),
        method,
        headers: request.headers,
        body: body as Dispatcher.DispatchOptions["body"],
      },
      {
        onRequestStart(controller) {
          connected = controller;
          if (reason) abort();
        },
        onResponseStart(_, statusCode, received) {
          status = statusCode;
          headers = received as WireAnswer["headers"];
        },
        onResponseData(controller, chunk) {
          if ((size += chunk.length) <= maxAnswerBytes) return void chunks.push(chunk);
          resolve(Promise.resolve({ status, headers }).then(unread));
          controller.abort(new Error("The answer is too large."));
        },
        onResponseEnd() {
          stopListening();
          resolve({ status, headers, text: decoder.decode(Buffer.concat(chunks)) });
        },
        onResponseError: (_, error) => fail(error),
      },
    );
  });
}
