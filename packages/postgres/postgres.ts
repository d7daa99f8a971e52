import type { Clock } from "replywire";
import { check, fields } from "replywire/schemas";
import type { Drain, Store, Worker } from "replywire/store";
import * as v from "valibot";
import { SqlFiles } from "../sql/files.js";
import { erase, prune } from "../sql/prune.js";
import { Database } from "./database.js";
import { diagnose } from "./diagnose.js";
import { PostgresEntries } from "./entries.js";
import { PostgresJournal } from "./journal.js";
import { Rates } from "./rates.js";
import { urlSchema } from "./url.js";
import { Wakeups } from "./wakeups.js";
import { ChannelWorker } from "./worker.js";

/** Options of {@link postgres}. */
export interface PostgresOptions {
  /** The schema of the store's tables. pg-boss's are in one of this name with `_jobs` added. Default `"replywire"`. */
  readonly schema?: string;
}

const optionsSchema = fields({
  schema: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[a-z_][a-z0-9_]{0,39}$/, "expected up to 40 lower-case letters, digits and underscores"),
    ),
    "replywire",
  ),
});

/**
 * A store in PostgreSQL 13 or later, which any number of workers deliver from.
 * It needs the packages pg, pg-boss and rate-limiter-flexible.
 */
export function postgres(url: string, options: PostgresOptions = {}): Store {
  const { schema } = check(optionsSchema, options, "Invalid options for postgres");
  const database = new Database(check(urlSchema, url, "Invalid URL for postgres"), schema);
  const running = new Set<ChannelWorker>();
  const wakeups = new Wakeups(database, (channel) => running.forEach((worker) => worker.notify(channel)));
  const entries = new PostgresEntries(database, wakeups);
  const journal = new PostgresJournal(database);
  const rates = new Rates(database);
  const stop = async (workers: readonly ChannelWorker[]): Promise<void> => {
    await Promise.all(workers.filter((worker) => running.delete(worker)).map((worker) => worker.stop()));
  };
  const work = (channels: readonly string[], drain: Drain, clock: Clock): Promise<Worker> =>
    database.use(async ({ boss }) => {
      const workers: ChannelWorker[] = [];
      for (const channel of channels) {
        const queue = await wakeups.queueOf(boss, channel);
        workers.push(new ChannelWorker({ database, wakeups, boss, channel, queue, drain, clock }));
      }
      for (const worker of workers) running.add(worker);
      await Promise.all(workers.map((worker) => worker.fetch()));
      return { stop: () => stop(workers) };
    });

  return {
    entries,
    files: new SqlFiles(database.persistent),
    journal,
    work: (channels, drain, clock, onError) =>
      database.errors.during(() => work(channels, drain, clock), onError),
    async wake(channel) {
      const pending = "SELECT DISTINCT conversation FROM entries WHERE status = 'pending' AND channel = $1";
      const rows = await database.read<[string]>(pending, [channel]);
      await wakeups.wake(
        rows.map(([conversation]) => ({ channel, conversation })),
        async () => {},
      );
    },
    erase: (channel, to) => erase(database, channel, to),
    diagnose: () => diagnose(database),
    takeSlots: (key, rate, wanted) => rates.take(key, rate, wanted),
    async prune(before, now) {
      await prune(database, before, now);
      await rates.prune();
    },
    async close() {
      await stop([...running]);
      await Promise.all([entries.done(), journal.close()]);
      await database.close();
    },
  };
}
