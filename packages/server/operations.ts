import type { Context } from "hono";
import type { Attachment, Target } from "replywire";
import { check } from "replywire/schemas";
import type { WebAdapter } from "replywire/web";
import type * as v from "valibot";
import type { ANSWERS } from "./answers.js";
import { ApiError, shuttingDown } from "./api-error.js";
import { readText } from "./body.js";
import { parseJson } from "./json.js";
import { partAsJson } from "./part-json.js";
import { answerWith, endedReceipt, findReceipt, forCaller, rethrowAsStoreFailure } from "./receipts.js";
import * as requests from "./requests.js";
import type { Service } from "./service.js";
import { streamTurn } from "./stream-turn.js";
import { mountPath } from "./web-channels.js";

/** One route: what the OpenAPI document says of it, and what it does. */
export interface Operation {
  readonly id: string;
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly summary: string;
  /** It needs no token. */
  readonly isOpen?: true;
  /** It honours `Idempotency-Key`. */
  readonly isKeyed?: true;
  /** The schema of a JSON body, or `"turn"` for a streamed one. */
  readonly body?: v.GenericSchema | "turn";
  /** By status. Any operation may also answer with an error. */
  readonly answers: Readonly<Record<number, keyof typeof ANSWERS | "text">>;
  run(service: Service, context: Context): Response | Promise<Response>;
}

export const KEY_HEADER = "Idempotency-Key";

const RECEIPT = { 200: "Receipt", 202: "Receipt" } as const;

export const OPERATIONS: readonly Operation[] = [
  {
    id: "send",
    method: "POST",
    path: "/v1/send",
    summary: "Delivers a reply, and answers with its receipt.",
    isKeyed: true,
    answers: RECEIPT,
    ...withJson(requests.SendRequest, async (service, { target, reply, source }, { req }) => {
      const options = { source, key: req.header(KEY_HEADER) };
      return answerWith(service, await service.engine.send(known(service, target), reply, options));
    }),
  },
  {
    id: "enqueue",
    method: "POST",
    path: "/v1/enqueue",
    summary: "Stores a reply, and answers with its id before it is delivered.",
    isKeyed: true,
    answers: { 202: "Stored" },
    ...withJson(requests.SendRequest, async (service, { target, reply, source }, { req }) => {
      const { id } = await service.engine
        .enqueue(known(service, target), reply, { source, key: req.header(KEY_HEADER) })
        .catch(rethrowAsStoreFailure);
      // Relative, so that it holds under any prefix.
      return Response.json({ id }, { status: 202, headers: { location: `receipts/${id}` } });
    }),
  },
  {
    id: "plan",
    method: "POST",
    path: "/v1/plan",
    summary: "Works out the messages that a reply would become, and sends nothing.",
    answers: { 200: "Plan" },
    ...withJson(requests.SendRequest, async (service, { target, reply, source }) => {
      const { parts, notices } = await service.engine.plan(known(service, target), reply, { source });
      return Response.json({ parts: parts.map((part) => partAsJson(part, describeFile)), notices });
    }),
  },
  {
    id: "stream",
    method: "POST",
    path: "/v1/stream",
    summary: "Delivers a turn while the body arrives, and answers with its receipt.",
    body: "turn",
    answers: RECEIPT,
    async run(service, { req }) {
      // A repeated parameter stays a list, and so is refused.
      const query = Object.entries(req.queries()).map(([name, all]) => [name, all.length > 1 ? all : all[0]]);
      const { source, ...target } = check(requests.StreamQuery, Object.fromEntries(query), "Invalid query");
      return answerWith(service, await streamTurn(service, req.raw, known(service, target), source));
    },
  },
  {
    id: "receipt",
    method: "GET",
    path: "/v1/receipts/:id",
    summary: "Gives a reply's receipt so far.",
    answers: { 200: "Receipt" },
    run: async (service, { req }) => Response.json(forCaller(await findReceipt(service, req.param("id")!))),
  },
  {
    id: "edit",
    method: "POST",
    path: "/v1/edit",
    summary: "Replaces a delivered reply's text. Use the new receipt from then on.",
    answers: RECEIPT,
    ...withJson(requests.EditRequest, async (service, { receipt, reply, source }) =>
      answerWith(service, await service.engine.edit(await endedReceipt(service, receipt), reply, { source })),
    ),
  },
  {
    id: "delete",
    method: "POST",
    path: "/v1/delete",
    summary: "Deletes every message of a delivered reply.",
    answers: RECEIPT,
    ...withJson(requests.DeleteRequest, async (service, { receipt }) =>
      answerWith(service, await service.engine.delete(await endedReceipt(service, receipt))),
    ),
  },
  {
    id: "react",
    method: "POST",
    path: "/v1/react",
    summary: "Reacts to a message.",
    answers: RECEIPT,
    ...withJson(requests.ReactRequest, async (service, { target, messageId, emoji }) =>
      answerWith(service, await service.engine.react(known(service, target), messageId, emoji)),
    ),
  },
  {
    id: "createToken",
    method: "POST",
    path: "/v1/web/tokens",
    summary: "Makes a token with which a browser can read one conversation of a web channel.",
    answers: { 200: "Token" },
    ...withJson(requests.TokenRequest, async (service, { channel, conversation, ttlMs }) => {
      const made = await webChannel(service, channel)
        .createToken(conversation, { ttlMs })
        .catch(rethrowAsStoreFailure);
      return Response.json({ ...made, path: mountPath(channel) });
    }),
  },
  {
    id: "addUserMessage",
    method: "POST",
    path: "/v1/web/user-messages",
    summary: "Shows the user's own message in a conversation of a web channel.",
    answers: { 200: "Stored" },
    ...withJson(requests.UserMessageRequest, async (service, { channel, conversation, ...message }) =>
      Response.json(
        await webChannel(service, channel).addUserMessage(conversation, message).catch(rethrowAsStoreFailure),
      ),
    ),
  },
  {
    id: "health",
    method: "GET",
    path: "/health",
    summary: "Says whether the server takes replies and can read its store.",
    isOpen: true,
    answers: { 200: "Health" },
    async run({ engine }) {
      // One lookup by key costs the same however long the queue is, which matters on a route that anyone may call.
      await engine.receipt("health").catch(rethrowAsStoreFailure);
      return Response.json({ status: "ok" });
    },
  },
  {
    id: "metrics",
    method: "GET",
    path: "/metrics",
    summary: "Gives metrics in Prometheus's text format.",
    answers: { 200: "text" },
    run: ({ metrics }) => metrics.toResponse(),
  },
  {
    id: "openApi",
    method: "GET",
    path: "/openapi.json",
    summary: "Gives this document.",
    isOpen: true,
    answers: { 200: "OpenApi" },
    run: ({ describe }) => Response.json(describe()),
  },
];

/** Ties an operation's documented body to the one that it is given. */
function withJson<Body>(
  schema: v.GenericSchema<unknown, Body>,
  run: (service: Service, body: Body, context: Context) => Promise<Response>,
): Pick<Operation, "body" | "run"> {
  return {
    body: schema,
    async run(service, context) {
      const text = await readText(context.req.raw, service.maxBodyBytes);
      if (service.stopping.aborted) throw shuttingDown();
      return run(service, parseJson(schema, text, "request"), context);
    },
  };
}

function known({ engine: { channels } }: Service, target: Target): Target {
  if (channels.includes(target.channel)) return target;
  throw new ApiError(
    "unknown-channel",
    `There is no channel "${target.channel}". Use one of: ${channels.join(", ")}.`,
  );
}

function webChannel({ webChannels }: Service, name: string): WebAdapter {
  const adapter = webChannels.get(name);
  if (adapter) return adapter;
  const cure =
    webChannels.size > 0 ? `Use one of: ${[...webChannels.keys()].join(", ")}.` : "Add one to the config.";
  throw new ApiError("unknown-channel", `There is no web channel "${name}". ${cure}`);
}

/** Field by field, since an attachment's `source` may be a path on this machine. */
function describeFile({ kind, name, mimeType, size }: Attachment): object {
  return { kind, name, mimeType, size };
}
