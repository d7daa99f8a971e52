import { Api, type ApiClientOptions, InputFile, type RawApi, type Transformer } from "grammy";
import { KINDS } from "./media-sender.js";
import type { TelegramOptions } from "./options.js";
import { customTransport, pooledTransport, type Transport } from "./transport.js";

type Method = keyof RawApi;

/** grammY, ready to call. This module loads it and undici, so it is imported only once a call is due. */
export interface Client {
  call<M extends Method>(
    method: M,
    payload: Parameters<RawApi[M]>[0] | undefined,
    signal: AbortSignal,
  ): ReturnType<RawApi[M]>;
  upload(open: () => AsyncIterable<Uint8Array>, name: string): InputFile;
  close(): Promise<void> | undefined;
}

/** As long as a timer can run. The core times each call. */
const NO_TIMEOUT_SECONDS = 2_000_000;
const UPLOADS = new Set(["sendMediaGroup", ...Object.values(KINDS).map(({ method }) => method)]);
const JSON_HEADERS = { "content-type": "application/json" };

export function connect(
  { token, apiRoot = "https://api.telegram.org", api, fetch }: TelegramOptions,
  proxy: string | undefined,
): Client {
  const transport = fetch ? customTransport(fetch) : proxy || !api ? pooledTransport(proxy) : undefined;
  const network = transport && {
    fetch: transport.fetch as unknown as ApiClientOptions["fetch"],
    timeoutSeconds: NO_TIMEOUT_SECONDS,
  };
  const { raw, config } = api ? adopt(api as Api, network) : new Api(token!, { apiRoot, ...network });
  if (!api && !fetch) config.use(postDirectly(transport!, `${apiRoot}/bot${token}/`));
  return {
    call: (method, payload, signal) => {
      const send = raw[method] as (...args: unknown[]) => never;
      return payload ? send(payload, signal) : send(signal);
    },
    upload: (open, name) => new InputFile(open, name),
    close: () => transport?.close?.(),
  };
}

/**
 * Hands calls that carry no file straight to the network. grammY would search each payload for files, serialize
 * it through a replacer, and set up a timer and a signal of its own, none of which such a call needs.
 */
function postDirectly(transport: Transport, baseUrl: string): Transformer {
  return (next, method, payload, signal) => {
    if (UPLOADS.has(method)) return next(method, payload, signal);
    const request = { headers: JSON_HEADERS, body: JSON.stringify(payload), signal: signal as AbortSignal };
    return transport.fetch(baseUrl + method, request).then((answer) => answer.json() as never);
  };
}

/**
 * The host's `Api`, or a twin with its token, options and transformers. A twin is needed to go over another
 * network, and where the host has its own copy of grammY, which would not know our `InputFile` for one.
 */
function adopt(given: Api, network: ApiClientOptions | undefined): Api {
  const { token, options, config } = given;
  if (!token || (given instanceof Api && !network)) return given;
  const twin = new Api(token, { ...options, ...network });
  twin.config.use(...config.installedTransformers());
  return twin;
}
