import { fakeClock } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { apiFor, AUTH, target } from "./client.js";

const NDJSON = { accept: "application/x-ndjson" };
const targetsOf = (count: number) => Array.from({ length: count }, (_, to) => ({ channel: "chat", to }));

describe("a reply for later", () => {
  test("goes at its time, unless it is cancelled while it waits", async () => {
    const { post, call, chat, engine } = apiFor({ engine: { clock: fakeClock({ auto: false }) } });
    const at = engine.clock.now() + 60_000;
    const kept = await post("/v1/enqueue", { target, reply: "Kept", at: new Date(at).toISOString() });
    const dropped = await post("/v1/enqueue", { target, reply: "Dropped", at });
    await engine.clock.advance(59_000);
    expect((await call(`/v1/outbox/${kept.body.id}`)).body).toMatchObject({
      status: "pending",
      nextTryAt: at,
    });
    expect((await post(`/v1/outbox/${dropped.body.id}/cancel`, {})).body.notices).toMatchObject([
      { code: "cancelled" },
    ]);
    expect(chat.texts()).toEqual([]);
    await engine.clock.advance(2000);
    await vi.waitFor(() => expect(chat.texts()).toEqual(["Kept"]));
  });

  test.each(["2030-01-31T09:00:00", "2030-02-30T09:00:00Z", "tomorrow", 1_900_000_000, 1e300])(
    "is refused with the time %j",
    async (at) => {
      const { body } = await apiFor().post("/v1/enqueue", { target, reply: "Hi", at });
      expect(body.error.faults).toMatchObject([{ path: ["at"], message: expect.stringContaining("zone") }]);
    },
  );

  test("takes a priority and an expiry, and says when its key was used for another", async () => {
    const { post, engine } = apiFor();
    const enqueue = vi.spyOn(engine, "enqueue");
    const options = { priority: "high", expireAfterMs: 5000 };
    await post("/v1/enqueue", { target, reply: "A", ...options }, { "idempotency-key": "k" });
    const { body } = await post("/v1/enqueue", { target, reply: "B" }, { "idempotency-key": "k" });
    expect(enqueue.mock.calls[0]![2]).toMatchObject(options);
    expect(body.notices).toMatchObject([{ code: "key-reused" }]);
  });
});

describe("a broadcast", () => {
  test("answers with each receipt in order, and its key's repeat sends nothing", async () => {
    const { post, chat } = apiFor({ chat: { failures: [{ kind: "rejected" }] } });
    const send = () =>
      post("/v1/broadcast", { targets: targetsOf(3), reply: "News" }, { "idempotency-key": "k" });
    const { body } = await send();
    expect(body.counts).toEqual({ sent: 2, failed: 1 });
    expect(body.receipts.map((receipt: any) => receipt.target.to)).toEqual(["0", "1", "2"]);
    expect((await send()).body).toEqual(body);
    expect(chat.texts()).toHaveLength(2);
  });

  test("shows its progress before it has ended", async () => {
    const { api, engine } = apiFor({
      chat: { failures: [{ kind: "rate-limited", retryAfterMs: 2000, after: 1 }] },
      engine: { clock: fakeClock({ auto: false }) },
    });
    const body = JSON.stringify({ targets: targetsOf(2), reply: "News" });
    const response = await api.fetch(
      new Request("http://api.test/v1/broadcast", { method: "POST", body, headers: { ...AUTH, ...NDJSON } }),
    );
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    const next = async () => JSON.parse((await reader.read()).value!);
    expect(await next()).toMatchObject({ index: 0, receipt: { status: "sent" } });
    await engine.clock.advance(10_000);
    expect([await next(), await next()]).toMatchObject([{ index: 1 }, { counts: { sent: 2 } }]);
    expect((await reader.read()).done).toBe(true);
  });

  test("may have more targets than another request may have values, but its reply may not", async () => {
    const { post, engine } = apiFor();
    const broadcast = vi.spyOn(engine, "broadcast").mockResolvedValue([]);
    await post("/v1/broadcast", { targets: targetsOf(100_000), reply: "News" });
    expect(broadcast.mock.calls[0]![0]).toHaveLength(100_000);
    const reply = { mediaUrls: Array.from({ length: 60_000 }, () => "") };
    expect((await post("/v1/broadcast", { targets: [target], reply })).status).toBe(413);
  });

  test.each([{}, NDJSON])("with one wrong target sends nothing (%j)", async (headers) => {
    const { post, chat } = apiFor();
    const { status, body } = await post(
      "/v1/broadcast",
      { targets: [target, { channel: "fax", to: 1 }], reply: "Hi" },
      headers,
    );
    expect([status, body.error.code, chat.attempts]).toEqual([400, "unknown-channel", []]);
  });
});
