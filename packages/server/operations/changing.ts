import type { Receipt } from "replywire";
import { SCOPES } from "../access.js";
import { ApiError, rethrowAsStoreFailure } from "../api-error.js";
import { type Operation, RECEIPT, withJson, withQuery } from "../operation.js";
import { answerWith, endedReceipt, findReceipt, forCaller, takeReport } from "../receipts.js";
import * as requests from "../requests.js";

export const CHANGING: readonly Operation[] = [
  {
    id: "receipt",
    method: "GET",
    path: "/v1/receipts/:id",
    summary: "Gives a reply's receipt so far.",
    scopes: SCOPES,
    answers: { 200: "Receipt" },
    run: async (call) => Response.json(forCaller(await findReceipt(call, call.req.param("id")!))),
  },
  {
    id: "find",
    method: "GET",
    path: "/v1/find",
    summary: "Gives the latest receipt that holds a message, such as one whose button was pressed.",
    scopes: SCOPES,
    answers: { 200: "Receipt" },
    ...withQuery(requests.findQuery, async ({ engine }, message) =>
      answerWithFound(await engine.find(message).catch(rethrowAsStoreFailure)),
    ),
  },
  {
    id: "report",
    method: "POST",
    path: "/v1/report",
    summary: "Takes a platform's later word on a message, and answers with the receipt that holds it.",
    scopes: SCOPES,
    answers: { 200: "Receipt" },
    ...withJson(requests.ReportRequest, async ({ engine }, report) =>
      answerWithFound(await takeReport(engine, report)),
    ),
  },
  {
    id: "edit",
    method: "POST",
    path: "/v1/edit",
    summary: "Replaces a delivered reply's text. Use the new receipt from then on.",
    scopes: ["send"],
    answers: RECEIPT,
    ...withJson(requests.EditRequest, async (call, { receipt, reply, ...options }) =>
      answerWith(call, await call.engine.edit(await endedReceipt(call, receipt), reply, options)),
    ),
  },
  {
    id: "delete",
    method: "POST",
    path: "/v1/delete",
    summary: "Deletes every message of a delivered reply.",
    scopes: ["send"],
    answers: RECEIPT,
    ...withJson(requests.DeleteRequest, async (call, { receipt, ...options }) =>
      answerWith(call, await call.engine.delete(await endedReceipt(call, receipt), options)),
    ),
  },
  {
    id: "react",
    method: "POST",
    path: "/v1/react",
    summary: "Reacts to a message.",
    scopes: ["send"],
    answers: RECEIPT,
    ...withJson(requests.ReactRequest, async (call, { target, messageId, emoji, ...options }) =>
      answerWith(call, await call.engine.react(target, messageId, emoji, options)),
    ),
  },
];

function answerWithFound(receipt: Receipt | undefined): Response {
  if (receipt) return Response.json(forCaller(receipt));
  throw new ApiError(
    "not-found",
    "No reply holds this message. Check its channel, recipient and id; an old reply may have been cleaned up.",
  );
}
