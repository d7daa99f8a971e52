import { randomBytes } from "node:crypto";
import { inspect } from "node:util";
import pg from "pg";
import { postgres } from "replywire/postgres";
import { mockChannel } from "replywire/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { close, open } from "../../packages/postgres/open.js";
import { MIGRATIONS } from "../../packages/postgres/schema.js";
import { describePostgres } from "../support/postgres.js";
import { chat, closing, engineOn, eventually } from "./site.js";

test.each([
  "mysql://user:hunter2@127.0.0.1/db",
  "postgres://user:12/hunter2@127.0.0.1/db",
  "postgres://user:hunter2#@127.0.0.1/db",
])("refuses %s without quoting it", (url) => {
  expect(() => postgres(url)).toThrow(/^Invalid URL for postgres(?!.*hunter2)/);
});

describePostgres("postgres", (cluster) => {
  test("a wrong password reaches no error, receipt or log", async () => {
    const logged: unknown[] = [];
    const log = (...line: unknown[]) => logged.push(line);
    // The server's refusal names the user, which here is also the password.
    const store = postgres(cluster.url("postgres", "tester"));
    const engine = engineOn(store, mockChannel(), {
      logger: { debug: log, info: log, warn: log, error: log },
    });
    const seen = [
      await engine.ready().catch((error) => error),
      await engine.send(chat, "Hello"),
      logged,
      store,
    ];
    expect(seen[0].message).toContain("password authentication failed");
    expect(inspect(seen, { depth: null, showHidden: true })).not.toContain("tester");
  });

  test("an older schema is migrated, and a newer one refused untouched", async () => {
    const url = await cluster.database();
    const writer = engineOn(postgres(url), mockChannel(), { outbox: { worker: false } });
    await writer.enqueue(chat, "Kept");
    await writer.close();
    await close(
      await open(url, "replywire", [...MIGRATIONS, "ALTER TABLE entries ADD note text DEFAULT 'migrated'"]),
    );
    await expect(engineOn(postgres(url), mockChannel()).ready()).rejects.toThrow("Upgrade replywire");
    expect(
      await cluster.query(url, "SELECT version, status, note FROM replywire.meta, replywire.entries"),
    ).toEqual([{ version: MIGRATIONS.length + 1, status: "pending", note: "migrated" }]);
  });

  test("an engine that started while the database was down delivers once it is up", async () => {
    const url = await cluster.database();
    await cluster.stop();
    const engine = engineOn(postgres(url), mockChannel());
    await expect(engine.enqueue(chat, "Too early")).rejects.toThrow("cannot be opened");
    await cluster.start();
    expect((await engine.send(chat, "In time")).status).toBe("sent");
  });

  test("enqueue and drain ride out a restart", async () => {
    const channel = mockChannel();
    const engine = engineOn(postgres(await cluster.database()), channel);
    await engine.ready();
    await cluster.stop();
    const work = [engine.drain(), engine.enqueue(chat, "One"), engine.enqueue(chat, "Two")];
    await Promise.all([...work, cluster.start()]);
    await engine.drain();
    expect(channel.texts()).toEqual(["One", "Two"]);
  });

  test("a commit whose answer is lost stores the reply once", async () => {
    const engine = engineOn(postgres(await cluster.database()), mockChannel(), { outbox: { worker: false } });
    await engine.ready();
    const { query } = pg.Client.prototype as any;
    const spy = vi.spyOn(pg.Client.prototype, "query").mockImplementation(function (
      this: unknown,
      ...given: unknown[]
    ) {
      const answer = query.apply(this, given);
      if (given[0] !== "COMMIT") return answer;
      spy.mockRestore();
      return answer.then(() => Promise.reject(new Error("Connection terminated unexpectedly")));
    });
    const { id } = await engine.enqueue(chat, "Once");
    expect(vi.isMockFunction(pg.Client.prototype.query)).toBe(false);
    expect(await engine.outbox.list()).toMatchObject([{ id }]);
    expect(await engine.outbox.countPending()).toBe(1);
  });

  test("messages of any size reach another worker in order, also after a restart", async () => {
    const url = await cluster.database();
    const [reader, writer] = [closing(postgres(url)), closing(postgres(url))];
    const messages = ["small", "🙂\0 ".repeat(50_000), "", "same", "same", randomBytes(9000).toString("hex")];
    let heard: (string | undefined)[] = [];
    onTestFinished(reader.journal.subscribe("room", (message) => heard.push(message)));
    const exchange = async () => {
      await eventually(() => expect(heard).toEqual([undefined]));
      for (const message of messages) writer.journal.publish("room", message);
      await eventually(() => expect(heard).toHaveLength(messages.length + 1));
      expect(heard).toEqual([undefined, ...messages]);
      heard = [];
    };
    await exchange();
    await cluster.stop();
    await cluster.start();
    await exchange();
  });

  test.each([
    { scope: "conversation", limit: 3, atOnce: 3 },
    { scope: "account", limit: 30, atOnce: 3 },
  ] as const)("workers share a rate of $limit for each $scope", async ({ scope, limit, atOnce }) => {
    const url = await cluster.database();
    const stores = [closing(postgres(url)), closing(postgres(url))];
    const take = (index: number, key = "key") =>
      stores[index % 2]!.takeSlot!(key, { scope, limit, perMs: 3_600_000 });
    const waits = await Promise.all(Array.from({ length: 10 }, (_, index) => take(index)));
    expect(waits.filter((wait) => wait === 0)).toHaveLength(atOnce);
    expect(Math.max(...waits)).toBeLessThanOrEqual(3_600_000);
    expect(await take(0, "another")).toBe(0);
  });
});
