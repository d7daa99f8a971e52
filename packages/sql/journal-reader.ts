import type { JournalRecord } from "replywire/store";
import type { Sql, Value } from "./sql.js";

const SELECT = "SELECT id, position, revision, data FROM journal WHERE topic = $1";
/** The last code point, which is no character. Both databases compare topics by their bytes. */
const AFTER_ANY_TEXT = "\u{10FFFF}";

/** Reads and erases a journal. Each database adds its own way to write and to publish. */
export class JournalReader {
  readonly #sql: Sql;
  #secret: string | undefined;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async get(topic: string, id: string): Promise<JournalRecord | undefined> {
    return (await this.#select("AND id = $2", [topic, id]))[0];
  }

  /** A trigger removes each record's files with it. */
  async erase(topicStart: string, before?: number): Promise<void> {
    // Retention asks about every topic of a channel, so there the time is the narrower index.
    const topic = before === undefined ? "topic" : "put_at < $3 AND topic || ''";
    await this.#sql.write(`DELETE FROM journal WHERE ${topic} BETWEEN $1 AND $2`, [
      topicStart,
      topicStart + AFTER_ANY_TEXT,
      ...(before === undefined ? [] : [before]),
    ]);
  }

  async page(topic: string, limit: number, before = Infinity): Promise<JournalRecord[]> {
    const clause = "AND data IS NOT NULL AND position < $2 ORDER BY position DESC LIMIT $3";
    return (await this.#select(clause, [topic, whole(before), whole(limit)])).reverse();
  }

  since(topic: string, revision: number, limit: number): Promise<JournalRecord[]> {
    const clause = "AND revision > $2 ORDER BY revision LIMIT $3";
    return this.#select(clause, [topic, whole(revision), whole(limit)]);
  }

  async revision(topic: string): Promise<number> {
    const [row] = await this.#sql.read<[number | null]>(
      "SELECT max(revision) FROM journal WHERE topic = $1",
      [topic],
    );
    return row![0] ?? 0;
  }

  async secret(): Promise<string> {
    return (this.#secret ??= (await this.#sql.read<[string]>("SELECT secret FROM meta"))[0]![0]);
  }

  async #select(clause: string, values: readonly Value[]): Promise<JournalRecord[]> {
    const rows = await this.#sql.read<[string, number, number, string | null]>(`${SELECT} ${clause}`, values);
    return rows.map(([id, position, revision, data]) => ({ id, position, revision, data }));
  }
}

/** A database takes no infinity where it expects an integer. */
function whole(number: number): number {
  return Math.max(0, Math.min(Math.floor(number), Number.MAX_SAFE_INTEGER));
}
