import { describe, expect, test } from "vitest";
import { OPERATIONS } from "../../packages/server/operations.js";
import { apiFor, target, TOKEN } from "./client.js";

const tokens = [
  { token: "sender", scopes: ["send"] },
  { token: "operator", scopes: ["operate"] },
  { token: "site", channels: ["site"] },
  { token: "two", channels: ["site", "shut"] },
] as const;
const as = (token: string) => ({ authorization: `Bearer ${token}`, "content-type": "text/plain" });

test.each([
  ["sender", "listOutbox retryAll showOutbox retry forget channelHealth metrics"],
  [
    "operator",
    "send enqueue plan stream broadcast broadcastStream edit delete react createToken addUserMessage markChosen",
  ],
])("the %s is kept from %s", async (token, expected) => {
  const { call } = apiFor({ api: { tokens } });
  const refused = [];
  for (const { id, path, method } of OPERATIONS)
    if ((await call(path, { method, headers: as(token) })).status === 403) refused.push(id);
  expect(refused.join(" ")).toBe(expected);
});

describe("a token for other channels", () => {
  const site = { channel: "site", to: "42" };

  test.each<[string, object | undefined, number]>([
    ["/v1/send", { target, reply: "No" }, 403],
    ["/v1/enqueue", { target, reply: "No" }, 403],
    ["/v1/plan", { target, reply: "No" }, 403],
    ["/v1/broadcast", { targets: [site, target], reply: "No" }, 403],
    ["/v1/stream?channel=chat&to=42", {}, 403],
    [`/v1/broadcast/stream?targets=${JSON.stringify([site, target])}`, {}, 403],
    ["/v1/react", { target, messageId: 1, emoji: "👍" }, 403],
    ["/v1/edit", { receipt: "ID", reply: "No" }, 404],
    ["/v1/delete", { receipt: { target, parts: [{ status: "sent", messageIds: [1] }] } }, 403],
    ["/v1/delete", { receipt: { id: "ID", target: site, parts: [] } }, 404],
    ["/v1/receipts/ID", undefined, 404],
    ["/v1/find?channel=chat&to=42&messageId=1", undefined, 403],
    ["/v1/report", { ...target, messageId: 1, status: "failed" }, 403],
    ["/v1/forget", target, 403],
    ["/v1/outbox?channel=chat", undefined, 403],
    ["/v1/outbox/ID", undefined, 404],
    ["/v1/outbox/ID/retry", {}, 404],
    ["/v1/outbox/ID/cancel", {}, 404],
    ["/v1/outbox/retry", { channel: "chat" }, 403],
    ["/v1/web/tokens", { channel: "shut", conversation: "a" }, 403],
    ["/metrics", undefined, 403],
  ])("gets nothing from %s", async (path, body, status) => {
    const { call, engine, chat } = apiFor({ api: { tokens } });
    const receipt = await engine.send(target, "Hi");
    const answer = await call(path.replace("ID", receipt.id), {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body).replace("ID", receipt.id),
      headers: as("site"),
    });
    expect([answer.status, chat.attempts.length, await engine.receipt(receipt.id)]).toEqual([
      status,
      1,
      receipt,
    ]);
  });

  test("lists, retries and watches only its own", async () => {
    const { call, post, engine } = apiFor({ api: { tokens }, chat: { failures: [{ kind: "rejected" }] } });
    await engine.send(target, "Theirs");
    await post("/v1/send", { target: site, reply: "Ours" }, as("site"));
    const get = (path: string, token = "site") => call(path, { headers: as(token) });
    expect((await get("/v1/outbox")).body.items).toMatchObject([{ target: site }]);
    expect((await post("/v1/outbox/retry", {}, as("site"))).body).toEqual({ queued: 0 });
    expect((await get("/v1/health")).body.channels).toEqual({ site: { state: "ok" } });
    expect((await get("/v1/outbox", "two")).body.error.message).toContain("one of site, shut");
  });
});

test("tokens are replaced all at once, or not at all", async () => {
  const { api, call } = apiFor();
  const statuses = () =>
    Promise.all(
      [TOKEN, "new"].map(async (token) => (await call("/v1/health", { headers: as(token) })).status),
    );
  for (const wrong of [
    {},
    { token: "new", tokens: [{ token: "new" }] },
    { tokens: [{ token: "new", channels: [] }] },
  ])
    expect(() => api.setAccess(wrong)).toThrow(/token/);
  expect(await statuses()).toEqual([200, 401]);
  api.setAccess({ tokens: [{ token: "new" }] });
  expect(await statuses()).toEqual([401, 200]);
});
