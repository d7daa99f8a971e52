import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { Api } from "grammy";
import { Api as OtherApi } from "grammy/web";
import { telegram } from "replywire/telegram";
import { fakeTelegram, samples, testEngine } from "replywire/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { chat, setup } from "./setup.js";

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
])("an Api from %s of grammY uploads, through its transformers", async (_, Class) => {
  const fake = await fakeTelegram();
  onTestFinished(() => fake.close());
  const api = new (Class as typeof Api)(fake.token, { apiRoot: fake.url });
  const seen: string[] = [];
  api.config.use((next, method, payload, signal) => (seen.push(method), next(method, payload, signal)));
  await testEngine({ telegram: telegram({ api }) }).send(chat, reply);
  expect(fake.messages()).toMatchObject(arrived);
  expect(seen).toContain("sendPhoto");
});

test("a standard fetch can carry the calls", async () => {
  const spy = vi.fn(fetch);
  const { engine, fake } = await setup({ fetch: spy });
  await engine.send(chat, reply);
  expect(fake.messages()).toMatchObject(arrived);
  expect(spy).toHaveBeenCalledTimes(fake.calls.length);
});

test.each(["token", "api"])("with %s, calls go through the engine's proxy", async (kind) => {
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
  const channel =
    kind === "api" ? telegram({ api: new Api(fake.token, { apiRoot: fake.url }) }) : fake.channel();
  const engine = testEngine(
    { telegram: channel },
    { proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` },
  );
  await engine.send(chat, "Hello");
  await Promise.all([engine.close(), fake.close(), proxy.close()]);
  expect(fake.messages()).toMatchObject([{ text: "Hello" }]);
  expect(tunnels).toEqual([host, host]);
});
