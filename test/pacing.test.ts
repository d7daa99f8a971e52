import {
  fakeClock,
  fakeDiscord,
  fakeGoogleChat,
  fakeMatrix,
  fakeSlack,
  fakeTeams,
  fakeTelegram,
  samples,
  testEngine,
} from "replywire/testing";
import { describe, expect, onTestFinished, test } from "vitest";

const range = (length) => Array.from({ length }, (_, index) => index);

describe.each([
  { name: "Telegram, private chats", start: fakeTelegram, chat: (n) => `${n + 1}` },
  { name: "Telegram, groups", start: fakeTelegram, chat: (n) => `-${n + 1}` },
  { name: "Slack", start: fakeSlack, chat: (n) => `C0000000${n}` },
  {
    name: "Slack, native streams",
    start: fakeSlack,
    chat: (n) => `D0000000${n}`,
    thread: "1.1",
    own: { drafts: true },
  },
  { name: "Telegram, drafts", start: fakeTelegram, chat: (n) => `${n + 1}`, own: { drafts: true } },
  { name: "Discord", start: fakeDiscord, chat: (n) => `${n + 100}` },
  { name: "Matrix", start: fakeMatrix, chat: (n) => `!room${n}:example.org`, writes: 25 },
  { name: "Teams", start: fakeTeams, chat: (n) => `a:${n}` },
  { name: "Google Chat", start: fakeGoogleChat, chat: (n) => `spaces/S${n}` },
])("$name, against the platform's own rates", ({ start, chat, thread, own, writes = 2 * 25 }) => {
  async function setup(options = {}) {
    const clock = fakeClock();
    const fake = await start({ clock, enforceRates: true });
    const engine = testEngine({ chat: fake.channel({ ...own, ...options }) }, { clock, instantCalls: true });
    onTestFinished(() => engine.close().then(() => fake.close()));
    return { clock, fake, engine, target: (n) => ({ channel: "chat", to: chat(n), thread }) };
  }

  test.each([true, false])("many sends to one chat are refused only if unpaced: %s", async (rateLimit) => {
    const { fake, engine, target } = await setup({ rateLimit });
    await Promise.all(range(25).map((n) => engine.send(target(0), `Reply ${n}`)));

    expect(fake.messages().map(({ text }) => text)).toEqual(range(25).map((n) => `Reply ${n}`));
    expect(fake.refused.length > 0).toBe(!rateLimit);
  });

  test("streams to many chats draw no 429", async () => {
    const { clock, fake, engine, target } = await setup();
    const words = range(16).map((n) => `word${n} `);
    async function* answer() {
      for (const word of words) yield await clock.sleep(500).then(() => word);
    }
    await Promise.all(range(25).map((n) => engine.send(target(n), answer())));

    expect(fake.refused).toEqual([]);
    expect(fake.messages().map(({ text }) => text)).toEqual(range(25).map(() => words.join("").trim()));
    expect(fake.calls.filter(({ isWrite }) => isWrite).length).toBeGreaterThan(writes);
  });

  test("a broadcast draws no 429", async () => {
    const { fake, engine, target } = await setup();
    await engine.broadcast(range(120).map(target), "News");

    expect([fake.refused, fake.messages().length]).toEqual([[], 120]);
  });
});

test("a file's broadcast on Slack, which must upload it for each channel, draws no 429", async () => {
  const clock = fakeClock();
  const fake = await fakeSlack({ clock, enforceRates: true });
  // Each look at a share takes real time, so the answer says at once that the file is posted.
  const shared = { status: 200, body: { ok: true, files: [{ shares: { public: { C: [{ ts: "1.1" }] } } }] } };
  fake.fail(shared, { times: Infinity });
  const engine = testEngine({ chat: fake.channel() }, { clock, instantCalls: true });
  onTestFinished(() => engine.close().then(() => fake.close()));
  const targets = range(105).map((n) => ({ channel: "chat", to: `C0000000${n}` }));
  await engine.broadcast(targets, { attachments: [{ data: samples.png(), name: "a.png" }] });

  expect([fake.refused, fake.calls.filter(({ method }) => method === "upload").length]).toEqual([[], 105]);
});
