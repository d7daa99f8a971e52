import { check, fields } from "replywire/schemas";
import type { Store } from "replywire/store";
import * as v from "valibot";
import { SqlFiles } from "../sql/files.js";
import { prune } from "../sql/prune.js";
import { Database } from "./database.js";
import { diagnose } from "./diagnose.js";
import { PostgresEntries } from "./entries.js";
import { PostgresJournal } from "./journal.js";
import { Listener } from "./listener.js";
import { Rates } from "./rates.js";
import { urlSchema } from "./url.js";
import { Wakeups } from "./wakeups.js";
import { PostgresWorker } from "./worker.js";

/** Options of {@link postgres}. */
export interface PostgresOptions {
  /** The schema of the store's tables. Default `"replywire"`. */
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
 * It needs the package pg.
 */
export function postgres(url: string, options: PostgresOptions = {}): Store {
  const { schema } = check(optionsSchema, options, "Invalid options for postgres");
  const database = new Database(check(urlSchema, url, "Invalid URL for postgres"), schema);
  const listener = new Listener(database);
  const wakeups = new Wakeups(database, listener);
  const entries = new PostgresEntries(database, wakeups);
  const journal = new PostgresJournal(database, listener);
  const rates = new Rates(database);

  return {
    entries,
    files: new SqlFiles(database.persistent),
    journal,
    work: (channels, drain, clock, onError, takesOthers = false) =>
      database.errors.during(
        () => new PostgresWorker(database, wakeups, { channels, takesOthers }, drain, clock).start(),
        onError,
      ),
    wake: (channel) => wakeups.wakeChannel(channel),
    erase: (channel, to) => entries.erase(channel, to),
    diagnose: () => diagnose(database, listener),
    takeSlots: (key, rate, wanted) => rates.take(key, rate, wanted),
    async prune(before, now) {
      await prune(database, before, now);
      await rates.prune();
    },
    async close() {
      await Promise.all([...wakeups.workers].map((worker) => worker.stop()));
      await Promise.all([entries.done(), journal.done(), listener.close()]);
      await database.close();
    },
  };
}
