import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { postgres } from "replywire/postgres";
import { sqlite } from "replywire/sqlite";
import type { Store } from "replywire/store";
import { mockChannel, testEngine } from "replywire/testing";
import { web } from "replywire/web";
import { describe, expect, test } from "vitest";
import { open } from "../../packages/postgres/open.js";
import { MIGRATIONS } from "../../packages/postgres/schema.js";
import { Connection } from "../../packages/sqlite/connection.js";
import { describePostgres } from "../support/postgres.js";
import { closing, scratchFolder } from "./site.js";

const folder = new URL("../fixtures/", import.meta.url);
const versionsOf = (extension: string) =>
  readdirSync(folder)
    .flatMap((name) => new RegExp(`^store-v(\\d+)\\.${extension}$`).exec(name)?.[1] ?? [])
    .map(Number);

/** Opens a copy of what a version wrote, after running `change` on it. */
type Restore = (version: number, change?: string) => Promise<Store>;

describe("sqlite", () => {
  upgrades(versionsOf("db"), async (version, change = "") => {
    const path = join(scratchFolder(), "store.db");
    copyFileSync(new URL(`store-v${version}.db`, folder), path);
    const db = new Connection(path, 0);
    db.exec(change);
    db.close();
    return closing(sqlite(path));
  });
});

describePostgres("postgres", (cluster) => {
  upgrades(versionsOf("sql"), async (version, change = "") => {
    const url = await cluster.database();
    await (await open(url, "replywire", () => {}, MIGRATIONS.slice(0, version))).pool.end();
    const rows = readFileSync(new URL(`store-v${version}.sql`, folder), "utf8");
    await cluster.query(url, `SET search_path = replywire; DELETE FROM meta; ${rows}; ${change}`);
    return closing(postgres(url));
  });
});

function upgrades(versions: number[], restore: Restore): void {
  test.each(versions)("version %i opens, and delivers what it holds", async (version) =>
    deliversAll(await restore(version)),
  );

  test("version 1 gets each recipient and expiry from its plan", async () => {
    const entries = await (await restore(1)).entries.list({ oldestFirst: true, limit: 9 });
    expect(entries.map(({ to }) => to)).toEqual(["sent", "failed", "room", "waiting", "waiting", "waiting"]);
    for (const { plan, expiresAt, keepUntil, dueAt } of entries)
      expect([expiresAt, keepUntil, dueAt]).toEqual([JSON.parse(plan).expiresAt, undefined, undefined]);
  });

  test("what version 1 stored can be found and forgotten", async () => {
    const store = await restore(1);
    const engine = closing(
      testEngine({ chat: mockChannel(), web: web() }, { store, outbox: { worker: false } }),
    );
    const halfSent = { channel: "chat", to: "waiting", messageId: "2" };
    expect(await engine.find({ channel: "chat", to: "sent", messageId: "1" })).toMatchObject({
      status: "sent",
    });
    expect(await engine.find(halfSent)).toMatchObject({ status: "pending" });
    for (const to of ["waiting", "sent"]) await engine.forget({ channel: "chat", to });
    expect(await engine.find(halfSent)).toBeUndefined();
    expect(await engine.outbox.countPending()).toBe(0);
    expect((await engine.outbox.list()).map(({ target }) => target.to)).toEqual(["room", "failed"]);
    const again = await engine.enqueue({ channel: "chat", to: "sent" }, "Anew.", { key: "first" });
    expect(await engine.receipt(again.id)).toMatchObject({ status: "pending" });
    await store.journal.erase('web:"room"', Date.now() - 60_000);
    expect(await engine.adapter("web").history("room")).toHaveLength(2);
    await store.journal.erase('web:"room"');
    expect(await engine.adapter("web").history("room")).toEqual([]);
  });

  test("a migration that fails leaves version 1 as it was", async () => {
    // The index is one of the migration's last, so its name being taken fails it late.
    const store = await restore(1, "CREATE INDEX journal_by_time ON journal (id)");
    // Had any of the first try been kept, the second would fail earlier, on a column that is there already.
    for (let tries = 0; tries < 2; tries++)
      await expect(store.entries.countPending()).rejects.toThrow(/journal_by_time"? already exists/);
  });

  test("no plan fails the migration of version 1", async () => {
    const plans = [
      { plan: '{"target":{"to":"cut' },
      { plan: "" },
      { plan: "[1]" },
      { plan: '{"expiresAt":"soon"}' },
      { plan: `${"[".repeat(200_000)}` },
      {
        plan: JSON.stringify({ target: { to: 'é"\\' }, expiresAt: 7.5, steps: ["\0 \ud83d \\u0000"] }),
        to: 'é"\\',
        expiresAt: 7.5,
      },
    ];
    const change = plans.map(
      ({ plan }, index) => `UPDATE plans SET plan = '${plan}' WHERE seq = ${index + 1}`,
    );
    const entries = await (await restore(1, change.join(";"))).entries.list({ oldestFirst: true, limit: 9 });
    expect(entries.map(({ to, expiresAt }) => [to, expiresAt])).toEqual(
      plans.map(({ to, expiresAt }, index) => [to, expiresAt ?? entries[index]!.createdAt + 86_400_000]),
    );
  });
}

async function deliversAll(store: Store): Promise<void> {
  const chat = mockChannel();
  const engine = closing(testEngine({ chat, web: web() }, { store }));

  const [failed] = await engine.outbox.list({ status: ["failed"] });
  await engine.outbox.retry(failed!.id);
  await engine.enqueue({ channel: "chat", to: "sent" }, "A repeat.", { key: "first" });
  await engine.drain();

  expect(chat.texts("sent")).toEqual([]);
  expect(chat.texts("failed")).toEqual(["Refused once."]);
  expect(chat.messages("waiting")).toMatchObject([
    { text: "Second half. ".repeat(12).trim() },
    { text: "With a file.", files: [{ name: "table.csv", size: 12 }] },
    {
      text: expect.stringMatching(
        /Plan.*Bold.*gone.*code.*example\.com.*x\^2.*one.*two.*a.*b.*1.*2.*run\(\);.*y/s,
      ),
    },
  ]);
  expect(await engine.adapter("web").history("room")).toMatchObject([
    { role: "user", content: [{ text: "Any news?" }] },
    {
      role: "assistant",
      content: [{ text: "Here is **the table**." }, { type: "media", name: "table.csv" }],
    },
  ]);
  expect((await engine.outbox.list()).map(({ status }) => status)).toEqual(Array(6).fill("sent"));
}
