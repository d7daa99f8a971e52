import { createContainer, createEngine, tokens } from "replywire";
import { memoryStore } from "replywire/store";
import { mockChannel, samples, testEngine } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { codes, stepped, to } from "../../test/support/stepped.js";

const MINUTE = 60_000;
const numbers = (count: number) => Array.from({ length: count }, (_, index) => String(index));
/** A store that several engines can use, none of which closes it. */
const shared = () => ({ ...memoryStore(), close: async () => {} });

describe("bad credentials", () => {
  const revoked = (times: number) => ({ failures: [{ kind: "rejected", scope: "account", times }] }) as const;

  test("pause the backlog, which one call a minute probes, and which then goes in order", async () => {
    const { chat, engine, clock, settle } = stepped(revoked(4), { store: memoryStore() });
    for (const text of numbers(30)) await engine.enqueue(to(Number(text) % 10), text);
    await clock.advance(2.5 * MINUTE);
    expect([chat.attempts.length, await engine.outbox.countPending()]).toEqual([3, 30]);
    expect(engine.health().get("chat")).toMatchObject({ state: "paused" });
    await settle(engine.drain(), 10_000);
    expect([chat.texts().length, chat.texts(3)]).toEqual([30, ["3", "13", "23"]]);
  });

  test.each(["1", "2"])("fail a waiting caller at once (to %s)", async (id) => {
    const { engine, clock, time } = stepped(revoked(Infinity), { store: memoryStore() });
    await engine.enqueue(to("1"), "Waits");
    await clock.advance(1000);
    const sent = engine.send(to(id), "Now");
    expect(await time(sent)).toBeLessThan(1000);
    expect([(await sent).status, codes(await sent), await engine.outbox.countPending()]).toEqual([
      "failed",
      ["rejected"],
      1,
    ]);
  });

  test("are tried again at once after a restart", async () => {
    const store = shared();
    const first = stepped(revoked(Infinity), { store });
    await first.engine.enqueue(to(), "Waits");
    await first.clock.advance(1000);
    await first.settle(first.engine.close());
    const second = stepped({}, { store, clock: first.clock });
    expect(await second.time(second.engine.drain())).toBeLessThan(2000);
    expect(second.chat.texts()).toEqual(["Waits"]);
  });
});

test("an operator pages, filters and retries in bulk, in each conversation's order", async () => {
  const chat = mockChannel({ failures: [{ kind: "rejected", times: 240 }] });
  const engine = testEngine({ chat }, { store: memoryStore() });
  for (const text of numbers(240)) await engine.send(to(Number(text) % 2), text);
  const first = await engine.outbox.list({ to: 1, limit: 100 });
  const rest = await engine.outbox.list({ to: 1, limit: 100, after: first.at(-1)!.id });
  expect([first.length, rest.length, rest.at(-1)!.contents[0]!.text]).toEqual([100, 20, "1"]);
  await expect(engine.outbox.list({ recipient: 1 } as any)).rejects.toThrow(/recipient/);
  expect(await engine.outbox.retryAll()).toBe(240);
  await engine.drain();
  expect(chat.texts(0)).toEqual(numbers(240).filter((text) => Number(text) % 2 === 0));
});

describe("a store that fails", () => {
  test("in the middle of an upload costs a retry", async () => {
    const store = memoryStore();
    vi.spyOn(store.files, "read").mockImplementationOnce(async function* () {
      yield new Uint8Array(1);
      throw new Error("connection lost");
    });
    const chat = mockChannel();
    const engine = testEngine({ chat }, { store });
    const { id } = await engine.enqueue(to(), { attachments: [{ data: samples.png(), name: "a.png" }] });
    await engine.drain();
    expect([(await engine.receipt(id))!.status, chat.messages().length]).toEqual(["sent", 1]);
  });

  test.each([
    [0, "sent"],
    [Infinity, "uncertain"],
  ])("after its commit never gives `failed` (%d reads fail too)", async (failingReads, status) => {
    const store = memoryStore();
    const [add, get] = [store.entries.add.bind(store.entries), store.entries.get.bind(store.entries)];
    vi.spyOn(store.entries, "add").mockImplementationOnce(async (...given) => {
      await add(...given);
      throw new Error("connection lost");
    });
    vi.spyOn(store.entries, "get").mockImplementation((id) =>
      failingReads-- > 0 ? Promise.reject(new Error("down")) : get(id),
    );
    const chat = mockChannel();
    const receipt = await testEngine({ chat }, { store, outbox: { worker: failingReads === 0 } }).send(
      to(),
      "Hi",
    );
    failingReads = 0;
    await testEngine({ chat }, { store }).drain();
    expect([receipt.status, chat.texts()]).toEqual([status, ["Hi"]]);
  });

  test("in the background is logged", async () => {
    const store = memoryStore();
    vi.spyOn(store.entries, "pending").mockRejectedValueOnce(new Error("disk on fire"));
    const logger = { warn: vi.fn(), error: vi.fn(), info: vi.fn(), debug: vi.fn() };
    const engine = testEngine({ chat: mockChannel() }, { store, logger });
    await engine.enqueue(to(), "Hi");
    await engine.drain();
    expect(JSON.stringify([logger.warn.mock.calls, logger.error.mock.calls])).toContain("disk on fire");
  });
});

describe("a key", () => {
  test("outlives another engine's short keepForMs", async () => {
    const store = shared();
    const { chat, engine, clock, settle } = stepped({}, { store });
    const other = testEngine({ other: mockChannel() }, { store, clock, outbox: { keepForMs: 1000 } });
    await settle(engine.send(to(), "Once", { key: "k" }));
    const { id } = await settle(other.send({ channel: "other", to: 1 }, "Brief"));
    await clock.advance(180 * MINUTE);
    await settle(other.send({ channel: "other", to: 1 }, "Prunes"));
    await settle(engine.send(to(), "Once", { key: "k" }));
    expect([chat.texts(), await other.receipt(id)]).toEqual([["Once"], undefined]);
  });

  test("is not taken by a hook that fails, and a repeat with other content says so", async () => {
    const beforeSend = vi.fn().mockRejectedValueOnce(new Error("down"));
    const chat = mockChannel();
    const engine = testEngine({ chat }, { store: memoryStore(), hooks: { beforeSend } });
    const receipts = [];
    for (const text of ["One", "One", "One", "Two"])
      receipts.push(await engine.send(to(), text, { key: "k" }));
    expect(receipts.map(codes)).toEqual([["hook-failed"], [], [], ["key-reused"]]);
    expect(chat.texts()).toEqual(["One"]);
  });
});

test("a removed channel's replies expire, and fill no other channel's queue", async () => {
  const store = shared();
  const { engine, clock, settle } = stepped({}, { store, outbox: { maxPending: 2 } });
  const gone = testEngine({ gone: mockChannel() }, { store, clock, outbox: { worker: false } });
  for (const text of numbers(3)) await gone.enqueue({ channel: "gone", to: 1 }, text);
  await settle(gone.close());
  expect((await settle(engine.send(to(), "Hi"))).status).toBe("sent");
  await clock.advance(26 * 60 * MINUTE);
  expect((await engine.outbox.list({ channel: "gone" })).map(codes)).toEqual([
    ["expired"],
    ["expired"],
    ["expired"],
  ]);
});

test("an entry that cannot be decoded is listed and fails, and blocks nothing", async () => {
  const store = shared();
  const add = store.entries.add.bind(store.entries);
  vi.spyOn(store.entries, "add").mockImplementationOnce((entry, ...rest) =>
    add({ ...entry, plan: "{" }, ...rest),
  );
  const adder = testEngine({ chat: mockChannel() }, { store, outbox: { worker: false } });
  const { id } = await adder.enqueue(to(), "Broken");
  await adder.enqueue(to(), "Whole");
  expect(await adder.outbox.list()).toHaveLength(2);
  const chat = mockChannel();
  const engine = testEngine({ chat }, { store });
  await engine.drain();
  expect([chat.texts(), (await engine.outbox.cancel(id)).status]).toEqual([["Whole"], "failed"]);
});

test("a store from the host's container is left open", async () => {
  const store = { ...memoryStore(), close: vi.fn() };
  const container = createContainer().register(tokens.store, { useValue: store });
  await createEngine({ container, channels: { chat: mockChannel() } }).close();
  expect(store.close).not.toHaveBeenCalled();
});

describe("a reply for later", () => {
  test("joins its conversation's order when it is due, also after a restart", async () => {
    const store = shared();
    const first = stepped({}, { store });
    const { clock } = first;
    await first.engine.enqueue(to(), "Second", { at: new Date(clock.now() + 20 * MINUTE) });
    await first.engine.enqueue(to(), "First", { at: new Date(clock.now() + 10 * MINUTE) });
    const { id } = await first.engine.enqueue(to(), "Never", { at: new Date(clock.now() + MINUTE) });
    await first.settle(first.engine.send(to(), "Now"));
    expect((await first.engine.outbox.cancel(id)).status).toBe("failed");
    await first.settle(first.engine.close());
    const { chat } = stepped({}, { store, clock });
    await clock.advance(15 * MINUTE);
    expect([first.chat.texts(), chat.texts()]).toEqual([["Now"], ["First"]]);
    await clock.advance(6 * MINUTE);
    expect(chat.texts()).toEqual(["First", "Second"]);
  });

  test("expires counting from when it is due", async () => {
    const { engine, clock } = stepped(
      { failures: [{ kind: "transient", times: Infinity }] },
      { store: memoryStore() },
    );
    const { id } = await engine.enqueue(to(), "Hi", {
      at: new Date(clock.now() + 10 * MINUTE),
      expireAfterMs: MINUTE,
    });
    await clock.advance(10.5 * MINUTE);
    expect(await engine.outbox.show(id)).toMatchObject({
      status: "pending",
      lastError: { kind: "transient" },
    });
    await clock.advance(MINUTE);
    expect(codes(await engine.receipt(id))).toEqual(["expired"]);
  });
});

test("a recipient's pushed receipts are forgotten with them, and no one else's", async () => {
  const hook = mockChannel({ extras: z.looseObject({}), capabilities: { standaloneExtras: ["receipt"] } });
  const store = memoryStore();
  const engine = testEngine({ chat: mockChannel(), hook }, { store, receipts: { channel: "hook" } });
  for (const id of ["ann", "bob"]) await engine.send(to(id), "Hi");
  await engine.drain();
  expect(hook.attempts.map(({ extras }: any) => extras.receipt.target.to)).toEqual(["ann", "bob"]);
  await engine.forget(to("ann"));
  expect((await store.entries.list({ limit: 9 })).map(({ channel }) => channel)).toEqual(["hook", "chat"]);
});

test("a send that was called before a held reply, and stored after it, stays ahead when the process dies", async () => {
  const store = shared();
  const dead = stepped({}, { store, outbox: { worker: false } });
  const first = dead.engine.turn(to());
  void dead.engine.send(to(), "One");
  dead.engine.turn(to());
  await dead.settle(dead.engine.enqueue(to(), "Two"));
  await dead.settle(first.end());
  const { chat, engine, settle } = stepped({}, { store });
  await settle(engine.send(to(), "Three"));
  expect(chat.texts()).toEqual(["One", "Two", "Three"]);
});

test("another process's worker leaves a held reply for as long as the turn keeps it waiting", async () => {
  const store = shared();
  const { chat, clock, settle } = stepped({}, { store });
  const streams = { yieldAfterIdleMs: 100_000, yieldAfterMs: 100_000 };
  const { engine } = stepped({}, { store, clock, streams, outbox: { worker: false } });
  const turn = engine.turn(to());
  for (const text of ["Two", "Three"]) await settle(engine.enqueue(to(), text));
  await clock.advance(60_000);
  turn.write("One");
  await settle(Promise.all([turn.end(), engine.drain()]));
  expect(chat.texts()).toEqual(["One", "Two", "Three"]);
});

test("a reply that is held behind a turn is not sent when its recipient is forgotten", async () => {
  const { chat, engine, settle } = stepped({}, { store: shared() });
  engine.turn(to());
  await settle(engine.enqueue(to(), "Private"));
  await settle(engine.forget(to()).then(() => engine.drain()));
  expect(chat.attempts).toEqual([]);
});

test("a reply that was held behind a turn keeps its place when that process dies", async () => {
  const store = shared();
  // Its clock never moves, so it never renews its turn's record.
  const dead = stepped({}, { store, outbox: { worker: false } });
  dead.engine.turn(to());
  await dead.clock.advance(0);
  for (const text of ["One", "Two"]) await dead.engine.enqueue(to(), text);
  const { chat, engine, time } = stepped({}, { store });
  const later = Promise.all([engine.send(to(), "Three"), engine.turn(to()).end("Four")]);
  expect(await time(later)).toBeLessThan(16_000);
  expect(chat.texts()).toEqual(["One", "Two", "Three", "Four"]);
});
