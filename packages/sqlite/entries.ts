import { type Entries, type Entry, type EntryChange, QueueFullError } from "replywire/store";
import { EntryReader } from "../sql/entry-reader.js";
import type { Connection } from "./connection.js";
import type { Database } from "./database.js";
import type { Senders } from "./senders.js";

// Any error undoes the whole commit, so OR FAIL spares SQLite from preparing to undo one statement.
const INSERT = `INSERT OR FAIL INTO entries (id, channel, conversation, key, created_at, updated_at, revision, status, progress)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`;
const SAVE_PROGRESS = `UPDATE entries SET revision = revision + 1, updated_at = $3, progress = $4
  WHERE id = $1 AND revision = $2 AND status = $5`;
const SAVE = `UPDATE OR FAIL entries SET revision = revision + 1, updated_at = $3, progress = $4, status = $5
  WHERE id = $1 AND revision = $2`;

export class SqliteEntries extends EntryReader implements Entries {
  readonly #database: Database;
  readonly #senders: Senders;
  /** No fewer than are pending, as of the transaction `#countedIn`. */
  #atMost = 0;
  #countedIn = -1;

  constructor(database: Database, senders: Senders) {
    super(database);
    this.#database = database;
    this.#senders = senders;
  }

  async add(entry: Entry, maxPending: number): Promise<string> {
    const { id, channel, conversation, key = null, createdAt, updatedAt, revision, status, progress } = entry;
    const storedId = await this.#database.commit((db) => {
      if (key !== null) {
        const first = db.value<string>("SELECT id FROM entries WHERE conversation = $1 AND key = $2", [
          conversation,
          key,
        ]);
        if (first !== undefined) return first;
      }
      if (status === "pending" && !this.#takeRoom(db, maxPending)) return undefined;
      db.run(INSERT, [id, channel, conversation, key, createdAt, updatedAt, revision, status, progress]);
      db.run("INSERT INTO plans VALUES (last_insert_rowid(), $1)", [entry.plan]);
      if (status === "pending") this.#senders.wake(db, channel, conversation);
      return id;
    });
    if (storedId === undefined) throw new QueueFullError(maxPending);
    return storedId;
  }

  save(
    id: string,
    revision: number,
    { status, progress, updatedAt, plan, wake }: EntryChange,
  ): Promise<boolean> {
    return this.#database.commit((db) => {
      const values = [id, revision, updatedAt, progress, status];
      // Setting the status, even to what it is, would rewrite the index of pending entries.
      const isSaved = (status === "pending" && db.run(SAVE_PROGRESS, values) > 0) || db.run(SAVE, values) > 0;
      if (!isSaved) return false;
      if (plan !== undefined)
        db.run("UPDATE plans SET plan = $2 WHERE seq = (SELECT seq FROM entries WHERE id = $1)", [id, plan]);
      if (wake) {
        this.#countedIn = -1;
        const [row] = db.all<[string, string]>("SELECT channel, conversation FROM entries WHERE id = $1", [
          id,
        ]);
        this.#senders.wake(db, ...row!);
      }
      return true;
    });
  }

  #takeRoom(db: Connection, maxPending: number): boolean {
    const { transactions } = this.#database;
    if (this.#countedIn !== transactions || this.#atMost >= maxPending) {
      this.#atMost = db.value<number>("SELECT total(pending) FROM counts")!;
      this.#countedIn = transactions;
    }
    return this.#atMost++ < maxPending;
  }
}
