import { rethrowAsStoreFailure } from "../api-error.js";
import type { Operation } from "../operation.js";
import type { Service } from "../service.js";

export const WATCHING: readonly Operation[] = [
  {
    id: "health",
    method: "GET",
    path: "/health",
    summary: "Says whether the server takes replies and can read its store.",
    scopes: [],
    answers: { 200: "Done" },
    async run(call) {
      await checkStore(call);
      return Response.json({ status: "ok" });
    },
  },
  {
    id: "channelHealth",
    method: "GET",
    path: "/v1/health",
    summary: "Says which channels are paused or failing in this process, and why.",
    scopes: ["operate"],
    answers: { 200: "Health" },
    async run(call) {
      await checkStore(call);
      const channels = [...call.engine.health()].filter(([name]) => call.caller.reaches(name));
      const status = channels.every(([, { state }]) => state === "ok") ? "ok" : "degraded";
      return Response.json({ status, channels: Object.fromEntries(channels) });
    },
  },
  {
    id: "metrics",
    method: "GET",
    path: "/metrics",
    summary: "Gives metrics in Prometheus's text format.",
    scopes: ["operate"],
    answers: { 200: "text" },
    run({ caller, metrics }) {
      caller.checkAllChannels();
      return metrics.toResponse();
    },
  },
  {
    id: "openApi",
    method: "GET",
    path: "/openapi.json",
    summary: "Gives this document.",
    scopes: [],
    answers: { 200: "OpenApi" },
    run: ({ describe }) => Response.json(describe()),
  },
];

/** One lookup by key costs the same however long the queue is, which matters on a route that anyone may call. */
async function checkStore({ engine }: Service): Promise<void> {
  await engine.receipt("health").catch(rethrowAsStoreFailure);
}
