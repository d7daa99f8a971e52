import type { Attachment } from "replywire";
import { rethrowAsStoreFailure } from "../api-error.js";
import { answerBroadcast } from "../broadcast-answer.js";
import { checkCount, countValues } from "../json.js";
import { type Operation, RECEIPT, withJson, withQuery } from "../operation.js";
import { partAsJson } from "../part-json.js";
import { answerWith } from "../receipts.js";
import * as requests from "../requests.js";
import { streamTurn } from "../stream-turn.js";

/** Enough for 100,000 targets with all their fields. */
const MAX_BROADCAST_VALUES = 600_000;

const SENDING = { method: "POST", scopes: ["send"] } as const;

export const DELIVERING: readonly Operation[] = [
  {
    ...SENDING,
    id: "send",
    path: "/v1/send",
    summary: "Delivers a reply, and answers with its receipt.",
    isKeyed: true,
    answers: RECEIPT,
    ...withJson(requests.SendRequest, async (call, { target, reply, ...options }) =>
      answerWith(call, await call.engine.send(target, reply, { ...options, key: call.key })),
    ),
  },
  {
    ...SENDING,
    id: "enqueue",
    path: "/v1/enqueue",
    summary: "Stores a reply, and answers with its id before it is delivered.",
    isKeyed: true,
    answers: { 202: "Stored" },
    ...withJson(requests.EnqueueRequest, async ({ engine, key }, { target, reply, ...options }) => {
      const stored = await engine.enqueue(target, reply, { ...options, key }).catch(rethrowAsStoreFailure);
      // Relative, so that it holds under any prefix.
      return Response.json(stored, { status: 202, headers: { location: `receipts/${stored.id}` } });
    }),
  },
  {
    ...SENDING,
    id: "plan",
    path: "/v1/plan",
    summary: "Works out the messages that a reply would become, and sends nothing.",
    answers: { 200: "Plan" },
    ...withJson(requests.SendRequest, async ({ engine }, { target, reply, source }) => {
      const { parts, notices } = await engine.plan(target, reply, { source });
      return Response.json({ parts: parts.map((part) => partAsJson(part, describeFile)), notices });
    }),
  },
  {
    ...SENDING,
    id: "stream",
    path: "/v1/stream",
    summary: "Delivers a turn while the body arrives, and answers with its receipt.",
    isKeyed: true,
    body: "turn",
    answers: RECEIPT,
    ...withQuery(requests.streamQuery, async (call, query) => {
      const { channel, to, thread, currentMessageId, ...rest } = query;
      const [receipt] = await streamTurn(call, { channel, to, thread, currentMessageId }, rest);
      return answerWith(call, receipt!);
    }),
  },
  {
    ...SENDING,
    id: "broadcast",
    path: "/v1/broadcast",
    summary:
      "Delivers one reply to many targets, and answers with their receipts, at the end or as they come.",
    isKeyed: true,
    answers: { 200: "Broadcast" },
    lines: "BroadcastProgress",
    ...withJson(
      requests.BroadcastRequest,
      async (call, { targets, reply, ...options }) => {
        // Only the targets may be that many.
        if (typeof reply === "object") {
          const { attachments = [], ...rest } = reply;
          checkCount(attachments.length + countValues(JSON.stringify(rest)));
        }
        return answerBroadcast(call, (onReceipt) =>
          call.engine.broadcast(targets, reply, { ...options, key: call.key, onReceipt }),
        );
      },
      MAX_BROADCAST_VALUES,
    ),
  },
  {
    ...SENDING,
    id: "broadcastStream",
    path: "/v1/broadcast/stream",
    summary: "Delivers one turn to several targets while the body arrives, and answers with their receipts.",
    isKeyed: true,
    body: "turn",
    answers: { 200: "Broadcast" },
    ...withQuery(requests.broadcastStreamQuery, (call, { targets, ...rest }) =>
      answerBroadcast(call, () => streamTurn(call, targets, rest), false),
    ),
  },
];

/** Field by field, since an attachment's `source` may be a path on this machine. */
function describeFile({ kind, name, mimeType, size }: Attachment): object {
  return { kind, name, mimeType, size };
}
