import { expect, test } from "vitest";
import { fakeClock } from "./fake-clock.js";
import { mockChannel } from "./mock-channel.js";
import { testEngine } from "./test-engine.js";

const target = { channel: "chat", to: "42" };

test.each([
  { kind: "transient", attempts: 2, texts: ["Hello"], status: "sent" },
  { kind: "rate-limited", attempts: 2, texts: ["Hello"], status: "sent" },
  { kind: "rejected", attempts: 1, texts: [], status: "failed" },
  { kind: "uncertain", attempts: 1, texts: ["Hello"], status: "uncertain" },
] as const)("a scripted $kind failure ends as $status", async ({ kind, attempts, texts, status }) => {
  const chat = mockChannel({ failures: [{ kind }] });

  const receipt = await testEngine({ chat }).send(target, "Hello");

  expect([receipt.status, chat.attempts.length, chat.texts()]).toEqual([status, attempts, texts]);
});

test("a call that hangs ends at the timeout, with nothing delivered", async () => {
  const chat = mockChannel({ failures: [{ kind: "hang" }] });
  const engine = testEngine({ chat }, { clock: fakeClock({ auto: false }) });

  const sending = engine.send(target, "Hello");
  await engine.clock.advance(30_000);

  expect([(await sending).status, chat.texts()]).toEqual(["uncertain", []]);
});

test("attempts are timed by the engine's clock, with latency and waits", async () => {
  const chat = mockChannel({ latencyMs: 200 });
  chat.fail({ kind: "rate-limited", retryAfterMs: 5000, when: ({ to }) => to === "42" });
  const engine = testEngine({ chat }, { clock: fakeClock({ startAt: 0 }) });

  await Promise.all([engine.send({ ...target, to: 7 }, "Other"), engine.send(target, "Hello")]);

  expect(chat.attempts.map(({ to, at }) => `${to}@${at}`)).toEqual(["7@0", "42@0", "42@5200"]);
  expect(chat.texts(7)).toEqual(["Other"]);
});

test("the same reaction twice shows once", async () => {
  const chat = mockChannel({ methods: ["react"] });
  const engine = testEngine({ chat });

  await engine.send(target, "Hello");
  for (const emoji of ["👍", "👍", "🔥"]) await engine.react(target, chat.messages()[0]!.id, emoji);

  expect(chat.messages()[0]?.reactions).toEqual(["👍", "🔥"]);
});

test.each([
  [{ maxLength: 100 }, "maxLength: unknown field; use capabilities"],
  [{ methods: ["update"] }, "methods.0"],
])("the options %j are refused", (options, says) => {
  expect(() => mockChannel(options as never)).toThrow(says);
});

test("a scripted failure keeps its scope and its code", async () => {
  const failure = { kind: "rejected", scope: "account", code: 190 } as const;
  const engine = testEngine({ chat: mockChannel({ failures: [failure] }) });
  const { parts } = await engine.plan(target, "Hello");
  const context = { to: "42", thread: undefined, key: "k", signal: new AbortController().signal };

  await expect(engine.adapter("chat").send(parts[0] as never, context)).rejects.toMatchObject(failure);
});
