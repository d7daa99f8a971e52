import { inspect } from "node:util";
import { type FakeAnswer, fakeClock, samples } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, chat, setup } from "./setup.js";

const invalid = (field: string, code = "INVALID") =>
  apiError(400, 50_035, { errors: { [field]: { _errors: [{ code }] } } });
const png = { data: samples.png(), name: "a.png" };
const call = { to: "42", thread: undefined, key: "k", signal: new AbortController().signal };
const text = { body: "Hi", blocks: [], format: "plain", media: [] } as const;

describe("waits", () => {
  test.each([
    [
      "a 429, by its body",
      { ...apiError(429, 0, { retry_after: 2.5 }), headers: { "retry-after": "3" } },
      2500,
    ],
    [
      "a proxy's 429, by its header",
      { status: 429, body: "Slow down", headers: { "retry-after": "7" } },
      7000,
    ],
    ["slow mode", apiError(429, 20_016, { retry_after: 30 }), 30_000],
    ["a channel's write limit", apiError(400, 20_028), 1000],
    ["too many edits", apiError(400, 30_046, { retry_after: 4 }), 4000],
    ["too many edits of an announcement", apiError(400, 20_022, { retry_after: 6 }), 6000],
    ["an overloaded resource", apiError(503, 130_000, { retry_after: 5 }), 5000],
  ])("%s", async (_, answer, waitMs) => {
    const { fake, engine, texts, writes } = await setup({ rateLimit: false });
    fake.fail(answer);
    expect((await engine.send(chat, "Hi")).status).toBe("sent");
    expect(texts()).toEqual(["Hi"]);
    expect(writes().map(({ at }) => at - writes()[0]!.at)).toEqual([0, waitMs]);
  });

  test("a bucket that the headers call spent is not tried until it resets", async () => {
    const { fake, engine, writes } = await setup({ rateLimit: false });
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.25" };
    fake.fail({ status: 200, body: { id: "1" }, headers });
    for (const to of ["42", "43", "42"]) await engine.send({ ...chat, to }, "Hi");
    expect(writes().map(({ at }) => at - writes()[0]!.at)).toEqual([0, 0, 1250]);
  });

  test.each([
    ["a global 429", apiError(429, 0, { retry_after: 3, global: true }), "account"],
    [
      "one that is global by its header",
      { status: 429, headers: { "retry-after": "3", "x-ratelimit-global": "true" } },
      "account",
    ],
    [
      "Cloudflare's page",
      { status: 429, body: "error code: 1015", headers: { "retry-after": "3" } },
      "account",
    ],
    ["Cloudflare's JSON", { ...apiError(429, 0), headers: { "retry-after": "3" } }, "account"],
    ["a bucket's 429", { kind: "rate-limited", retryAfterMs: 3000 }, "conversation"],
    ["slow mode", apiError(429, 20_016, { retry_after: 3 }), "conversation"],
  ] as const)("%s has its scope", async (_, answer, scope) => {
    const { fake, engine } = await setup();
    fake.fail(answer);
    await expect(engine.adapter("discord").send(text, call)).rejects.toMatchObject({
      kind: "rate-limited",
      scope,
      retryAfterMs: 3000,
    });
  });

  test("a channel gets five messages in five seconds", async () => {
    const { engine, writes } = await setup();
    for (let count = 0; count < 6; count++) await engine.send(chat, "Hi");
    expect(writes()[4]!.at - writes()[0]!.at).toBe(0);
    expect(writes()[5]!.at - writes()[0]!.at).toBeGreaterThanOrEqual(5000);
  });
});

describe("no answer", () => {
  test.each([
    ["a lost answer", { kind: "uncertain" }],
    ["a 500", apiError(500, 0)],
    ["a proxy's 502", { status: 502, body: "<html>Bad gateway</html>" }],
    ["a 504", apiError(504, 0)],
    ["a 200 that is not Discord's", { status: 200, body: "<html></html>" }],
  ] as const)("%s is retried under the same nonce", async (_, failure) => {
    const { fake, engine, writes } = await setup();
    fake.fail(failure, { times: 2 });
    const receipt = await engine.send(chat, { text: "Hi", attachments: [png] });
    expect(receipt).toMatchObject({
      status: "sent",
      notices: [],
      parts: [{ messageIds: [fake.messages()[0]!.id] }],
    });
    expect(fake.messages()).toHaveLength(1);
    expect(writes().map(({ params }) => params.nonce)).toEqual(Array(3).fill(writes()[0]!.params.nonce));
  });

  test("equal parts and equal replies have nonces of their own", async () => {
    const { engine, texts } = await setup();
    const half = "a".repeat(1500);
    for (const _ of [1, 2]) await engine.send(chat, `${half}\n\n${half}`);
    expect(texts()).toEqual([half, half, half, half]);
  });

  test("resends end while the nonce still counts", async () => {
    const { fake, engine, texts } = await setup();
    fake.fail({ kind: "uncertain" }, { times: Infinity });
    expect((await engine.send(chat, "Hi")).status).toBe("uncertain");
    expect(texts()).toEqual(["Hi"]);
  });

  test("a wait that outlasts the nonce is followed by no resend", async () => {
    const { fake, engine, texts } = await setup();
    fake.fail({ kind: "uncertain" });
    fake.fail({ kind: "rate-limited", retryAfterMs: 300_000 });
    expect([(await engine.send(chat, "Hi")).status, texts()]).toEqual(["uncertain", ["Hi"]]);
  });

  test("a call that hangs is given up, and holds up no later one", async () => {
    const clock = fakeClock({ auto: false });
    const { fake, engine, texts, writes } = await setup({}, { clock });
    fake.fail({ kind: "hang" });
    const sending = engine.send(chat, "Hi");
    await vi.waitUntil(() => writes().length === 1, { interval: 1 });
    await clock.advance(31_000);
    expect([(await sending).status, texts()]).toEqual(["sent", ["Hi"]]);
  });
});

describe("a refused form", () => {
  const long = "Some words. ".repeat(100);
  const voice = { voice: true, attachments: [{ data: samples.opus(), name: "a.ogg" }] };
  const buttons = [[{ label: "Again", value: "again" }]];
  const poll = { question: "Lunch", options: ["Soup", "Salad"] };
  const album = { attachments: [png, { data: samples.pdf(), name: "b.pdf" }] };

  test.each<readonly [string, FakeAnswer, any, string]>([
    ["length", invalid("content", "BASE_TYPE_MAX_LENGTH"), long, "split-further"],
    ["content", invalid("content"), "**Hi**", "format-degraded"],
    ["a reply target", invalid("message_reference"), { text: "Hi", replyTo: "5" }, "reply-dropped"],
    ["160002", apiError(403, 160_002), { text: "Hi", replyTo: "5" }, "reply-dropped"],
    [
      "buttons",
      invalid("components"),
      { text: "Hi", buttons: [[{ label: "A", value: "a" }]] },
      "buttons-as-text",
    ],
    [
      "no permission for polls",
      apiError(403, 50_013),
      { poll: { question: "Q", options: ["a", "b"] } },
      "poll-as-text",
    ],
    ["40005 for an album", apiError(413, 40_005), album, "album-split"],
    ["30015", apiError(400, 30_015), album, "album-split"],
    ...[50_159, 50_160, 50_161, 50_173].map(
      (code) => [String(code), apiError(400, code), voice, "media-degraded"] as const,
    ),
  ])("%s is followed by a plainer one", async (_, answer, reply, code) => {
    const { fake, engine } = await setup();
    fake.fail(answer);
    const receipt = await engine.send(chat, reply);
    expect([receipt.status, codes(receipt)]).toEqual(["sent", [code]]);
    expect(fake.messages().flatMap(({ files }) => files)).toHaveLength(reply.attachments?.length ?? 0);
  });

  test.each([
    [{ status: 413, body: "<html>Too large</html>" }, "media-too-large"],
    [apiError(400, 50_045), "media-too-large"],
    [apiError(403, 50_013), "media-refused"],
    [apiError(403, 400_001), "media-refused"],
    [apiError(400, 20_009), "media-refused"],
    [apiError(400, 999_999), "media-refused"],
    [apiError(403, 999_999), "media-refused"],
    [{ status: 403, body: "<html>Blocked</html>" }, "media-refused"],
  ])("%j for every upload costs the file alone", async (answer, code) => {
    const { fake, engine, texts } = await setup();
    fake.fail(answer, { when: ({ params }) => "files" in params, times: Infinity });
    const receipt = await engine.send(chat, { text: "Chart", attachments: [png], buttons });
    expect([receipt.status, codes(receipt).at(-1)]).toEqual(["partial", code]);
    expect(texts()).toEqual([expect.stringMatching(/^Chart[^]*a\.png/)]);
    expect(fake.messages()).toMatchObject([{ buttons }]);
  });

  test.each([
    ["files", { attachments: [png] }, /^Well\?[^]*Could not attach.*a\.png/],
    ["polls", { poll }, /^Well\?[^]*Lunch[^]*Soup/],
  ] as const)("where %s are not allowed, the text stands in", async (what, reply, shown) => {
    const { fake, engine, texts } = await setup();
    fake.disallow(what);
    await engine.send(chat, { text: "Well?", ...reply });
    expect(texts().join("\n")).toMatch(shown);
  });

  test.each([400, 403])("a poll refused with %i and a new code goes as text", async (status) => {
    const { fake, engine } = await setup();
    fake.fail(apiError(status, 999_999));
    expect(await engine.send(chat, { poll })).toMatchObject({
      status: "sent",
      notices: [{ code: "poll-as-text" }],
    });
  });

  test("a file for a channel that the bot cannot see is tried once", async () => {
    const { fake, engine, writes } = await setup();
    fake.fail(apiError(403, 50_001), { times: Infinity });
    expect(codes(await engine.send(chat, album))).toEqual(["rejected"]);
    expect(writes()).toHaveLength(1);
  });

  test.each([10_008, 50_005, 50_162])("an edit refused with %i is sent anew", async (code) => {
    const { fake, engine, texts } = await setup();
    const receipt = await engine.send(chat, "Old");
    fake.fail(apiError(400, code));
    expect(codes(await engine.edit(receipt, "New"))).toEqual(["edit-as-new"]);
    expect(texts()).toEqual(["New"]);
  });
});

describe("a rejection", () => {
  test.each([
    [404, 0, "apiUrl"],
    [404, 10_003, "Check the id"],
    [403, 50_001, "Add the bot"],
    [403, 50_013, "Send Messages"],
    [403, 50_007, "direct messages"],
    [403, 50_278, "direct messages"],
    [400, 50_008, "text channel"],
    [400, 40_058, "text channel"],
    [400, 50_083, "Unarchive"],
    [403, 160_005, "Unlock"],
    [400, 200_000, "moderation"],
    [400, 240_000, "moderation"],
  ])("%i %i stops the reply, says why, and leaves the channel working", async (status, code, cure) => {
    const { fake, engine, writes } = await setup();
    fake.fail(apiError(status, code));
    const receipt = await engine.send(chat, "word ".repeat(900));
    expect(receipt).toMatchObject({
      status: "failed",
      notices: [{ code: "rejected", message: expect.stringContaining(cure) }],
    });
    expect(writes()).toHaveLength(1);
    expect((await engine.send(chat, "Hi")).status).toBe("sent");
  });
});

test("a revoked token concerns the account, whatever is sent, until it is restored", async () => {
  const { fake, engine, texts } = await setup();
  const adapter = engine.adapter("discord");
  fake.revokeToken();
  for (const part of [text, { ...text, poll: { question: "Q", options: ["a", "b"] } }])
    await expect(adapter.send(part, call)).rejects.toMatchObject({ kind: "rejected", scope: "account" });
  fake.restoreToken();
  await adapter.send(text, call);
  expect(texts()).toEqual(["Hi"]);
});

test("the token is in no receipt, log or inspection, even if an answer repeats it", async () => {
  const log = vi.fn();
  const logger = { debug: log, info: log, warn: log, error: log };
  const { fake, engine } = await setup({}, { logger });
  fake.fail({ kind: "uncertain" });
  fake.fail(apiError(401, 0, { message: `Bad Bot ${fake.token}` }));
  const receipt = await engine.send(chat, "Hi");
  const seen = [receipt, log.mock.calls, fake.channel(), engine, engine.adapter("discord")];
  expect(receipt.notices[0]!.message).toContain("Bad Bot [secret]");
  expect(inspect(seen, { depth: Infinity, showHidden: true })).not.toContain(fake.token);
});

test("check names the bot, or says that the token is wrong", async () => {
  const { signal } = new AbortController();
  const [good, bad] = [await setup(), await setup({ token: "not-the-token" })];
  expect(await good.engine.adapter("discord").check!(signal)).toBe("@fake_bot");
  await expect(bad.engine.adapter("discord").check!(signal)).rejects.toThrow(/401.*Check the token/);
});
