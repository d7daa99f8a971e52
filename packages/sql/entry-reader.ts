import type { Entry, EntryFilter } from "replywire/store";
import { COLUMNS, entryOf } from "./entry-columns.js";
import { placeholders, type Sql, type Value } from "./sql.js";

const SELECT = `SELECT plan, ${COLUMNS} FROM entries JOIN plans USING (seq)`;
const BY_ID = `${SELECT} WHERE id = $1`;

const IN_ORDER = "ORDER BY due_at, coalesce(after_place, place, seq), coalesce(place, seq)";
// SQLite would compile it again on every call if the limit were a bare parameter.
const PENDING = selectPending("$1", "$2 + 0");

/** The `after_place` of an entry that goes ahead of the one with this id. */
export function placeBefore(id: string): string {
  return `(SELECT held.seq - 1 FROM entries AS held WHERE held.id = ${id})`;
}

/** Selects what `pending` gives. It is one statement, so that an entry that comes due meanwhile is found once. */
export function selectPending(conversation: string, limit: string): string {
  const queued = `SELECT (SELECT plan FROM plans WHERE plans.seq = entries.seq), ${COLUMNS} FROM entries
    WHERE conversation = ${conversation} AND status = 'pending'`;
  return `SELECT * FROM (${queued} AND due_at IS NOT NULL ${IN_ORDER} LIMIT 1) AS deferred
    UNION ALL SELECT * FROM (${queued} AND due_at IS NULL ${IN_ORDER} LIMIT ${limit}) AS placed`;
}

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

  list(filter: EntryFilter): Promise<Entry[]> {
    const values: Value[] = [];
    const page = pageOf(filter, (value) => `$${values.push(value)}`);
    return this.#select(`${SELECT} WHERE seq IN (${page}) ORDER BY seq ${directionOf(filter)}`, values);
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
    return (await this.#sql.read<Value[]>(statement, values)).map(entryOf);
  }
}

/**
 * Selects the `seq` of each entry that a filter lists. SQLite keeps no statistics by which to choose an index,
 * so the narrowest condition comes first, and `|| ''` and `+ 0` keep the others from using theirs.
 */
function pageOf(filter: EntryFilter, bind: (value: Value) => string): string {
  const { ids, to, progressHas, expiredBy, status, channel, after, oldestFirst, limit } = filter;
  const conditions: string[] = [];
  const column = (name: string): string => (conditions.length === 0 ? name : `${name} || ''`);
  const oneOf = (values: readonly string[]): string => values.map(bind).join(", ") || "NULL";
  const seq = !ids && expiredBy === undefined ? "seq" : "seq + 0";

  if (ids) conditions.push(`id IN (${oneOf(ids)})`);
  if (to !== undefined) conditions.push(`${column("recipient")} = ${bind(to)}`);
  if (expiredBy !== undefined)
    conditions.push(`${column("status")} = 'pending' AND expires_at < ${bind(expiredBy)}`);
  const byStatus = (): string => `${column("status")} IN (${oneOf(status!)})`;
  // Nearly all entries are sent, and the index of statuses leaves those out.
  const isUnsent = status !== undefined && !status.includes("sent");
  if (isUnsent) conditions.push(`${byStatus()} AND ${column("status")} <> 'sent'`);
  if (channel !== undefined) conditions.push(`${column("channel")} = ${bind(channel)}`);
  if (status && !isUnsent) conditions.push(byStatus());
  if (progressHas) conditions.push(`replace(progress, ${bind(progressHas)}, '') <> progress`);
  if (after !== undefined)
    conditions.push(`${seq} ${oldestFirst ? ">" : "<"} (SELECT seq FROM entries WHERE id = ${bind(after)})`);

  return `SELECT seq FROM entries WHERE ${conditions.join(" AND ") || "true"}
    ORDER BY ${seq} ${directionOf(filter)} LIMIT ${bind(limit)}`;
}

function directionOf({ oldestFirst }: EntryFilter): string {
  return oldestFirst ? "ASC" : "DESC";
}
