import { once } from "node:events";
import { Agent, createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { inspect } from "node:util";
import { Api } from "grammy";
import { Api as OtherApi } from "grammy/web";
import { telegram } from "replywire/telegram";
import { type FakeTelegram, fakeTelegram, samples, testEngine } from "replywire/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, blank, callTo, chat, setup } from "./setup.js";

const reply = { text: "Here.", attachments: [{ data: samples.png(), name: "a.png" }] };
const arrived = [{ text: "Here.", files: [{ name: "a.png", size: samples.png().length }] }];

test.each<[any, RegExp]>([
  [undefined, /token: is missing.*BotFather/],
  [{ token: undefined }, /token: is missing.*BotFather/],
  [{ token: " \n" }, /token: is missing.*BotFather/],
  [{ token: "1:a b" }, /token: has characters/],
  [{ token: "1:a", apiRoot: "example.org" }, /apiRoot: expected an http/],
  [{ token: "1:a", rich: true }, /rich: unknown field/],
  [{ api: {} }, /api: expected a grammY Api/],
  [{ api: { raw: {} }, token: "1:a" }, /api: already has a token/],
])("the options %j throw at once", (options, message) => {
  expect(() => telegram(options)).toThrow(message);
});

test("a token with a newline and a root with a slash are taken as meant", async () => {
  const { fake } = await setup();
  const engine = testEngine({ telegram: telegram({ token: `${fake.token}\r\n`, apiRoot: `${fake.url}/` }) });
  expect(await engine.adapter("telegram").check!(new AbortController().signal)).toBe("@fake_bot");
  await engine.close();
});

test.each([
  ["our copy", Api],
  ["another copy", OtherApi],
])("an Api from %s of grammY uploads, through the transformers that it has by then", async (_, Class) => {
  const fake = await fakeTelegram();
  onTestFinished(() => fake.close());
  const api = new (Class as typeof Api)(fake.token, { apiRoot: fake.url });
  const seen: string[] = [];
  const engine = testEngine({ telegram: telegram({ api }) });
  await engine.send(chat, "Before");
  api.config.use((next, method, payload, signal) => (seen.push(method), next(method, payload, signal)));
  await engine.send(chat, reply);
  await engine.send(chat, "After");
  expect(fake.messages()).toMatchObject([{ text: "Before" }, ...arrived, { text: "After" }]);
  expect(seen).toEqual(expect.arrayContaining(["sendPhoto", "sendMessage"]));
});

test("a standard fetch can carry the calls", async () => {
  const spy = vi.fn(fetch);
  const { engine, fake } = await setup({ fetch: spy });
  await engine.send(chat, reply);
  expect(fake.messages()).toMatchObject(arrived);
  expect(spy).toHaveBeenCalledTimes(fake.calls.length);
});

test("a grammY bot's calls go through the engine's proxy", async () => {
  const fake = await fakeTelegram();
  const { host, port } = new URL(fake.url);
  const tunnels: unknown[] = [];
  const proxy = createServer().on("connect", (request, socket) => {
    // The first tunnel is refused. Nothing has left, so it is safe to try again.
    if (tunnels.push(request.url) === 1) return void socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    const upstream = connect(Number(port), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const channel = telegram({ api: new Api(fake.token, { apiRoot: fake.url }) });
  const engine = testEngine(
    { telegram: channel },
    { proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` },
  );
  await engine.send(chat, "Hello");
  await Promise.all([engine.close(), fake.close(), proxy.close()]);
  expect(fake.messages()).toMatchObject([{ text: "Hello" }]);
  expect(tunnels).toEqual([host, host]);
});

const apiOf = (fake: FakeTelegram, options = {}) => new Api(fake.token, { apiRoot: fake.url, ...options });

describe.each<[string, (fake: FakeTelegram) => any]>([
  ["a token", (fake) => fake.channel()],
  ["a token and a fetch", (fake) => fake.channel({ fetch })],
  ["a grammY bot", (fake) => telegram({ api: apiOf(fake) })],
  [
    "a grammY bot with an agent",
    (fake) => telegram({ api: apiOf(fake, { baseFetchConfig: { agent: new Agent() } }) }),
  ],
  ["a grammY bot and a fetch", (fake) => telegram({ api: apiOf(fake), fetch })],
])("with %s", (_, channelFor) => {
  async function start() {
    const fake = await fakeTelegram();
    const engine = testEngine({ telegram: channelFor(fake) });
    onTestFinished(() => engine.close().then(() => fake.close()));
    return { fake, engine, adapter: engine.adapter("telegram") };
  }
  const withFile = (size: number, open: () => AsyncIterable<Uint8Array>) =>
    ({
      ...blank,
      media: [
        { kind: "document", name: "a.bin", mimeType: "text/plain", digest: "0", source: "a", size, open },
      ],
    }) as const;

  test("an album follows a group that became a supergroup", async () => {
    const { fake, engine } = await start();
    fake.migrate("-5", "-1005");
    const attachments = ['a;"b.png', "é.png"].map((name) => ({ data: samples.png(), name }));
    expect(codes(await engine.send({ ...chat, to: "-5" }, { attachments }))).toEqual(["chat-migrated"]);
    expect(fake.messages("-1005").map(({ files }) => files[0]!.name)).toEqual(["a; b.png", "é.png"]);
  });

  test("a revoked token fails the account until it is restored", async () => {
    const { fake, adapter } = await start();
    fake.revokeToken();
    const error = await adapter.check!(callTo().signal).catch((thrown) => thrown);
    expect(error).toMatchObject({
      kind: "rejected",
      scope: "account",
      message: expect.stringContaining("BotFather"),
    });
    expect(inspect(error, { depth: 20 })).not.toContain(fake.token);
    fake.restoreToken();
    expect(await adapter.check!(callTo().signal)).toBe("@fake_bot");
  });

  test("an upload whose file cannot be read to its end is transient", async () => {
    const { fake, adapter } = await start();
    const part = withFile(300_000, async function* () {
      yield new Uint8Array(100_000);
      yield new Uint8Array(100_000);
      throw new Error("The store is down.");
    });
    await expect(adapter.send(part, callTo())).rejects.toMatchObject({
      kind: "transient",
      maybeDelivered: false,
    });
    expect(fake.messages()).toEqual([]);
  });

  test("an upload whose connection is cut midway is transient", async () => {
    const { fake, adapter } = await start();
    const part = withFile(2 ** 30, async function* () {
      // More than any buffer on the way holds, so the connection has been made.
      for (let sent = 0; sent < 2 ** 24; sent += 2 ** 16) yield new Uint8Array(2 ** 16);
      await fake.close();
      yield new Uint8Array(1);
      await new Promise(() => {});
    });
    await expect(adapter.send(part, callTo())).rejects.toMatchObject({
      kind: "transient",
      maybeDelivered: false,
    });
  });

  test("a whole upload that gets no answer is uncertain", async () => {
    const { fake, engine } = await start();
    fake.fail({ kind: "uncertain" });
    expect((await engine.send(chat, reply)).status).toBe("uncertain");
    expect(fake.messages()).toMatchObject(arrived);
  });
});

test("over our network, a bot's transformers still see Telegram's refusals as answers", async () => {
  const { fake } = await setup();
  const api = apiOf(fake);
  const seen: unknown[] = [];
  api.config.use(async (next, ...call) => {
    const answer = await next(...call);
    seen.push(answer.ok || answer.error_code);
    return answer;
  });
  fake.fail(apiError(429, "Too Many Requests: retry after 1", { retry_after: 1 }));
  await testEngine({ telegram: telegram({ api, fetch }) }).send(chat, "Hello");
  expect(seen).toEqual([429, true]);
});

test("a bot's own agent carries its uploads as well as its text", async () => {
  const { fake } = await setup();
  const agent = new Agent();
  const requests = vi.spyOn(agent as any, "addRequest");
  const engine = testEngine({ telegram: telegram({ api: apiOf(fake, { baseFetchConfig: { agent } }) }) });
  await engine.send(chat, reply);
  await engine.send(chat, "Hello");
  expect(fake.messages()).toMatchObject([...arrived, { text: "Hello" }]);
  expect(requests).toHaveBeenCalledTimes(fake.calls.length);
});
