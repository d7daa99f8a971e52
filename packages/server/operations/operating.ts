import { ApiError, rethrowAsStoreFailure } from "../api-error.js";
import { type Operation, withJson, withQuery } from "../operation.js";
import { findReceipt, forCaller, noSuchReply } from "../receipts.js";
import * as requests from "../requests.js";

const scopes = ["operate"] as const;

export const OPERATING: readonly Operation[] = [
  {
    id: "listOutbox",
    method: "GET",
    path: "/v1/outbox",
    summary: "Lists stored replies, newest first.",
    scopes,
    answers: { 200: "OutboxPage" },
    ...withQuery(requests.outboxQuery, async ({ engine, caller }, { limit, channel, ...page }) => {
      // One more than is asked for tells whether there is another page.
      const found = await engine.outbox
        .list({ ...page, channel: caller.narrow(channel), limit: limit + 1 })
        .catch(rethrowAsStoreFailure);
      const items = found.slice(0, limit).map(forCaller);
      return Response.json({ items, next: found.length > limit ? items.at(-1)!.id : undefined });
    }),
  },
  {
    id: "retryAll",
    method: "POST",
    path: "/v1/outbox/retry",
    summary: "Retries every stored reply that matches: by default the failed and the partial.",
    scopes,
    answers: { 200: "Queued" },
    ...withJson(requests.RetryAllRequest, async ({ engine, caller }, { channel, ...filter }) => {
      const retrying = engine.outbox.retryAll({ ...filter, channel: caller.narrow(channel) });
      return Response.json({ queued: await retrying.catch(rethrowAsStoreFailure) });
    }),
  },
  {
    id: "showOutbox",
    method: "GET",
    path: "/v1/outbox/:id",
    summary:
      "Shows a stored reply with its text, and while it is pending its attempts, last error and next try.",
    scopes,
    answers: { 200: "OutboxItem" },
    async run(call) {
      const { id } = await findReceipt(call, call.req.param("id")!);
      const item = await call.engine.outbox.show(id).catch(rethrowAsStoreFailure);
      if (!item) throw noSuchReply();
      return Response.json(forCaller(item));
    },
  },
  {
    id: "retry",
    method: "POST",
    path: "/v1/outbox/:id/retry",
    summary: "Queues a reply's failed and uncertain parts again. An uncertain one may then show twice.",
    scopes,
    answers: { 200: "Receipt" },
    async run(call) {
      const { id, status } = await findReceipt(call, call.req.param("id")!);
      if (status === "pending")
        throw new ApiError("still-pending", "The reply is still pending, and will be tried again by itself.");
      return Response.json(forCaller(await call.engine.outbox.retry(id).catch(rethrowAsStoreFailure)));
    },
  },
  {
    id: "cancel",
    method: "POST",
    path: "/v1/outbox/:id/cancel",
    summary: "Gives up on what a reply has not delivered, such as one that waits for its time.",
    scopes: ["operate", "send"],
    answers: { 200: "Receipt" },
    async run(call) {
      const { id } = await findReceipt(call, call.req.param("id")!);
      return Response.json(forCaller(await call.engine.outbox.cancel(id).catch(rethrowAsStoreFailure)));
    },
  },
  {
    id: "forget",
    method: "POST",
    path: "/v1/forget",
    summary: "Erases all that is kept about a recipient: replies, pending ones too, files, keys and history.",
    scopes,
    answers: { 200: "Done" },
    ...withJson(requests.ForgetRequest, async ({ engine }, recipient) => {
      await engine.forget(recipient).catch(rethrowAsStoreFailure);
      return Response.json({ status: "ok" });
    }),
  },
];
