import { inspect } from "node:util";
import { type FakeAnswer, fakeClock, fakeDiscord, samples } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { codesOf, error, setup, target } from "./setup.js";

const invalid = (field: string, code = "INVALID") =>
  error(400, 50_035, { errors: { [field]: { _errors: [{ code }] } } });
const png = { data: samples.png(), name: "a.png" };

describe("waits", () => {
  test.each([
    ["a 429, by its body", { ...error(429, 0, { retry_after: 2.5 }), headers: { "retry-after": "3" } }, 2500],
    [
      "a proxy's 429, by its header",
      { status: 429, body: "Slow down", headers: { "retry-after": "7" } },
      7000,
    ],
    ["slow mode", error(429, 20_016, { retry_after: 30 }), 30_000],
    ["a channel's write limit", error(400, 20_028), 1000],
    ["too many edits", error(400, 30_046, { retry_after: 4 }), 4000],
    ["an overloaded resource", error(503, 130_000, { retry_after: 5 }), 5000],
  ])("%s", async (_, answer, waitMs) => {
    const { fake, engine, texts, writes } = await setup({ rateLimit: false });
    fake.fail(answer);
    expect((await engine.send(target, "Hi")).status).toBe("sent");
    expect(texts()).toEqual(["Hi"]);
    expect(writes().map(({ at }) => at - writes()[0]!.at)).toEqual([0, waitMs]);
  });

  test("a bucket that the headers call spent is not tried until it resets", async () => {
    const { fake, engine, writes } = await setup({ rateLimit: false });
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.25" };
    fake.fail({ status: 200, body: { id: "1" }, headers });
    for (const to of ["42", "43", "42"]) await engine.send({ ...target, to }, "Hi");
    expect(writes().map(({ at }) => at - writes()[0]!.at)).toEqual([0, 0, 1250]);
  });

  test("a global 429 holds every conversation", async () => {
    const clock = fakeClock({ auto: false });
    const { fake, engine, writes } = await setup({ rateLimit: false }, { clock });
    let retries = 0;
    engine.on("retry", () => void retries++);
    fake.fail(error(429, 0, { retry_after: 3, global: true }));
    const sends = [];
    for (const to of ["42", "43"]) {
      sends.push(engine.send({ ...target, to }, "Hi"));
      await vi.waitUntil(() => retries === sends.length, { interval: 1 });
    }
    await clock.advance(3000);
    await Promise.all(sends);
    expect(writes().map(({ at }) => at - writes()[0]!.at)).toEqual([0, 3000, 3000]);
  });

  test("a channel gets five messages in five seconds", async () => {
    const { engine, writes } = await setup();
    for (let count = 0; count < 6; count++) await engine.send(target, "Hi");
    expect(writes()[4]!.at - writes()[0]!.at).toBe(0);
    expect(writes()[5]!.at - writes()[0]!.at).toBeGreaterThanOrEqual(5000);
  });
});

describe("no answer", () => {
  test.each([
    ["a lost answer", { kind: "uncertain" }],
    ["a 500", error(500, 0)],
    ["a proxy's 502", { status: 502, body: "<html>Bad gateway</html>" }],
    ["a 504", error(504, 0)],
    ["a 200 that is not Discord's", { status: 200, body: "<html></html>" }],
  ] as const)("%s is retried under the same nonce", async (_, failure) => {
    const { fake, engine, writes } = await setup();
    fake.fail(failure, { times: 2 });
    const receipt = await engine.send(target, { text: "Hi", attachments: [png] });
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
    for (const _ of [1, 2]) await engine.send(target, `${half}\n\n${half}`);
    expect(texts()).toEqual([half, half, half, half]);
  });

  test("resends end while the nonce still counts", async () => {
    const { fake, engine, texts } = await setup();
    fake.fail({ kind: "uncertain" }, { times: Infinity });
    expect((await engine.send(target, "Hi")).status).toBe("uncertain");
    expect(texts()).toEqual(["Hi"]);
  });

  test("a wait that outlasts the nonce is followed by no resend", async () => {
    const { fake, engine, texts } = await setup();
    fake.fail({ kind: "uncertain" });
    fake.fail({ kind: "rate-limited", retryAfterMs: 300_000 });
    expect([(await engine.send(target, "Hi")).status, texts()]).toEqual(["uncertain", ["Hi"]]);
  });

  test("a call that hangs is given up, and holds up no later one", async () => {
    const clock = fakeClock({ auto: false });
    const { fake, engine, texts, writes } = await setup({}, { clock });
    fake.fail({ kind: "hang" });
    const sending = engine.send(target, "Hi");
    await vi.waitUntil(() => writes().length === 1, { interval: 1 });
    await clock.advance(31_000);
    expect([(await sending).status, texts()]).toEqual(["sent", ["Hi"]]);
  });

  test("a refused connection is a failure, not a doubt", async () => {
    const gone = await fakeDiscord();
    const apiUrl = `${gone.url}/api`;
    await gone.close();
    const { engine } = await setup({ apiUrl });
    const { status, notices } = await engine.send(target, "Hi");
    expect([status, notices[0]!.message]).toEqual(["failed", expect.stringContaining("ECONNREFUSED")]);
  });
});

describe("a refused form", () => {
  const long = "Some words. ".repeat(100);
  const voice = { voice: true, attachments: [{ data: samples.opus(), name: "a.ogg" }] };
  const album = { attachments: [png, { data: samples.pdf(), name: "b.pdf" }] };

  test.each<readonly [string, FakeAnswer, any, string]>([
    ["length", invalid("content", "BASE_TYPE_MAX_LENGTH"), long, "split-further"],
    ["a 413 for text", { status: 413, body: "Too large" }, long, "split-further"],
    ["content", invalid("content"), "**Hi**", "format-degraded"],
    ["a reply target", invalid("message_reference"), { text: "Hi", replyTo: "5" }, "reply-dropped"],
    ["160002", error(403, 160_002), { text: "Hi", replyTo: "5" }, "reply-dropped"],
    [
      "buttons",
      invalid("components"),
      { text: "Hi", buttons: [[{ label: "A", value: "a" }]] },
      "buttons-as-text",
    ],
    [
      "no permission for polls",
      error(403, 50_013),
      { poll: { question: "Q", options: ["a", "b"] } },
      "poll-as-text",
    ],
    ["40005 for an album", error(413, 40_005), album, "album-split"],
    ["30015", error(400, 30_015), album, "album-split"],
    ...[50_159, 50_160, 50_161, 50_173].map(
      (code) => [String(code), error(400, code), voice, "media-degraded"] as const,
    ),
  ])("%s is followed by a plainer one", async (_, answer, reply, code) => {
    const { fake, engine } = await setup();
    fake.fail(answer);
    const receipt = await engine.send(target, reply);
    expect([receipt.status, codesOf(receipt)]).toEqual(["sent", [code]]);
    expect(fake.messages().flatMap(({ files }) => files)).toHaveLength(reply.attachments?.length ?? 0);
  });

  test.each([
    [{ status: 413, body: "<html>Too large</html>" }, "media-too-large"],
    [error(400, 50_045), "media-too-large"],
    [error(403, 50_013), "media-refused"],
  ])("%j for every upload costs the file alone", async (answer, code) => {
    const { fake, engine, texts } = await setup();
    fake.fail(answer, { when: ({ params }) => "files" in params, times: Infinity });
    const receipt = await engine.send(target, { text: "Chart", attachments: [png] });
    expect([receipt.status, codesOf(receipt).at(-1)]).toEqual(["partial", code]);
    expect(texts()).toEqual([expect.stringMatching(/^Chart[^]*a\.png/)]);
  });

  test.each([10_008, 50_005, 50_162])("an edit refused with %i is sent anew", async (code) => {
    const { fake, engine, texts } = await setup();
    const receipt = await engine.send(target, "Old");
    fake.fail(error(400, code));
    expect(codesOf(await engine.edit(receipt, "New"))).toEqual(["edit-as-new"]);
    expect(texts()).toEqual(["New"]);
  });
});

describe("a rejection", () => {
  test.each([
    [401, 0, "token"],
    [404, 0, "apiUrl"],
    [404, 10_003, "Check the id"],
    [403, 50_001, "Add the bot"],
    [403, 50_013, "Send Messages"],
    [400, 50_006, "50006"],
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
    fake.fail(error(status, code));
    const receipt = await engine.send(target, "word ".repeat(900));
    expect(receipt).toMatchObject({
      status: "failed",
      notices: [{ code: "rejected", message: expect.stringContaining(cure) }],
    });
    expect(writes()).toHaveLength(1);
    expect((await engine.send(target, "Hi")).status).toBe("sent");
  });
});

test("the token is in no receipt, log or inspection, even if an answer repeats it", async () => {
  const log = vi.fn();
  const logger = { debug: log, info: log, warn: log, error: log };
  const { fake, engine } = await setup({}, { logger });
  fake.fail({ kind: "uncertain" });
  fake.fail(error(401, 0, { message: `Bad Bot ${fake.token}` }));
  const receipt = await engine.send(target, "Hi");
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
