import { createEngine, defineChannel } from "replywire";
import { memoryStore } from "replywire/store";
import { fakeClock, mockChannel, testEngine } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { codes, stepped, to } from "../../test/support/stepped.js";

const plugin = (adapter: object, definition = {}): any =>
  defineChannel({
    name: "acme",
    create: () => ({
      capabilities: { maxLength: 100 },
      send: async () => ({ messageIds: ["1"] }),
      ...adapter,
    }),
    ...definition,
  });

describe("opening", () => {
  test("happens once for twenty sends", async () => {
    const open = vi.fn(async () => {});
    const engine = testEngine({ chat: plugin({ open })() });
    await Promise.all(Array.from({ length: 20 }, (_, id) => engine.send(to(id), "Hi")));
    expect(open).toHaveBeenCalledOnce();
  });

  test.each(["time", "the signal", "close"])("that hangs is ended by %s", async (how) => {
    const { clock, time } = stepped();
    const engine = testEngine({ chat: plugin({ open: () => new Promise(() => {}) })() }, { clock });
    const stop = new AbortController();
    const sent = engine.send(to(), "Hi", { signal: stop.signal });
    await clock.advance(10);
    if (how === "the signal") stop.abort();
    expect(await time(how === "close" ? engine.close() : sent, 1000)).toBeLessThan(
      how === "time" ? 900_000 : 15_000,
    );
    expect((await sent).status).toBe("failed");
  });

  test("that is refused once is tried again for a stored reply", async () => {
    const open = vi.fn().mockRejectedValueOnce(Object.assign(new Error("refused"), { code: "ECONNREFUSED" }));
    const engine = testEngine({ chat: plugin({ open })() }, { store: memoryStore() });
    const { id } = await engine.enqueue(to(), "Hi");
    await engine.drain();
    expect((await engine.receipt(id))!.status).toBe("sent");
  });

  test("the earlier channels are closed if a later one cannot be created", async () => {
    const close = vi.fn(async () => {});
    const broken = plugin({}, { create: () => JSON.parse("{") })();
    expect(() => createEngine({ channels: { first: plugin({ close })(), broken } })).toThrow(/JSON/);
    await vi.waitFor(() => expect(close).toHaveBeenCalledOnce());
  });
});

describe("a platform that keeps saying to wait", () => {
  test("for no time is not spun on", async () => {
    const { chat, engine, clock } = stepped({
      failures: [{ kind: "rate-limited", retryAfterMs: 0, times: Infinity }],
    });
    void engine.send(to(), "Hi");
    await clock.advance(1000);
    expect(chat.attempts.length).toBeLessThan(6);
  });

  test("for an hour is given up on within retryForMs", async () => {
    const { engine, time } = stepped({
      retryForMs: 1000,
      failures: [{ kind: "rate-limited", retryAfterMs: 3_600_000, times: Infinity }],
    });
    const sent = Promise.all([engine.send(to(), "One"), engine.send(to(), "Two")]);
    expect(await time(sent)).toBeLessThanOrEqual(1000);
    expect((await sent).map(codes)).toEqual([["retries-exhausted"], ["retries-exhausted"]]);
  });
});

test("a refusal with no reason costs few calls, and gives only its own notice", async () => {
  const chat = mockChannel({
    capabilities: { buttons: { perRow: 5, max: 5 } },
    failures: [{ kind: "unsupported", times: Infinity }],
  });
  const receipt = await testEngine({ chat }).send(to(), {
    text: "**word** ".repeat(700),
    replyTo: "5",
    buttons: [[{ label: "A", value: "a" }]],
  });
  expect([receipt.status, codes(receipt)]).toEqual(["failed", ["unsupported"]]);
  expect(chat.attempts.length).toBeLessThanOrEqual(4);
});

test("a lost answer is not resent where an extra takes the place of the key", async () => {
  const capabilities = { idempotent: { forMs: 60_000, unlessExtras: ["token"] } };
  const chat = mockChannel({
    capabilities,
    extras: z.object({ token: z.string() }),
    failures: [{ kind: "uncertain" }],
  });
  const receipt = await testEngine({ chat }).send(to(), { text: "Hi", extras: { token: "t" } });
  expect([receipt.status, chat.attempts.length]).toEqual(["uncertain", 1]);
});

test.each([
  ["a nested option", { auth: { user: "me", pass: "hunter2-hunter2" } }, "hunter2-hunter2"],
  ["a URL's password", { url: "smtp://me:p%40ss-word-1@mail.example" }, "p@ss-word-1"],
  ["a URL that no option holds", {}, "https://me:swordfish-9@x.example/a"],
  ["an option that the plugin names", { deep: { seed: "correct-horse" } }, "correct-horse"],
  ["one made at run time", {}, "minted-0123456789"],
])("a secret in %s reaches no receipt", async (_, options, secret) => {
  const create = (__: unknown, { addSecret }: any) => ({
    capabilities: { maxLength: 100 },
    async send() {
      addSecret("minted-0123456789");
      throw new Error(`Refused ${secret} today`);
    },
  });
  const chat = plugin({}, { create, options: z.looseObject({}), secrets: ["seed"] })(options);
  const said = JSON.stringify(await testEngine({ chat }).send(to(), "Hi"));
  expect(said).toContain("Refused");
  expect(said).not.toMatch(/hunter2|ss-word|swordfish|horse|minted-0/);
});

test("a channel may have any name", async () => {
  const chat = mockChannel();
  await createEngine({ channels: { constructor: chat }, clock: fakeClock() }).send(
    { channel: "constructor", to: 1 },
    "Hi",
  );
  expect(chat.texts()).toEqual(["Hi"]);
});

test("a call has its whole time after the system's clock is set back", async () => {
  const { clock } = stepped();
  let setBackMs = 0;
  const chat = mockChannel({ timeoutMs: 1000, latencyMs: 600, failures: [{ kind: "hang" }] });
  const engine = createEngine({
    channels: { chat },
    clock: { ...clock, after: clock.after.bind(clock), now: () => clock.now() - setBackMs },
  });
  void engine.send(to(1), "Hangs");
  await clock.advance(900);
  setBackMs = 60_000;
  const sending = engine.send(to(2), "Hi");
  await clock.advance(300);
  await new Promise(setImmediate);
  await clock.advance(700);
  expect((await sending).status).toBe("sent");
});
