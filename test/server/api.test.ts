import { join } from "node:path";
import { createApi } from "replywire/server";
import { memoryStore } from "replywire/store";
import { samples } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { folderWith } from "../cli/folder.js";
import { apiFor, engineFor, openBody, target, TOKEN } from "./client.js";

describe("delivering", () => {
  test("send answers with the receipt, which can be read again", async () => {
    const { post, call, chat } = apiFor();
    const sent = await post("/v1/send", { target: { channel: "chat", to: 42 }, reply: "Build is **green**" });
    expect(sent).toMatchObject({ status: 200, body: { status: "sent", target } });
    expect(chat.texts(42)).toEqual(["Build is green"]);
    expect((await call(`/v1/receipts/${sent.body.id}`)).body).toEqual(sent.body);
  });

  test("a platform's refusal is a receipt, and no error", async () => {
    const { post } = apiFor({ chat: { failures: [{ kind: "rejected" }] } });
    expect(await post("/v1/send", { target, reply: "Hi" })).toMatchObject({
      status: 200,
      body: { status: "failed" },
    });
  });

  test.each(["/v1/enqueue", "/v1/send"])("%s delivers once for each Idempotency-Key", async (path) => {
    const { post, engine, chat } = apiFor();
    const withKey = (key: string) => post(path, { target, reply: key }, { "idempotency-key": key });
    const [first, repeat, other] = await Promise.all([withKey("a"), withKey("a"), withKey("b")]);
    await engine.drain();
    expect(repeat.body.id).toBe(first.body.id);
    expect(other.body.id).not.toBe(first.body.id);
    expect(chat.texts()).toEqual(["a", "b"]);
  });

  test("enqueue says where the receipt is", async () => {
    const { post, call, engine } = apiFor();
    const { status, headers } = await post("/v1/enqueue", { target, reply: "Hi" });
    await engine.drain();
    const { pathname } = new URL(headers.get("location")!, "http://api.test/v1/enqueue");
    expect([status, (await call(pathname)).body.status]).toEqual([202, "sent"]);
  });

  test.each(["chat", "site"])("a plan for %s sends nothing, and names no path", async (channel) => {
    const workspace = folderWith({ "chart.png": samples.png() });
    const { post, engine } = apiFor({ engine: { workspace } });
    const reply = `Done\nMEDIA:${join(workspace, "chart.png")}`;
    const { body, text } = await post("/v1/plan", { target: { channel, to: "42" }, reply });
    expect(body.parts).toMatchObject([{ text: "Done", media: [{ kind: "image", name: "chart.png" }] }]);
    expect(text).not.toContain(workspace);
    expect(await engine.outbox.list()).toEqual([]);
  });

  test.each(["id", "receipt"])("a reply is edited and deleted by its %s", async (by) => {
    const { post, chat } = apiFor({ chat: { capabilities: { maxLength: 12 } } });
    const name = ({ body }: any) => (by === "id" ? body.id : body);
    const sent = await post("/v1/send", { target, reply: "Working" });
    const edited = await post("/v1/edit", { receipt: name(sent), reply: "First part\n\nSecond part" });
    expect(chat.texts()).toEqual(["First part", "Second part"]);
    expect((await post("/v1/delete", { receipt: name(edited) })).body.status).toBe("sent");
    expect(chat.texts()).toEqual([]);
  });

  test("a reply that is still pending cannot be edited", async () => {
    const { post } = apiFor({ engine: { outbox: { worker: false } } });
    const { body } = await post("/v1/enqueue", { target, reply: "Hi" });
    expect(await post("/v1/edit", { receipt: body.id, reply: "Bye" })).toMatchObject({
      status: 409,
      body: { error: { code: "still-pending" } },
    });
  });

  test("react", async () => {
    const { post, chat } = apiFor();
    const { body } = await post("/v1/send", { target, reply: "Hi" });
    await post("/v1/react", { target, messageId: body.parts[0].messageIds[0], emoji: "👍" });
    expect(chat.messages()[0]!.reactions).toEqual(["👍"]);
  });
});

describe("attachments", () => {
  const png = samples.png(300, 200);

  test.each([
    ["plain", png.toString("base64")],
    ["for URLs", png.toString("base64url")],
    ["wrapped", `${png.toString("base64").replaceAll(/.{76}/g, "$&\r\n")}\n`],
  ])("bytes arrive whole from base64 that is %s", async (_, data) => {
    const { post, chat } = apiFor();
    await post("/v1/send", { target, reply: { attachments: [{ data, name: "a.png" }] } });
    expect(chat.messages()[0]!.files).toMatchObject([{ kind: "image", name: "a.png", size: png.length }]);
  });

  test("a large file passes the base64 check", async () => {
    const { post } = apiFor();
    const data = samples.pdf(9_000_000).toString("base64");
    const { body } = await post("/v1/plan", { target, reply: { attachments: [{ data, name: "a.pdf" }] } });
    expect(body.parts[0].media[0].size).toBe(9_000_000);
  });

  test.each(["private/key.png", "out/.hidden.png"])("the file policy keeps %s in", async (name) => {
    const folder = folderWith({ [name]: png, "out/ok.png": png });
    const { post, chat } = apiFor({ engine: { workspace: join(folder, "out") } });
    const { body, text } = await post("/v1/send", {
      target,
      reply: { mediaUrls: [join(folder, name), "ok.png"] },
    });
    expect(body).toMatchObject({ status: "partial", notices: [{ code: "media-path-refused" }] });
    expect(chat.messages().flatMap(({ files }) => files.map((file) => file.name))).toEqual(["ok.png"]);
    expect(text).not.toContain(folder);
  });

  test.each(["send", "enqueue", "plan", "edit"])("in %s, a tool's text attaches nothing", async (name) => {
    const { post, chat, engine } = apiFor({ engine: { workspace: folderWith({ "a.png": png }) } });
    const where = name === "edit" ? { receipt: await engine.send(target, "Hi") } : { target };
    const { body } = await post(`/v1/${name}`, { ...where, reply: "MEDIA:a.png", source: "tool" });
    await engine.drain();
    expect(name === "plan" ? body.parts : chat.messages()).toMatchObject([{ text: "MEDIA:a.png" }]);
  });
});

describe("the token", () => {
  test.each(["", "Bearer", `Bearer ${TOKEN}x`, `Bearer ${TOKEN.slice(1)}`, `Basic ${TOKEN}`, TOKEN])(
    "%j is refused",
    async (authorization) => {
      const { post, chat } = apiFor();
      const { status, headers, text } = await post("/v1/send", { target, reply: "Hi" }, { authorization });
      expect([status, headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
      expect(text).not.toContain(TOKEN.slice(1));
      expect(chat.attempts).toEqual([]);
    },
  );

  test.each([undefined, "", "two words"])("there is no API with the token %j", (token) => {
    expect(() => createApi(engineFor().engine, { token: token! })).toThrow(/token: /);
  });
});

describe("bad requests", () => {
  const good = JSON.stringify({ target, reply: "Hi" });
  const send = (reply: unknown) => ({ body: JSON.stringify({ target, reply }) });

  test.each<[string, RequestInit & { path?: string }, number, string, string]>([
    ["no JSON", { body: "{" }, 400, "invalid-body", "JSON"],
    ["no body", {}, 400, "invalid-body", "JSON"],
    ["Latin-1", { body: Buffer.from(good.replace("Hi", "é"), "latin1") }, 400, "invalid-body", "UTF-8"],
    ["null", { body: "null" }, 400, "invalid-request", "Object"],
    ["no reply", send(undefined), 400, "invalid-request", "reply: is required"],
    ["a list for a reply", send([]), 400, "invalid-request", "reply: expected a text"],
    ["an unknown field", send({ txt: "Hi" }), 400, "invalid-request", "reply.txt: unknown field; use text"],
    [
      "a data: URL",
      send({ attachments: [{ data: "data:image/png;base64,AA" }] }),
      400,
      "invalid-request",
      "base64",
    ],
    ["joined base64", send({ attachments: [{ data: "AA==AA==" }] }), 400, "invalid-request", "base64"],
    ["an empty attachment", send({ attachments: [{}] }), 400, "invalid-request", "either source or data"],
    [
      "an id that JSON rounds",
      { body: good.replace('"42"', "1234567890123456789") },
      400,
      "invalid-request",
      "target.to",
    ],
    ["an unknown channel", { body: good.replace("chat", "fax") }, 400, "unknown-channel", "chat, site, shut"],
    [
      "options in the query",
      { path: "/v1/send?source=tool", body: good },
      400,
      "invalid-request",
      "JSON body",
    ],
    [
      "a key that would be ignored",
      { path: "/v1/react", headers: { "idempotency-key": "a" } },
      400,
      "invalid-request",
      "Idempotency-Key",
    ],
    [
      "gzip",
      { body: good, headers: { "content-encoding": "gzip" } },
      415,
      "unsupported-type",
      "uncompressed",
    ],
    [
      "UTF-16",
      { body: good, headers: { "content-type": "application/json; charset=utf-16" } },
      415,
      "unsupported-type",
      "UTF-8",
    ],
    ["the wrong method", { method: "GET" }, 405, "method-not-allowed", "POST"],
    ["an unknown route", { path: "/v2/send" }, 404, "not-found", "/openapi.json"],
    ["an unknown receipt", { path: "/v1/receipts/%00", method: "GET" }, 404, "not-found", "Check the id"],
  ])("%s", async (_, { path = "/v1/send", ...init }, status, code, cure) => {
    const { call, chat } = apiFor();
    expect(await call(path, { method: "POST", ...init })).toMatchObject({
      status,
      body: { error: { code, message: expect.stringContaining(cure) } },
    });
    expect(chat.attempts).toEqual([]);
  });

  test.each([true, false])("a byte-order mark is no fault (length declared: %s)", async (isDeclared) => {
    const { call, chat } = apiFor();
    const body = Buffer.from(`\ufeff${good}\r\n`);
    await call("/v1/send", {
      method: "POST",
      body,
      headers: isDeclared ? { "content-length": `${body.length}` } : {},
    });
    expect(chat.texts()).toEqual(["Hi"]);
  });

  test.each<Record<string, string>>([{}, { "content-length": "101" }])(
    "a body over the limit is refused before it ends, with headers %j",
    async (headers) => {
      const { call } = apiFor({ api: { maxBodyBytes: 100 } });
      const { body, write } = openBody();
      write(" ".repeat(101));
      expect(await call("/v1/send", { method: "POST", body, headers })).toMatchObject({
        status: 413,
        body: { error: { code: "too-large", message: expect.stringContaining("100 bytes") } },
      });
    },
  );

  test("enqueue says that it needs a store", async () => {
    const { post } = apiFor({ engine: { store: undefined } });
    expect((await post("/v1/enqueue", { target, reply: "Hi" })).body.error.message).toContain(
      "needs a store",
    );
  });
});

describe.each(["/v1/send", "/v1/enqueue"])("when %s cannot store a reply", (path) => {
  test("a full queue is a 503 that says when to try again", async () => {
    const { post, engine } = apiFor({ engine: { outbox: { worker: false, maxPending: 1 } } });
    await engine.enqueue(target, "First");
    const { status, headers, body } = await post(path, { target, reply: "Second" });
    expect([status, headers.get("retry-after"), body.error.code]).toEqual([503, "5", "queue-full"]);
  });

  test("the store's words go to the log alone", async () => {
    const store = memoryStore();
    vi.spyOn(store.entries, "add").mockRejectedValue(new Error("/srv/data/replies.db is read-only"));
    const logger = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
    const { post } = apiFor({ engine: { store }, api: { logger } });
    const { status, body, text } = await post(path, { target, reply: "Hi" });
    expect([status, body.error.code]).toEqual([503, "store-failed"]);
    expect(text).not.toContain("/srv");
    expect(JSON.stringify(logger.error.mock.calls)).toContain("/srv/data/replies.db");
  });
});

test("a shutdown turns away new requests, and one whose body came too late", async () => {
  const { api, call, chat } = apiFor({ api: { graceMs: 0 } });
  const { body, write, end } = openBody();
  const late = call("/v1/send", { method: "POST", body });
  await api.close();
  write(JSON.stringify({ target, reply: "Hi" }));
  end();
  const refused = { status: 503, body: { error: { code: "shutting-down" } } };
  expect([await late, await call("/health")]).toMatchObject([refused, refused]);
  expect(chat.attempts).toEqual([]);
});

describe("web channels", () => {
  test("a token opens its own conversation, and the API's token opens none", async () => {
    const { post, call } = apiFor();
    const asked = await post("/v1/web/user-messages", {
      channel: "site",
      conversation: "a",
      text: "Status?",
    });
    const room = { channel: "site", to: "a", currentMessageId: asked.body.id };
    await post("/v1/send", { target: room, reply: "[[reply_to_current]] Green" });
    const { token, path } = (await post("/v1/web/tokens", { channel: "site", conversation: "a" })).body;
    const read = (conversation: string, bearer: string) =>
      call(`${path}/conversations/${conversation}/messages`, {
        headers: { authorization: `Bearer ${bearer}` },
      });

    expect((await read("a", token)).body.messages).toMatchObject([
      { role: "user" },
      { role: "assistant", replyTo: asked.body.id, content: [{ text: "Green" }] },
    ]);
    expect((await read("b", token)).status).toBe(401);
    expect((await read("a", TOKEN)).status).toBe(401);
    expect(
      (await post("/v1/send", { target, reply: "Hi" }, { authorization: `Bearer ${token}` })).status,
    ).toBe(401);
  });

  test("a channel that was not opened stays closed", async () => {
    const { post, call } = apiFor();
    expect((await call("/channels/shut/conversations/a/messages")).status).toBe(401);
    expect((await post("/v1/web/tokens", { channel: "shut", conversation: "a" })).text).toContain(
      "tokens: true",
    );
  });

  test("other channels are not mounted", async () => {
    const { post, call } = apiFor();
    expect((await call("/channels/chat/conversations/a/messages")).status).toBe(404);
    expect((await post("/v1/web/tokens", { channel: "chat", conversation: "a" })).text).toContain(
      "site, shut",
    );
  });
});

describe("watching", () => {
  test("health follows the store, and needs no token", async () => {
    const store = memoryStore();
    const { call } = apiFor({ engine: { store } });
    const health = async () => (await call("/health", { headers: { authorization: "" } })).status;
    expect(await health()).toBe(200);
    vi.spyOn(store.entries, "get").mockRejectedValueOnce(new Error("disk I/O error"));
    expect(await health()).toBe(503);
  });

  test("metrics count replies, calls and requests, under no label that a caller chose", async () => {
    const { post, call } = apiFor({ chat: { failures: [{ kind: "transient" }] } });
    await post("/v1/send", { target: { channel: "chat", to: "chosen" }, reply: "Hi" });
    await post("/v1/send", { target: { channel: "chosen", to: "1" }, reply: "Hi" });
    await Promise.all([call("/v1/receipts/chosen"), call("/chosen")]);
    const { text } = await call("/metrics");
    expect(text.split("\n")).toEqual(
      expect.arrayContaining([
        'replywire_replies_total{channel="chat",status="sent"} 1',
        'replywire_calls_total{channel="chat",call="send",outcome="transient"} 1',
        'replywire_retries_total{channel="chat",kind="transient"} 1',
        'replywire_call_duration_seconds_count{channel="chat"} 2',
        'replywire_http_requests_total{operation="send",status="400"} 1',
        "replywire_outbox_pending 0",
      ]),
    );
    expect(text).not.toContain("chosen");
  });

  test.each([
    [memoryStore(), ["replywire_outbox_pending 1"]],
    [undefined, null],
  ])("the backlog is reported where there is a store", async (store, lines) => {
    const { post, call } = apiFor({ engine: { store, outbox: { worker: false } } });
    await post("/v1/enqueue", { target, reply: "Hi" });
    expect((await call("/metrics")).text.match(/^replywire_outbox_pending.*/gm)).toEqual(lines);
  });
});
