import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { check } from "replywire/schemas";
import type { Store } from "replywire/store";
import * as v from "valibot";
import { SqlFiles } from "../sql/files.js";
import { prune } from "../sql/prune.js";
import { IN_MEMORY } from "./connection.js";
import { Database } from "./database.js";
import { loadDriver } from "./driver.js";
import { SqliteEntries } from "./entries.js";
import { SqliteJournal } from "./journal.js";
import { Scrubber } from "./scrub.js";
import { Senders } from "./senders.js";

const pathSchema = v.pipe(
  v.string('expected the path of a file, such as "replywire.db"'),
  v.nonEmpty("must not be empty"),
  v.check((path) => !/^\w{2,}:\/\//.test(path), "expected the path of a file, and not a URL"),
);

/**
 * A store in one file on a local disk, which is created if it is missing. Any number of processes may open it:
 * one of them sends on each channel, and another takes over when that one ends. Throws if SQLite's driver is not installed.
 */
export function sqlite(path: string | URL): Store {
  const given = check(
    pathSchema,
    path instanceof URL ? fileURLToPath(path) : path,
    "Invalid path for sqlite",
  );
  loadDriver();
  const database = new Database(given === IN_MEMORY ? given : resolve(given));
  const senders = new Senders(database);
  const entries = new SqliteEntries(database, senders);
  const journal = new SqliteJournal(database);
  const scrubber = new Scrubber(database);
  return {
    entries,
    files: new SqlFiles(database),
    journal,
    work: (channels, drain, clock, onError, takesOthers = false) =>
      database.errors.during(() => senders.work({ channels, takesOthers }, drain, clock), onError),
    wake: (channel) => entries.wake(channel),
    erase: (channel, to) => entries.erase(channel, to),
    scrub: (atAnyCost) => scrubber.scrub(atAnyCost),
    prune: (before, now) => prune(database, before, now),
    async close() {
      journal.close();
      await senders.close();
      await database.close();
    },
  };
}
