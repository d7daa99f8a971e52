import { type Entries, type Entry, type EntryChange, QueueFullError } from "replywire/store";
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
    SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::float8[], $6::float8[], $7::int[],
      $8::text[], $9::text[], $10::text[]) WITH ORDINALITY
      AS given (id, channel, conversation, key, created_at, updated_at, revision, status, progress, plan, place)
  ), changed AS (
    INSERT INTO entries (id, channel, conversation, key, created_at, updated_at, revision, status, progress)
    SELECT id, channel, conversation, key, created_at, updated_at, revision, status, progress FROM given ORDER BY place
    RETURNING seq, id, channel, (status = 'pending')::int AS change
  ), planned AS (INSERT INTO plans SELECT seq, plan FROM changed JOIN given USING (id))
  ${COUNT}`;
const INSERTED = [
  "id",
  "channel",
  "conversation",
  "key",
  "createdAt",
  "updatedAt",
  "revision",
  "status",
  "progress",
  "plan",
] as const;

const UPDATE = `WITH changed AS (
    UPDATE entries SET revision = entries.revision + 1, status = given.status, progress = given.progress,
      updated_at = given.updated_at
    FROM unnest($1::text[], $2::int[], $3::text[], $4::text[], $5::float8[], $6::text[]) WITH ORDINALITY
      AS given (id, revision, status, progress, updated_at, plan, place)
    JOIN entries earlier USING (id, revision)
    WHERE entries.id = given.id AND entries.revision = given.revision
    RETURNING entries.seq, entries.channel, given.plan, given.place,
      (given.status = 'pending')::int - (earlier.status = 'pending')::int AS change
  ), planned AS (
    UPDATE plans SET plan = changed.plan FROM changed WHERE plans.seq = changed.seq AND changed.plan IS NOT NULL
  ), counted AS (${COUNT})
  SELECT place FROM changed`;
const UPDATED = ["id", "revision", "status", "progress", "updatedAt", "plan"] as const;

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
    return this.#database.transaction(async (session, { boss }) => {
      await this.#wakeups.hasten(session, boss, entry);
      return (await session.query(UPDATE, columns([save], UPDATED))).length > 0;
    });
  }

  /** Resolves once every write that was asked for has ended. */
  async done(): Promise<void> {
    await Promise.all([this.#additions.done(), this.#saves.done()]);
  }

  /** Gives each entry's id, that of the first with its key, or nothing if there was no room. */
  #addAll(additions: readonly Addition[], isRepeat: boolean): Promise<(string | undefined)[]> {
    return this.#database.transaction(async (session, { boss }) => {
      // First, as its locks make the order of a conversation's entries that of their commits.
      await this.#wakeups.ensure(session, boss, additions);
      const stored = isRepeat ? await storedIds(session, additions) : new Set();
      const idByKey = await firstIds(session, additions);
      let [pending] = (
        await session.query<[number]>("SELECT coalesce(sum(pending), 0)::bigint FROM counts")
      )[0]!;
      const ids = additions.map(({ id, conversation, key, status, maxPending }) => {
        if (stored.has(id)) return id;
        const first = key === undefined ? undefined : idByKey.get(keyOf(conversation, key));
        if (first !== undefined) return first;
        if (status === "pending" && pending >= maxPending) return undefined;
        if (status === "pending") pending++;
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
  rows: readonly Partial<Record<Name, Value>>[],
  names: readonly Name[],
): Value[][] {
  return names.map((name) => rows.map((row) => row[name] ?? null));
}
