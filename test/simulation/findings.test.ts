import { type EntryChange, memoryStore, type Store } from "replywire/store";
import type { MockChannelOptions } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { codes, stepped, to } from "../support/stepped.js";

const EDITS: MockChannelOptions = { methods: ["edit", "delete"] };
const outage = new Error("The database went away.");

test("a preview that waits for its rate sets no timer after timer", async () => {
  const rates = [{ scope: "account", limit: 1, perMs: 5000 }] as const;
  const { chat, engine, clock, settle } = stepped({ ...EDITS, capabilities: { rates } });
  await settle(engine.send(to(1), "Uses up the rate"));
  const after = clock.after;
  let timers = 0;
  // Each wait of no time is given some, as a real timer would be, so that a spin cannot hang the test.
  clock.after = (ms, ...rest) => (timers++, after(Math.max(ms, 1), ...rest));
  const turn = engine.turn(to());
  turn.write("One. ");
  turn.block("Two.");
  turn.write("Three. ");
  await clock.advance(20_000);
  await settle(turn.end());
  expect([chat.texts(42), timers < 100]).toEqual([["One.", "Two.", "Three."], true]);
});

test.each([
  ["a line", EDITS],
  ["the platform's own", { methods: ["status"] }],
] as [string, MockChannelOptions][])(
  "a turn aborted with only a status takes it away: %s",
  async (_, channel) => {
    const { chat, engine, clock, settle } = stepped(channel);
    const stop = new AbortController();
    const turn = engine.turn(to(), { signal: stop.signal });
    turn.status("Working");
    await clock.advance(1000);
    expect(chat.attempts).toHaveLength(1);
    stop.abort();
    await settle(turn.end());
    expect([chat.texts(), chat.statusOf(42)]).toEqual([[], undefined]);
  },
);

test("a turn whose key the store could not look up shows nothing", async () => {
  const store = memoryStore();
  const { chat, engine, settle, drip } = stepped(EDITS, { store });
  await settle(engine.send(to(), drip(["Hello"]), { key: "a" }));
  vi.spyOn(store.entries, "add").mockRejectedValue(outage);
  const turn = engine.turn(to(), { key: "a" });
  turn.write("Hello");
  const receipt = await settle(turn.end());
  expect([chat.texts(), receipt.status, codes(receipt)]).toEqual([["Hello"], "failed", ["turn-failed"]]);
});

/** Makes the store's next `times` saves that match fail before they commit. */
function failSaves({ entries }: Store, matches: (change: EntryChange) => boolean, times = 1) {
  const save = entries.save.bind(entries);
  entries.save = (id, revision, change) =>
    matches(change) && times-- > 0 ? Promise.reject(outage) : save(id, revision, change);
}

test("a failed write at a turn's end does not make a whole answer count as cut off", async () => {
  const store = memoryStore();
  const { chat, engine, clock, settle, drip } = stepped(EDITS, { store });
  failSaves(store, ({ dueAt }) => dueAt === undefined, 2);
  const { id } = await settle(engine.send(to(), drip(["Hello"], 2000)));
  await clock.advance(30_000);
  expect([chat.texts(), (await engine.receipt(id))?.status]).toEqual([["Hello"], "sent"]);
});

test("a reply enqueued behind a turn keeps its place through a failed write", async () => {
  const store = memoryStore();
  const { chat, engine, settle } = stepped(EDITS, { store });
  const turn = engine.turn(to());
  await settle(engine.enqueue(to(), "Two"));
  failSaves(store, ({ plan = "" }) => plan.includes("Two"));
  await settle(Promise.all([turn.end("NO_REPLY"), engine.send(to(), "Three"), engine.drain()]), 1000);
  expect(chat.texts()).toEqual(["Two", "Three"]);
});

test("a turn outlasts a failed write at its start, and of each piece", async () => {
  const store = memoryStore();
  const { chat, engine, settle } = stepped({}, { store });
  const add = store.entries.add.bind(store.entries);
  let calls = 0;
  store.entries.add = (...given) => (calls++ % 2 === 0 ? Promise.reject(outage) : add(...given));
  const turn = engine.turn(to());
  turn.block("One.");
  turn.block("Two.");
  const { status } = await settle(turn.end());
  expect([chat.texts(), status]).toEqual([["One.", "Two."], "sent"]);
});

test("a preview that could not be saved is not posted", async () => {
  const store = memoryStore();
  const { chat, engine, clock, settle } = stepped(EDITS, { store });
  failSaves(store, ({ dueAt }) => dueAt !== undefined, Infinity);
  const turn = engine.turn(to());
  turn.write("Hello there. ");
  await clock.advance(5000);
  expect(chat.texts()).toEqual([]);
  expect([(await settle(turn.end())).status, chat.texts()]).toEqual(["sent", ["Hello there."]]);
});

test("a repeated turn that may not delete an old message says so", async () => {
  const { chat, engine, clock, settle } = stepped(EDITS, { store: memoryStore() });
  async function* broken() {
    yield "Hello there. ";
    await clock.sleep(2000);
    throw new Error("The model went away.");
  }
  await settle(engine.send(to(), broken(), { key: "a" }));
  chat.fail({ kind: "rejected" });
  expect(codes(await settle(engine.turn(to(), { key: "a" }).end("NO_REPLY")))).toContain(
    "duplicate-possible",
  );
});

test("an open turn's record has its metadata, and stays readable after a failed write", async () => {
  const store = memoryStore();
  const { engine, clock, settle } = stepped(EDITS, { store });
  const turn = engine.turn(to(), { metadata: { order: 7 } });
  await clock.advance(0);
  expect(await engine.outbox.list()).toMatchObject([{ metadata: { order: 7 } }]);
  failSaves(store, ({ plan }) => plan !== undefined, 2);
  turn.write("Hello ");
  await clock.advance(4000);
  expect((await engine.outbox.list()).map(codes)).toEqual([[]]);
  await settle(turn.end());
});

test("a repeated turn says that a message of the first, which got no answer, may be there too", async () => {
  const { chat, engine, clock, settle, drip } = stepped(EDITS, { store: memoryStore() });
  chat.fail({ kind: "uncertain" });
  async function* broken() {
    yield "Hello there. ";
    await clock.sleep(2000);
    throw new Error("The model went away.");
  }
  await settle(engine.send(to(), broken(), { key: "a" }));
  const receipt = await settle(engine.send(to(), drip(["Hello there."]), { key: "a" }));
  expect([chat.texts(), codes(receipt)]).toEqual([["Hello there.", "Hello there."], ["duplicate-possible"]]);
});

test("a read that misses a reply being stored does not end the wait for it", async () => {
  const store = memoryStore();
  const { engine, clock, settle } = stepped({ latencyMs: 1000 }, { store });
  const [add, get] = [store.entries.add.bind(store.entries), store.entries.get.bind(store.entries)];
  store.entries.add = (...given) => clock.sleep(450).then(() => add(...given));
  store.entries.get = (id) => get(id).finally(() => clock.sleep(200));
  expect((await settle(engine.send(to(), "Hello"))).status).toBe("sent");
});

test("a repeat that shows nothing is not called failed while the first turn's message may be in the chat", async () => {
  const { chat, engine, clock, settle } = stepped(EDITS, {
    store: memoryStore(),
    streams: { cutLine: false },
  });
  chat.fail({ kind: "uncertain" });
  async function* broken(...texts: string[]) {
    yield* texts;
    await clock.sleep(2000);
    throw new Error("The model went away.");
  }
  await settle(engine.send(to(), broken("Hello there. "), { key: "a" }));
  expect((await settle(engine.send(to(), broken(), { key: "a" }))).status).toBe("uncertain");
});

test("the start of a paragraph is not sent again behind a block that was refused", async () => {
  const { chat, engine, clock, settle } = stepped();
  chat.fail({ kind: "rejected" });
  const turn = engine.turn(to());
  const first = "All of the checks have run on every one of the machines that we have.";
  turn.block(first);
  turn.write("The build is green. It ");
  void engine.send(to(), "Other.");
  await clock.advance(5000);
  await settle(turn.end(`${first}\n\nThe build is green. It can ship.`));
  expect(chat.texts().join(" ").match(/green/g)).toHaveLength(1);
});
