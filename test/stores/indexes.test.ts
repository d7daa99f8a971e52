import { join } from "node:path";
import pg from "pg";
import { postgres } from "replywire/postgres";
import { sqlite } from "replywire/sqlite";
import type { Store } from "replywire/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { Connection } from "../../packages/sqlite/connection.js";
import { describePostgres } from "../support/postgres.js";
import { entry } from "./contract.js";
import { closing, scratchFolder } from "./site.js";

const limit = 10;
/** Each call, and the index without which it would read the whole table. */
const CALLS: [index: string, call: (store: Store) => Promise<unknown>][] = [
  ["entries_pending", ({ entries }) => entries.pending("c7", limit)],
  ["entries_by_recipient", ({ entries }) => entries.list({ to: "7", limit })],
  [
    "entries_by_recipient",
    ({ entries }) => entries.list({ to: "7", channel: "chat", status: ["pending"], after: "9", limit }),
  ],
  [
    "entries_id_key|autoindex_entries",
    ({ entries }) => entries.list({ ids: ["1", "2"], status: ["failed"], limit }),
  ],
  ["entries_by_channel", ({ entries }) => entries.list({ channel: "rare", status: ["sent"], limit })],
  [
    "entries_unsent",
    ({ entries }) => entries.list({ status: ["failed", "partial"], channel: "chat", limit }),
  ],
  [
    "entries_unsent",
    ({ entries }) => entries.list({ status: ["failed"], oldestFirst: true, after: "9", limit }),
  ],
  ["entries_by_expiry", ({ entries }) => entries.list({ expiredBy: 5, limit })],
  [
    "entries_by_expiry",
    ({ entries }) => entries.list({ expiredBy: 5, oldestFirst: true, after: "9", limit }),
  ],
  ["entries_ended", (store) => store.prune(5, 5)],
  ["journal_by_(position|revision)", ({ journal }) => journal.erase("web:77")],
  ["journal_by_time", ({ journal }) => journal.erase("web:", 5)],
  [
    "entries_by_recipient",
    ({ entries }) => entries.list({ channel: "chat", to: "7", progressHas: "1", limit }),
  ],
];

async function fill({ entries, journal }: Store): Promise<void> {
  const add = (index: number) => {
    const place = { id: `${index}`, to: `${index % 999}`, conversation: `c${index % 999}` };
    const times = { expiresAt: 1000 + index, keepUntil: 1000 + index };
    return entries.add(entry({ ...place, ...times, status: index % 2 ? "sent" : "pending" }), Infinity);
  };
  await Promise.all(Array.from({ length: 5000 }, (_, index) => add(index)));
  await Promise.all(
    Array.from({ length: 1000 }, (_, index) => journal.put(`web:${index}`, `${index}`, "text")),
  );
}

test("sqlite reads entries by an index", async () => {
  const path = join(scratchFolder(), "store.db");
  const store = closing(sqlite(path));
  await fill(store);
  const db = new Connection(path, 0);
  onTestFinished(() => db.close());
  for (const [index, call] of CALLS) {
    const spies = [vi.spyOn(Connection.prototype, "all"), vi.spyOn(Connection.prototype, "run")];
    await call(store);
    const statements = spies.flatMap((spy) => spy.mock.calls);
    vi.restoreAllMocks();
    const plan = statements
      .flatMap(([text, values]) => db.all(`EXPLAIN QUERY PLAN ${text}`, values))
      .join("\n");
    expect(plan).toMatch(new RegExp(index));
    expect(plan).not.toMatch(/SCAN (entries|plans|journal)/);
  }
});

describePostgres("postgres", (cluster) => {
  test("reads entries by an index", async () => {
    const url = await cluster.database();
    const store = closing(postgres(url));
    await fill(store);
    const client = new pg.Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query("ANALYZE");
    for (const [index, call] of CALLS) {
      const spy = vi.spyOn(pg.Pool.prototype, "query");
      await call(store);
      const statements = spy.mock.calls
        .map(([given]: any) => given)
        .filter(({ text }) => /\.(entries|journal)/.test(text));
      spy.mockRestore();
      let plan = "";
      for (const { text, values } of statements.filter(({ text }) => !text.includes(".files")))
        plan += JSON.stringify((await client.query(`EXPLAIN ${text}`, values)).rows, null, 1);
      expect(plan).toMatch(new RegExp(index));
      expect(plan).not.toMatch(/Seq Scan on (entries|plans|journal)/);
    }
  });
});
