import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fakeTelegram } from "replywire/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtCommand } from "../cli/command.js";
import { folderWith } from "../cli/folder.js";
import { describePostgres } from "../support/postgres.js";

const command = builtCommand();
const CONFIG = "replywire.config.json";
const WRONG = "7654321:AAH-not-the-token";
const target = { channel: "bot", to: "42" };
const until = (check: () => unknown) => vi.waitFor(check, 30_000);

async function start(store?: object) {
  const telegram = await fakeTelegram();
  onTestFinished(() => telegram.close());
  const bot = { use: "telegram", token: "${file:bot-token}", apiRoot: telegram.url, rateLimit: false };
  const config = { channels: { bot }, store, server: { tokens: [{ token: "first" }] } };
  const cwd = folderWith({ [CONFIG]: JSON.stringify(config), "bot-token": `${telegram.token}\n` });
  const { child, done } = command.start(["serve", "--port", "0"], { cwd });
  const [line] = await Promise.race([once(child.stdout, "data"), done.then(({ stderr }) => [stderr])]);
  expect(line).toMatch(/^Listening/);
  const url = /http\S+/.exec(line)![0];
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));

  /** Changes some files, signals, and gives what the server says of it. */
  const reload = async (files: Record<string, object | string | undefined>) => {
    for (const [name, content] of Object.entries(files))
      if (content === undefined) rmSync(join(cwd, name));
      else writeFileSync(join(cwd, name), typeof content === "string" ? content : JSON.stringify(content));
    output = "";
    child.kill("SIGHUP");
    await until(() => expect(output).toMatch(/reloaded/i));
    return output;
  };
  const post = async (path: string, body: object, token = "first") => {
    const response = await fetch(url + path, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${token}` },
    });
    return (await response.json()) as any;
  };
  return { telegram, config, url, reload, post, texts: () => telegram.messages().map(({ text }) => text) };
}

test("a backlog behind a bad token goes, in order, once the token is rotated", async () => {
  const { telegram, reload, post, texts } = await start();
  await reload({ "bot-token": WRONG });
  const replies = ["one", "two", "three"];
  for (const reply of replies) await post("/v1/enqueue", { target, reply });
  await until(() => expect(telegram.calls).not.toEqual([]));
  expect(texts()).toEqual([]);
  await reload({ "bot-token": telegram.token });
  await until(() => expect(texts()).toEqual(replies));
});

const UNDER_WAY = "replies and a turn that are under way through many reloads arrive once, in order";
test(UNDER_WAY, () => reloadUnderLoad());
describePostgres("on Postgres", (cluster) => {
  test(UNDER_WAY, async () => reloadUnderLoad({ use: "postgres", url: await cluster.database() }));
});

async function reloadUnderLoad(store?: object) {
  const { config, url, reload, post, telegram } = await start(store);
  const textsTo = (chat: string) =>
    telegram.messages().flatMap(({ to, text }) => (to === chat ? [text] : []));
  const turn = request(`${url}/v1/stream?channel=bot&to=7`, {
    method: "POST",
    headers: { authorization: "Bearer first", "content-type": "text/plain" },
  });
  const answer = once(turn, "response").then(([response]) => json(response));
  turn.write("The answer was begun before the reload, ");
  await until(() => expect(textsTo("7")).not.toEqual([]));

  const replies: string[] = [];
  let isReloading = true;
  const sending = (async () => {
    while (isReloading) {
      const count = replies.push(`Reply ${replies.length}`);
      await post(count % 3 ? "/v1/enqueue" : "/v1/send", { target, reply: replies.at(-1) });
    }
  })();
  for (let round = 0; round < 6; round++) {
    const channels = {
      bot: { ...config.channels.bot, timeoutMs: 30_000 + round },
      [`site${round}`]: { use: "web" },
    };
    await reload({ [CONFIG]: { ...config, channels } });
  }
  isReloading = false;
  await sending;
  turn.end("and ended after it.");

  expect(await answer).toMatchObject({ status: "sent" });
  expect(textsTo("7")).toEqual(["The answer was begun before the reload, and ended after it."]);
  await until(() => expect(textsTo("42")).toEqual(replies));
  const toSite = (channel: string) => post("/v1/send", { target: { channel, to: 1 }, reply: "Hi" });
  expect([await toSite("site5"), await toSite("site4")]).toMatchObject([
    { status: "sent" },
    { error: { code: "unknown-channel" } },
  ]);
}

test("a bad config changes nothing, and a good one changes the tokens", async () => {
  const { config, reload, post } = await start();
  const next = { ...config, server: { tokens: [{ token: "second" }] } };
  const plugin =
    "export default Object.assign(() => ({ plugin: 'p', options: {}, redact: String, create() { throw new Error('No licence'); } }), { plugin: 'p' });";
  const outcomes = () =>
    Promise.all(
      ["first", "second"].map((token) =>
        post("/v1/send", { target, reply: "Hi" }, token).then((answer) => answer.status ?? answer.error.code),
      ),
    );
  const wrongBot = { ...config.channels.bot, token: WRONG };

  for (const files of [
    { [CONFIG]: "{" },
    { [CONFIG]: undefined },
    { [CONFIG]: { server: next.server } },
    { [CONFIG]: { ...next, chanels: {} } },
    { [CONFIG]: { channels: { bot: wrongBot } } },
    {
      [CONFIG]: { ...next, channels: { bot: wrongBot, other: { use: "./plugin.mjs" } } },
      "plugin.mjs": plugin,
    },
  ]) {
    expect(await reload(files)).toContain("not reloaded");
    expect(await outcomes()).toEqual(["sent", "unauthorized"]);
  }
  await reload({ [CONFIG]: next });
  expect(await outcomes()).toEqual(["unauthorized", "sent"]);
});
