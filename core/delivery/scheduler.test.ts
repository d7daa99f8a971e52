import { memoryStore } from "replywire/store";
import { mockChannel, type MockChannelOptions, samples, testEngine } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { codes, stepped, to } from "../../test/support/stepped.js";

const BOT: MockChannelOptions = {
  methods: ["edit", "delete", "typing"],
  latencyMs: 30,
  capabilities: {
    rates: [
      { scope: "conversation", limit: 1, perMs: 1000 },
      { scope: "account", limit: 30, perMs: 1000 },
    ],
  },
};
const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const p95 = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)]!;
/** The most calls in any one second. */
const peak = (times: number[]) =>
  Math.max(...times.map((at) => times.filter((other) => other >= at && other < at + 1000).length));

test("under load, first and final text go first, and previews share the rest", async () => {
  const { chat, engine, clock, settle, drip } = stepped(BOT);
  const answer = async (id: number) => {
    await clock.sleep(id * 100);
    const start = clock.now();
    await engine.send(to(id), drip(Array(30).fill("Some more words. "), 500));
    const calls = chat.attempts.filter((attempt) => attempt.to === String(id));
    return { first: calls[0]!.at - start, last: clock.now() - start - 15_000, calls: calls.length };
  };
  const answers = await settle(Promise.all(range(100).map(answer)), 1000);
  expect(p95(answers.map(({ first }) => first))).toBeLessThanOrEqual(500);
  expect(p95(answers.map(({ last }) => last))).toBeLessThanOrEqual(1200);
  expect(Math.min(...answers.map(({ calls }) => calls))).toBeGreaterThanOrEqual(3);
  expect(peak(chat.attempts.map(({ at }) => at))).toBeLessThanOrEqual(30);
});

test("a send does not wait for a backlog to other chats, and keeps its place in its own", async () => {
  const { chat, engine, clock, time } = stepped(BOT, { store: memoryStore() });
  for (const id of range(2000)) await engine.enqueue(to(id), "News");
  await clock.advance(2000);
  expect(await time(engine.send(to("new"), "Now"))).toBeLessThan(1000);
  expect(await time(engine.send(to(1999), "Now"))).toBeLessThan(2100);
  expect(chat.texts(1999)).toEqual(["News", "Now"]);
});

test("the topics of one slow group hold up no other chat", async () => {
  const { chat, engine, clock } = stepped(BOT, { store: memoryStore() });
  for (const thread of range(1200)) await engine.enqueue(to("group", { thread }), "News");
  await engine.enqueue(to("private"), "Hi");
  await clock.advance(1000);
  expect(chat.texts("private")).toEqual(["Hi"]);
});

test("low priority always gets a tenth", async () => {
  const { chat, engine, clock } = stepped(BOT);
  for (const id of range(600))
    void engine.send(to(id), id % 2 ? "high" : "low", { priority: id % 2 ? "high" : "low" });
  await clock.advance(9000);
  const share = chat.texts().filter((text) => text === "low").length / chat.texts().length;
  expect(share).toBeGreaterThanOrEqual(0.099);
  expect(share).toBeLessThan(0.25);
});

test("a stall of the store is not made up for past the rate", async () => {
  const store = memoryStore();
  const { chat, engine, clock, settle } = stepped(BOT, { store });
  for (const id of range(300)) await engine.enqueue(to(id), "News");
  await clock.advance(1500);
  const stall = clock.sleep(6000);
  const save = store.entries.save.bind(store.entries);
  vi.spyOn(store.entries, "save").mockImplementation((...given) => stall.then(() => save(...given)));
  await settle(engine.drain(), 1000);
  expect([chat.texts().length, peak(chat.attempts.map(({ at }) => at)) <= 30]).toEqual([300, true]);
});

test("a burst goes at once, and then at the rate of the refill", async () => {
  const { chat, engine, settle } = stepped({
    capabilities: { rates: [{ scope: "conversation", limit: 1, perMs: 6000, burst: 3 }] },
  });
  await settle(Promise.all(range(5).map(() => engine.send(to(), "Hi"))));
  expect(chat.attempts.map(({ at }) => Math.round((at - chat.attempts[0]!.at) / 1000))).toEqual([
    0, 0, 0, 6, 12,
  ]);
});

test("a 429 for the account holds every recipient", async () => {
  const { chat, engine, clock, time } = stepped({
    failures: [{ kind: "rate-limited", scope: "account", retryAfterMs: 5000 }],
  });
  void engine.send(to(1), "Hi");
  await clock.advance(0);
  expect([await time(engine.send(to(2), "Hi")), chat.attempts.length]).toEqual([5000, 3]);
});

describe.each([
  ["no store", () => undefined],
  ["a store", memoryStore],
])("a broadcast with %s", (_, makeStore) => {
  test("is planned, fetched and stored once, and each target gets its own receipt", async () => {
    const store = makeStore();
    const put = store && vi.spyOn(store.files, "put");
    const [render, fetch] = [
      vi.fn(() => "Look"),
      vi.fn(async () => new Response(new Uint8Array(samples.png()))),
    ];
    const chat = mockChannel({ failures: [{ kind: "rejected", when: ({ to }) => to === "7" }] });
    const engine = testEngine({ chat, counted: mockChannel({ render }) }, { store, media: { fetch } });
    const receipts = await engine.broadcast(
      range(50).map((id) => to(id)),
      "Look\nMEDIA:https://a.example/a.png",
    );
    expect(receipts.map(({ target, status }) => [target.to, status])).toEqual(
      range(50).map((id) => [String(id), id === 7 ? "failed" : "sent"]),
    );
    expect([
      fetch.mock.calls.length,
      put?.mock.calls.length ?? 1,
      chat.messages(49)[0]!.files.length,
    ]).toEqual([1, 1, 1]);
    if (store) return;
    await engine.broadcast(
      range(50).map((id) => ({ channel: "counted", to: id })),
      "Look",
    );
    expect(render.mock.calls.length).toBeLessThan(4);
  });

  test("gives all of one stream to each target", async () => {
    const { chat, engine, settle, drip } = stepped(BOT, { store: makeStore() });
    const receipts = await settle(engine.broadcast([to(1), to(2)], drip(["One ", "two ", "three."], 600)));
    expect([receipts.map(({ status }) => status), chat.texts()]).toEqual([
      ["sent", "sent"],
      ["One two three.", "One two three."],
    ]);
  });

  test("keeps its place before a later reply to its last target", async () => {
    const chat = mockChannel({ latencyMs: 10 });
    const engine = testEngine({ chat }, { store: makeStore() });
    await Promise.all([
      engine.broadcast(
        range(1100).map((id) => to(id)),
        "First",
      ),
      engine.send(to(1099), "Second"),
    ]);
    expect(chat.texts(1099)).toEqual(["First", "Second"]);
  });
});

test("one generator given to two sends is not shared out between them", async () => {
  const { chat, engine, settle, drip } = stepped();
  const stream = drip(["One ", "two ", "three."]);
  const [first] = await settle(
    Promise.allSettled([
      engine.send(to(1), stream),
      engine.send(to(2), stream).then(({ status }) => expect(status).toBe("failed")),
    ]),
  );
  expect([first.status, chat.texts()]).toEqual(["fulfilled", ["One two three."]]);
});

describe.each(["one-shot", "preview", "blocks"])("past maxParts, %s", (how) => {
  const paragraphs = range(40).map((index) => `Paragraph **${index}** is here.`);
  const deliver = async (capabilities: object) => {
    const { chat, engine, settle, drip } = stepped({
      methods: how === "preview" ? ["edit", "delete"] : [],
      maxParts: 4,
      capabilities: { maxLength: 60, ...capabilities },
    });
    const pieces = paragraphs.map((paragraph) => `${paragraph}\n\n`);
    return {
      chat,
      receipt: await settle(engine.send(to(), how === "one-shot" ? pieces.join("") : drip(pieces, 600))),
    };
  };

  test("the rest goes as one Markdown file", async () => {
    const { chat, receipt } = await deliver({});
    const { files } = chat.messages().at(-1)!;
    expect([receipt.status, chat.messages().length, files.map(({ name }) => name)]).toEqual([
      "sent",
      4,
      [expect.stringMatching(/\.md$/)],
    ]);
    const shown = chat.texts().join(" ").match(/\d+/g)!;
    expect(files[0]!.size).toBe(paragraphs.slice(shown.length).join("\n\n").length + 1);
  });

  test("with no files it ends with the cut line", async () => {
    const { chat, receipt } = await deliver({ media: undefined });
    expect([receipt.status, codes(receipt), chat.texts().length]).toEqual(["partial", ["too-many-parts"], 4]);
    expect(chat.texts().at(-1)).toMatch(/This reply was cut off\.$/);
  });
});
