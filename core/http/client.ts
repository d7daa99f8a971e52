import type { ChannelContext } from "../contract/define-channel.js";
import { networkFailure, SendError, UNSENT } from "../contract/send-error.js";
import { untilAborted } from "../runtime/waiting.js";
import { encodeBody, encodeFields, type Fields, type RequestBody, WatchedBody } from "./body.js";
import { type Answer, classify, type ErrorTables } from "./classify.js";
import { type Fetch, fetchTransport } from "./fetch-transport.js";
import type { CachedToken } from "./token.js";
import { NotConnected, type Transport, type WireAnswer } from "./transport.js";

/** One platform's API. `ErrorBody` is the shape in which it reports errors. */
export interface HttpOptions<ErrorBody = unknown> extends ErrorTables<ErrorBody> {
  /** What each path is added to. */
  readonly baseUrl: string;
  /** The `Authorization` header, or a {@link cachedToken}. It goes only to URLs under `baseUrl`. */
  readonly auth?: string | (() => string) | CachedToken;
  /** These too go only to URLs under `baseUrl`. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Replaces the network step, proxy included. */
  readonly fetch?: Fetch;
  /** A larger answer is not read. Default 4 MB. */
  readonly maxAnswerBytes?: number;
}

/** One request. */
export interface HttpRequest extends RequestBody {
  /** Pass on the call's own. */
  readonly signal: AbortSignal | undefined;
  readonly query?: Fields;
  readonly headers?: Readonly<Record<string, string>>;
  /** It shows nothing in the chat, as an upload ahead of its message, so a lost answer is retried. A GET always is. */
  readonly harmless?: boolean;
  /** Sends the credentials to a URL outside `baseUrl`. Set it only for a URL that you have checked. */
  readonly trusted?: boolean;
  /** Sees each answer before it is judged, such as to read its rate-limit headers. */
  onAnswer?(answer: Answer): void;
}

const PLAIN_PATH = /^(?:\/[\w:@-][\w:@.-]*)+$/;
const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

/** Makes the client for one channel's calls. It connects on first use, and is closed with the channel. */
export function httpClient<ErrorBody = unknown>(
  context: ChannelContext,
  options: HttpOptions<ErrorBody>,
): HttpClient {
  return new HttpClient(context, options as HttpOptions);
}

/**
 * Each method makes one request to a path, or to a whole URL. It gives the answer's JSON, or throws a `SendError`
 * that says what the failure proves.
 */
export class HttpClient {
  readonly #context: ChannelContext;
  readonly #options: HttpOptions;
  readonly #baseUrl: string;
  readonly #headers: Record<string, string> | undefined;
  #isClosed = false;
  #transport: Transport | undefined;
  #loading: Promise<Transport> | undefined;

  constructor(context: ChannelContext, options: HttpOptions) {
    this.#context = context;
    this.#options = options;
    this.#baseUrl = (URL.parse(options.baseUrl)?.href ?? options.baseUrl).replace(/\/+$/, "");
    this.#headers = checkedHeaders(options.headers);
    this.#transport = options.fetch && fetchTransport(options.fetch);
    context.onClose(() => {
      if (this.#isClosed) return undefined;
      this.#isClosed = true;
      return this.#loading?.then((transport) => transport.close?.(), ignore);
    });
  }

  get<Body = unknown>(path: string, request: HttpRequest): Promise<Body> {
    return this.#json("GET", path, request);
  }

  post<Body = unknown>(path: string, request: HttpRequest): Promise<Body> {
    return this.#json("POST", path, request);
  }

  put<Body = unknown>(path: string, request: HttpRequest): Promise<Body> {
    return this.#json("PUT", path, request);
  }

  patch<Body = unknown>(path: string, request: HttpRequest): Promise<Body> {
    return this.#json("PATCH", path, request);
  }

  delete<Body = unknown>(path: string, request: HttpRequest): Promise<Body> {
    return this.#json("DELETE", path, request);
  }

  /** As the other methods, but it gives the whole answer, which need not be JSON. */
  async request<Body = unknown>(method: string, path: string, request: HttpRequest): Promise<Answer<Body>> {
    const url = this.#urlOf(path, request.query);
    const { auth } = this.#options;
    const base = this.#baseUrl;
    const isOurs = request.trusted || (url.startsWith(base) && "/?".includes(url.charAt(base.length)));
    const answer =
      isOurs && typeof auth === "object"
        ? await this.#exchangeWithToken(method, url, request, auth)
        : await this.#exchange(
            method,
            url,
            request,
            isOurs ? this.#credentials(headerOf(auth as StaticAuth)) : undefined,
          );
    const failure = classify(answer, this.#options, this.#context.clock.now());
    if (failure) throw judged(failure, method, request);
    return answer as Answer<Body>;
  }

  async #json<Body>(method: string, path: string, request: HttpRequest): Promise<Body> {
    const { status, body, isJson, text } = await this.request<Body>(method, path, request);
    if (isJson || text === "") return body;
    const message = `${this.#options.platform} answered ${status} with something that is not JSON.`;
    throw judged(new SendError(message, { kind: "uncertain" }), method, request);
  }

  #urlOf(path: string, query: Fields | undefined): string {
    // Anything unusual is parsed, so that no ".." can pass for a path under `baseUrl`.
    const isPlain = PLAIN_PATH.test(path);
    const url = isPlain
      ? this.#baseUrl + path
      : URL.parse(/^(?:[/?]|$)/.test(path) ? this.#baseUrl + path : path)?.href;
    if (!url?.startsWith("http"))
      throw wrongRequest('A path must start with "/", or be a whole http or https URL.');
    const search = query && encodeFields(query);
    return search ? `${url}${url.includes("?") ? "&" : "?"}${search}` : url;
  }

  async #exchangeWithToken(
    method: string,
    url: string,
    request: HttpRequest,
    cache: CachedToken,
  ): Promise<Answer> {
    for (let isRetry = false; ; isRetry = true) {
      const token = await untilAborted(cache.get(this.#context), request.signal).catch((error: unknown) => {
        if (request.signal?.aborted) throw unsent("The call was aborted before it had a token.");
        throw asHarmless(error instanceof SendError ? error : networkFailure(this.#options.platform, error));
      });
      const answer = await this.#exchange(method, url, request, this.#credentials(`Bearer ${token}`));
      if (answer.status === 401) cache.drop(token);
      if (answer.status !== 401 || isRetry) return answer;
    }
  }

  async #exchange(
    method: string,
    url: string,
    request: HttpRequest,
    credentials: Record<string, string> | undefined,
  ): Promise<Answer> {
    const { maxAnswerBytes = MAX_ANSWER_BYTES } = this.#options;
    if (this.#isClosed) throw wrongRequest("The channel is closed.");
    const transport = this.#transport ?? (await (this.#loading ??= this.#connect()));
    if (request.signal?.aborted) throw unsent("The call was aborted before it left.");
    const { body, headers: described } = encodeBody(request);
    // On Node 20, adding to a copy that a spread has made is some fifty times slower than this.
    const headers = Object.assign({}, described, credentials, checkedHeaders(request.headers));

    let received: WireAnswer;
    try {
      received = await transport.send({ method, url, headers, body, signal: request.signal, maxAnswerBytes });
    } catch (error) {
      throw judged(unanswered(this.#options.platform, error, body), method, request);
    }
    const answer = withJson(received);
    request.onAnswer?.(answer);
    return answer;
  }

  #credentials(authorization: string | undefined): Record<string, string> | undefined {
    return authorization
      ? Object.assign({}, this.#headers, { authorization: checkedValue(authorization) })
      : this.#headers;
  }

  /** Which module this loads is chosen by the package's `imports`, for each runtime. */
  async #connect(): Promise<Transport> {
    const { createTransport } = await import("#pool");
    return (this.#transport = createTransport(this.#context.proxy));
  }
}

/** An id as one segment of a path, which it can then neither leave nor add to. */
export function segment(id: string): string {
  if (/^\.{0,2}$/.test(id)) throw new SendError(`"${id}" is not a valid id.`, { kind: "rejected" });
  return encodeURIComponent(id.toWellFormed());
}

type StaticAuth = Exclude<HttpOptions["auth"], CachedToken>;

function headerOf(auth: StaticAuth): string | undefined {
  return typeof auth === "function" ? auth() : auth;
}

function withJson({ status, headers, text }: WireAnswer): Answer {
  try {
    const body: unknown = JSON.parse(text);
    if (typeof body === "object" && body !== null) return { status, headers, text, body, isJson: true };
  } catch {
    // The status still tells what became of the request.
  }
  return { status, headers, text, body: {}, isJson: false };
}

/** What a request that got no answer proves. One that never left whole cannot have been carried out. */
function unanswered(platform: string, error: unknown, body: WatchedBody | string | undefined): SendError {
  if (error instanceof NotConnected) {
    const { code } = error.cause as { code?: unknown };
    return unsent(`Could not connect to ${platform}${typeof code === "string" ? ` (${code})` : ""}.`);
  }
  const failure = networkFailure(platform, error);
  if (failure.kind === "transient" || typeof body !== "object" || body.isWhole) return failure;
  return unsent(
    body.isUnreadable ? "An attachment could not be read." : `The upload to ${platform} broke off.`,
  );
}

function unsent(message: string): SendError {
  return new SendError(message, { kind: "transient", code: UNSENT });
}

function wrongRequest(message: string): SendError {
  return new SendError(message, { kind: "rejected" });
}

function checkedHeaders(given: HttpRequest["headers"]): Record<string, string> | undefined {
  return (
    given &&
    Object.fromEntries(
      Object.entries(given).map(([name, value]) => [name.toLowerCase(), checkedValue(value)]),
    )
  );
}

function checkedValue(header: string): string {
  if (/^[\t -~\xa0-\xff]*$/.test(header)) return header;
  throw wrongRequest("A header holds a character that HTTP does not allow.");
}

function judged(failure: SendError, method: string, { harmless }: HttpRequest): SendError {
  return harmless || method === "GET" ? asHarmless(failure) : failure;
}

/** Whatever became of a request that shows nothing, making it again doubles nothing. */
function asHarmless(failure: SendError): SendError {
  if (failure.kind !== "uncertain" && !failure.maybeDelivered) return failure;
  return new SendError(failure.message, { ...failure, kind: "transient", maybeDelivered: false });
}

function ignore(): void {}
