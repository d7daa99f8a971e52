import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { type Connection, isBusy } from "./connection.js";
import { type Database, GIVE_UP_AFTER_MS } from "./database.js";
import { POLL_MS } from "./poll.js";

/** Rewriting stops the process, so past this size it is done only for those who ask for it at any cost. */
const MAX_QUICK_BYTES = 32 * 1024 * 1024;

/**
 * Takes what was removed out of the file and its log. `secure_delete` zeroes a row, but not the copy that it left
 * behind if it ever moved to another page. Only rewriting the file removes that.
 */
export class Scrubber {
  readonly #database: Database;
  #next: Promise<void> | undefined;
  #atAnyCost = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The calls of one turn of the event loop share the work. */
  scrub(atAnyCost: boolean): Promise<void> {
    this.#atAnyCost ||= atAnyCost;
    return (this.#next ??= setImmediate().then(() => this.#run()));
  }

  async #run(): Promise<void> {
    const atAnyCost = this.#atAnyCost;
    [this.#next, this.#atAnyCost] = [undefined, false];
    if (atAnyCost || this.#database.connection.bytes <= MAX_QUICK_BYTES) await this.#whenFree(rewrite);
    await this.#whenFree((db) => db.value("PRAGMA wal_checkpoint(TRUNCATE)") === 0);
  }

  async #whenFree(attempt: (db: Connection) => boolean): Promise<void> {
    const deadline = performance.now() + GIVE_UP_AFTER_MS;
    while (!attempt(this.#database.connection)) {
      if (performance.now() > deadline)
        throw new Error(
          `Another program is holding ${this.#database.path}, so erased text may still be in it. Try again.`,
        );
      await sleep(POLL_MS);
    }
  }
}

function rewrite(db: Connection): boolean {
  try {
    db.exec("VACUUM");
    return true;
  } catch (error) {
    if (isBusy(error)) return false;
    throw error;
  }
}
