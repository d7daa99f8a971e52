// The webhook example against a receiver that verifies with the standard's own library.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { createEngine } from "replywire";
import { type Arrived, type Failure, testChannel } from "replywire/testing";
import { Webhook } from "standardwebhooks";
import { signedWebhook } from "../../../examples/signed-webhook.js";

const STATUS = { "rate-limited": 429, transient: 503, unsupported: 413, rejected: 410 };
const newSecret = (): string => `whsec_${randomBytes(32).toString("base64")}`;
const secret = newSecret();
const inbox = new Map<string, Arrived>();
const staged: Failure[] = [];

const server = createServer(async (request, response) => {
  const [body, id] = [await text(request), String(request.headers["webhook-id"])];
  let event: { data: Arrived };
  try {
    assert.match(id, /^[^.]+$/);
    event = new Webhook(secret).verify(body, request.headers as Record<string, string>) as typeof event;
  } catch {
    return response.writeHead(401).end();
  }
  const { kind, retryAfterMs = 0 } = staged.shift() ?? {};
  if (kind === "hang") return;
  if (kind && kind !== "uncertain")
    return response.writeHead(STATUS[kind], { "retry-after": String(retryAfterMs / 1000) }).end();
  if (!inbox.has(id)) inbox.set(id, { ...event.data, id });
  return kind ? response.destroy() : response.writeHead(204).end();
});
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`;

const { passed } = await testChannel({
  channel: signedWebhook({ url, secret }),
  messages: (to) => [...inbox.values()].filter((message) => message.to === to),
  fail: (failure) => staged.push(failure),
  reset: () => staged.splice(0),
  remove: (_, id) => inbox.delete(id),
  token: secret,
  thread: "support",
});

const engine = createEngine({
  channels: { right: signedWebhook({ url, secret }), wrong: signedWebhook({ url, secret: newSecret() }) },
});
inbox.clear();
staged.splice(0, Infinity, { kind: "uncertain" });
const lostAnswer = await engine.send({ channel: "right", to: "7" }, "Build is **green**");
const wrongSecret = await engine.send({ channel: "wrong", to: "7" }, "Forged");
await engine.close();
server.close().closeAllConnections();

const texts = [...inbox.values()].map((message) => message.text);
console.log(
  JSON.stringify({ passed, lostAnswer: lostAnswer.status, wrongSecret: wrongSecret.status, texts }),
);
