import type { Api, ApiClientOptions } from "grammy";
import type { ApiError } from "grammy/types";
import { type Clock, networkFailure, SendError } from "replywire";
import { classify, type FormFile, type HttpClient } from "replywire/http";
import { type Attach, attachTo, bodyOf, type Client, type Files, type Method } from "./client.js";
import { errorTables, isRefusal } from "./errors.js";

/** As long as a timer can run. The core times each call. */
const NO_TIMEOUT_SECONDS = 2_000_000;

/**
 * The client of the host's own grammY bot. Every call passes through the bot's transformers, and then leaves by
 * grammY's network, or by `http` if `isRerouted` (the channel has a `fetch` or a proxy). Uploads also leave by `http`,
 * which spares loading grammY for its `InputFile`, unless the bot has network options of its own.
 */
export function grammyClient(api: object, http: HttpClient, isRerouted: boolean, clock: Clock): Client {
  const host = api as Api;
  const hasOwnNetwork = Boolean(host.options?.fetch ?? host.options?.baseFetchConfig);

  async function call({ raw }: Api, method: Method, params: unknown, signal: AbortSignal): Promise<never> {
    const send = raw[method] as (...args: unknown[]) => Promise<never>;
    try {
      return await (params ? send(params, signal) : send(signal));
    } catch (error) {
      throw failureOf(error, clock.now());
    }
  }

  function overHttp(files: Files, signal: AbortSignal): Api {
    const fetch = async (url: string, { body }: { body: string }): Promise<object> => {
      let refusal: ApiError | undefined;
      const answer = await http
        .post(url, {
          ...bodyOf(JSON.parse(body), files),
          signal,
          onAnswer: (received) => (refusal = isRefusal(received.body) ? received.body : undefined),
        })
        // Transformers expect to see Telegram's refusals as answers.
        .catch((error: unknown) => refusal ?? Promise.reject(error));
      return { json: () => answer };
    };
    const network = {
      fetch: fetch as unknown as ApiClientOptions["fetch"],
      timeoutSeconds: NO_TIMEOUT_SECONDS,
    };
    return twinOf(host, host.constructor as typeof Api, network);
  }

  /** If the host has another copy of grammY, it would not know our `InputFile` for one, so ours makes the call. */
  async function uploadByGrammy(
    method: Method,
    paramsWith: (attach: Attach) => unknown,
    signal: AbortSignal,
  ): Promise<never> {
    const grammy = await import("grammy").catch((error: unknown) => {
      const message = `An upload over the bot's own network needs grammY, which did not load (${String(error)}).`;
      throw new SendError(message, { kind: "rejected" });
    });
    const unread = new Set<FormFile>();
    const params = paramsWith((file) => {
      unread.add(file);
      async function* read(): AsyncGenerator<Uint8Array> {
        yield* file.open();
        unread.delete(file);
      }
      // grammY's build for Node can send a function's bytes again. Its build for the web takes only an iterable.
      return new grammy.InputFile(Object.assign(read, { [Symbol.asyncIterator]: read }), file.name);
    });
    return call(twinOf(host, grammy.Api), method, params, signal).catch((error: SendError) => {
      // Telegram acts only on a whole request, and grammY does not tell how much of one it sent.
      if (error.kind !== "uncertain" || unread.size === 0) throw error;
      throw new SendError("The upload to Telegram broke off.", { kind: "transient" });
    });
  }

  return {
    call: (method, params, signal) => call(isRerouted ? overHttp({}, signal) : host, method, params, signal),
    upload(method, paramsWith, signal) {
      if (!host.token || (hasOwnNetwork && !isRerouted)) return uploadByGrammy(method, paramsWith, signal);
      const files: Files = {};
      return call(overHttp(files, signal), method, paramsWith(attachTo(files)), signal);
    },
  };
}

/** A copy of the host's `Api`, with its options and transformers. A mock that has no token is used as it is. */
function twinOf(host: Api, Class: typeof Api, network?: ApiClientOptions): Api {
  if (!host.token) return host;
  const twin = new Class(host.token, { ...host.options, ...network });
  twin.config.use(...host.config.installedTransformers());
  return twin;
}

/** Errors are told by shape, as the host may have its own copy of grammY. None is passed on, as they hold the token. */
function failureOf(error: unknown, now: number): SendError {
  if (isRefusal(error)) {
    const answer = { status: error.error_code, headers: {}, text: "", body: error, isJson: true };
    return classify(answer, errorTables, now)!;
  }
  // grammY wraps whatever the network threw, and does not call it the cause.
  const cause = (error as { error?: unknown } | undefined)?.error ?? error;
  return cause instanceof SendError ? cause : networkFailure("Telegram", cause);
}
