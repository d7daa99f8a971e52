import { type Journal, type JournalRecord, Topics } from "replywire/store";
import { JournalReader } from "../sql/journal-reader.js";
import type { Database } from "./database.js";
import { POLL_MS } from "./poll.js";

export class SqliteJournal extends JournalReader implements Journal {
  readonly #database: Database;
  readonly #topics = new Topics();
  #timer: NodeJS.Timeout | undefined;
  /** Subscribers know of every write up to this revision. */
  #seen: number | undefined;

  constructor(database: Database) {
    super(database);
    this.#database = database;
  }

  async put(topic: string, id: string, data: string | null, at = Date.now()): Promise<JournalRecord> {
    return (await this.#write(topic, id, data, at))!;
  }

  async save(topic: string, id: string, revision: number, data: string, at = Date.now()): Promise<boolean> {
    return (await this.#write(topic, id, data, at, revision)) !== undefined;
  }

  publish(topic: string, message: string): void {
    this.#topics.publish(topic, message);
  }

  subscribe(topic: string, listener: (message: string | undefined) => void): () => void {
    if (!this.#timer) {
      this.#seen = this.#lastRevision();
      this.#timer = setInterval(() => this.#poll(), POLL_MS).unref();
    }
    return this.#topics.subscribe(topic, listener);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #write(
    topic: string,
    id: string,
    data: string | null,
    at: number,
    expected?: number,
  ): Promise<JournalRecord | undefined> {
    const record = await this.#database.commit((db) => {
      const current = (): number => db.value<number>("SELECT revision FROM journal WHERE id = $1", [id]) ?? 0;
      if (expected !== undefined && current() !== expected) return undefined;
      const revision = db.value<number>(
        "UPDATE meta SET journal_revision = journal_revision + 1 RETURNING journal_revision",
      )!;
      const position = db.value<number>(
        `INSERT INTO journal (position, id, topic, revision, data, put_at) VALUES ($1, $2, $3, $1, $4, $5)
         ON CONFLICT (id) DO UPDATE SET revision = $1, data = $4, put_at = $5 RETURNING position`,
        [revision, id, topic, data, at],
      )!;
      return { id, position, revision, data };
    });
    if (record && this.#seen === record.revision - 1) this.#seen++;
    return record;
  }

  #poll(): void {
    if (!this.#topics.isHeard) return this.close();
    const last = this.#lastRevision();
    if (last === undefined || last === this.#seen) return;
    this.#seen = last;
    this.#topics.resync();
  }

  #lastRevision(): number | undefined {
    try {
      return this.#database.connection.value<number>("SELECT journal_revision FROM meta");
    } catch (error) {
      this.#database.errors.report("polling the store for live events", error);
      return undefined;
    }
  }
}
