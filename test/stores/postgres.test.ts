import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { inspect } from "node:util";
import pg from "pg";
import { postgres } from "replywire/postgres";
import { fakeClock, mockChannel, testEngine } from "replywire/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../../core/runtime/clock.js";
import { open } from "../../packages/postgres/open.js";
import { MIGRATIONS } from "../../packages/postgres/schema.js";
import { describePostgres, hasPgbouncer } from "../support/postgres.js";
import { bytes } from "./contract.js";
import { chat, closing, engineOn, eventually } from "./site.js";

const CUT = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid()`;

/** Has every other statement that matches take effect, and then lose its answer. */
function loseAnswers(pattern: RegExp): void {
  const { query } = pg.Pool.prototype as any;
  let count = 0;
  const spy = vi.spyOn(pg.Pool.prototype, "query").mockImplementation(async function (
    this: unknown,
    ...given: any[]
  ) {
    const answer = await query.apply(this, given);
    if (pattern.test(given[0].text ?? "") && count++ % 2 === 0)
      throw new Error("Connection terminated unexpectedly");
    return answer;
  } as any);
  onTestFinished(() => spy.mockRestore());
}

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
    const newer = [...MIGRATIONS, "ALTER TABLE entries ADD note text DEFAULT 'migrated'"];
    await (await open(url, "replywire", () => {}, newer)).pool.end();
    await expect(engineOn(postgres(url), mockChannel()).ready()).rejects.toThrow("Upgrade replywire");
    expect(
      await cluster.query(url, "SELECT version, status, note FROM replywire.meta, replywire.entries"),
    ).toEqual([{ version: MIGRATIONS.length + 1, status: "pending", note: "migrated" }]);
  });

  test("a role that may not create schemas is told the cure, and works in one made for it", async () => {
    const url = await cluster.database();
    await cluster.query(url, "CREATE ROLE modest LOGIN PASSWORD 'given'");
    const asRole = Object.assign(new URL(url), { username: "modest", password: "given" }).href;
    await expect(closing(postgres(asRole)).entries.countPending()).rejects.toThrow(
      "to own the schema replywire",
    );
    await cluster.query(url, "CREATE SCHEMA replywire AUTHORIZATION modest");
    expect((await engineOn(postgres(asRole), mockChannel()).send(chat, "Hello")).status).toBe("sent");
  });

  test("a private certificate's error names cures that work", async () => {
    const certificate = await cluster.useTls();
    const url = await cluster.database();
    const count = (query: string) => closing(postgres(`${url}?${query}`)).entries.countPending();
    await expect(count("sslmode=require")).rejects.toThrow(/sslrootcert=.*sslmode=no-verify/);
    expect(await count("sslmode=no-verify")).toBe(0);
    expect(await count(`uselibpqcompat=true&sslmode=verify-ca&sslrootcert=${certificate}`)).toBe(0);
    const byName = `${url.replace("127.0.0.1", "localhost")}?sslmode=require&sslrootcert=${certificate}`;
    expect(await closing(postgres(byName)).entries.countPending()).toBe(0);
  });

  test.for([
    { mode: "session", warnings: [] },
    { mode: "transaction", warnings: [expect.stringContaining("transaction pooler")] },
  ] as const)(
    "behind a $mode pooler it delivers, and says what falls short",
    async ({ mode, warnings }, { skip }) => {
      skip(!hasPgbouncer && !process.env.CI, "pgbouncer was not found");
      const store = postgres(await cluster.pooled(mode));
      const engine = engineOn(store, mockChannel());
      await engine.ready();
      expect((await engine.send(chat, "Hello")).status).toBe("sent");
      expect(await store.diagnose!()).toEqual(warnings);
      await engine.close();
    },
  );

  test("a file is written and read whole while connections are cut, and the worker hears of it", async () => {
    const url = await cluster.database();
    const store = closing(postgres(url));
    const heard: string[] = [];
    await store.work(
      ["chat"],
      async () => undefined,
      fakeClock(),
      (what, error) => heard.push(`${what}: ${error}`),
    );
    const chunks = Array.from({ length: 3 }, () => randomBytes(512 * 1024));
    loseAnswers(/chunks|files/);
    await store.files.put("owner", "name", bytes(...chunks));
    expect((await buffer(store.files.read("owner", "name"))).equals(Buffer.concat(chunks))).toBe(true);
    expect(heard).toEqual([expect.stringMatching(/^reconnecting to the store: .*terminated/)]);
    await cluster.query(url, CUT);
    await eventually(() =>
      expect(heard.join()).toContain("terminating connection due to administrator command"),
    );
  });

  test("cutting connections during a backlog with files loses, doubles and misreports nothing", async () => {
    const url = await cluster.database();
    const channel = mockChannel();
    const writer = engineOn(postgres(url), channel, { outbox: { worker: false } });
    const recipients = Array.from({ length: 20 }, (_, index) => `chat${index}`);
    const texts = Array.from({ length: 10 }, (_, index) => `Reply ${index}`);
    const attachments = [{ data: Buffer.alloc(600_000, "a,b\n"), name: "table.csv" }];
    for (const text of texts)
      await Promise.all(recipients.map((to) => writer.enqueue({ ...chat, to }, { text, attachments })));
    await writer.close();

    const engine = engineOn(postgres(url), channel, { clock: systemClock });
    await engine.ready();
    for (const delivered of [10, 40, 70, 100, 130]) {
      await eventually(() => expect(channel.attempts.length).toBeGreaterThanOrEqual(delivered), 60_000);
      expect(await cluster.query(url, CUT)).not.toEqual([]);
    }
    await engine.drain();
    const whole = texts.map((text) => ({ text, files: [{ size: 600_000 }] }));
    for (const to of recipients) expect(channel.messages(to)).toMatchObject(whole);
    expect((await engine.outbox.list({ limit: 200 })).map(({ status }) => status)).toEqual(
      Array(200).fill("sent"),
    );
  }, 120_000);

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

  test("work that was taken by a poll whose answer is lost is still delivered", async () => {
    const engine = engineOn(postgres(await cluster.database()), mockChannel());
    await engine.ready();
    loseAnswers(/WITH RECURSIVE alive/);
    for (const to of ["1", "2"]) expect((await engine.send({ ...chat, to }, "Hello")).status).toBe("sent");
  });

  test("a worker that was taken for dead joins again, with what it held", async () => {
    const url = await cluster.database();
    const channel = mockChannel({ failures: [{ kind: "transient", retryAfterMs: 60_000 }] });
    const engine = engineOn(postgres(url), channel, { clock: fakeClock({ auto: false }) });
    await engine.enqueue(chat, "Held");
    await eventually(async () => expect(await engine.outbox.list()).toMatchObject([{ lastError: {} }]));
    await cluster.query(url, "DELETE FROM replywire.workers");
    await engine.send({ ...chat, to: "7" }, "New");
    await engine.clock.advance(120_000);
    await eventually(() => expect(channel.texts("42")).toEqual(["Held"]));
  });

  test("workers share a channel's conversations", async () => {
    const url = await cluster.database();
    const channels = [mockChannel(), mockChannel()];
    for (const channel of channels) await engineOn(postgres(url), channel).ready();
    const writer = engineOn(postgres(url), mockChannel(), { outbox: { worker: false } });
    await Promise.all(Array.from({ length: 400 }, (_, to) => writer.enqueue({ ...chat, to }, "Hello")));
    await writer.drain();
    expect(channels.flatMap(({ attempts }) => attempts)).toHaveLength(400);
    for (const { attempts } of channels) expect(attempts).not.toEqual([]);
  });

  test("no row names a recipient that was forgotten", async () => {
    const url = await cluster.database();
    const rates = [{ scope: "conversation", limit: 5, perMs: 1000 }] as const;
    const engine = engineOn(postgres(url), mockChannel({ capabilities: { rates } }));
    const writer = closing(
      testEngine({ idle: mockChannel() }, { store: postgres(url), outbox: { worker: false } }),
    );
    const dump = async () =>
      JSON.stringify(await cluster.query(url, "SELECT schema_to_xml('replywire', true, false, '')"));
    await writer.enqueue({ channel: "idle", to: "private" }, "private");
    await engine.send({ ...chat, to: "private" }, "private");
    expect(await dump()).toContain("private");
    for (const channel of ["chat", "idle"]) await engine.forget({ channel, to: "private" });
    expect(await dump()).not.toContain("private");
  });

  test("a commit whose answer is lost stores the reply once", async () => {
    const engine = engineOn(postgres(await cluster.database()), mockChannel(), { outbox: { worker: false } });
    await engine.ready();
    loseAnswers(/INSERT INTO "replywire".entries/);
    const { id } = await engine.enqueue(chat, "Once");
    expect(pg.Pool.prototype.query).toHaveBeenCalledTimes(2);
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
    { scope: "conversation", limit: 3, burst: undefined, atOnce: 3 },
    { scope: "account", limit: 15, burst: undefined, atOnce: 15 },
    { scope: "account", limit: 30, burst: 10, atOnce: 10 },
  ] as const)(
    "workers share a rate of $limit for each $scope (burst: $burst)",
    async ({ atOnce, ...rate }) => {
      const url = await cluster.database();
      const stores = [closing(postgres(url)), closing(postgres(url))];
      const take = (index: number, key: string, wanted: number) =>
        stores[index % 2]!.takeSlots!(key, { ...rate, perMs: 3_600_000 }, wanted);
      const grants = await Promise.all(Array.from({ length: 10 }, (_, index) => take(index, "key", 2)));
      expect(grants.reduce((sum, { granted }) => sum + granted, 0)).toBe(atOnce);
      for (const { granted, waitMs } of grants) expect(granted === 2 || waitMs > 0).toBe(true);
      expect(Math.max(...grants.map(({ waitMs }) => waitMs))).toBeLessThan(3_800_000);
      expect(await take(0, "another", 1)).toEqual({ granted: 1, waitMs: 0 });
      expect(await take(0, "a third", 10_000)).toMatchObject({ granted: atOnce });
    },
  );
});
