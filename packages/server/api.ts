import { setMaxListeners } from "node:events";
import { type Context, Hono } from "hono";
import type { Engine, Logger } from "replywire";
import { check, fields, given, positive } from "replywire/schemas";
import * as v from "valibot";
import { ApiError, shuttingDown } from "./api-error.js";
import { bearerGuard, tokenSchema } from "./bearer.js";
import { InFlight } from "./in-flight.js";
import { Metrics } from "./metrics.js";
import { openApiDocument } from "./openapi.js";
import { KEY_HEADER, type Operation, OPERATIONS } from "./operations.js";
import type { Service } from "./service.js";
import { webChannelsOf } from "./web-channels.js";

/** Options of {@link createApi}. */
export interface ApiOptions {
  /** What callers send as `Authorization: Bearer …`. Whoever has it can send to anyone, on every channel. */
  readonly token: string;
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
  /** Refuses new requests, finishes those in flight, and closes the engine. */
  readonly close: () => Promise<void>;
}

export const apiFields = {
  token: tokenSchema,
  maxBodyBytes: v.optional(positive, 16 * 1024 * 1024),
  graceMs: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 31 - 1)), 15_000),
  logger: v.optional(given<Logger>("object")),
};

/** Makes a `Request` to `Response` handler over an engine, with each of its web channels mounted. */
export function createApi(engine: Engine, options: ApiOptions): Api {
  const { token, maxBodyBytes, graceMs, logger } = check(
    fields(apiFields),
    options,
    "Invalid options for createApi",
  );
  const authorize = bearerGuard(token);
  const inFlight = new InFlight();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const service: Service = {
    engine,
    webChannels: webChannelsOf(engine),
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

  const perform = async (operation: Operation, context: Context): Promise<Response> => {
    if (!operation.isOpen) authorize(context.req.raw);
    if (closing) throw shuttingDown();
    checkCall(operation, context);
    return operation.run(service, context);
  };

  const app = new Hono();
  for (const operation of OPERATIONS) {
    app.all(operation.path, async (context) => {
      inFlight.enter();
      const response = await perform(operation, context).catch(fail);
      inFlight.leave();
      service.metrics.answered(operation.id, response.status);
      return response;
    });
  }
  app.all(
    "/channels/:name/*",
    ({ req, notFound }) => service.webChannels.get(req.param("name"))?.fetch(req.raw) ?? notFound(),
  );
  app.notFound(() =>
    fail(new ApiError("not-found", "There is no such route. See /openapi.json for the list.")),
  );
  app.onError(fail);

  const close = async (): Promise<void> => {
    await inFlight.none(graceMs);
    stopping.abort();
    await engine.close();
  };
  return { fetch: (request) => app.fetch(request), close: () => (closing ??= close()) };
}

/** Refuses what the operation would otherwise ignore, to the caller's cost. */
function checkCall({ method, path, isKeyed, body }: Operation, { req }: Context): void {
  if (req.method !== method && !(req.method === "HEAD" && method === "GET")) {
    const allow = method === "GET" ? "GET, HEAD" : method;
    throw new ApiError("method-not-allowed", `Use ${method} for ${path}.`, { headers: { allow } });
  }
  // Dropping `?source=tool` would let a tool's text attach files.
  if (typeof body === "object" && req.url.includes("?"))
    throw new ApiError("invalid-request", `${path} takes no query. Put every option in the JSON body.`);
  if (method === "POST" && !isKeyed && req.header(KEY_HEADER) !== undefined)
    throw new ApiError(
      "invalid-request",
      `${path} cannot honour ${KEY_HEADER}. Leave it out, or use /v1/send or /v1/enqueue.`,
    );
}
