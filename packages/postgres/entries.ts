import { type Entries, type Entry, type EntryChange, QueueFullError } from "replywire/store";
import { COLUMNS, FIELDS, valueOf } from "../sql/entry-columns.js";
import { EntryReader } from "../sql/entry-reader.js";
import type { Value } from "../sql/sql.js";
import { Batcher } from "./batcher.js";
import type { Database } from "./database.js";
import type { Session } from "./session.js";
import type { Wakeups } from "./wakeups.js";

interface Addition extends Entry {
  readonly maxPending: number;
}

interface Save extends EntryChange {
  readonly id: string;
  readonly revision: number;
}

/** Adds each channel's `change` in the rows named `changed` to its count. */
const COUNT = `INSERT INTO counts SELECT channel, pg_backend_pid() % 16, sum(change) FROM changed
  GROUP BY channel HAVING sum(change) <> 0 ORDER BY channel
  ON CONFLICT (channel, shard) DO UPDATE SET pending = counts.pending + excluded.pending`;

const INSERT = `WITH given AS (
    SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::int2[], $7::float8[],
      $8::float8[], $9::int[], $10::text[], $11::text[], $12::float8[], $13::float8[], $14::float8[], $15::text[])
      WITH ORDINALITY AS given (${COLUMNS}, plan, call)
  ), changed AS (
    INSERT INTO entries (${COLUMNS}) SELECT ${COLUMNS} FROM given ORDER BY call
    RETURNING seq, id, channel, (status = 'pending')::int AS change
  ), planned AS (INSERT INTO plans SELECT seq, plan FROM changed JOIN given USING (id))
  ${COUNT}`;
const INSERTED = [...FIELDS, "plan"] as const;

const UPDATE = `WITH given AS (
    SELECT given.*, (given.status = 'pending')::int - (earlier.status = 'pending')::int AS change,
      CASE WHEN earlier.due_at IS NULL OR given.due_at IS NOT NULL THEN earlier.place
        ELSE nextval(pg_get_serial_sequence(earlier.tableoid::regclass::text, 'seq')) END AS place
    FROM unnest($1::text[], $2::int[], $3::text[], $4::text[], $5::float8[], $6::float8[], $7::float8[],
      $8::float8[], $9::text[]) WITH ORDINALITY
      AS given (id, revision, status, progress, updated_at, expires_at, keep_until, due_at, plan, call)
    JOIN entries earlier USING (id, revision) ORDER BY call
  ), changed AS (
    UPDATE entries SET revision = entries.revision + 1, status = given.status, progress = given.progress,
      updated_at = given.updated_at, expires_at = given.expires_at, keep_until = given.keep_until,
      due_at = given.due_at, place = given.place
    FROM given WHERE entries.id = given.id AND entries.revision = given.revision
    RETURNING entries.seq, entries.channel, given.plan, given.call, given.change
  ), planned AS (
    UPDATE plans SET plan = changed.plan FROM changed WHERE plans.seq = changed.seq AND changed.plan IS NOT NULL
  ), counted AS (${COUNT})
  SELECT call FROM changed`;
const UPDATED = [
  "id",
  "revision",
  "status",
  "progress",
  "updatedAt",
  "expiresAt",
  "keepUntil",
  "dueAt",
  "plan",
] as const;

export class PostgresEntries extends EntryReader implements Entries {
  readonly #database: Database;
  readonly #wakeups: Wakeups;
  readonly #additions = new Batcher((additions: Addition[]) =>
    this.#database.persist((isRepeat) => this.#addAll(additions, isRepeat)),
  );
  readonly #saves = new Batcher(async (saves: Save[]) => {
    const saved = new Set((await this.#database.read<[number]>(UPDATE, columns(saves, UPDATED))).flat());
    return saves.map((_, index) => saved.has(index + 1));
  });

  constructor(database: Database, wakeups: Wakeups) {
    super(database);
    this.#database = database;
    this.#wakeups = wakeups;
  }

  async add(entry: Entry, maxPending: number): Promise<string> {
    const id = await this.#additions.add({ ...entry, maxPending }, entry.plan.length);
    if (id === undefined) throw new QueueFullError(maxPending);
    return id;
  }

  async save(id: string, revision: number, change: EntryChange): Promise<boolean> {
    const save = { ...change, id, revision };
    if (!change.wake) return this.#saves.add(save, change.progress.length + (change.plan?.length ?? 0));
    const entry = await this.get(id);
    if (!entry) return false;
    return this.#wakeups.wake(
      [entry],
      async (session) => (await session.run(UPDATE, columns([save], UPDATED))) > 0,
    );
  }

  /** Resolves once every write that was asked for has ended. */
  async done(): Promise<void> {
    await Promise.all([this.#additions.done(), this.#saves.done()]);
  }

  /** Gives each entry's id, that of the first with its key, or nothing if there was no room. */
  #addAll(additions: readonly Addition[], isRepeat: boolean): Promise<(string | undefined)[]> {
    return this.#wakeups.wake(additions, async (session) => {
      const stored = isRepeat ? await storedIds(session, additions) : new Set();
      const idByKey = await firstIds(session, additions);
      const pendingOn = await pendingCounts(session, additions);
      const ids = additions.map(({ id, channel, conversation, key, status, maxPending }) => {
        if (stored.has(id)) return id;
        const first = key === undefined ? undefined : idByKey.get(keyOf(conversation, key));
        if (first !== undefined) return first;
        const pending = pendingOn.get(channel) ?? 0;
        if (status === "pending" && pending >= maxPending) return undefined;
        if (status === "pending") pendingOn.set(channel, pending + 1);
        if (key !== undefined) idByKey.set(keyOf(conversation, key), id);
        return id;
      });
      const accepted = additions.filter(({ id }, index) => ids[index] === id && !stored.has(id));
      await session.query(INSERT, columns(accepted, INSERTED));
      return ids;
    });
  }
}

async function storedIds(session: Session, entries: readonly Entry[]): Promise<Set<string>> {
  const rows = await session.query<[string]>(
    "SELECT id FROM entries WHERE id = ANY ($1)",
    columns(entries, ["id"]),
  );
  return new Set(rows.flat());
}

async function pendingCounts(session: Session, entries: readonly Entry[]): Promise<Map<string, number>> {
  const rows = await session.query<[string, number]>(
    "SELECT channel, sum(pending)::bigint FROM counts WHERE channel = ANY ($1) GROUP BY channel",
    [[...new Set(entries.map(({ channel }) => channel))]],
  );
  return new Map(rows);
}

async function firstIds(session: Session, entries: readonly Entry[]): Promise<Map<string, string>> {
  const keyed = entries.filter(({ key }) => key !== undefined);
  if (keyed.length === 0) return new Map();
  const rows = await session.query<[string, string, string]>(
    `SELECT conversation, key, id FROM unnest($1::text[], $2::text[]) AS given (conversation, key)
     JOIN entries USING (conversation, key)`,
    columns(keyed, ["conversation", "key"]),
  );
  return new Map(rows.map(([conversation, key, id]) => [keyOf(conversation, key), id]));
}

function keyOf(conversation: string, key: string): string {
  return JSON.stringify([conversation, key]);
}

function columns<Name extends string>(
  rows: readonly Partial<Record<Name, Value | boolean>>[],
  names: readonly Name[],
): Value[][] {
  return names.map((name) => rows.map((row) => valueOf(row[name])));
}
