import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Hono, type HonoRequest } from "hono";
import { type Engine, type Logger, UnknownChannel, UsageError } from "replywire";
import { check, fields, given, positive } from "replywire/schemas";
import * as v from "valibot";
import { type ApiToken, authenticator, Caller, tokenSchema, tokensSchema } from "./access.js";
import { ApiError, shuttingDown } from "./api-error.js";
import { Metrics } from "./metrics.js";
import { openApiDocument } from "./openapi.js";
import { KEY_HEADER, type Operation } from "./operation.js";
import { OPERATIONS } from "./operations.js";
import type { Service } from "./service.js";
import { webChannelOf } from "./web-channels.js";

/** Who may call the API. There must be at least one token. */
export interface AccessOptions {
  /** What callers send as `Authorization: Bearer …`. Whoever has it can do everything, on every channel. */
  readonly token?: string;
  /** More tokens, each of which may be limited to some channels, and to sending or operating. */
  readonly tokens?: readonly ApiToken[];
}

/** Options of {@link createApi}. */
export interface ApiOptions extends AccessOptions {
  /** The largest request body, streamed or not. Default 16 MiB. */
  readonly maxBodyBytes?: number;
  /** How long `close` waits for requests in flight before it ends their turns. Default 15 s. */
  readonly graceMs?: number;
  /** Hears the causes of 5xx answers, which callers are not told. */
  readonly logger?: Logger;
}

/** An engine's HTTP API. */
export interface Api {
  readonly fetch: (request: Request) => Response | Promise<Response>;
  /** Replaces who may call it. Requests in flight go on. If it throws, nothing has changed. */
  readonly setAccess: (options: AccessOptions) => void;
  /** Refuses new requests, finishes those in flight, and closes the engine. */
  readonly close: () => Promise<void>;
}

const accessFields = { token: v.optional(tokenSchema), tokens: v.optional(tokensSchema) };

export const apiFields = {
  ...accessFields,
  maxBodyBytes: v.optional(positive, 16 * 1024 * 1024),
  graceMs: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 31 - 1)), 15_000),
  logger: v.optional(given<Logger>("object")),
};

/** The caller of a route that needs no token. */
const STRANGER = new Caller({ scopes: [], channels: [] });

/** Makes a `Request` to `Response` handler over an engine, with each of its web channels mounted. */
export function createApi(engine: Engine, options: ApiOptions): Api {
  const { maxBodyBytes, graceMs, logger, ...access } = check(
    fields(apiFields),
    options,
    "Invalid options for createApi",
  );
  let authenticate = authenticator(allTokens(access));
  const inFlight = new Set<Promise<unknown>>();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const service: Service = {
    engine,
    metrics: new Metrics(engine),
    logger,
    maxBodyBytes,
    describe: openApiDocument,
    stopping: stopping.signal,
  };
  let closing: Promise<void> | undefined;

  const fail = (error: unknown): Response => {
    const failure = ApiError.from(error);
    const { cause } = failure.details;
    if (cause !== undefined) logger?.error({ code: failure.code, error: String(cause) }, "a request failed");
    return failure.toResponse();
  };

  const perform = async (
    operation: Operation,
    allowed: readonly string[],
    req: HonoRequest,
  ): Promise<Response> => {
    const caller = operation.scopes.length > 0 ? authenticate(req.raw) : STRANGER;
    if (caller !== STRANGER) caller.checkScope(operation.scopes);
    if (closing) throw shuttingDown();
    checkCall(operation, allowed, req);
    try {
      return await operation.run({ ...service, req, caller, key: req.header(KEY_HEADER) });
    } catch (error) {
      throw error instanceof UnknownChannel ? unknownChannel(engine, caller) : error;
    }
  };

  const app = new Hono();
  for (const path of new Set(OPERATIONS.map((operation) => operation.path))) {
    const operations = OPERATIONS.filter((operation) => operation.path === path);
    const allowed = operations.flatMap(({ method }) => (method === "GET" ? [method, "HEAD"] : method));
    app.all(path, async ({ req }) => {
      const operation = operations.find(({ method }) => method === req.method) ?? operations[0]!;
      const answer = perform(operation, allowed, req).catch(fail);
      inFlight.add(answer);
      const response = await answer;
      inFlight.delete(answer);
      service.metrics.answered(operation.id, response.status);
      return response;
    });
  }
  app.all(
    "/channels/:name/*",
    ({ req, notFound }) => webChannelOf(engine, req.param("name"))?.fetch(req.raw) ?? notFound(),
  );
  app.notFound(() =>
    fail(new ApiError("not-found", "There is no such route. See /openapi.json for the list.")),
  );
  app.onError(fail);

  const close = async (): Promise<void> => {
    await Promise.race([Promise.all(inFlight), setTimeout(graceMs, undefined, { signal: stopping.signal })]);
    stopping.abort();
    await engine.close();
  };
  return {
    fetch: (request) => app.fetch(request),
    setAccess(changed) {
      authenticate = authenticator(allTokens(check(fields(accessFields), changed, "Invalid access")));
    },
    close: () => (closing ??= close()),
  };
}

export function allTokens({ token, tokens = [] }: AccessOptions): ApiToken[] {
  const all = token === undefined ? tokens : [{ token }, ...tokens];
  if (all.length > 0) return check(tokensSchema, all, "Invalid tokens");
  throw new UsageError("The API needs a token", [{ path: ["token"], message: "is required without tokens" }]);
}

/** The engine's own words would name channels that this caller may not know of. */
function unknownChannel({ channels }: Engine, caller: Caller): ApiError {
  const known = channels.filter((name) => caller.reaches(name));
  const cure = known.length > 0 ? `Use one of: ${known.join(", ")}.` : "Check its name.";
  return new ApiError("unknown-channel", `There is no such channel. ${cure}`);
}

/** Refuses a wrong method, and a query or key that the operation would silently ignore. */
function checkCall(
  { method, path, isKeyed, query }: Operation,
  allowed: readonly string[],
  req: HonoRequest,
): void {
  if (!allowed.includes(req.method)) {
    const headers = { allow: allowed.join(", ") };
    throw new ApiError("method-not-allowed", `Use ${allowed.join(" or ")} for ${path}.`, { headers });
  }
  if (method !== "POST") return;
  // Dropping `?source=tool` would let a tool's text attach files.
  if (!query && req.url.includes("?"))
    throw new ApiError("invalid-request", `${path} takes no query. Put every option in the JSON body.`);
  if (!isKeyed && req.header(KEY_HEADER) !== undefined)
    throw new ApiError("invalid-request", `${path} cannot honour ${KEY_HEADER}. Leave it out.`);
}
