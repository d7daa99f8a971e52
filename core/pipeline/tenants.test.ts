import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryStore } from "replywire/store";
import { mockChannel, testEngine } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { codes, stepped, to } from "../../test/support/stepped.js";

test("a channel is resolved once on first use, keeps its order, and is let go when idle", async () => {
  const acme = mockChannel();
  const resolveChannel = vi.fn(async (name: string) => (name === "acme" ? acme : undefined));
  const { engine, clock, settle } = stepped({}, { resolveChannel });
  const target = { channel: "acme", to: 1 };
  const first = engine.send(target, "One");
  await settle(Promise.all([first, engine.turn(target).end("Two"), engine.send(target, "Three")]));
  expect([acme.texts(), resolveChannel.mock.calls.length]).toEqual([["One", "Two", "Three"], 1]);
  await expect(engine.send({ channel: "nobody", to: 1 }, "Hi")).rejects.toThrow(/nobody/);
  await clock.advance(3_600_000);
  expect([...engine.health().keys()]).toEqual(["chat"]);
  expect((await settle(engine.send(target, "Four"))).status).toBe("sent");
});

test("a reload in mid-reply loses and reorders nothing", async () => {
  const options = { latencyMs: 100, capabilities: { maxLength: 5 } };
  const [old, fresh] = [mockChannel(options), mockChannel(options)];
  const resolveChannel = vi.fn().mockResolvedValueOnce(old).mockResolvedValue(fresh);
  const { engine, clock, settle } = stepped({}, { resolveChannel });
  const target = { channel: "acme", to: 1 };
  const sent = [engine.send(target, "one two three"), engine.send(target, "four")];
  await clock.advance(150);
  const reloaded = engine.reloadChannel("acme");
  await settle(Promise.all([...sent, reloaded, engine.send(target, "five")]));
  expect([old.texts(), fresh.texts()]).toEqual([
    ["one", "two"],
    ["three", "four", "five"],
  ]);
});

test.each([
  ["bob", "a.txt", []],
  ["ann", "../bob/a.txt", ["media-path-refused"]],
  ["ann", "ROOT/bob/a.txt", ["media-path-refused"]],
  ["x/../bob", "a.txt", ["media-path-refused"]],
  ["bob/", "a.txt", ["media-path-refused"]],
  ["./bob", "a.txt", ["media-path-refused"]],
  [".", "bob/a.txt", ["media-path-refused"]],
])("with a workspace each, %j asking for %s", async (id, path, notices) => {
  const root = mkdtempSync(join(tmpdir(), "tenants-"));
  for (const name of ["ann", "bob"]) mkdirSync(join(root, name));
  writeFileSync(join(root, "bob/a.txt"), "Bob's");
  const engine = testEngine({ chat: mockChannel() }, { workspace: (target) => join(root, target.to) });
  expect(codes(await engine.send(to(id), `MEDIA:${path.replace("ROOT", root)}`))).toEqual(notices);
});

test("a broadcast that waits for one tenant keeps its place in the chats of the others", async () => {
  const resolveChannel = (name: string) =>
    clock.sleep(500).then(() => (name === "acme" ? mockChannel() : undefined));
  const { chat, engine, clock, settle } = stepped({}, { resolveChannel });
  const calls = [
    engine.broadcast([to(), { channel: "acme", to: 1 }], "One"),
    engine.broadcast([to(), { channel: "nobody", to: 1 }], "Never"),
    engine.send(to(), "Two"),
  ];
  await settle(Promise.allSettled(calls));
  expect(chat.texts()).toEqual(["One", "Two"]);
});

test("two long broadcasts reach every chat in the order of the calls", async () => {
  const { chat, engine, settle } = stepped();
  const targets = Array.from({ length: 1010 }, (_, id) => to(id));
  await settle(Promise.all([engine.broadcast(targets, "One"), engine.broadcast(targets, "Two")]));
  expect(targets.filter((target) => String(chat.texts(target.to)) !== "One,Two")).toEqual([]);
});

test("a thread that a channel drops is reported, however the reply is given", async () => {
  const chat = { ...mockChannel(), normalizeTarget: ({ to }: any) => ({ to, thread: undefined }) };
  const engine = testEngine({ chat });
  const threaded = to(1, { thread: "7" });
  const receipts = [
    await engine.send(threaded, "Hi"),
    await engine.turn(threaded).end("Hi"),
    ...(await engine.broadcast([threaded, to(2)], "Hi")),
  ];
  expect(receipts.map(codes)).toEqual([["thread-ignored"], ["thread-ignored"], ["thread-ignored"], []]);
});

test("stored replies wait out a resolver that is down, and do not hammer it", async () => {
  const [store, acme] = [memoryStore(), mockChannel()];
  await testEngine({ acme }, { store, outbox: { worker: false } }).enqueue({ channel: "acme", to: 1 }, "Hi");
  const resolveChannel = vi.fn().mockRejectedValue(new Error("down"));
  const { clock } = stepped({}, { store, resolveChannel });
  await clock.advance(35_000);
  expect(resolveChannel).toHaveBeenCalledTimes(4);
  resolveChannel.mockResolvedValue(acme);
  await clock.advance(10_000);
  expect(acme.texts()).toEqual(["Hi"]);
});
