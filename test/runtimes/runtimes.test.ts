import type { ChildProcess } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fakeDiscord, fakeSlack, fakeTelegram, receivedFile, samples } from "replywire/testing";
import { afterAll, beforeAll, beforeEach, describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { asTested, expectCommand, expectLibrary, expectTypes } from "../install/as-a-user.js";
import { INSTALL_MS, Project } from "../install/project.js";
import { freePort, startPrivateService, startProxy } from "./loopback.js";
import { RUNTIMES, TOOLS } from "./runtimes.js";
import tools from "./tools/package.json" with { type: "json" };

const fakes = { telegram: await fakeTelegram(), slack: await fakeSlack(), discord: await fakeDiscord() };
const PLATFORMS = ["telegram", "slack", "discord"] as const;
const to = "42";
let project: Project;

// One install serves every runtime. It is pnpm's, which lets a package see only what it declares.
beforeAll(async () => {
  project = await Project.create();
  const pnpm = (...args: string[]) => project.run("npx", ["-y", "pnpm@10", ...args, "--prefer-offline"]);
  const write = (path: string, text: string) => writeFile(join(project.path, path), text);
  await pnpm("--dir", TOOLS, "install", "--frozen-lockfile");
  await cp(join(import.meta.dirname, "program"), project.path, { recursive: true });
  await write("package.json", '{ "type": "module" }');
  const next = (["next", "react", "react-dom"] as const).map((name) => `${name}@${tools.dependencies[name]}`);
  await pnpm(
    "add",
    inject("packed").tarball,
    ...next,
    ...asTested("@hono/node-server", "@photostructure/sqlite", "grammy", "@types/node"),
  );

  const { telegram, slack, discord } = fakes;
  const settings = {
    telegram: { token: telegram.token, apiRoot: telegram.url, rateLimit: false },
    slack: { token: slack.token, apiUrl: slack.apiUrl, rateLimit: false },
    discord: { token: discord.token, apiUrl: `${discord.url}/api`, rateLimit: false },
  };
  await write("settings.js", `export const settings = ${JSON.stringify(settings)};`);
  // The last line of defence is private, and only a file inside the package can have the runtime choose it.
  await write("node_modules/replywire/guard.js", 'export * from "#guarded-fetch";');
}, INSTALL_MS);
beforeEach(() => Object.values(fakes).forEach((fake) => fake.reset()));
afterAll(() => Promise.all([project.remove(), ...Object.values(fakes).map((fake) => fake.close())]));

describe("installed by pnpm", () => {
  test("has its types", () => expectTypes(project));
  test("delivers a reply", () => expectLibrary(project));
  test("has its command", () => expectCommand(project));
});

describe.each(RUNTIMES)("$name", ({ prepare, lacks = [], hasEnginePerRequest }) => {
  let server: ChildProcess | undefined;
  let origin: string;

  const ask = async (action: string, body: object): Promise<any> =>
    (await fetch(`${origin}/${action}`, { method: "POST", body: JSON.stringify(body) })).json();
  const options = hasEnginePerRequest ? {} : undefined;
  const send = (channel: string, request: object) =>
    ask("send", { target: { channel, to }, options, ...request });
  const attach = (name: string, data: Uint8Array) => ({ attachments: [{ name, data: [...data] }] });

  beforeAll(async () => {
    const port = await freePort();
    const [command, ...args] = await prepare(project, port);
    server = project.start(command!, args, { PORT: String(port) });
    origin = `http://127.0.0.1:${port}`;
    await vi.waitUntil(() => server!.exitCode !== null || fetch(`${origin}/chat`).catch(() => false), 60_000);
    expect(server.exitCode).toBeNull();
  }, INSTALL_MS);
  // A runtime's launcher does not pass a signal on, so its whole group is stopped.
  afterAll(() => void (server?.exitCode === null && process.kill(-server.pid!, "SIGKILL")));

  describe.each(PLATFORMS)("to %s", (channel) => {
    const texts = () => fakes[channel].messages().map(({ text }) => text);

    test("sends text", async () => {
      expect(await send(channel, { payload: "Build is **green**" })).toMatchObject({ status: "sent" });
      expect(texts()).toEqual(["Build is green"]);
    });

    test("sends a stream", async () => {
      expect(await send(channel, { chunks: ["Build is ", "**gre", "en**"] })).toMatchObject({
        status: "sent",
      });
      expect(texts()).toEqual(["Build is green"]);
    });

    test("sends data as an attachment", async () => {
      const receipt = await send(channel, { payload: attach("chart.png", samples.png()) });

      expect(receipt).toMatchObject({ status: "sent", notices: [] });
      expect(fakes[channel].messages().flatMap(({ files }) => files.map(({ digest }) => digest))).toEqual([
        receivedFile("image", "chart.png", samples.png()).digest,
      ]);
    });

    test("sends for requests that overlap", async () => {
      const payloads = ["One", "Two", "Three"];

      const receipts = await Promise.all(payloads.map((payload) => send(channel, { payload })));

      expect(receipts.map(({ status }) => status)).toEqual(["sent", "sent", "sent"]);
      expect(texts().sort()).toEqual(payloads.sort());
    });
  });

  test.skipIf(lacks.includes("grammY"))("uploads through the host's own grammY", async () => {
    const payload = attach("chart.png", samples.png());

    expect(await ask("sendByGrammy", { target: { channel: "telegram", to }, payload })).toMatchObject({
      status: "sent",
    });
    expect(fakes.telegram.messages()).toMatchObject([{ files: [{ kind: "image" }] }]);
  });

  test("does not send again when an answer is lost", async () => {
    await send("telegram", { payload: "Opens a connection" });
    fakes.telegram.fail({ kind: "uncertain" });

    expect(await send("telegram", { payload: "Once" })).toMatchObject({ status: "uncertain" });
    expect(fakes.telegram.calls.filter(({ params }) => params.text === "Once")).toHaveLength(1);
  });

  test("serves the web channel, with a recording's length and the browser's script", async () => {
    const payload = { text: "[[audio_as_voice]] Listen", ...attach("note.ogg", samples.opus()) };
    await ask("send", { target: { channel: "web", to }, payload });
    const { token } = await ask("token", { to });

    const history = await fetch(`${origin}/chat/conversations/${to}/messages?token=${token}`);
    const script = await fetch(`${origin}/chat/client.js`);

    expect(await history.json()).toMatchObject({
      messages: [{ content: [{ text: "Listen" }, { name: "note.ogg", durationSeconds: 2 }] }],
    });
    expect(await script.text()).toBe(
      await readFile(join(project.path, "node_modules/replywire/dist/adapters/web/client/client.js"), "utf8"),
    );
  });

  test("downloads nothing from a private address", async () => {
    const service = await startPrivateService();
    onTestFinished(() => void service.close());
    const urls = ["127.0.0.1", "localhost", "0x7f.1", "[::ffff:127.0.0.1]"].map(
      (host, index) => `https://${host}:${service.port}/${index}.png`,
    );

    const { notices } = await send("telegram", { payload: { text: "Look", mediaUrls: urls } });
    // Past the rules for URLs, `localhost` stands for any name that resolves to a private address.
    const dialled = await Promise.all(urls.map((url) => ask("download", { url })));

    const reason = lacks.includes("downloads") ? "give media.fetch" : "does not have a public address";
    const error = { code: "media-url-refused", message: expect.stringContaining(reason) };
    expect(notices).toMatchObject(urls.map(() => ({ code: "media-url-refused" })));
    expect(dialled).toEqual(urls.map(() => ({ error })));
    expect(service.connections).toBe(0);
  });

  test("downloads by the host's media.fetch, from the allowed hosts alone", async () => {
    const { notices } = await ask("sendFetched", {
      bytes: [...samples.png()],
      target: { channel: "telegram", to },
      payload: { mediaUrls: ["https://cdn.example.com/a.png", "https://other.example.com/b.png"] },
    });

    expect(notices).toMatchObject([{ code: "media-url-refused" }]);
    expect(fakes.telegram.messages().flatMap(({ files }) => files)).toMatchObject([{ name: "a.png" }]);
  });

  test(lacks.includes("files") ? "says that it has no files" : "sends a file", async () => {
    await writeFile(join(project.path, "chart.png"), samples.png());

    const answer = await send("telegram", {
      options: { workspace: project.path },
      payload: "MEDIA: chart.png",
    });

    if (lacks.includes("files")) expect(answer.error.message).toContain("need a file system");
    else expect(fakes.telegram.messages()).toMatchObject([{ files: [{ kind: "image" }] }]);
  });

  test(lacks.includes("files") ? "says that it has no SQLite" : "sends through SQLite", async () => {
    const path = join(project.path, `${new URL(origin).port}.db`);

    const answer = await ask("sendStored", { path, target: { channel: "telegram", to }, payload: "Hello" });

    if (lacks.includes("files"))
      expect(answer.error.message).toContain("SQLite's driver could not be loaded");
    else expect(answer).toEqual(expect.objectContaining({ status: "sent" }));
  });

  test(lacks.includes("proxy") ? "says that it cannot use a proxy" : "sends through a proxy", async () => {
    const proxy = await startProxy(fakes.telegram.url);
    onTestFinished(() => void proxy.close());

    const receipt = await send("telegram", { options: { proxy: proxy.url }, payload: "Hello" });

    if (lacks.includes("proxy")) {
      expect(JSON.stringify(receipt)).toContain("cannot use a proxy");
      expect(fakes.telegram.calls).toEqual([]);
    } else expect([receipt.status, proxy.uses]).toEqual(["sent", 1]);
  });
});
