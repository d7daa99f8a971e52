import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "replywire";
import { sqlite } from "replywire/sqlite";
import { fakeTelegram, mockChannel } from "replywire/testing";
import { afterAll, describe, expect, test } from "vitest";
import { describePostgres, hasPgbouncer } from "../support/postgres.js";
import { builtCommand } from "./command.js";
import { folderWith } from "./folder.js";

const { run } = builtCommand();
const telegram = await fakeTelegram();
afterAll(() => telegram.close());

describe("doctor", () => {
  const WRONG = "7654321:AAH-not-the-token";
  const config = `channels:
  good: { use: telegram, token: "\${GOOD}", apiRoot: "${telegram.url}" }
  other: { use: telegram, token: "\${OTHER}", apiRoot: "${telegram.url}" }
workspace: out
store: { use: sqlite, path: replies.db }`;

  test("passes a sound deployment, and neither sends nor creates anything", async () => {
    const cwd = folderWith({ "replywire.config.yaml": config, "out/a.txt": "" });
    const { code, stdout } = await run(["doctor"], {
      cwd,
      env: { GOOD: telegram.token, OTHER: telegram.token },
    });
    expect([code, stdout.match(/^ok /gm)?.length]).toEqual([0, 5]);
    expect([telegram.messages(), readdirSync(cwd)]).toEqual([[], ["out", "replywire.config.yaml"]]);
  });

  test("reports each failure beside what works, and no secret", async () => {
    const cwd = folderWith({ "replywire.config.yaml": config, "replies.db": "Not a database. ".repeat(100) });
    const { code, stdout, stderr } = await run(["doctor", "--json"], {
      cwd,
      env: { GOOD: telegram.token, OTHER: WRONG },
    });
    expect(code).toBe(1);
    expect(JSON.parse(stdout).checks.map(({ check, ok }) => [check, ok])).toEqual([
      ["config", true],
      ["channel", true],
      ["channel", false],
      ["folder", false],
      ["store", false],
    ]);
    expect(stdout + stderr).not.toContain(WRONG);
  });

  test.each([
    ["channels: { site: { use: web, canvasDir: out } }", 0, /ok +channel site: closed to browsers/],
    [
      "channels: { site: { use: web, canvasDir: gone } }",
      1,
      /FAIL +channel site: .*canvasDir cannot be read/,
    ],
    ["channels: { site: { use: web } }\nstore: { use: sqlite, path: a/b/c.db }", 0, /will be created/],
    [
      "channels: { site: { use: web } }\nstore: { use: sqlite, path: out/a.txt/c.db }",
      1,
      /cannot be created/,
    ],
    ["workspace: out", 1, /List one under "channels:" in replywire\.config\.yaml/],
  ])("judges %j", async (text, code, finding) => {
    const cwd = folderWith({ "replywire.config.yaml": text, "out/a.txt": "" });
    expect(await run(["doctor"], { cwd })).toMatchObject({ code, stdout: expect.stringMatching(finding) });
  });

  test("--channel leaves out the API's tokens, which may name other channels", async () => {
    const cwd = folderWith({
      "replywire.config.yaml": `channels: { a: { use: web }, b: { use: web } }
server: { tokens: [{ token: secret, channels: [b] }] }`,
    });
    expect(await run(["doctor", "--channel", "a"], { cwd })).toMatchObject({ code: 0, stderr: "" });
  });

  test("ends even if a plugin keeps a timer running", async () => {
    const cwd = folderWith({
      "replywire.config.yaml": "channels: { busy: { use: ./busy.mjs } }",
      "busy.mjs": `setInterval(() => {}, 1000);
        export default Object.assign(() => { throw new Error("Not today."); }, { plugin: "busy" });`,
    });
    expect(await run(["doctor"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/Not today/),
    });
  });

  test("lists all the faults of a config", async () => {
    const { code, stdout, stderr } = await run(["doctor", "--json"], {
      cwd: folderWith({ "replywire.config.yaml": config }),
    });
    expect([code, JSON.parse(stdout).checks[0].faults.length]).toEqual([2, 2]);
    expect(stderr).toMatch(/replywire\.config\.yaml:2: channels\.good\.token: .*GOOD.*\n.*:3: .*OTHER/);
  });

  test.each([
    [{ TELEGRAM_BOT_TOKEN: telegram.token }, 0, /ok +channel telegram/],
    [{}, 1, /Set one of TELEGRAM_BOT_TOKEN/],
  ])("with no config, checks the environment %#", async (env, code, text) => {
    expect(await run(["doctor", "--api-root", telegram.url], { env })).toMatchObject({
      code,
      stdout: expect.stringMatching(text),
    });
  });
});

describe("outbox", () => {
  const target = { channel: "chat", to: "42" };

  /** A database with a failed, a sent and a pending reply. */
  async function seed(path) {
    const first = createEngine({
      channels: { chat: mockChannel({ failures: [{ kind: "rejected" }] }) },
      store: sqlite(path),
    });
    const failed = await first.send(target, "Refused \x1b[2J");
    const sent = await first.send(target, "Arrived");
    await first.close();
    const second = createEngine({
      channels: { chat: mockChannel() },
      store: sqlite(path),
      outbox: { worker: false },
    });
    const pending = await second.enqueue(target, "Waiting");
    await second.close();
    return { failed: failed.id, sent: sent.id, pending: pending.id };
  }

  test("pages through one recipient's replies, and retries them all in order", async () => {
    const cwd = folderWith();
    const path = join(cwd, "replywire.db");
    const outbox = (...args) => run(["outbox", ...args], { cwd });
    const failing = mockChannel({ failures: [{ kind: "rejected", times: Infinity }] });
    const first = createEngine({ channels: { chat: failing }, store: sqlite(path) });
    for (const text of ["One", "Two", "Three"]) await first.send(target, text);
    await first.send({ ...target, to: "7" }, "Other");
    await first.close();

    const page = await outbox("list", "--to", "42", "--limit", "2");
    const next = await outbox(
      "list",
      "--to",
      "42",
      "--limit",
      "2",
      "--after",
      page.stderr.trim().split(" ").at(-1),
    );
    expect(page.stdout).toMatch(/TEXT\n.*Three\n.*Two\n$/);
    expect(next).toMatchObject({ stdout: expect.stringMatching(/TEXT\n.*One\n$/), stderr: "" });

    expect(JSON.parse((await outbox("retry", "--all", "--to", "42", "--json")).stdout)).toEqual({
      queued: 3,
    });
    const chat = mockChannel();
    const second = createEngine({ channels: { chat }, store: sqlite(path) });
    await expect.poll(() => chat.texts(), { timeout: 20_000 }).toEqual(["One", "Two", "Three"]);
    await second.close();
  });

  test.each([[[]], [["--to", "42"]], [["ID", "--all"]], [["ID", "--to", "42"]]])(
    "retry refuses %j",
    async (args) => {
      expect(await run(["outbox", "retry", ...args], { cwd: folderWith() })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("either a reply's id, or --all"),
      });
    },
  );

  test("lets an operator settle replies in the default database", async () => {
    const cwd = folderWith();
    const path = join(cwd, "replywire.db");
    const ids = await seed(path);
    const outbox = (...args) => run(["outbox", ...args], { cwd });

    const listed = JSON.parse((await outbox("list", "--status", "failed,pending", "--json")).stdout);
    expect(listed.map(({ id }) => id)).toEqual([ids.pending, ids.failed]);
    const { stdout } = await outbox("show", ids.failed);
    expect(stdout).toMatch(/^failed: [^]*Refused/);
    expect(stdout).not.toContain("\x1b");
    expect(await outbox("retry", ids.failed)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^pending/),
    });
    expect(await outbox("cancel", ids.pending)).toMatchObject({ code: 0 });
    expect(await outbox("cancel", ids.sent)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/already ended/),
    });
    expect(await outbox("show", "nope")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no reply/),
    });

    const chat = mockChannel();
    const engine = createEngine({ channels: { chat }, store: sqlite(path) });
    await engine.drain();
    await engine.close();
    expect(chat.messages().map(({ text }) => text)).toEqual([expect.stringMatching(/^Refused/)]);
  });

  test.each([
    ["--db", "deploy/replies.db"],
    ["--config", "deploy/bot.yaml"],
  ])("finds the store by %s, with no channel's secret", async (...args) => {
    const cwd = folderWith({
      "deploy/bot.yaml":
        'channels: { chat: { use: telegram, token: "${UNSET}" } }\nstore: { use: sqlite, path: replies.db }',
    });
    await seed(join(cwd, "deploy/replies.db"));
    const { stdout } = await run(["outbox", "list", "--limit", "2", ...args], { cwd });
    expect(stdout).toMatch(/^ID +STATUS.*\n.* pending .* chat 42 +Waiting\n.* sent .*Arrived\n$/);
  });

  test.each([[[]], [["--db", "typo.db"]], [["--config", "bot.yaml"]]])(
    "never creates a database: %j",
    async (args) => {
      const cwd = folderWith({ "bot.yaml": "store: { use: sqlite, path: replies.db }" });
      expect(await run(["outbox", "list", ...args], { cwd })).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/no database at/),
      });
      expect(readdirSync(cwd)).toEqual(["bot.yaml"]);
    },
  );
});

describePostgres("a deployment on Postgres", (cluster) => {
  const files = {
    "replywire.config.yaml": 'channels: { site: { use: web } }\nstore: { use: postgres, url: "${URL}" }',
  };

  test("behind a transaction pooler gets a warning", async ({ skip }) => {
    skip(!hasPgbouncer, "pgbouncer was not found");
    const options = { cwd: folderWith(files), env: { URL: await cluster.pooled("transaction") } };
    expect(await run(["doctor"], options)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^warn {2}store: .*transaction pooler/m),
    });
  });

  test("is checked, sent through and listed", async () => {
    const options = { cwd: folderWith(files), env: { URL: await cluster.database() } };
    expect(await run(["doctor"], options)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/store: open/),
    });
    expect(await run(["send", "--to", "room", "--text", "Hi"], options)).toMatchObject({ code: 0 });
    expect((await run(["outbox", "list"], options)).stdout).toMatch(/ sent .* site room +Hi\n$/);
  });

  test.each([[["doctor"]], [["outbox", "list"]], [["send", "--to", "room", "--text", "Hi"]]])(
    "%j fails on a wrong password, and does not show it",
    async (args) => {
      const env = { URL: cluster.url("postgres", "not-the-one") };
      const { code, stdout, stderr } = await run(args, { cwd: folderWith(files), env });
      expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(/password/)]);
      expect(stdout + stderr).not.toContain("not-the-one");
    },
  );
});
