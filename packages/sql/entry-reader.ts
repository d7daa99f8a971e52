import type { Status } from "replywire";
import type { Entry, EntryFilter } from "replywire/store";
import { placeholders, type Sql, type Value } from "./sql.js";

type Row = [string, string, string, string | null, number, number, number, Status, string, string];

const SELECT = `SELECT id, channel, conversation, key, created_at, updated_at, revision, status, progress, plan
  FROM entries JOIN plans USING (seq)`;
const BY_ID = `${SELECT} WHERE id = $1`;
const PENDING = `${SELECT} WHERE conversation = $1 AND status = 'pending' ORDER BY seq LIMIT $2`;

/** The reading half of the outbox's table. Each database adds its own way to write. */
export class EntryReader {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async get(id: string): Promise<Entry | undefined> {
    return (await this.#select(BY_ID, [id]))[0];
  }

  pending(conversation: string, limit: number): Promise<Entry[]> {
    return this.#select(PENDING, [conversation, limit]);
  }

  list({ status, channel, limit }: EntryFilter): Promise<Entry[]> {
    const values: Value[] = [limit];
    const oneOf = (column: string, allowed: readonly string[]): string =>
      `${column} IN (${placeholders(allowed.length, values.push(...allowed) - allowed.length + 1)})`;
    const byStatus = status ? oneOf("status", status) : "true";
    const byChannel = channel === undefined ? "true" : oneOf("channel", [channel]);
    return this.#select(`${SELECT} WHERE ${byStatus} AND ${byChannel} ORDER BY seq DESC LIMIT $1`, values);
  }

  async countPending(channels?: readonly string[]): Promise<number> {
    const where = channels ? `WHERE channel IN (${placeholders(channels.length)})` : "";
    const [row] = await this.#sql.read<[number]>(
      `SELECT CAST(coalesce(sum(pending), 0) AS bigint) FROM counts ${where}`,
      channels,
    );
    return row![0];
  }

  async #select(statement: string, values: readonly Value[]): Promise<Entry[]> {
    return (await this.#sql.read<Row>(statement, values)).map(entryOf);
  }
}

function entryOf(row: Row): Entry {
  const [id, channel, conversation, key, createdAt, updatedAt, revision, status, progress, plan] = row;
  return {
    id,
    channel,
    conversation,
    key: key ?? undefined,
    createdAt,
    updatedAt,
    revision,
    status,
    progress,
    plan,
  };
}
