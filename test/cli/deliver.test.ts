import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "replywire";
import { sqlite } from "replywire/sqlite";
import { fakeTelegram, fakeTwilio, fakeWebhook, mockChannel } from "replywire/testing";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { builtCommand } from "./command.js";
import { folderWith } from "./folder.js";

const { run, start } = builtCommand();
const telegram = await fakeTelegram();
const env = { TELEGRAM_BOT_TOKEN: telegram.token };
const API = ["--api-root", telegram.url];
const seen = () => telegram.messages().map(({ to, text }) => `${to}: ${text}`);

beforeEach(() => telegram.reset());
afterAll(() => telegram.close());

describe("send", () => {
  const send = (args, options = {}) => run(["send", "--to", "42", ...API, ...args], { env, ...options });
  const chunk = (delta, reason = null) =>
    JSON.stringify({
      object: "chat.completion.chunk",
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
  const events = [
    chunk({ reasoning_content: "Private" }),
    chunk({ content: "It is 42." }),
    chunk({}, "stop"),
  ];
  const sse = `${events.map((event) => `data: ${event}\n\n`).join("")}data: [DONE]\n\n`;

  test.each([
    ["--stream", events.join("\n"), 0, "It is 42."],
    ["--stream", sse, 0, "It is 42."],
    ["--stream", '{"answer": 42}', 0, '{"answer": 42}'],
    ["--events", Buffer.from(`\ufeff${sse}`, "utf16le"), 0, "It is 42."],
    ["--events", '{"type":"write","text":"It is"}\r\n{"type":"end","reply":"It is 42."}', 0, "It is 42."],
    ["--events", `${events[1]}\nTraceback`, 3, "It is 42.\n\nThis reply was cut off."],
    ["--events", '{"type":"end","reply":"One"}\n{"type":"end","reply":"Two"}', 3, "One"],
  ])("%s reads input %#", async (flag, input, code, text) => {
    expect([(await send([flag], { input })).code, seen()]).toEqual([code, [`42: ${text}`]]);
  });

  test("an end event ends the command, though its writer keeps the pipe open", async () => {
    const { child, done } = start(["send", "--to", "42", "--events", ...API], { env });
    child.stdin.write('{"type":"end","reply":"Hi"}\n');
    expect([await done, seen()]).toMatchObject([{ code: 0, stderr: "" }, ["42: Hi"]]);
  });

  test("a payload holds a file in base64, as over HTTP", async () => {
    await send(["--payload"], { input: '{"attachments": [{"name": "a.txt", "data": "aGk="}]}' });
    expect(telegram.messages()).toMatchObject([{ files: [{ name: "a.txt", size: 2 }] }]);
  });

  test("--attach finds a file in the recipient's own workspace", async () => {
    const cwd = folderWith({
      "replywire.config.yaml": "channels: { site: { use: web } }\nworkspace: out/{to}",
      "out/42/a.txt": "Hi",
    });
    expect(await run(["send", "-t", "42", "--text", "Hi", "-a", "a.txt"], { cwd })).toMatchObject({
      code: 0,
      stderr: "",
    });
  });

  test.each([[[]], [["--stream"]]])("the payload's flags and a key hold with %j", async (mode) => {
    const args = [
      ...mode,
      "--subject",
      "Re",
      "--silent",
      "--metadata",
      '{"run":1}',
      "--key",
      "k",
      "--priority",
      "low",
      "--json",
    ];
    const options = { cwd: folderWith(), input: "Hi" };
    const [first, again] = [await send(args, options), await send(args, options)];
    expect(JSON.parse(first.stdout)).toMatchObject({ id: JSON.parse(again.stdout).id, metadata: { run: 1 } });
    expect(telegram.messages()).toMatchObject([{ text: "Re\n\nHi", silent: true }]);
  });

  test("--max-parts sends the rest as a file", async () => {
    await send(["--max-parts", "2"], { input: "Some words.\n\n".repeat(2000) });
    expect(telegram.messages().map(({ files }) => files.length)).toEqual([0, 1]);
  });

  test.each([
    [["--extras", "{"], "--extras is not valid JSON"],
    [["--extras", '{"unheard":1}'], "extras"],
    [["--max-parts", "0"], "--max-parts"],
    [["--priority", "now"], "high, low"],
  ])("%j is refused", async (args, cure) => {
    expect(await send(args, { input: "Hi" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cure),
    });
  });
});

describe("broadcast", () => {
  const broadcast = (args, options = {}) =>
    run(["broadcast", "--text", "News", ...API, ...args], { env, ...options });

  test("reaches each listed recipient once, and tells of those that it did not", async () => {
    telegram.fail({ kind: "rejected" }, { when: ({ params }) => String(params.chat_id) === "3" });
    const cwd = folderWith({ list: '\ufeff1\r\n\r\n 2 \r\n"3"\r\n{"to": 4}\r\n1\r\n' });
    const { code, stdout } = await broadcast(["--to", "5", "--to-file", "list"], { cwd });
    expect(seen().sort()).toEqual(["1: News", "2: News", "4: News", "5: News"]);
    expect([code, stdout]).toEqual([
      3,
      expect.stringMatching(/^failed: .* telegram 3 [^]*5 of 5 ended.* 4 sent/),
    ]);
  });

  test("takes two spellings of a recipient for one", async () => {
    const twilio = await fakeTwilio();
    onTestFinished(() => twilio.close());
    const { accountSid, token, from, url } = twilio;
    const channels = { sms: { use: "twilio", accountSid, token, from, apiUrl: url } };
    const cwd = folderWith({ "replywire.config.json": JSON.stringify({ channels }) });
    await run(["broadcast", "--text", "News", "--to", "+15555550100", "--to", "+1 (555) 555-0100"], { cwd });
    expect(twilio.messages()).toHaveLength(1);
  });

  test("shows its progress while it waits", async () => {
    telegram.fail({ kind: "rate-limited", retryAfterMs: 600_000 }, { after: 1 });
    const { child, done } = start(
      ["broadcast", "--text", "News", "--to", "1", "--to", "2", "--json", ...API],
      { env },
    );
    let progress = "";
    child.stderr.on("data", (text) => (progress += text));
    await vi.waitFor(() => expect(progress).toContain("1 of 2 ended · 1 sent"), 30_000);
    child.kill("SIGINT");
    const { code, stdout } = await done;
    expect([
      code,
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).status),
    ]).toEqual([130, ["sent", "failed"]]);
  });

  test.each([
    ["", "no recipient"],
    ['1\n{"chat": 2}', "Line 2 of list"],
  ])("sends nothing to the list %j", async (list, cure) => {
    const { code, stderr } = await broadcast(["--to-file", "list"], { cwd: folderWith({ list }) });
    expect([code, stderr, seen()]).toEqual([2, expect.stringContaining(cure), []]);
  });
});

describe("what is stored", () => {
  function engineIn(cwd: string) {
    const engine = createEngine({
      store: sqlite(join(cwd, "replywire.db")),
      channels: { telegram: mockChannel() },
      outbox: { worker: false },
    });
    onTestFinished(() => engine.close());
    return engine;
  }

  test("a reply for later shows its time, and can be cancelled", async () => {
    const cwd = folderWith();
    const enqueue = (at: string) =>
      run(["enqueue", "--to", "42", "--text", "Hi", "--at", at, "--json"], { cwd, env });
    expect(await enqueue("2999-01-01 09:00")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("zone"),
    });
    const { id } = JSON.parse((await enqueue("2999-01-01T09:00+01:00")).stdout);
    expect((await run(["outbox", "list"], { cwd })).stdout).toContain("next try 2999-01-01T08:00:00Z");
    expect((await run(["outbox", "cancel", id], { cwd })).stdout).toContain("(cancelled)");
  });

  test("forget erases one recipient, with no secret", async () => {
    const cwd = folderWith();
    const engine = engineIn(cwd);
    for (const to of [1, 2]) await engine.enqueue({ channel: "telegram", to }, "Hi");
    expect((await run(["forget", "--channel", "telegram", "--to", "1"], { cwd })).code).toBe(0);
    expect(await engine.outbox.list()).toMatchObject([{ target: { to: "2" } }]);
  });

  test("receipts are pushed as the config says, also of what the command cancels, and are forgotten too", async () => {
    const hooks = await fakeWebhook();
    onTestFinished(() => hooks.close());
    const channels = {
      bot: { use: "telegram", token: telegram.token, apiRoot: telegram.url },
      hooks: { use: "webhook", url: `${hooks.url}/events`, secret: hooks.token },
    };
    const cwd = folderWith({
      "replywire.config.json": JSON.stringify({ channels, receipts: { channel: "hooks" } }),
    });
    const idOf = async (...args: string[]) =>
      JSON.parse((await run([...args, "--to", "42", "--text", "Hi", "--json"], { cwd })).stdout).id;
    const ids = [await idOf("send"), await idOf("enqueue", "--at", "2999-01-01T00:00Z")];
    await run(["outbox", "cancel", ids[1]], { cwd });
    expect((await run(["preview", "-c", "bot", "--text", "Hi"], { cwd })).code).toBe(0);
    start(["serve", "--port", "0"], { cwd, env: { REPLYWIRE_TOKEN: "t" } });
    const pushed = [
      { id: ids[0], status: "sent" },
      { id: ids[1], status: "failed" },
    ];
    await vi.waitFor(() => expect(hooks.receipts).toMatchObject(pushed), 30_000);
    expect(await run(["forget", "-c", "telegram", "-t", "42"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("use one of bot"),
    });
    await run(["forget", "-c", "bot", "-t", "42"], { cwd });
    expect((await run(["outbox", "list"], { cwd })).stdout).toBe("No replies.\n");
  });

  test("forget takes a web conversation's text out of the database's bytes", async () => {
    const cwd = folderWith();
    const isKept = () =>
      readdirSync(cwd, { withFileTypes: true }).some(
        (file) => file.isFile() && readFileSync(join(cwd, file.name)).includes("Zanzibar"),
      );
    await run(["send", "-c", "web", "-t", "room", "--text", "Zanzibar"], { cwd });
    expect(isKept()).toBe(true);
    await run(["forget", "-c", "web", "-t", "room"], { cwd });
    expect(isKept()).toBe(false);
  });

  test("forget makes no empty database to erase from", async () => {
    expect(await run(["forget", "-c", "web", "-t", "1"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no database"),
    });
  });
});
