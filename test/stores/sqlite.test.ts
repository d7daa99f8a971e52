import { execFile, spawnSync } from "node:child_process";
import { readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { DatabaseSync } from "@photostructure/sqlite";
import { sqlite } from "replywire/sqlite";
import { mockChannel, testEngine } from "replywire/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Connection } from "../../packages/sqlite/connection.js";
import { chat, closing, engineOn, eventually, scratchFolder } from "./site.js";

const newPath = () => join(scratchFolder(), "store.db");

/** Runs a script that has `engine`, in a process that may write files of only so many blocks. */
async function runScript(path: string, body: string, blocks = "unlimited"): Promise<string> {
  const script = `
    const { sqlite } = await import("./packages/sqlite/index.ts");
    const { mockChannel, testEngine } = await import("./packages/testing/index.ts");
    const channel = mockChannel(), chat = { channel: "chat", to: "42" }, store = sqlite(process.argv[1]);
    ${body}`;
  const node = [process.execPath, "--import", "tsx", "--input-type=module", "-e", script, path];
  return (await promisify(execFile)("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", ...node])).stdout;
}

test.each(["", 7, undefined, "postgres://user:hunter2@host/db"])("refuses the path %j", (path) => {
  expect(() => sqlite(path as string)).toThrow(/^Invalid path for sqlite(?!.*hunter2)/);
});

test("creates its folder and files for this user alone", async () => {
  const folder = join(scratchFolder(), "new café?", "data");
  await engineOn(sqlite(join(folder, "store.db")), mockChannel()).send(chat, "Private");
  const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o600, 0o600]);
});

test("a file that cannot be opened fails each call with the reason", async () => {
  const path = newPath();
  writeFileSync(path, "Not a database. ".repeat(100));
  const engine = engineOn(sqlite(path), mockChannel());
  await expect(engine.ready()).rejects.toThrow("damaged");
  await expect(engine.enqueue(chat, "Hello")).rejects.toThrow("damaged");
  expect(await engine.send(chat, "Hello")).toMatchObject({
    status: "failed",
    notices: [{ code: "store-failed" }],
  });
});

test("one engine sends for all, by whatever name they know the file", async () => {
  const path = newPath();
  const [first, second, other] = [mockChannel(), mockChannel(), mockChannel()];
  await engineOn(sqlite(path), first).ready();
  symlinkSync(path, `${path}.link`);
  const engine = closing(testEngine({ chat: second, other }, { store: sqlite(`${path}.link`) }));
  await engine.send(chat, "Shared channel");
  await engine.send({ channel: "other", to: "1" }, "Own channel");
  expect([first.texts(), second.texts(), other.texts()]).toEqual([["Shared channel"], [], ["Own channel"]]);
});

test("a send to an idle chat is stored as already in flight", async () => {
  const engine = engineOn(sqlite(newPath()), mockChannel());
  await engine.send(chat, "First");
  await engine.drain();
  const exec = vi.spyOn(Connection.prototype, "exec");
  onTestFinished(() => exec.mockRestore());
  await engine.send(chat, "Second");
  expect(exec.mock.calls.filter(([script]) => script === "COMMIT")).toHaveLength(2);
});

test("a reply whose commit fails is not sent", async () => {
  const channel = mockChannel();
  const engine = engineOn(sqlite(newPath()), channel);
  await engine.send(chat, "Before");
  const { exec } = Connection.prototype;
  const spy = vi.spyOn(Connection.prototype, "exec").mockImplementation(function (this: Connection, script) {
    if (script !== "COMMIT") return exec.call(this, script);
    spy.mockRestore();
    throw new Error("disk I/O error");
  });
  expect(await engine.send(chat, "Lost")).toMatchObject({
    status: "failed",
    notices: [{ code: "store-failed" }],
  });
  await engine.send(chat, "After");
  expect(channel.texts()).toEqual(["Before", "After"]);
});

test("tenants cost no file", async () => {
  const path = newPath();
  const channel = mockChannel();
  const engine = engineOn(sqlite(path), channel, { resolveChannel: () => channel });
  await Promise.all(
    Array.from({ length: 300 }, (_, index) => engine.send({ channel: `t${index}`, to: 1 }, "Hi")),
  );
  expect(channel.attempts).toHaveLength(300);
  expect(readdirSync(dirname(path)).sort()).toEqual([
    "store.db",
    "store.db-lock-0",
    "store.db-shm",
    "store.db-wal",
  ]);
});

// Rows of many sizes, side by side, make SQLite move some between pages as others go.
test.each(["forget", "delete"] as const)(
  "after %s the text is in no byte of the file or its log",
  async (how) => {
    const path = newPath();
    const engine = engineOn(sqlite(path), mockChannel({ methods: ["delete"] }));
    await engineOn(sqlite(path), mockChannel(), { outbox: { worker: false } }).ready();
    // Another process reads them, as closing a descriptor here would drop this one's locks.
    const isOnDisk = (text: string) => spawnSync("grep", ["-qF", text, path, `${path}-wal`]).status === 0;
    const receipts = await Promise.all(
      Array.from({ length: 240 }, (_, index) => {
        const user = (index * 7) % 16;
        const attachments = index < 16 ? [{ data: Buffer.from(`secret${user}.`), name: "note.txt" }] : [];
        const text = `secret${user}. `.repeat(1 + ((index * 37) % 90));
        return engine.send({ ...chat, to: `user${user}.` }, { text, attachments });
      }),
    );
    for (let user = 0; user < 16; user++) {
      const to = `user${user}.`;
      expect(isOnDisk(`secret${user}.`)).toBe(true);
      if (how === "forget") await engine.forget({ ...chat, to });
      else
        await Promise.all(receipts.filter(({ target }) => target.to === to).map((one) => engine.delete(one)));
      expect([isOnDisk(`secret${user}.`), isOnDisk(to)]).toEqual([false, how === "delete"]);
    }
  },
);

test("a write waits for another program's lock", async () => {
  const path = newPath();
  const engine = engineOn(sqlite(path), mockChannel());
  await engine.ready();
  const other = new DatabaseSync(path);
  other.exec("BEGIN IMMEDIATE");
  const sent = engine.send(chat, "Patient");
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  other.exec("COMMIT");
  expect((await sent).status).toBe("sent");
});

test.each([true, false])(
  "more conversations than fit in memory all get their turn (worker: %s)",
  async (worker) => {
    const path = newPath();
    const channel = mockChannel();
    const writer = engineOn(sqlite(path), channel, { outbox: { worker } });
    await writer.ready();
    await Promise.all(Array.from({ length: 2500 }, (_, to) => writer.enqueue({ ...chat, to }, "Hello")));
    engineOn(sqlite(path), channel);
    await eventually(async () => expect(await writer.outbox.countPending()).toBe(0));
    expect(channel.attempts).toHaveLength(2500);
  },
);

test("a process delivers its backlog and then ends by itself, with no close", async () => {
  const path = newPath();
  const writer = engineOn(sqlite(path), mockChannel(), { outbox: { worker: false } });
  const { id } = await writer.enqueue(chat, "Left over");
  await runScript(
    path,
    "testEngine({ chat: channel }, { store }); store.journal.subscribe('room', () => {});",
  );
  expect((await writer.receipt(id))!.status).toBe("sent");
});

test("a failed disk write fails enqueue and corrupts nothing", async () => {
  const path = newPath();
  const output = await runScript(
    path,
    `const engine = testEngine({ chat: channel }, { store, outbox: { worker: false } });
     const outcomes = [];
     for (let index = 0; index < 100; index++)
       outcomes.push(await engine.enqueue(chat, index + " word".repeat(700)).then(() => index, String));
     console.log(JSON.stringify(outcomes));`,
    "2000",
  );
  const outcomes: (number | string)[] = JSON.parse(output);
  const stored = outcomes.filter((outcome) => typeof outcome === "number");
  expect(stored.length).toBeGreaterThan(0);
  expect(outcomes.at(-1)).toMatch(/could not be written.*disk/);

  const channel = mockChannel();
  await engineOn(sqlite(path), channel).drain();
  expect(channel.texts().map((text) => Number.parseInt(text))).toEqual(stored);
  expect(new DatabaseSync(path).prepare("PRAGMA integrity_check").all()).toEqual([{ integrity_check: "ok" }]);
});
