import { context, trace } from "@opentelemetry/api";
import { createContainer, createEngine, defineChannel, SendError, tokens } from "replywire";
import { fakeClock, mockChannel, testEngine } from "replywire/testing";
import { afterEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { codes, stepped, to } from "../../test/support/stepped.js";

const THREE_PARTS = "Part one here.\n\nPart two here.\n\nPart three here.";
const small = { maxLength: 20 };

describe("failures", () => {
  test.each([
    { kind: "rate-limited", parts: ["sent", "sent", "sent"], status: "sent", shown: 3 },
    { kind: "transient", parts: ["sent", "sent", "sent"], status: "sent", shown: 3 },
    { kind: "unsupported", parts: ["sent", "failed", "sent"], status: "partial", shown: 2 },
    { kind: "rejected", parts: ["sent", "failed", "failed"], status: "partial", shown: 1 },
    { kind: "uncertain", parts: ["sent", "uncertain", "sent"], status: "uncertain", shown: 3 },
    { kind: "hang", parts: ["sent", "uncertain", "sent"], status: "uncertain", shown: 2 },
  ] as const)(
    "$kind on the second of three parts ends as $status",
    async ({ kind, parts, status, shown }) => {
      const chat = mockChannel({ capabilities: small, timeoutMs: 20, failures: [{ kind, after: 1 }] });
      const receipt = await testEngine({ chat }).send(to(), THREE_PARTS);
      expect([receipt.status, receipt.parts.map((part) => part.status), chat.texts().length]).toEqual([
        status,
        parts,
        shown,
      ]);
    },
  );

  test.each([
    [{ onUncertain: "resend" }, 2, ["duplicate-possible"]],
    [{ capabilities: { idempotent: true } }, 1, []],
  ] as const)("a lost answer is resent with %j", async (options, copies, notices) => {
    const chat = mockChannel({ ...options, failures: [{ kind: "uncertain" }] });
    const receipt = await testEngine({ chat }).send(to(), "Hi");
    expect([receipt.status, chat.texts().length, codes(receipt)]).toEqual(["sent", copies, notices]);
  });

  test("a lost answer is not resent once the platform has forgotten its key", async () => {
    const failures = [{ kind: "uncertain" }, { kind: "rate-limited", retryAfterMs: 600_000 }] as const;
    const chat = mockChannel({ capabilities: { idempotent: { forMs: 60_000 } }, failures });
    expect((await testEngine({ chat }).send(to(), "Hi")).status).toBe("uncertain");
    expect(chat.attempts).toHaveLength(2);
  });

  test.each(["transient", "rate-limited"] as const)("%s for ever ends as failed", async (kind) => {
    const chat = mockChannel({ failures: [{ kind, times: Infinity }] });
    const receipt = await testEngine({ chat }).send(to(), "Hi");
    expect([receipt.status, codes(receipt)]).toEqual(["failed", ["retries-exhausted"]]);
    expect(chat.attempts.length).toBeLessThan(40);
  });

  test("a refused format is followed by plain text, and a refused length by halves", async () => {
    const render = (blocks: any, format: string) =>
      `${format}: ${blocks.map((block: any) => block.children.map((run: any) => run.children ?? run).join("")).join()}`;
    const chat = mockChannel({
      render,
      failures: [{ kind: "unsupported" }, { kind: "unsupported", refused: "length" }],
    });
    const receipt = await testEngine({ chat }).send(
      to(),
      `[[reply_to:7]] **${"a".repeat(50)}** ${"b".repeat(50)}`,
    );
    expect(chat.messages().map(({ text, replyTo }) => [text, replyTo])).toEqual([
      [`plain: ${"a".repeat(50)}`, "7"],
      [`plain: ${"b".repeat(50)}`, undefined],
    ]);
    expect([receipt.status, codes(receipt)]).toEqual(["sent", ["format-degraded", "split-further"]]);
  });

  test("a secret that an adapter lets slip reaches no receipt, event or log", async () => {
    const leaky = defineChannel({
      name: "leaky",
      options: z.object({ apiKey: z.string() }),
      create: ({ apiKey }) => ({
        capabilities: small,
        send: () => Promise.reject(new Error(`POST /v1?key=${apiKey} failed`)),
      }),
    });
    const seen: unknown[] = [];
    const log = (...line: unknown[]) => seen.push(line);
    const engine = testEngine(
      { chat: leaky({ apiKey: "sk-123456789" }) },
      { logger: { debug: log, info: log, warn: log, error: log } },
    );
    engine.on("attempt", log);
    log(await engine.send(to(), "private words"));
    expect(JSON.stringify(seen)).toContain("[secret]");
    expect(JSON.stringify(seen)).not.toMatch(/sk-123|private words/);
  });
});

test("a logger that throws breaks no delivery", async () => {
  const chat = mockChannel({ capabilities: small, failures: [{ kind: "transient" }] });
  const log = () => {
    throw new Error("The log is closed.");
  };
  const engine = testEngine({ chat }, { logger: { debug: log, info: log, warn: log, error: log } });
  expect([(await engine.send(to(), THREE_PARTS)).status, chat.texts().length]).toEqual(["sent", 3]);
});

test("a secret that a plugin quotes while starting reaches no error", () => {
  const create = ({ apiKey }: { apiKey: string }): never => {
    throw new Error(`cannot start with ${apiKey}`);
  };
  const chat = defineChannel({ name: "leaky", create })({ apiKey: "sk-123456789" });
  expect(() => createEngine({ channels: { chat } })).toThrow("cannot start with [secret]");
});

test("a secret that a renderer throws reaches no plan", async () => {
  const create = ({ apiKey }: { apiKey: string }) => ({
    capabilities: small,
    render(): never {
      throw new Error(`cannot render with ${apiKey}`);
    },
    send: async () => ({ messageIds: [] }),
  });
  const chat = defineChannel({ name: "leaky", create })({ apiKey: "sk-123456789" });
  expect(await testEngine({ chat }).plan(to(), "Hi")).toEqual({
    parts: [],
    notices: [{ code: "render-failed", message: expect.stringMatching(/with \[secret\]$/) }],
  });
});

test("a publish that never answers loses its file, and holds up no reply for good", async () => {
  const capabilities = { media: { kinds: { document: {} }, byUrl: true } };
  const { engine, settle } = stepped({ capabilities }, { media: { publish: () => new Promise(() => {}) } });
  const attachments = [{ name: "a.txt", data: Uint8Array.of(97) }];
  const receipt = await settle(engine.send(to(), { text: "Hi", attachments }), 10_000);
  expect([receipt.status, codes(receipt)]).toEqual(["partial", ["media-unpublished"]]);
});

test("a secret URL that has a password is hidden whole", () => {
  const create = ({ url }: { url: string }): never => {
    throw new Error(`cannot reach ${url}`);
  };
  const chat = defineChannel({ name: "leaky", create })({ url: "https://ann:pw@example.com/hook/abc" });
  expect(() => createEngine({ channels: { chat } })).toThrow(/cannot reach \[secret\]$/);
});

describe("order and pace", () => {
  test("calls that start together time out together, and one that starts later has its own time", async () => {
    const { chat, engine, clock } = stepped({
      timeoutMs: 2000,
      failures: [{ kind: "hang", times: Infinity }],
    });
    const ended: string[] = [];
    const send = (id: string, signal?: AbortSignal) =>
      void engine.send(to(id), "Hi", { signal }).then(({ status }) => ended.push(`${id} ${status}`));
    const stop = new AbortController();
    send("a");
    send("b");
    send("stopped", stop.signal);
    await clock.advance(500);
    send("c");
    stop.abort();
    await clock.advance(1499);
    await clock.advance(0);
    expect(ended).toEqual(["stopped uncertain"]);
    await clock.advance(499);
    await clock.advance(0);
    expect(ended.slice(1)).toEqual(["a uncertain", "b uncertain"]);
    await clock.advance(3);
    await clock.advance(0);
    expect([ended.slice(3), chat.attempts.length]).toEqual([["c uncertain"], 4]);
  });

  test("a conversation keeps the order of the calls, and a stuck one holds up no other", async () => {
    const chat = mockChannel({
      capabilities: small,
      failures: [{ kind: "hang", when: (call) => call.to === "stuck" }],
      latencyMs: () => Math.random() * 50,
    });
    const engine = testEngine({ chat });
    const stop = new AbortController();
    const stuck = [1, 2].map(() => engine.send(to("stuck"), "Hi", { signal: stop.signal }));
    const texts = Array.from({ length: 30 }, (_, index) => [`First of ${index}.`, `Second of ${index}.`]);
    await Promise.all(
      texts.flatMap((text) => ["a", "b"].map((id) => engine.send(to(id), text.join("\n\n")))),
    );
    expect([chat.texts("a"), chat.texts("b")]).toEqual([texts.flat(), texts.flat()]);
    stop.abort();
    expect((await Promise.all(stuck)).map(({ status }) => status)).toEqual(["uncertain", "failed"]);
  });

  test("no window of any declared rate is ever overfull", async () => {
    const rates = [
      { scope: "conversation", limit: 1, perMs: 1000 },
      { scope: "conversation", limit: 3, perMs: 10_000, to: /^-/ },
      { scope: "account", limit: 4, perMs: 1000 },
    ] as const;
    const chat = mockChannel({ capabilities: { rates } });
    const engine = testEngine({ chat });
    const chats = ["1", "2", "3", "4", "5", "-6"];
    await Promise.all(
      Array.from({ length: 60 }, (_, index) =>
        engine.send(to(chats[index % 6], { thread: index % 4 }), "Hi"),
      ),
    );
    const shortestSpan = (count: number, id?: string) => {
      const times = chat.attempts.filter((call) => (id ?? call.to) === call.to).map(({ at }) => at);
      return Math.min(...times.slice(count).map((at, index) => at - times[index]!));
    };
    expect(
      [shortestSpan(1, "1"), shortestSpan(3, "-6"), shortestSpan(4)].map(
        (span, index) => span >= [1000, 10_000, 1000][index]!,
      ),
    ).toEqual([true, true, true]);
    expect(shortestSpan(3, "1")).toBeLessThan(10_000);
  });

  test("with pacing off, a 429 still holds that recipient and no other", async () => {
    const rates = [{ scope: "account", limit: 1, perMs: 60_000 }] as const;
    const chat = mockChannel({
      rateLimit: false,
      capabilities: { rates },
      failures: [{ kind: "rate-limited", retryAfterMs: 5000 }],
    });
    const engine = testEngine({ chat });
    const start = engine.clock.now();
    await Promise.all([engine.send(to("a"), "1"), engine.send(to("a"), "2"), engine.send(to("b"), "3")]);
    expect(chat.attempts.map(({ to, at }) => `${to}@${at - start}`)).toEqual([
      "a@0",
      "b@0",
      "a@5000",
      "a@5000",
    ]);
  });

  test("closing finishes what was sent, and refuses more", async () => {
    const chat = mockChannel({ latencyMs: 1000 });
    const engine = testEngine({ chat });
    for (const text of ["1", "2"]) void engine.send(to(), text);
    await engine.close();
    expect(chat.texts()).toEqual(["1", "2"]);
    await expect(engine.send(to(), "3")).rejects.toThrow(/closed/);
  });
});

test.each([
  [undefined, "", [undefined, undefined, undefined]],
  [undefined, "[[reply_to_current]]", ["500", undefined, undefined]],
  ["first", "", ["500", undefined, undefined]],
  ["all", "[[reply_to:7]]", ["7", "7", "7"]],
] as const)("replyTo %s with the tag %j quotes %j", async (replyTo, tag, quoted) => {
  const chat = mockChannel({ capabilities: small, replyTo });
  await testEngine({ chat }).send(to("42", { currentMessageId: 500 }), tag + THREE_PARTS);
  expect(chat.messages().map((message) => message.replyTo)).toEqual(quoted);
});

test.each([
  ["[[reply_to_current]]  ", "skipped", []],
  ["NO_REPLY", "skipped", []],
  ["é".repeat(1024 * 1024 + 1), "failed", ["reply-too-large"]],
])("reply %# makes no call", async (text, status, notices) => {
  const chat = mockChannel();
  const receipt = await testEngine({ chat }).send(to(), text);
  expect([receipt.status, codes(receipt), chat.attempts]).toEqual([status, notices, []]);
});

test.each<[(engine: any) => unknown, RegExp]>([
  [(engine) => engine.send({ channel: "chta", to: "1" }, "Hi"), /Unknown channel "chta". Use one of chat/],
  [(engine) => engine.send({ channel: "chat" }, "Hi"), /to: is required/],
  [
    (engine) => engine.send(to("1", { threadId: 2 }), "Hi"),
    /threadId: unknown field; use channel, to, thread/,
  ],
  [(engine) => engine.send(to(), "Hi", { source: "user" }), /source: expected \("final"/],
  [(engine) => engine.enqueue(to(), "Hi"), /enqueue needs a store/],
  [() => createEngine({ channels: { chat: mockChannel as any } }), /channels.chat: expected a channel/],
  [
    () => createEngine({ channels: { chat: mockChannel() }, media: { root: "." } as any }),
    /media.root: unknown field/,
  ],
  [() => mockChannel({ streaming: "live" as any }), /streaming: expected/],
])("wrong call %# names its cause", async (call, message) => {
  await expect(async () => call(testEngine({ chat: mockChannel() }))).rejects.toThrow(message);
});

describe("hooks", () => {
  test("chain, and afterSend sees the receipt", async () => {
    const chat = mockChannel();
    const seen: unknown[] = [];
    const beforeSend = [
      ({ text }: any) => `${text} one`,
      () => {},
      async ({ text }: any) => ({ text: `${text} two`, replyTo: 3 }),
    ];
    const afterSend = [() => Promise.reject(new Error("ignored")), (receipt: unknown) => seen.push(receipt)];
    const receipt = await testEngine({ chat }, { hooks: { beforeSend, afterSend } }).send(to(), "zero");
    expect(chat.messages()).toMatchObject([{ text: "zero one two", replyTo: "3" }]);
    expect(seen).toEqual([receipt]);
  });

  test.each([
    [() => false as const, "skipped", "hook-cancelled"],
    [() => Promise.reject(new Error("no")), "failed", "hook-failed"],
  ])("stop a reply (%#)", async (beforeSend, status, code) => {
    const chat = mockChannel();
    const receipt = await testEngine({ chat }, { hooks: { beforeSend } }).send(to(), "Hi");
    expect([receipt.status, codes(receipt), chat.attempts]).toEqual([status, [code], []]);
  });
});

describe.each(["send", "broadcast"])("the host's metadata comes back from %s", (method) => {
  const fail = () => {
    throw new Error("no");
  };
  test.each([
    ["a hook replaces the payload", {}, () => ({ text: "Other" })],
    ["a hook cancels the reply", {}, () => false as const],
    ["the renderer throws", { render: fail }, () => {}],
  ])("when %s", async (_, channel, beforeSend) => {
    const engine = testEngine({ chat: mockChannel(channel) }, { hooks: { beforeSend } });
    const reply = { text: "Hi", metadata: { order: 7 } };
    const [receipt] =
      method === "send" ? [await engine.send(to(), reply)] : await engine.broadcast([to()], reply);
    expect(receipt!.metadata).toEqual({ order: 7 });
  });
});

describe("the container", () => {
  test("a host adds channels and replaces services, and each engine has its own adapters", async () => {
    const container = createContainer();
    const [chat, clock] = [mockChannel(), fakeClock({ startAt: 5 })];
    container.register(tokens.channels, { useValue: { chat } });
    container.register(tokens.clock, { useValue: clock });
    const [one, two] = [createEngine({ container }), createEngine({ container })];
    await one.send(to(), "Hi");
    expect(chat.attempts).toMatchObject([{ at: 5 }]);
    expect(one.adapter("chat")).not.toBe(two.adapter("chat"));
  });

  test("a host replaces one channel's adapter", async () => {
    const container = createContainer();
    const send = () => Promise.reject(new SendError("replaced", { kind: "rejected" }));
    container.register(tokens.adapter("chat"), { useValue: { capabilities: small, send } });
    const { notices } = await testEngine({ chat: mockChannel() }, { container }).send(to(), "Hi");
    expect(notices).toEqual([{ code: "rejected", message: "replaced" }]);
  });
});

describe("OpenTelemetry", () => {
  afterEach(() => (trace.disable(), context.disable()));

  test("a reply and each call get a span, with no text", async () => {
    const spans: any[] = [];
    const startActiveSpan = (name: string, { attributes }: any, run: any) => {
      const span = { name, attributes };
      return run({
        setAttributes: (more: any) => Object.assign(attributes, more),
        setStatus: (status: any) => Object.assign(span, { status }),
        end: () => spans.push(span),
      });
    };
    trace.setGlobalTracerProvider({ getTracer: () => ({ startActiveSpan }) as any });
    await testEngine({ chat: mockChannel({ failures: [{ kind: "transient" }] }) }).send(
      to(),
      "private words",
    );
    expect(spans).toMatchObject([
      { name: "replywire.send", status: { message: "transient" } },
      { name: "replywire.send" },
      {
        name: "replywire.reply.send",
        attributes: { "replywire.channel": "chat", "replywire.status": "sent" },
      },
    ]);
    expect(JSON.stringify(spans)).not.toContain("private");
  });
});
