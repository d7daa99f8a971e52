// Runs each guide's program as it is printed. Only the platforms' addresses and the model are replaced.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { customProvider } from "ai";
import { UnknownChannel } from "replywire";
import { type FakeSlack, fakeSlack, type FakeTelegram, fakeTelegram } from "replywire/testing";
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { begins, calls, mockModel, says } from "./mock-model.js";
import { PAGES, root } from "./pages.js";
import { writeProject } from "./project.js";

const fakes = vi.hoisted(() => ({}) as { telegram: FakeTelegram; slack: FakeSlack });

vi.mock("replywire/telegram", async (load) => {
  const real = await load<typeof import("replywire/telegram")>();
  const telegram = (options: any) =>
    real.telegram({ ...options, ...(options.token && { apiRoot: fakes.telegram.url }), rateLimit: false });
  return { ...real, telegram };
});
vi.mock("replywire/slack", async (load) => {
  const real = await load<typeof import("replywire/slack")>();
  const slack = (options: any) => real.slack({ ...options, apiUrl: fakes.slack.apiUrl, rateLimit: false });
  return { ...real, slack };
});
vi.mock("grammy", async (load) => {
  const real = await load<typeof import("grammy")>();
  class Bot extends real.Bot {
    constructor(token: string) {
      super(token, { client: { apiRoot: fakes.telegram.url } });
    }
    /** The test hands it its updates, and it never stops. */
    override start = () => new Promise<void>(() => {});
  }
  return { ...real, Bot };
});
vi.mock("@slack/bolt", async (load) => {
  const real = await load<typeof import("@slack/bolt")>();
  class App extends real.App {
    constructor({ token }: any) {
      const receiver = { init() {}, start: async () => {}, stop: async () => {} };
      super({ token, receiver, clientOptions: { slackApiUrl: fakes.slack.apiUrl } });
    }
  }
  return { ...real, App };
});

const folder = writeProject(PAGES);
const until = <T>(check: () => T | Promise<T>) => vi.waitUntil(check, 20_000);
const texts = (fake: FakeTelegram | FakeSlack, to?: string) => fake.messages(to).map(({ text }) => text);

async function run(path: string, model = mockModel()) {
  vi.stubGlobal("AI_SDK_DEFAULT_PROVIDER", customProvider({ languageModels: { mock: model } }));
  const program = await import(join(folder, path));
  onTestFinished(() => program.engine?.close());
  return program;
}

beforeEach(async () => {
  [fakes.telegram, fakes.slack] = await Promise.all([fakeTelegram(), fakeSlack()]);
  vi.stubEnv("TELEGRAM_BOT_TOKEN", fakes.telegram.token);
  vi.stubEnv("SLACK_BOT_TOKEN", fakes.slack.token);
  vi.stubEnv("MODEL", "mock");
  vi.stubEnv("PORT", "0");
  process.chdir(folder);
});
afterEach(() => Promise.all([fakes.telegram.close(), fakes.slack.close()]));
afterAll(() => {
  process.chdir(root);
  rmSync(folder, { recursive: true });
});

test("the README's program streams an answer", async () => {
  using log = vi.spyOn(console, "log").mockReturnValue();

  await run("first-stream.ts", mockModel(says("The **Moon** pulls.")));

  expect(texts(fakes.telegram)).toEqual(["The Moon pulls."]);
  expect(log.mock.calls).toEqual([["sent", []]]);
});

test("the Telegram bot shows a status, answers a repeated update once, and stops at /stop", async () => {
  using warn = vi.spyOn(console, "warn").mockReturnValue();
  const shown = (words: string) => until(() => texts(fakes.telegram).join().includes(words));
  const model = mockModel(
    calls("currentTime", {}),
    [() => shown("Running currentTime…"), ...says("It is noon.")],
    says("It is noon again."),
    begins("A long story. "),
  );
  const { bot, engine } = await run("docs/guides/bot.ts", model);
  await bot.init();
  async function write(id: number, text: string) {
    const entities = text.startsWith("/") ? [{ type: "bot_command", offset: 0, length: text.length }] : [];
    const message = { message_id: id, chat: { id: 42, type: "private" }, text, entities };
    await bot.handleUpdate({ update_id: id, message });
  }

  for (const count of [2, 3]) {
    await write(1, "What time is it?");
    await until(() => model.doStreamCalls.length === count);
    await engine.drain();
  }
  await write(2, "Tell a story");
  await shown("A long story.");
  await write(3, "/stop");
  await engine.drain();

  expect(texts(fakes.telegram)).toEqual(["It is noon.", "A long story."]);
  expect(warn.mock.calls).toMatchObject([["partial", [{ code: "aborted" }]]]);
});

test("the Slack app answers in the question's thread, and so does its button", async () => {
  const { app } = await run(
    "docs/guides/slack-app.ts",
    mockModel(calls("currentTime", {}), says("It is noon.")),
  );
  const receive = (body: object) => app.processEvent({ body, ack: async () => {} });
  const thread = "1700000000.000100";

  await receive({ event: { type: "app_mention", channel: "C1", user: "U7", ts: thread, text: "The time?" } });
  const [{ id, buttons }] = fakes.slack.messages() as [any];
  await receive({
    type: "block_actions",
    team: { id: "T1" },
    user: { id: "U7" },
    channel: { id: "C1" },
    message: { ts: id },
    actions: [{ type: "button", action_id: "replywire:0", value: buttons[0][0].value }],
  });

  expect(fakes.slack.messages()).toMatchObject([
    { thread, text: "It is noon." },
    { thread, text: "Someone will be with you soon." },
  ]);
});

test("the site answers a visitor, and shows that to nobody else", async () => {
  const { server, engine } = await run("docs/guides/site.ts", mockModel(says("It is **noon**.")));
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${(await until(() => server.address())).port}`;
  async function visit() {
    const page = await fetch(origin);
    const [, conversation, token] = /conversation="(.+?)"\s+token="(.+?)"/.exec(await page.text())!;
    const headers = {
      cookie: page.headers.get("set-cookie")!.split(";")[0]!,
      authorization: `Bearer ${token}`,
    };
    return { headers, history: `${origin}/chat/conversations/${conversation}/messages` };
  }
  const [ada, bob] = [await visit(), await visit()];

  const body = new URLSearchParams({ question: "The time?" });
  await fetch(`${origin}/ask`, { method: "POST", headers: ada.headers, body });
  await engine.drain();

  expect(await (await fetch(ada.history, ada)).json()).toMatchObject({
    messages: [
      { role: "user", content: [{ text: "The time?" }] },
      { role: "assistant", content: [{ text: "It is **noon**." }] },
    ],
  });
  expect((await fetch(ada.history, bob)).ok).toBe(false);
});

test("a release is announced once to each subscriber, and a reminder waits for its time", async () => {
  const { engine, announce, remind } = await run("docs/guides/notify.ts");
  const [ada, blocked] = ["1", "2"].map((to) => ({ channel: "telegram", to }));
  const subscribers = [ada, blocked, { channel: "slack", to: "C1" }];
  fakes.telegram.fail({ kind: "rejected" }, { when: ({ to }) => to === "2" });

  expect(await announce(subscribers, "2.4", "It is faster.")).toEqual([blocked]);
  expect(await announce(subscribers, "2.4", "It is faster.")).toEqual([blocked]);
  const later = await remind(ada, new Date(Date.now() + 3_600_000));
  await remind(ada, new Date(Date.now() + 10 * 60_000));
  await until(() => texts(fakes.telegram).length > 1);

  const release = expect.stringMatching(/^Version 2\.4 is out\s+It is faster\.$/);
  expect(texts(fakes.telegram)).toEqual([release, "Your call is about to start."]);
  expect(texts(fakes.slack)).toEqual([release]);
  expect(await engine.outbox.cancel(later)).toMatchObject({ notices: [{ code: "cancelled" }] });
});

test("tenants are found, keep their users' files apart, outlive a revoked token, and erase a user", async () => {
  const { workspace, canvasDir } = await run("docs/guides/folders.ts");
  const { engine, setToken, erase } = await run("docs/guides/tenants.ts");
  const ada = { channel: "acme", to: 1 };
  const visitor = { channel: "web", to: "acme:ada" };
  mkdirSync(workspace(ada), { recursive: true });
  writeFileSync(join(workspace(ada), "bill.txt"), "Ada's bill");
  mkdirSync(join(canvasDir(visitor), "cv_1"), { recursive: true });
  writeFileSync(join(canvasDir(visitor), "cv_1/index.html"), "Ada's chart");

  await expect(engine.send(ada, "Hello")).rejects.toThrow(UnknownChannel);
  await setToken("acme", "1:revoked");
  const { id } = await engine.enqueue(ada, "MEDIA:bill.txt");
  await until(() => fakes.telegram.refused.length > 0);
  await setToken("acme", fakes.telegram.token);
  await setToken("globex", fakes.telegram.token);
  await engine.drain();
  expect(await engine.receipt(id)).toMatchObject({ status: "sent" });

  await engine.send({ ...ada, to: 2 }, "MEDIA:bill.txt");
  await engine.send({ ...ada, channel: "globex" }, "MEDIA:bill.txt");
  expect(fakes.telegram.messages().flatMap(({ files }) => files)).toMatchObject([{ name: "bill.txt" }]);

  async function canvasOf(to: string) {
    const chat = engine.adapter("web");
    await engine.send({ channel: "web", to }, '[embed ref="cv_1" /]');
    const url = `http://localhost/conversations/${to}/messages?token=${(await chat.createToken(to)).token}`;
    const { messages } = await (await chat.fetch(new Request(url))).json();
    return (await chat.fetch(new Request(new URL(messages[0].content[0].url, url)))).text();
  }
  expect(await canvasOf("acme:ada")).toContain("Ada's chart");
  expect(await canvasOf("acme:bob")).not.toContain("Ada's chart");

  await erase(ada);
  expect([await engine.receipt(id), existsSync(workspace(ada))]).toEqual([undefined, false]);
});
