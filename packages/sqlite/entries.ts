import { type Entries, type Entry, type EntryChange, QueueFullError } from "replywire/store";
import { COLUMNS, FIELDS, valueOf } from "../sql/entry-columns.js";
import { EntryReader, placeBefore } from "../sql/entry-reader.js";
import { placeholders } from "../sql/sql.js";
import type { Connection } from "./connection.js";
import type { Database } from "./database.js";
import type { Senders } from "./senders.js";

const NEXT_PLACE = "max(last_place, coalesce((SELECT max(seq) FROM entries), 0)) + 1";
// Any error undoes the whole commit, so OR FAIL spares SQLite from preparing to undo one statement.
const INSERT = `INSERT OR FAIL INTO entries (seq, ${COLUMNS})
  VALUES ((SELECT ${NEXT_PLACE} FROM meta), ${placeholders(FIELDS.length)})`;
const SAVE_PROGRESS = `UPDATE entries SET revision = revision + 1, updated_at = $3, progress = $4
  WHERE id = $1 AND revision = $2 AND status = $5 AND expires_at IS $6 AND keep_until IS $7 AND due_at IS $8`;
const SAVE = `UPDATE OR FAIL entries SET revision = revision + 1, updated_at = $3, progress = $4, status = $5,
  expires_at = $6, keep_until = $7, due_at = $8 WHERE id = $1 AND revision = $2`;
const SAVE_IN_PLACE = `${SAVE} AND (due_at IS NULL OR $8 IS NOT NULL)`;
const PUT_AHEAD = `UPDATE entries SET after_place = ${placeBefore("$2")} WHERE id = $1`;

export class SqliteEntries extends EntryReader implements Entries {
  readonly #database: Database;
  readonly #senders: Senders;

  constructor(database: Database, senders: Senders) {
    super(database);
    this.#database = database;
    this.#senders = senders;
  }

  async add(entry: Entry, maxPending: number, aheadOf?: string): Promise<string> {
    const { id, channel, conversation, key, status, urgent = false } = entry;
    const storedId = await this.#database.commit((db) => {
      if (key !== undefined) {
        const first = db.value<string>("SELECT id FROM entries WHERE conversation = $1 AND key = $2", [
          conversation,
          key,
        ]);
        if (first !== undefined) return first;
      }
      if (status === "pending" && countPending(db, channel) >= maxPending) return undefined;
      db.run(
        INSERT,
        FIELDS.map((field) => valueOf(entry[field])),
      );
      db.run("INSERT INTO plans VALUES (last_insert_rowid(), $1)", [entry.plan]);
      if (aheadOf !== undefined) db.run(PUT_AHEAD, [id, aheadOf]);
      if (status === "pending") this.#senders.wake(db, channel, conversation, urgent);
      return id;
    });
    if (storedId === undefined) throw new QueueFullError(maxPending);
    return storedId;
  }

  save(id: string, revision: number, change: EntryChange): Promise<boolean> {
    const { status, progress, updatedAt, expiresAt, keepUntil, dueAt, plan, wake, aheadOf } = change;
    const values = [id, revision, updatedAt, progress, status, expiresAt, keepUntil, dueAt].map(valueOf);
    return this.#database.commit((db) => {
      // Setting a column, even to what it is, would rewrite its indexes.
      const isSaved =
        (status === "pending" && db.run(SAVE_PROGRESS, values)) || db.run(SAVE_IN_PLACE, values);
      if (!isSaved) {
        if (db.run(SAVE, values) === 0) return false;
        giveLastPlace(db, id);
        db.run(PUT_AHEAD, [id, aheadOf ?? null]);
      }
      if (plan !== undefined)
        db.run("UPDATE plans SET plan = $2 WHERE seq = (SELECT seq FROM entries WHERE id = $1)", [id, plan]);
      if (wake) {
        const [channel, conversation, urgent] = db.all<[string, string, number | null]>(
          "SELECT channel, conversation, urgent FROM entries WHERE id = $1",
          [id],
        )[0]!;
        this.#senders.wake(db, channel, conversation, urgent === 1);
      }
      return true;
    });
  }

  /** Wakes each conversation of a channel that has pending entries. */
  wake(channel: string): Promise<void> {
    return this.#database.commit((db) => {
      const pending = `SELECT DISTINCT conversation FROM entries INDEXED BY entries_by_channel
        WHERE channel = $1 AND status = 'pending'`;
      for (const [conversation] of db.all<[string]>(pending, [channel]))
        this.#senders.wake(db, channel, conversation, false);
    });
  }

  /** Removes a recipient's entries and wake-ups. Triggers remove their plans and files, and keep the count. */
  erase(channel: string, to: string): Promise<void> {
    return this.#database.commit((db) => {
      const removed = db.all<[string]>(
        "DELETE FROM entries WHERE recipient = $2 AND channel || '' = $1 RETURNING conversation",
        [channel, to],
      );
      for (const conversation of new Set(removed.flat()))
        db.run(
          `DELETE FROM wakeups WHERE conversation = $1
           AND NOT EXISTS (SELECT 1 FROM entries WHERE conversation = $1 AND status = 'pending')`,
          [conversation],
        );
    });
  }
}

function countPending(db: Connection, channel: string): number {
  return db.value<number>("SELECT pending FROM counts WHERE channel = $1", [channel]) ?? 0;
}

function giveLastPlace(db: Connection, id: string): void {
  db.run(`UPDATE meta SET last_place = ${NEXT_PLACE}`);
  db.run("UPDATE entries SET place = (SELECT last_place FROM meta) WHERE id = $1", [id]);
}
