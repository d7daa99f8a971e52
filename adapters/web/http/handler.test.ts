import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createParser } from "eventsource-parser";
import { Hono } from "hono";
import { listen } from "replywire/server";
import { memoryStore } from "replywire/store";
import { fakeClock, samples, testEngine } from "replywire/testing";
import { web } from "replywire/web";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const room = { channel: "web", to: "room" };
const MESSAGES = "http://app.test/conversations/room/messages";
const EVENTS = "http://app.test/conversations/room/events";
const HOUR = 3_600_000;

const folder = await mkdtemp(join(tmpdir(), "replywire-web-"));
const canvasDir = join(folder, "canvas");
for (const ref of ["cv_1", "cv_2", "café 1"]) {
  await mkdir(join(canvasDir, ref), { recursive: true });
  await writeFile(join(canvasDir, ref, "index.html"), `<h1>${ref}</h1>`);
}
await writeFile(join(canvasDir, "cv_1", "app.js"), "run()");
await writeFile(join(canvasDir, "cv_1", ".env"), "private");
await writeFile(join(folder, "index.html"), "private");
await symlink(folder, join(canvasDir, "out"));
for (const [name, to] of Object.entries({ "main.js": "app.js", neighbour: "../cv_2", "env.txt": ".env" }))
  await symlink(to, join(canvasDir, "cv_1", name));
await symlink("cv_1", join(canvasDir, "latest"));
const users = join(folder, "users");
for (const user of ["ada", "bob"]) {
  await mkdir(join(users, user, "report"), { recursive: true });
  await writeFile(join(users, user, "report", "index.html"), user);
}
afterAll(() => rm(folder, { recursive: true }));

function open(options = { authorize: () => true }, engineOptions = {}) {
  const engine = testEngine({ web: web({ canvasDir, ...options }) }, engineOptions);
  onTestFinished(() => engine.close());
  const adapter = engine.adapter("web");
  const get = (url, headers = {}, method = "GET") => adapter.fetch(new Request(url, { headers, method }));
  const page = async (query = "") => (await get(MESSAGES + query)).json();
  /** Sends a reply, and gives the URL of its last block. */
  const urlOf = async (reply) => {
    await engine.send(room, reply);
    const { url } = (await page()).messages.at(-1).content.at(-1);
    return url && new URL(url, MESSAGES).href;
  };
  const follow = async (headers = {}, url = EVENTS) => readEvents(await get(url, headers));
  return { engine, adapter, get, page, urlOf, follow };
}

/** Reads only when it is asked to, as a slow reader does. */
function readEvents(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  const events = [];
  const parser = createParser({
    onEvent: ({ id, data }) => events.push({ ...JSON.parse(data), eventId: id }),
  });
  return async (count = Infinity) => {
    while (events.length < count) {
      const { done, value } = await reader.read();
      if (done) break;
      parser.feed(decoder.decode(value, { stream: true }));
    }
    return events.splice(0, count);
  };
}

const idsOf = (events) => events.map(({ message }) => message.id);
const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });

describe("access", () => {
  test("with no authorize, every route answers 401, even to a good signature", async () => {
    const clock = fakeClock();
    const shared = { store: memoryStore(), clock };
    const { urlOf } = open(undefined, shared);
    const signed = [
      await urlOf('[embed ref="cv_1" /]'),
      await urlOf({ attachments: [{ data: samples.png() }] }),
    ];
    const { get } = open({}, shared);
    for (const url of [MESSAGES, EVENTS, ...signed, "http://app.test/client.js", "http://app.test/"])
      expect((await get(url)).status, url).toBe(401);
  });

  test.each([
    [async (_, conversation) => conversation === "a/b é", 200],
    [() => false, 401],
    [() => "false", 401],
    [() => Promise.reject(new Error("database password")), 500],
  ])("authorize %# gives its status", async (authorize, status) => {
    const response = await open({ authorize }).get("http://app.test/conversations/a%2Fb%20%C3%A9/messages");
    expect(response.status).toBe(status);
    expect(await response.text()).not.toContain("password");
  });

  test("a token opens its own conversation alone, until it expires", async () => {
    const { engine, adapter, get, follow } = open({ tokens: true });
    const mine = await adapter.createToken("room", { ttlMs: 1000 });
    expect((await get(MESSAGES, bearer(mine))).status).toBe(200);
    expect((await get(`${MESSAGES}?token=${mine.token}`)).status).toBe(200);
    const extended = { token: mine.token.replace(/^\d+/, String(mine.expiresAt + HOUR)) };
    for (const token of [await adapter.createToken("other"), extended, { token: "é" }])
      for (const url of [MESSAGES, EVENTS]) expect((await get(url, bearer(token))).status).toBe(401);

    const read = await follow(bearer(mine));
    await engine.clock.advance(1000);
    await engine.send(room, "Too late");
    expect(await read()).toEqual([]);
    expect((await get(MESSAGES, bearer(mine))).status).toBe(401);
  });

  test("tokens are neither made nor taken without the option", async () => {
    const clock = fakeClock();
    const shared = { store: memoryStore(), clock };
    const token = await open({ tokens: true }, shared).adapter.createToken("room");
    expect((await open({ tokens: true }, shared).get(MESSAGES, bearer(token))).status).toBe(200);
    const { adapter, get } = open({ authorize: () => false }, shared);
    expect((await get(MESSAGES, bearer(token))).status).toBe(401);
    await expect(adapter.createToken("room")).rejects.toThrow(/tokens: true/);
  });

  test.each([
    ["https://page.test", "https://page.test"],
    ["https://other.test", null],
  ])("CORS answers %s with %s", async (origin, allowed) => {
    const { get } = open({ tokens: true, corsOrigins: ["https://page.test/"] });
    for (const method of ["OPTIONS", "GET"])
      expect((await get(MESSAGES, { origin }, method)).headers.get("access-control-allow-origin")).toBe(
        allowed,
      );
  });

  test.each([
    [`${MESSAGES}?limit=0`, "GET", 400],
    [`${MESSAGES}?before=x`, "GET", 400],
    [`${EVENTS}?lastEventId=-1`, "GET", 400],
    ["http://app.test/conversations/%E0/messages", "GET", 400],
    ["http://app.test/__openclaw__/canvas/documents/cv_1/index.html", "GET", 401],
    ["http://app.test/nothing", "GET", 404],
    [MESSAGES, "POST", 405],
  ])("%s by %s is a %i with a reason", async (url, method, status) => {
    const response = await open().get(url, {}, method);
    expect([response.status, await response.json()]).toEqual([
      status,
      { error: { message: expect.any(String) } },
    ]);
  });
});

test.each([
  ["strips its prefix", (fetch) => new Hono().mount("/a/chat", fetch)],
  ["keeps its prefix", (fetch) => new Hono().all("/a/chat/*", ({ req }) => fetch(req.raw))],
])("every URL works under a router that %s", async (_, mount) => {
  const { engine, adapter } = open(undefined, { embeds: { basePath: "/views" } });
  const app = mount(adapter.fetch);
  await engine.send(room, { text: '[embed ref="café 1" /]', attachments: [{ data: samples.png() }] });
  const from = "http://app.test/a/chat/conversations/room/messages";
  const [{ content }] = (await (await app.request(from)).json()).messages;
  const statuses = content.map(async ({ url }) => (await app.request(new URL(url, from).href)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200]);
});

test("history pages backwards to its start", async () => {
  const { adapter, page } = open();
  for (const id of "abcd") await adapter.addUserMessage("room", { id, text: id });
  const last = await page("?limit=2");
  const first = await page(`?limit=2&before=${last.before}`);
  expect([...first.messages, ...last.messages].map(({ id }) => id).join("")).toBe("abcd");
  expect(first.before).toBeNull();
  expect((await page("?id=b")).messages).toMatchObject([{ id: "b" }]);
});

describe("events", () => {
  test("take over from a page, and resume while messages arrive, with no gap or repeat", async () => {
    const { adapter, page, follow } = open();
    const ids = Array.from({ length: 300 }, (_, n) => `m${n}`);
    const writing = (async () => {
      for (const id of ids) await adapter.addUserMessage("room", { id, text: id });
    })();
    let { messages, lastEventId } = await page();
    const seen = messages.map(({ id }) => id);
    for (let take = 1; seen.length < ids.length; take += 3) {
      const read = await follow({ "last-event-id": lastEventId });
      const events = await read(Math.min(take, ids.length - seen.length));
      seen.push(...idsOf(events));
      lastEventId = events.at(-1).eventId;
    }
    await writing;
    expect(seen).toEqual(ids);
  });

  test("replay the edits and deletions that were missed", async () => {
    const { engine, page, follow } = open();
    const [one, two] = [await engine.send(room, "One"), await engine.send(room, "Two")];
    const { lastEventId } = await page();
    await engine.delete(two);
    await engine.edit(one, "Uno");
    expect(await (await follow({ "last-event-id": lastEventId }))(2)).toMatchObject([
      { type: "delete", id: two.parts[0].messageIds[0] },
      { type: "message", message: { content: [{ text: "Uno" }] } },
    ]);
  });

  test.each([{}, { "last-event-id": "9000000000000000" }])("start from now given %j", async (headers) => {
    const { adapter, follow } = open();
    await adapter.addUserMessage("room", { id: "old", text: "x" });
    const read = await follow(headers);
    await adapter.addUserMessage("room", { id: "new", text: "x" });
    expect(idsOf(await read(1))).toEqual(["new"]);
  });

  test("a slow reader is dropped, holds up nobody, and resumes", async () => {
    const { adapter, follow } = open();
    const [slow, fast] = [await follow(), await follow()];
    const ids = Array.from({ length: 40 }, (_, n) => `m${n}`);
    const first = slow(1);
    const all = fast(ids.length);
    for (const id of ids) await adapter.addUserMessage("room", { id, text: "x".repeat(100_000) });
    expect(idsOf(await all)).toEqual(ids);

    const before = [...(await first), ...(await slow())];
    expect(before.length).toBeLessThan(5);
    const resumed = await follow({ "last-event-id": before.at(-1).eventId });
    expect(idsOf([...before, ...(await resumed(ids.length - before.length))])).toEqual(ids);
  });

  test("a reader on a socket keeps up with a run of replies", async () => {
    const { engine, adapter } = open();
    const server = await listen(adapter.fetch, { port: 0 });
    onTestFinished(() => server.close(() => engine.close()));
    const texts = Array.from({ length: 60 }, (_, n) => `${n} ${"x".repeat(50_000)}`);
    const heard = readEvents(await fetch(`${server.url}/conversations/room/events`))(texts.length);
    for (const text of texts) await engine.send(room, text);
    expect((await heard).map(({ message }) => parseInt(message.content[0].text))).toEqual([...texts.keys()]);
  });

  test("end when authorize is due again, and when the engine closes", async () => {
    const { engine, get, follow } = open();
    const early = (await follow())();
    await engine.clock.advance(HOUR);
    expect(await early).toEqual([]);
    const late = (await follow())();
    await engine.close();
    expect(await late).toEqual([]);
    expect((await get(EVENTS)).status).toBe(503);
  });
});

describe("a forgotten conversation", () => {
  test("ends its links, tokens and streams on every worker, and no other's", async () => {
    const shared = { store: memoryStore(), clock: fakeClock() };
    const [one, two] = [open(undefined, shared), open({ tokens: true }, shared)];
    const links = [
      await one.urlOf('[embed ref="cv_1" /]'),
      await one.urlOf({ attachments: [{ data: samples.png() }] }),
    ];
    const [mine, other] = [await two.adapter.createToken("room"), await two.adapter.createToken("other")];
    const statuses = (token) =>
      Promise.all([...links, MESSAGES].map(async (url) => (await two.get(url, bearer(token))).status));
    expect(await statuses(mine)).toEqual([200, 200, 200]);
    const events = (await two.follow(bearer(mine)))();

    await one.engine.forget(room);
    await one.engine.send(room, "For the next reader");
    expect(await events).toMatchObject([{ type: "clear" }]);
    expect(await statuses(mine)).toEqual([404, 404, 401]);
    expect(await statuses(await two.adapter.createToken("room"))).toEqual([404, 404, 200]);
    expect((await two.get(MESSAGES.replace("room", "other"), bearer(other))).status).toBe(200);
  });

  test("is cleared, once, for a reader who was away", async () => {
    const { engine, adapter, page, follow } = open();
    await engine.send(room, "Before");
    const away = await page();
    await engine.forget(room);
    const fresh = await page();
    await adapter.addUserMessage("room", { id: "after", text: "After" });
    const after = { message: { id: "after" } };
    const resume = ({ lastEventId }) => follow({ "last-event-id": lastEventId });
    expect(await (await resume(away))(2)).toMatchObject([{ type: "clear" }, after]);
    expect(await (await resume(fresh))(1)).toMatchObject([after]);
  });
});

describe("attachments", () => {
  const digits = { attachments: [{ data: Buffer.from("0123456789"), name: 'naïve "x" (1).txt' }] };

  test.each([
    [undefined, 200, "0123456789", null],
    ["bytes=2-4", 206, "234", "bytes 2-4/10"],
    ["bytes=7-", 206, "789", "bytes 7-9/10"],
    ["bytes=-2", 206, "89", "bytes 8-9/10"],
    ["bytes=8-99", 206, "89", "bytes 8-9/10"],
    ["bytes=4-2", 200, "0123456789", null],
    ["bytes=0-1,4-5", 200, "0123456789", null],
    ["bytes=10-", 416, expect.stringContaining("error"), "bytes */10"],
    ["bytes=-0", 416, expect.stringContaining("error"), "bytes */10"],
  ])("the range %s is a %i", async (range, ...expected) => {
    const { get, urlOf } = open();
    const response = await get(await urlOf(digits), range && { range });
    expect([response.status, await response.text(), response.headers.get("content-range")]).toEqual(expected);
  });

  test("a URL opens one file until it expires, and reading again gives a new one", async () => {
    const { engine, get, page, urlOf } = open();
    const url = await urlOf(digits);
    for (const changed of [url.replace("/room/", "/other/"), url.split("?")[0], url.replace(/\w\?/, "x?")])
      expect((await get(changed)).status).toBe(401);
    await engine.clock.advance(HOUR);
    expect((await get(url)).status).toBe(401);
    const fresh = await get(new URL((await page()).messages[0].content[0].url, MESSAGES));
    expect(await fresh.text()).toBe("0123456789");
  });

  test("a deleted message's file is gone", async () => {
    const { engine, get, page } = open();
    const receipt = await engine.send(room, digits);
    const url = new URL((await page()).messages[0].content[0].url, MESSAGES);
    await engine.delete(receipt);
    expect((await get(url)).status).toBe(404);
  });

  test.each([
    ["a.png", samples.png(), "inline; filename*=UTF-8''a.png"],
    ["a.svg", samples.svg(), "attachment; filename*=UTF-8''a.svg"],
    ["é (1).html", Buffer.from("<!doctype html><p>Hi"), "attachment; filename*=UTF-8''%C3%A9%20%281%29.html"],
  ])("%s is served so that it cannot run", async (name, data, disposition) => {
    const { get, urlOf } = open();
    const { headers } = await get(await urlOf({ attachments: [{ data, name }] }), {}, "HEAD");
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-disposition": disposition,
      "content-length": String(data.length),
      "content-security-policy": "sandbox; default-src 'none'",
      "x-content-type-options": "nosniff",
    });
  });
});

describe("embeds", () => {
  test("a document and its assets load, sandboxed, by a URL that is kept out of the stored block", async () => {
    const { engine, adapter, get, page, urlOf } = open();
    const url = await urlOf('[embed ref="cv_1" /]');
    const response = await get(url);
    expect(await response.text()).toBe("<h1>cv_1</h1>");
    expect(response.headers.get("content-security-policy")).toMatch(/^sandbox (?!.*same-origin)/);
    expect(await (await get(new URL("app.js", url))).text()).toBe("run()");
    const [{ content }] = await adapter.history("room");
    expect((await page()).messages[0].content).toEqual([{ ...content[0], url: expect.any(String) }]);
    await engine.clock.advance(HOUR);
    expect((await get(url)).status).toBe(401);
  });

  test.each([
    "../cv_2/index.html",
    "..%2Fcv_2%2Findex.html",
    "..%2F..%2Findex.html",
    "..%5Cx",
    ".env",
    "env.txt",
    "neighbour/index.html",
    "a%00",
  ])("a document's URL does not open %s", async (path) => {
    const { get, urlOf } = open();
    const { status } = await get(new URL(path, await urlOf('[embed ref="cv_1" /]')));
    expect([401, 404]).toContain(status);
  });

  test("a document's URL does not tell whose it is, takes no other's seal, and ends with its message", async () => {
    const { engine, get, page, urlOf } = open();
    const receipt = await engine.send(room, '[embed ref="cv_1" /]');
    const url = new URL((await page()).messages[0].content[0].url, MESSAGES).href;
    const held = (text) => /\d\.[\w-]{43}([\w-]+)/.exec(text)[1];
    expect(url + Buffer.from(held(url), "base64url")).not.toContain("room");
    expect((await get(url.replace(held(url), held(await urlOf('[embed ref="cv_1" /]'))))).status).toBe(401);
    expect((await get(url)).status).toBe(200);
    await engine.delete(receipt);
    expect((await get(url)).status).toBe(404);
  });

  describe.each([
    ["a template", ({ to }) => `${users}/${to}`],
    ["join", ({ to }) => join(users, to)],
  ])("with a canvasDir for each target, by %s", (_, canvasDir) => {
    test.each([
      ["ada", 'ref="report"', "ada"],
      ["bob", 'ref="report"', "bob"],
      ["eve", 'ref="report"', 404],
      ["eve", 'ref="../bob/report"', 404],
      ["eve", 'url="/__openclaw__/canvas/documents/..%2Fbob/report/"', 404],
      ["eve/../bob", 'ref="report"', 404],
      ["bob/", 'ref="report"', 404],
      ["./bob", 'ref="report"', 404],
      ["../users/bob", 'ref="report"', 404],
      ["bob/report/..", 'ref="report"', 404],
      ["eve/..", 'url="/__openclaw__/canvas/documents/bob/report/"', 404],
    ])("%s, given [embed %s], gets %s", async (to, embed, expected) => {
      const { engine, get } = open({ authorize: () => true, canvasDir });
      await engine.send({ ...room, to }, `[embed ${embed} /]`);
      const from = MESSAGES.replace("room", encodeURIComponent(to));
      const { messages } = await (await get(from)).json();
      const response = await get(new URL(messages[0].content[0].url, from));
      expect(response.ok ? await response.text() : response.status).toBe(expected);
    });
  });

  test("canvasDir is told the whole target, and may give an id with slashes a folder", async () => {
    const asked = [];
    const { engine, get } = open({
      authorize: () => true,
      canvasDir: (target) => asked.push(target) && canvasDir,
    });
    const target = { channel: "web", to: "acme/ada", thread: "t" };
    await engine.send(target, '[embed ref="cv_1" /]');
    const from = MESSAGES.replace("room", "acme%2Fada");
    const { messages } = await (await get(from)).json();
    expect((await get(new URL(messages[0].content[0].url, from))).status).toBe(200);
    expect(asked).toEqual([target]);
  });

  test("a link may name a document, or a file within one", async () => {
    const { get, urlOf } = open();
    expect(await (await get(new URL("main.js", await urlOf('[embed ref="latest" /]')))).text()).toBe("run()");
  });

  test.each(["../", "cv_1/../..", "out", folder, "missing"])("the ref %s opens nothing", async (ref) => {
    const { get, urlOf } = open();
    const response = await get(await urlOf(`[embed ref="${ref}" /]`));
    expect(response.status).toBe(404);
    expect(await response.text()).not.toContain(folder);
  });

  test.each([
    ["https://ok.test/a?b", "https://ok.test/a?b"],
    ["https://ok.test.evil.test/", undefined],
    ["http://ok.test/", undefined],
    ["https://ok.test:8443/", undefined],
    ["/reports/1", "http://app.test/reports/1"],
    [
      "/__openclaw__/canvas/documents/cv_1/?tab=2",
      expect.stringMatching(/documents\/\d+\.[\w-]+\/cv_1\/\?tab=2$/),
    ],
  ])("the url %s is framed as %s", async (url, framed) => {
    const { urlOf } = open({ authorize: () => true, frameOrigins: ["https://ok.test"] });
    expect(await urlOf(`[embed url="${url}" /]`)).toEqual(framed);
  });
});
