import { Api, type ApiClientOptions, InputFile, type RawApi } from "grammy";
import type { TelegramOptions } from "./options.js";
import { customTransport, pooledTransport } from "./transport.js";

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

export function connect({ token, apiRoot, api, fetch }: TelegramOptions, proxy: string | undefined): Client {
  const transport = fetch ? customTransport(fetch) : proxy || !api ? pooledTransport(proxy) : undefined;
  const network = transport && {
    fetch: transport.fetch as unknown as ApiClientOptions["fetch"],
    timeoutSeconds: NO_TIMEOUT_SECONDS,
  };
  const { raw } = api ? adopt(api as Api, network) : new Api(token!, { apiRoot, ...network });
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
