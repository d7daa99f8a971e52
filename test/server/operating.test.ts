import { memoryStore } from "replywire/store";
import { fakeClock, fakeTwilio, fakeWhatsApp, mockChannel } from "replywire/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { apiFor, target } from "./client.js";

const message = { ...target, messageId: "1" };
const FIND = "/v1/find?channel=chat&to=42&messageId=1";

describe("the outbox", () => {
  test("is listed page by page, and by a filter", async () => {
    const { post, call } = apiFor({ chat: { failures: [{ kind: "rejected" }] } });
    for (const reply of ["a", "b", "c"]) await post("/v1/send", { target, reply });
    const list = async (query: string) => {
      const { items, next } = (await call(`/v1/outbox?${query}`)).body;
      return { texts: items.map(({ contents }: any) => contents[0].text).join(""), next };
    };
    const first = await list("limit=2");
    expect([first.texts, await list(`limit=2&after=${first.next}`)]).toEqual(["cb", { texts: "a" }]);
    const queries = [
      "status=failed",
      "status=failed,sent&oldestFirst=true",
      "status=sent&status=partial",
      "to=7",
    ];
    expect((await Promise.all(queries.map(list))).map(({ texts }) => texts)).toEqual(["a", "abc", "cb", ""]);
  });

  test.each(["limit=0", "limit=1001", "status=lost", "after=%00", "after=gone", "stats=failed"])(
    "refuses ?%s",
    async (query) => {
      expect((await apiFor().call(`/v1/outbox?${query}`)).body.error.code).toBe("invalid-request");
    },
  );

  test("retries one reply, or all", async () => {
    const { post, engine, chat } = apiFor({
      chat: { failures: [{ kind: "rejected" }, { kind: "rejected" }] },
    });
    const { id } = await engine.send(target, "a");
    await engine.send(target, "b");
    expect((await post(`/v1/outbox/${id}/retry`, {})).body.status).toBe("pending");
    expect((await post("/v1/outbox/retry", {})).body).toEqual({ queued: 1 });
    await engine.drain();
    expect(chat.texts()).toEqual(["a", "b"]);
    expect([
      (await post(`/v1/outbox/${id}/retry`, {})).status,
      (await post("/v1/outbox/gone/retry", {})).status,
    ]).toEqual([400, 404]);
  });

  test("says why a reply is stuck", async () => {
    const { post, call, engine } = apiFor({
      chat: { failures: [{ kind: "rate-limited", retryAfterMs: 60_000 }] },
      engine: { clock: fakeClock({ auto: false }) },
    });
    const { id } = await engine.enqueue(target, "Hi");
    await vi.waitFor(async () =>
      expect((await call(`/v1/outbox/${id}`)).body).toMatchObject({
        attempts: 1,
        lastError: { kind: "rate-limited" },
        nextTryAt: expect.any(Number),
      }),
    );
    expect((await post(`/v1/outbox/${id}/retry`, {})).status).toBe(409);
  });
});

test("a message is found, reported on, and forgotten", async () => {
  const { post, call } = apiFor();
  const { body } = await post("/v1/send", { target, reply: { text: "Hi", metadata: { order: 7 } } });
  expect((await call(FIND)).body).toMatchObject({ id: body.id, metadata: { order: 7 } });
  expect((await post("/v1/report", { ...message, status: "read" })).body.parts).toMatchObject([
    { delivery: "read" },
  ]);
  expect((await post("/v1/forget", target)).status).toBe(200);
  const after = [
    call(FIND),
    call(`/v1/receipts/${body.id}`),
    post("/v1/report", { ...message, status: "read" }),
  ];
  expect((await Promise.all(after)).map(({ status }) => status)).toEqual([404, 404, 404]);
});

describe("status callbacks", () => {
  const statusCallback = "https://example.com/channels/phone/callback";

  test.each([
    ["WhatsApp", fakeWhatsApp, {}],
    ["Twilio", fakeTwilio, { statusCallback }],
  ])("%s's reach the receipt with no token, if they are signed", async (_, start, options) => {
    const fake = await start();
    onTestFinished(() => fake.close());
    const { call, engine } = apiFor({ channels: { phone: fake.channel(options) } });
    const { id, parts } = await engine.send({ channel: "phone", to: "+15551234567" }, "Hi");
    const { headers, body } = fake.callback(parts[0]!.messageIds[0]!, "delivered");
    const callBack = async (text: string, name = "phone") =>
      (
        await call(`/channels/${name}/callback`, {
          method: "POST",
          body: text,
          headers: { ...headers, authorization: "" },
        })
      ).status;
    const delivery = async () => (await engine.receipt(id))!.parts[0]!.delivery;

    expect([
      await callBack(body.replace("delivered", "read")),
      await callBack(body, "chat"),
      await delivery(),
    ]).toEqual([403, 404, undefined]);
    expect([await callBack(body), await delivery()]).toEqual([200, "delivered"]);
  });

  test("a tenant's reach the receipt in a process that has not resolved it, and a stranger learns nothing of tenants", async () => {
    const fake = await fakeWhatsApp();
    onTestFinished(() => fake.close());
    const resolveChannel = (name: string) =>
      ({ acme: fake.channel.bind(fake), broken: () => fake.channel({ phoneNumberId: "" }) })[name]?.();
    const store = memoryStore();
    const before = apiFor({ engine: { resolveChannel, store } });
    const { id, parts } = await before.engine.send({ channel: "acme", to: "+15551234567" }, "Hi");
    const { call, engine } = apiFor({ engine: { resolveChannel, store } });
    const { headers, body } = fake.callback(parts[0]!.messageIds[0]!, "failed", 131026);
    const callBack = (name: string, method = "POST") =>
      call(`/channels/${name}/callback`, { method, body, headers: { ...headers, authorization: "" } });

    expect([await callBack("nobody"), await callBack("broken"), await callBack("acme")]).toMatchObject([
      { status: 404 },
      { status: 500, text: expect.not.stringContaining("phoneNumberId") },
      { status: 200 },
    ]);
    expect((await engine.receipt(id))!.status).toBe("failed");
    expect((await callBack("acme", "PUT")).headers.get("allow")).toBe("GET, HEAD, POST");
  });

  test("WhatsApp's handshake is answered", async () => {
    const fake = await fakeWhatsApp();
    onTestFinished(() => fake.close());
    const { call } = apiFor({ channels: { phone: fake.channel({ verifyToken: "agreed" }) } });
    const shake = (token: string) =>
      call(`/channels/phone/callback?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=123`);
    expect([await shake("agreed"), await shake("other")]).toMatchObject([
      { status: 200, text: "123" },
      { status: 403 },
    ]);
  });
});

test("a paused channel shows on the authorized route, and not in liveness", async () => {
  const { post, call } = apiFor({ chat: { failures: [{ kind: "rejected", scope: "account" }] } });
  expect((await call("/v1/health")).body.status).toBe("ok");
  await post("/v1/send", { target, reply: "Hi" });
  expect((await call("/v1/health")).body).toMatchObject({
    status: "degraded",
    channels: { chat: { state: "paused", error: expect.any(String) }, site: { state: "ok" } },
  });
  expect((await call("/health")).body).toEqual({ status: "ok" });
});

describe("metrics", () => {
  test("tenants are reached, and share one label", async () => {
    const resolveChannel = (name: string) => (name.startsWith("tenant") ? mockChannel() : undefined);
    const { post, call } = apiFor({ engine: { resolveChannel } });
    const send = async (channel: string) =>
      (await post("/v1/send", { target: { channel, to: 1 }, reply: "Hi" })).body;
    expect([await send("tenant-1"), await send("tenant-2"), await send("fax")]).toMatchObject([
      { status: "sent" },
      { status: "sent" },
      { error: { code: "unknown-channel" } },
    ]);
    const { text } = await call("/metrics");
    expect(text).toContain('replywire_replies_total{channel="(other)",status="sent"} 2');
    expect(text).not.toContain("tenant");
  });

  test("a turn's wait for its first text is timed", async () => {
    const { call } = apiFor();
    await call("/v1/stream?channel=chat&to=42", {
      method: "POST",
      body: "Hi",
      headers: { "content-type": "text/plain" },
    });
    expect((await call("/metrics")).text).toContain(
      'replywire_first_text_wait_seconds_count{channel="chat"} 1',
    );
  });

  test("a reply ages from when it is due", async () => {
    const { call, engine } = apiFor({
      engine: { outbox: { worker: false }, clock: fakeClock({ auto: false }) },
    });
    const ageAfter = async (ms: number) => {
      await engine.clock.advance(ms);
      return /^replywire_outbox_oldest_pending_age_seconds (.*)/m.exec((await call("/metrics")).text)![1];
    };
    await engine.enqueue(target, "Later", { at: engine.clock.now() + 60_000 });
    expect(await ageAfter(10_000)).toBe("0");
    const { id } = await engine.enqueue(target, "Now");
    expect(await ageAfter(55_000)).toBe("55");
    await engine.outbox.cancel(id);
    expect(await ageAfter(0)).toBe("5");
  });
});

test("a press on a web message is kept", async () => {
  const { post, call, engine } = apiFor();
  const room = { channel: "site", conversation: "a" };
  const { parts } = await engine.send(
    { channel: "site", to: "a" },
    { text: "Go?", buttons: [[{ label: "Yes", value: "y" }]] },
  );
  const choose = async (choice: object) =>
    (await post("/v1/web/choices", { ...room, messageId: parts[0]!.messageIds[0], ...choice })).status;
  expect([await choose({}), await choose({ value: "n" }), await choose({ value: "y" })]).toEqual([
    400, 400, 200,
  ]);
  const { token } = (await post("/v1/web/tokens", room)).body;
  const { body } = await call("/channels/site/conversations/a/messages", {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(JSON.stringify(body.messages[0])).toMatch(/chosen/i);
});
