import type { HonoRequest } from "hono";
import type * as v from "valibot";
import type { Caller, Scope } from "./access.js";
import type { ANSWERS } from "./answers.js";
import { shuttingDown } from "./api-error.js";
import { readText } from "./body.js";
import { parseJson } from "./json.js";
import { parseQuery } from "./query.js";
import type { Service } from "./service.js";

export const KEY_HEADER = "Idempotency-Key";
export const NDJSON = "application/x-ndjson";
export const RECEIPT = { 200: "Receipt", 202: "Receipt" } as const;

/** One request, with who made it and what there is to answer it with. */
export interface Call extends Service {
  readonly req: HonoRequest;
  readonly caller: Caller;
  /** The idempotency key. */
  readonly key: string | undefined;
}

/** One route: what the OpenAPI document says of it, and what it does. */
export interface Operation {
  readonly id: string;
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly summary: string;
  /** A token needs one of these. With none, the route needs no token. */
  readonly scopes: readonly Scope[];
  /** It honours `Idempotency-Key`. */
  readonly isKeyed?: true;
  readonly query?: v.ObjectEntries;
  /** The schema of a JSON body, or `"turn"` for a streamed one. */
  readonly body?: v.GenericSchema | "turn";
  /** By status. Any operation may also answer with an error. */
  readonly answers: Readonly<Record<number, keyof typeof ANSWERS | "text">>;
  /** What each line is, for a caller that accepts NDJSON. */
  readonly lines?: keyof typeof ANSWERS;
  run(call: Call): Response | Promise<Response>;
}

/** Ties an operation's documented body to the one that it is given. */
export function withJson<Body extends object>(
  schema: v.GenericSchema<unknown, Body>,
  run: (call: Call, body: Body) => Promise<Response>,
  maxValues?: number,
): Pick<Operation, "body" | "run"> {
  return {
    body: schema,
    async run(call) {
      const text = await readText(call.req.raw, call.maxBodyBytes);
      if (call.stopping.aborted) throw shuttingDown();
      return run(call, permitted(call, parseJson(schema, text, "request", maxValues)));
    },
  };
}

/** Ties an operation's documented query to the one that it is given. */
export function withQuery<const Fields extends v.ObjectEntries>(
  query: Fields,
  run: (call: Call, query: v.InferOutput<v.ObjectSchema<Fields, undefined>>) => Promise<Response>,
): Pick<Operation, "query" | "run"> {
  return { query, run: (call) => run(call, permitted(call, parseQuery(query, call.req.queries()))) };
}

/** The fields by which a request names channels. */
interface Addressed {
  readonly channel?: string;
  readonly target?: Addressed;
  readonly targets?: readonly Addressed[];
}

/** Every request passes here, so that no route can forget to keep a token to its channels. */
function permitted<Input extends object>({ caller }: Call, input: Input): Input {
  const { target = input as Addressed, targets = [target] } = input as Addressed;
  for (const { channel } of targets) if (channel !== undefined) caller.checkChannel(channel);
  return input;
}
