import { Api, type ApiClientOptions, InputFile } from "grammy";
import type { ApiError } from "grammy/types";
import { type Clock, networkFailure, SendError } from "replywire";
import { classify, type FormFile, type HttpClient } from "replywire/http";
import type { Client, Method } from "./client.js";
import { errorTables, isRefusal } from "./errors.js";

/** What grammY passes to its `fetch`. Its signal is a look-alike, which the standard `fetch` throws on. */
interface GrammyRequest {
  readonly headers: { readonly "content-type": string };
  readonly body: string | AsyncIterable<Uint8Array>;
  readonly signal: AbortSignal;
}

/** As long as a timer can run. The core times each call. */
const NO_TIMEOUT_SECONDS = 2_000_000;

/** The client of the host's own grammY bot. Its calls go over `http` if given, else over the bot's own network. */
export function grammyClient(api: object, http: HttpClient | undefined, clock: Clock): Client {
  const { raw } = adopt(api as Api, http && networkOver(http));

  const call = async (method: Method, params: unknown, signal: AbortSignal): Promise<never> => {
    const send = raw[method] as (...args: unknown[]) => Promise<never>;
    try {
      return await (params ? send(params, signal) : send(signal));
    } catch (error) {
      throw failureOf(error, clock.now());
    }
  };

  return {
    call,
    async upload(method, paramsWith, signal): Promise<never> {
      const unread = new Set<FormFile>();
      const params = paramsWith((file) => {
        unread.add(file);
        return new InputFile(() => read(file, () => unread.delete(file)), file.name);
      });
      return call(method, params, signal).catch((error: SendError) => {
        // Telegram acts only on a whole request, and grammY does not tell how much of one it sent.
        if (error.kind !== "uncertain" || unread.size === 0) throw error;
        throw new SendError("The upload to Telegram broke off.", { kind: "transient" });
      });
    },
  };
}

async function* read(file: FormFile, onEnd: () => void): AsyncGenerator<Uint8Array> {
  yield* file.open();
  onEnd();
}

/** It goes by shape, as the host may have its own copy of grammY. Only words are kept: its errors hold the token. */
function failureOf(error: unknown, now: number): SendError {
  if (isRefusal(error)) {
    const answer = { status: error.error_code, headers: {}, text: "", body: error, isJson: true };
    return classify(answer, errorTables, now)!;
  }
  // grammY wraps whatever the network threw, and does not call it the cause.
  const cause = (error as { error?: unknown } | undefined)?.error ?? error;
  return cause instanceof SendError ? cause : networkFailure("Telegram", cause);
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

function networkOver(http: HttpClient): ApiClientOptions {
  const fetch = async (url: string, { headers, body, signal }: GrammyRequest): Promise<object> => {
    const controller = new AbortController();
    signal.addEventListener("abort", () => controller.abort());
    if (signal.aborted) controller.abort();
    const mimeType = headers["content-type"];
    let refusal: ApiError | undefined;
    const answer = await http
      .post(url, {
        headers: { "content-type": mimeType },
        bytes: typeof body === "string" ? body : { mimeType, open: () => body },
        signal: controller.signal,
        onAnswer: (received) => (refusal = isRefusal(received.body) ? received.body : undefined),
      })
      // The host's transformers expect to see Telegram's refusals as answers.
      .catch((error: unknown) => refusal ?? Promise.reject(error));
    return { json: () => answer };
  };
  return { fetch: fetch as unknown as ApiClientOptions["fetch"], timeoutSeconds: NO_TIMEOUT_SECONDS };
}
