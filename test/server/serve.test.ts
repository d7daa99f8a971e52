import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { listen, serve } from "replywire/server";
import { fakeClock } from "replywire/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { builtCommand } from "../cli/command.js";
import { folderWith } from "../cli/folder.js";
import { AUTH, engineFor, type Setup, target, TOKEN } from "./client.js";

function post(url: string, body: unknown, headers = {}) {
  return fetch(url, { method: "POST", body: JSON.stringify(body), headers: { ...AUTH, ...headers } });
}

/** A request whose body is still open, once the server has taken it up. */
async function openRequest(url: string, more = {}) {
  const headers = { ...AUTH, ...more, "content-type": "text/plain", expect: "100-continue" };
  const call = request(url, { method: "POST", headers, agent: false }).on("error", () => {});
  const answer = once(call, "response").then(async ([response]) => ({
    status: response.statusCode,
    body: (await json(response)) as any,
  }));
  answer.catch(() => {});
  await once(call, "continue");
  return { call, answer };
}

describe("serve()", () => {
  async function start(setup: Setup = {}) {
    const { engine, chat } = engineFor(setup);
    const server = await serve(engine, { token: TOKEN, port: 0, ...setup.api });
    onTestFinished(() => server.close());
    return { ...server, engine, chat };
  }

  test.each(["/v1/send", "/v1/stream?channel=chat&to=42"])(
    "%s answers 413 to a body that never ends",
    async (path) => {
      const { url } = await start({ api: { maxBodyBytes: 1000 } });
      const { call, answer } = await openRequest(url + path);
      call.write(" ".repeat(1001));
      expect(await answer).toMatchObject({ status: 413, body: { error: { code: "too-large" } } });
    },
  );

  test("a caller that goes away leaves its text delivered and the conversation free", async () => {
    const { url, chat } = await start();
    const { call } = await openRequest(`${url}/v1/stream?channel=chat&to=42`);
    call.write("This much was written before the crash.");
    await vi.waitFor(() => expect(chat.texts()).not.toEqual([]), 10_000);
    call.destroy();
    await post(`${url}/v1/send`, { target, reply: "Next" });
    expect(chat.texts()).toEqual([
      "This much was written before the crash.\n\nThis reply was cut off.",
      "Next",
    ]);
  });

  test("a key's repeat is answered only once its body is written, so no client meets a broken pipe", async () => {
    const { url, engine, chat } = await start();
    const { id } = await engine.send(target, "First", { key: "k" });
    const broadcast = vi.spyOn(engine, "broadcast");
    const { call, answer } = await openRequest(`${url}/v1/stream?channel=chat&to=42`, {
      "idempotency-key": "k",
    });
    const onAnswer = vi.fn();
    call.on("response", onAnswer).write("Again, ");
    await vi.waitFor(() => expect(broadcast).toHaveResolved(), 10_000);
    await fetch(`${url}/health`);
    expect(onAnswer).not.toHaveBeenCalled();
    call.end("and again.");
    expect([(await answer).body.id, chat.texts()]).toEqual([id, ["First"]]);
  });

  test("closing does not wait out a platform's outage, and says that the reply is pending", async () => {
    const { url, chat, engine, close } = await start({
      chat: { failures: [{ kind: "rate-limited", retryAfterMs: 3_600_000 }] },
      engine: { clock: fakeClock({ auto: false }) },
      api: { graceMs: 0 },
    });
    const answer = post(`${url}/v1/send`, { target, reply: "Hi" });
    await vi.waitFor(() => expect(chat.attempts).toHaveLength(1), 10_000);
    const onClosed = vi.fn();
    void close().then(onClosed);
    await vi.waitUntil(() => engine.clock.advance(10_000).then(() => onClosed.mock.calls.length), 10_000);
    expect([(await answer).status, await (await answer).json()]).toMatchObject([202, { status: "pending" }]);
  });
});

describe("replywire serve", () => {
  const command = builtCommand();
  const env = { REPLYWIRE_TOKEN: TOKEN };
  const room = { channel: "web", to: "room" };

  async function start(args: string[], options: Parameters<typeof command.start>[1]) {
    const running = command.start(["serve", "--port", "0", ...args], options);
    const printed = async () => String(await once(running.child.stdout, "data"));
    const failed = running.done.then(({ stderr }) => stderr);
    const first = await Promise.race([printed(), failed]);
    expect(first).toMatch(/^Listening on http:\/\/127\.0\.0\.1:/);
    return { ...running, printed, url: /http\S+/.exec(first)![0] };
  }

  async function read(url: string, route: string) {
    const made = await post(`${url}/v1/web/tokens`, { channel: "web", conversation: "room" });
    const { path, token } = (await made.json()) as any;
    return fetch(`${url}${path}/conversations/room/${route}?token=${token}`);
  }

  test("SIGTERM finishes a turn, ends event streams, and keeps everything for the next start", async () => {
    const cwd = folderWith();
    const first = await start([], { cwd, env });
    const enqueue = async (url: string) =>
      (await post(`${url}/v1/enqueue`, { target: room, reply: "Queued" }, { "idempotency-key": "k" })).json();
    const queued = await enqueue(first.url);
    expect((await fetch(`${first.url}/channels/web/conversations/room/messages`)).status).toBe(401);
    const events = (await read(first.url, "events")).text();
    const { call, answer } = await openRequest(`${first.url}/v1/stream?channel=web&to=room`);
    call.write("Begun, ");

    first.child.kill("SIGTERM");
    await first.printed();
    call.end("and finished.");
    expect((await answer).body.status).toBe("sent");
    expect(await events).toContain("Begun, and finished.");
    const { code, stdout, stderr } = await first.done;
    expect([code, stderr, stdout.includes(TOKEN)]).toEqual([0, "", false]);
    expect(readdirSync(cwd)).toContain("replywire.db");

    const second = await start([], { cwd, env });
    expect(await enqueue(second.url)).toEqual(queued);
    const { messages } = (await (await read(second.url, "messages")).json()) as any;
    expect(messages.map(({ content }: any) => content[0].text)).toEqual(["Queued", "Begun, and finished."]);
  });

  test("a token file as an editor saves it, a config's own store, and its closed web channel", async () => {
    const cwd = folderWith({
      token: `\ufeff${TOKEN}\r\n`,
      "replywire.config.yaml": "channels: { web: { use: web } }\nstore: { use: sqlite, path: own.db }",
    });
    const { url } = await start(["--token-file", "token"], { cwd });
    expect((await post(`${url}/v1/send`, { target: room, reply: "Hi" })).status).toBe(200);
    expect((await post(`${url}/v1/web/tokens`, { channel: "web", conversation: "room" })).status).toBe(400);
    expect(readdirSync(cwd).filter((name) => name.endsWith(".db"))).toEqual(["own.db"]);
  });

  test.each([
    ["no token", [], {}, "Set REPLYWIRE_TOKEN"],
    ["a blank token", [], { REPLYWIRE_TOKEN: " " }, "Set REPLYWIRE_TOKEN"],
    ["a token with a space", [], { REPLYWIRE_TOKEN: `${TOKEN} x` }, "no spaces"],
    ["the token in place of its file", ["--token-file", TOKEN], {}, "cannot be read"],
    ["an empty host", ["--host", ""], env, "host: must not be empty"],
    ["no such port", ["--port", "70000"], env, "65535"],
  ])("it does not start with %s", async (_, args, variables, cure) => {
    const cwd = folderWith();
    const { code, stderr } = await command.run(["serve", "--port", "0", ...args], { cwd, env: variables });
    expect([code, stderr]).toEqual([2, expect.stringContaining(cure)]);
    expect(stderr).not.toContain(TOKEN);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("--db and --workspace beat the config", async () => {
    const cwd = folderWith({
      "out/notes.txt": "Notes",
      "replywire.config.yaml": "channels: { web: { use: web } }\nstore: { use: sqlite, path: own.db }",
    });
    const { url } = await start(["--db", "flag.db", "--workspace", "out"], { cwd, env });
    const answer = await post(`${url}/v1/send`, { target: room, reply: "MEDIA:notes.txt" });
    expect(await answer.json()).toMatchObject({ status: "sent" });
    expect(readdirSync(cwd).filter((name) => name.endsWith(".db"))).toEqual(["flag.db"]);
  });

  test("it says when its port is taken", async () => {
    const other = await listen(() => new Response(), { port: 0 });
    onTestFinished(() => other.close());
    const { code, stderr } = await command.run(["serve", "--port", new URL(other.url).port], { env });
    expect([code, stderr]).toEqual([1, expect.stringContaining("the port is in use")]);
  });
});
