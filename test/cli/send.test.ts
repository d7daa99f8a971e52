import { once } from "node:events";
import { join } from "node:path";
import { createEngine } from "replywire";
import { sqlite } from "replywire/sqlite";
import { fakeDiscord, fakeSlack, fakeTelegram, samples } from "replywire/testing";
import { web } from "replywire/web";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { builtCommand } from "./command.js";
import { folderWith } from "./folder.js";

const { run, start } = builtCommand();
const telegram = await fakeTelegram();
const env = { TELEGRAM_BOT_TOKEN: telegram.token };
const SEND = ["send", "--to", "42", "--api-root", telegram.url];
const send = (args, options = {}) => run([...SEND, ...args], { env, ...options });
const texts = () => telegram.messages().map(({ text }) => text);
const names = () => telegram.messages().flatMap(({ files }) => files.map(({ name }) => name));
const until = (check) => vi.waitFor(check, { timeout: 30_000 });

beforeEach(() => telegram.reset());
afterAll(() => telegram.close());

describe("a reply", () => {
  const reply = "**Café** ready\n\n- one\n";
  test.each([
    ["standard input", [], reply],
    ["--text", ["--text", reply], undefined],
    ["a file with a BOM and CRLF", ["windows.md"], undefined],
    ["a UTF-16 file", ["powershell.md"], undefined],
    ["a payload", ["--payload", "-"], JSON.stringify({ text: reply })],
  ])("is read from %s", async (_, args, input) => {
    const cwd = folderWith({
      "windows.md": `\ufeff${reply.replaceAll("\n", "\r\n")}`,
      "powershell.md": Buffer.from(`\ufeff${reply}`, "utf16le"),
    });
    expect(await send(args, { cwd, input })).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^sent: 1 part delivered to telegram 42/),
      stderr: "",
    });
    expect(texts()).toEqual(["Café ready\n\n• one"]);
  });

  test.each([
    [["--reply-to", "7"], "Hi", { replyTo: "7" }],
    [["--current-message-id", "8"], "[[reply_to_current]] Hi", { replyTo: "8", text: "Hi" }],
    [["--text", "-Very well"], "", { text: "-Very well" }],
    [["--source", "tool"], "MEDIA: a.png", { text: "MEDIA: a.png", files: [] }],
    [["--to", "-100123", "--thread", "5"], "Hi", { to: "-100123", thread: "5" }],
    [
      ["--payload"],
      '{"text":"Go?","buttons":[[{"label":"Yes","value":"y"}]]}',
      { buttons: [[{ label: "Yes" }]] },
    ],
  ])("is shaped by %j", async (args, input, message) => {
    await send(args, { input });
    expect(telegram.messages()).toMatchObject([message]);
  });
});

describe("channels", () => {
  test.each([
    ["SLACK_BOT_TOKEN", fakeSlack, "C0123456789", "/api/"],
    ["DISCORD_BOT_TOKEN", fakeDiscord, "123456789012345678", "/api"],
  ])("%s is enough", async (variable, open, to, path) => {
    const fake = await open();
    onTestFinished(() => fake.close());
    const result = await run(["send", "--to", to, "--api-root", fake.url + path], {
      env: { [variable]: fake.token },
      input: "Hi",
    });
    expect(result).toMatchObject({ code: 0 });
    expect(fake.messages(to)).toMatchObject([{ text: "Hi" }]);
  });

  test("one of a config's channels needs no other's secret", async () => {
    const cwd = folderWith({
      "replywire.config.yml": `channels:
  ops: { use: telegram, token: "\${TELEGRAM_BOT_TOKEN}", apiRoot: "${telegram.url}" }
  sales: { use: slack, token: "\${UNSET}" }`,
    });
    expect(await run(["send", "-c", "ops", "-t", "42"], { cwd, env, input: "Hi" })).toMatchObject({
      code: 0,
    });
    expect(texts()).toEqual(["Hi"]);
  });

  test("an outside plugin is found from the config file, wherever the command runs", async () => {
    const cwd = folderWith({
      "deploy/bot.yaml": 'channels: { log: { use: "./mes plugins/é#1.mjs" } }',
      "deploy/mes plugins/é#1.mjs": `export default Object.assign(() => ({
        options: {}, redact: (text) => text,
        create: () => ({ capabilities: { maxLength: 99 }, send: async ({ body }) => ({ messageIds: [body] }) }),
      }), { plugin: "log" });`,
    });
    const { stdout } = await run(["send", "--config", "deploy/bot.yaml", "-t", "1", "--json"], {
      cwd,
      input: "**Hi**",
    });
    expect(JSON.parse(stdout).parts).toMatchObject([{ messageIds: ["Hi"] }]);
  });

  test("a message to the web outlives the command", async () => {
    const cwd = folderWith();
    await run(["send", "-c", "web", "-t", "room"], { cwd, input: "Hi" });
    const engine = createEngine({ channels: { web: web() }, store: sqlite(join(cwd, "replywire.db")) });
    onTestFinished(() => engine.close());
    expect(await engine.adapter("web").history("room")).toMatchObject([{ content: [{ text: "Hi" }] }]);
  });
});

describe("files", () => {
  const folder = () =>
    folderWith({ "out/图表.png": samples.png(), "out/private.pdf": samples.pdf(), "a.txt": "A" });

  test("--attach does not open a file's folder to the text", async () => {
    const cwd = folder();
    const input = `Here\nMEDIA: private.pdf\nMEDIA: ${join(cwd, "out/private.pdf")}`;
    const { code, stdout } = await send(["--attach", "out/图表.png", "--attach", "a.txt"], { cwd, input });
    expect(names()).toEqual(["图表.png", "a.txt"]);
    expect([code, stdout]).toEqual([3, expect.stringContaining("media-path-refused")]);
  });

  test("a missing one costs neither the text nor the others", async () => {
    const { code, stderr } = await send(["-a", "gone.png", "-a", "a.txt"], { cwd: folder(), input: "Here" });
    expect([code, stderr, names()]).toEqual([3, expect.stringContaining('no file "gone.png"'), ["a.txt"]]);
    expect(telegram.messages()[0]!.text).toBe("Here\n\nCould not attach gone.png");
  });

  test("--workspace does, and --attach finds files there too", async () => {
    const { code } = await send(["--workspace", "out", "-a", "图表.png"], {
      cwd: folder(),
      input: "MEDIA: private.pdf",
    });
    expect([code, names()]).toEqual([0, ["图表.png", "private.pdf"]]);
  });
});

describe("the exit code", () => {
  test.each([
    [0, "skipped", undefined, "NO_REPLY"],
    [1, "failed", "rejected", "Hi"],
    [4, "uncertain", "uncertain", "Hi"],
  ] as const)("is %i for %s", async (expected, status, kind, input) => {
    if (kind) telegram.fail({ kind });
    const { code, stdout, stderr } = await send(["--json"], { input });
    expect([code, JSON.parse(stdout).status]).toEqual([expected, status]);
    expect(stdout + stderr).not.toContain(telegram.token);
  });

  test.each([
    [["gone.md"], {}, /no file "gone\.md"/],
    [["."], {}, /is a folder/],
    [["--workspace", "gone"], {}, /no folder "gone"/],
    [["--channel", "sms"], {}, /Unknown channel "sms"\. Use one of telegram/],
    [["--channel", "telegram"], { env: {} }, /TELEGRAM_BOT_TOKEN is not set/],
    [[], { env: { ...env, SLACK_BOT_TOKEN: "xoxb-1" } }, /--channel with one of telegram, slack/],
    [["--config", "gone.yaml"], {}, /gone\.yaml: there is no such file/],
    [["--source", "user"], {}, /choices are final/],
    [["--payload"], { input: '{"txt": "Hi"}' }, /txt: unknown field/],
    [["--payload"], { input: "Hi" }, /not valid JSON/],
    [[], { input: Buffer.from("No mark", "utf16le") }, /Save it as UTF-8/],
    [[], { input: Buffer.from("café au lait", "latin1") }, /Save it as UTF-8/],
  ])("is 2 for %j %#, and nothing is sent", async (args, options, message) => {
    const { code, stdout, stderr } = await send(args, { input: "Hi", ...options });
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(telegram.calls).toEqual([]);
  });

  test("is 2 for oversized input, before it has ended", async () => {
    const { child, done } = start(SEND, { env });
    child.stdin.write("x".repeat(3_000_000));
    expect(await done).toMatchObject({ code: 2, stderr: expect.stringMatching(/over the limit/) });
  });

  test("is 130 after Ctrl-C during a wait in the store, which leaves nothing to be sent later", async () => {
    const cwd = folderWith({
      "replywire.config.yaml":
        'channels: { a: { use: telegram, token: "${TELEGRAM_BOT_TOKEN}" } }\nstore: { use: sqlite, path: a.db }',
    });
    telegram.fail({ kind: "rate-limited", retryAfterMs: 600_000 });
    const { child, done } = start([...SEND, "--text", "Hi"], { env, cwd });
    expect(await once(child.stderr, "data")).toEqual(["a: rate-limited; trying again in 600 s\n"]);
    child.kill("SIGINT");
    expect(await done).toMatchObject({ code: 130, stdout: expect.stringMatching(/^failed: 0 of 1/) });
    expect((await run(["outbox", "list", "--status", "pending"], { cwd })).stdout).toBe("No replies.\n");
  });

  test("is 130 after Ctrl-C, with a receipt", async () => {
    telegram.fail({ kind: "hang" });
    const { child, done } = start([...SEND, "--json", "--text", "Hi"], { env });
    await until(() => expect(telegram.calls).toHaveLength(1));
    child.kill("SIGINT");
    const { code, stdout } = await done;
    expect([code, JSON.parse(stdout).status]).toEqual([130, "uncertain"]);
  });
});

describe("--stream", () => {
  test("shows text while the pipe is open, and ends as a whole reply would", async () => {
    const { child, done } = start([...SEND, "--stream", "--reply-to", "7"], { env });
    const bytes = Buffer.from("First **line**.\n\nCafé");
    child.stdin.write(bytes.subarray(0, -1));
    await until(() => expect(texts()[0]).toContain("First line."));
    child.stdin.end(bytes.subarray(-1));
    expect(await done).toMatchObject({ code: 0 });
    expect(telegram.messages()).toMatchObject([{ text: "First line.\n\nCafé", replyTo: "7" }]);
  });

  test("keeps what was written when it is interrupted", async () => {
    const { child, done } = start([...SEND, "--stream", "--json"], { env });
    child.stdin.write("So far, so good. ");
    await until(() => expect(texts()).toHaveLength(1));
    child.kill("SIGINT");
    const { code, stdout } = await done;
    expect([code, JSON.parse(stdout).notices.length > 0, texts()]).toEqual([130, true, ["So far, so good."]]);
  });

  test("stops a pipe that passes the limit", async () => {
    const cwd = folderWith({
      "replywire.config.json": '{ "maxReplyBytes": 20, "channels": { "a": { "use": "web" } } }',
    });
    const { child, done } = start(["send", "--to", "room", "--stream"], { cwd });
    child.stdin.write("More than twenty bytes of text.");
    expect(await done).toMatchObject({ code: 1, stdout: expect.stringContaining("reply-too-large") });
  });

  test("obeys --source", async () => {
    await send(["--stream", "--source", "tool"], { input: "[[reply_to:7]] Hi" });
    expect(texts()).toEqual(["[[reply_to:7]] Hi"]);
  });
});
