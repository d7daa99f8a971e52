import type { JournalRecord } from "replywire/store";
import type { Sql, Value } from "./sql.js";

const SELECT = "SELECT id, position, revision, data FROM journal WHERE topic = $1";

/** The reading half of a journal. Each database adds its own way to write and to publish. */
export class JournalReader {
  readonly #sql: Sql;
  #secret: string | undefined;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async get(topic: string, id: string): Promise<JournalRecord | undefined> {
    return (await this.#select("AND id = $2", [topic, id]))[0];
  }

  async erase(topicStart: string, before = Number.MAX_VALUE): Promise<void> {
    const where = "WHERE substr(topic, 1, length($1)) = $1 AND put_at < $2";
    await this.#sql.write(`DELETE FROM files WHERE owner IN (SELECT id FROM journal ${where})`, [
      topicStart,
      before,
    ]);
    await this.#sql.write(`DELETE FROM journal ${where}`, [topicStart, before]);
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
