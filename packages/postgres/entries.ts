import { type Entries, type Entry, type EntryChange, QueueFullError } from "replywire/store";
import { COLUMNS, entryOf, FIELDS, valueOf } from "../sql/entry-columns.js";
import { EntryReader, placeBefore, selectPending } from "../sql/entry-reader.js";
import type { Value } from "../sql/sql.js";
import { Batcher } from "./batcher.js";
import type { Database } from "./database.js";
import { ONCE_WOKEN, wake, type Wakeups } from "./wakeups.js";

interface Addition extends Entry {
  readonly maxPending: number;
  readonly aheadOf: string | undefined;
}

interface Save extends EntryChange {
  readonly id: string;
  readonly revision: number;
}

/** Adds each channel's `change` in the rows named `changed` to its count. */
const COUNT = `INSERT INTO counts SELECT channel, pg_backend_pid() % 16, sum(change) FROM changed
  GROUP BY channel HAVING sum(change) <> 0 ORDER BY channel
  ON CONFLICT (channel, shard) DO UPDATE SET pending = counts.pending + excluded.pending`;

/** For each entry: the id under which it is stored, if it is, and whether there was room for it. Safe to repeat. */
const INSERT = `WITH given AS MATERIALIZED (
    SELECT *, coalesce(
      (SELECT id FROM entries WHERE id = given.id),
      (SELECT id FROM entries WHERE conversation = given.conversation AND key = given.key)) AS first
    FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::int2[], $7::float8[], $8::float8[],
      $9::int[], $10::text[], $11::text[], $12::float8[], $13::float8[], $14::float8[], $15::text[], $16::float8[],
      $17::text[])
      WITH ORDINALITY AS given (${COLUMNS}, plan, max_pending, ahead_of, call)
  ), stored AS MATERIALIZED (
    SELECT channel, (SELECT coalesce(sum(pending), 0) FROM counts WHERE channel = given.channel) AS pending
    FROM given GROUP BY channel
  ), accepted AS (
    SELECT * FROM (
      SELECT *, count(*) FILTER (WHERE status = 'pending') OVER (PARTITION BY channel ORDER BY call) AS rank
      FROM given JOIN stored USING (channel) WHERE first IS NULL
    ) AS ranked WHERE status <> 'pending' OR pending + rank <= max_pending
  ), ${wake("accepted", 18)}, changed AS (
    INSERT INTO entries (${COLUMNS}, after_place) SELECT ${COLUMNS}, ${placeBefore("ahead_of")}
    FROM accepted WHERE ${ONCE_WOKEN} ORDER BY call
    ON CONFLICT DO NOTHING RETURNING seq, id, channel, (status = 'pending')::int AS change
  ), planned AS (INSERT INTO plans SELECT seq, plan FROM changed JOIN given USING (id)
  ), counted AS (${COUNT})
  SELECT CASE WHEN id IN (SELECT id FROM changed) THEN id ELSE first END, id IN (SELECT id FROM accepted)
  FROM given ORDER BY call`;
const INSERTED = [...FIELDS, "plan", "maxPending", "aheadOf"] as const;

const update = (after: string): string => `given AS (
    SELECT given.*, (given.status = 'pending')::int - (earlier.status = 'pending')::int AS change,
      CASE WHEN earlier.due_at IS NULL OR given.due_at IS NOT NULL THEN earlier.place
        ELSE nextval(pg_get_serial_sequence(earlier.tableoid::regclass::text, 'seq')) END AS place,
      CASE WHEN earlier.due_at IS NULL THEN earlier.after_place ELSE ${placeBefore("ahead_of")} END AS after_place
    FROM unnest($1::text[], $2::int[], $3::text[], $4::text[], $5::float8[], $6::float8[], $7::float8[],
      $8::float8[], $9::text[], $10::text[]) WITH ORDINALITY
      AS given (id, revision, status, progress, updated_at, expires_at, keep_until, due_at, plan, ahead_of, call)
    JOIN entries earlier USING (id, revision) WHERE ${after} ORDER BY call
  ), changed AS (
    UPDATE entries SET revision = entries.revision + 1, status = given.status, progress = given.progress,
      updated_at = given.updated_at, expires_at = given.expires_at, keep_until = given.keep_until,
      due_at = given.due_at, place = given.place, after_place = given.after_place
    FROM given WHERE entries.id = given.id AND entries.revision = given.revision
    RETURNING entries.seq, entries.channel, given.plan, given.call, given.change
  ), planned AS (
    UPDATE plans SET plan = changed.plan FROM changed WHERE plans.seq = changed.seq AND changed.plan IS NOT NULL
  ), counted AS (${COUNT})
  SELECT call FROM changed`;
const UPDATE = `WITH ${update("true")}`;
const UPDATE_AND_WAKE = `WITH ${wake("entries WHERE id = ANY ($1) AND revision = ANY ($2)", 11)}, ${update(ONCE_WOKEN)}`;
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
  "aheadOf",
] as const;

const PENDING = `SELECT found.*, call FROM unnest($1::text[], $2::int[]) WITH ORDINALITY AS asked (name, most, call),
  LATERAL (${selectPending("name", "most")}) AS found`;

const RECIPIENT = "FROM entries WHERE recipient = $2 AND channel || '' = $1";

export class PostgresEntries extends EntryReader implements Entries {
  readonly #database: Database;
  readonly #wakeups: Wakeups;
  readonly #additions = new Batcher((additions: Addition[]) => this.#addAll(additions));
  readonly #saves = new Batcher(async (saves: Save[]) => {
    const saved = new Set((await this.#database.read<[number]>(UPDATE, columns(saves, UPDATED))).flat());
    return saves.map((_, index) => saved.has(index + 1));
  });
  readonly #reads = new Batcher(async (reads: { conversation: string; limit: number }[]) => {
    const found = reads.map((): Entry[] => []);
    for (const row of await this.#database.read<Value[]>(PENDING, columns(reads, ["conversation", "limit"])))
      found[(row.at(-1) as number) - 1]!.push(entryOf(row));
    return found;
  });

  constructor(database: Database, wakeups: Wakeups) {
    super(database);
    this.#database = database;
    this.#wakeups = wakeups;
  }

  async add(entry: Entry, maxPending: number, aheadOf?: string): Promise<string> {
    const id = await this.#additions.add({ ...entry, maxPending, aheadOf }, entry.plan.length);
    if (id === null) throw new QueueFullError(maxPending);
    return id;
  }

  async save(id: string, revision: number, change: EntryChange): Promise<boolean> {
    const save = { ...change, id, revision };
    if (!change.wake) return this.#saves.add(save, change.progress.length + (change.plan?.length ?? 0));
    return (await this.#wakeups.run(UPDATE_AND_WAKE, columns([save], UPDATED), true)).length > 0;
  }

  override pending(conversation: string, limit: number): Promise<Entry[]> {
    return this.#reads.add({ conversation, limit }, 0);
  }

  /** Removes a recipient's entries and wake-ups. Their plans and files go with them. */
  async erase(channel: string, to: string): Promise<void> {
    await this.#additions.done();
    await this.#database.persist(() =>
      this.#database.transaction(async (session) => {
        const locked = await session.query<[string]>(
          `SELECT conversation FROM wakeups WHERE conversation = ANY (ARRAY(SELECT conversation ${RECIPIENT}))
           ORDER BY conversation FOR UPDATE`,
          [channel, to],
        );
        await session.query(
          `WITH changed AS (DELETE ${RECIPIENT} RETURNING channel, -(status = 'pending')::int AS change) ${COUNT}`,
          [channel, to],
        );
        // One that a worker holds is that worker's to remove, or a second could start on it beside the first.
        await session.query(
          `DELETE FROM wakeups WHERE conversation = ANY ($1) AND worker IS NULL AND NOT EXISTS (
             SELECT FROM entries WHERE conversation = wakeups.conversation AND status = 'pending')`,
          [locked.flat()],
        );
      }),
    );
    await Promise.all([...this.#wakeups.workers].map((worker) => worker.poll()));
  }

  /** Resolves once every write that was asked for has ended. */
  async done(): Promise<void> {
    await Promise.all([this.#additions.done(), this.#saves.done()]);
  }

  /** Gives each entry's id, that of the first with its key, or `null` if there was no room. */
  async #addAll(additions: readonly Addition[]): Promise<(string | null)[]> {
    const distinct: Addition[] = [];
    const indexOfKey = new Map<string, number>();
    const indexes = additions.map((addition) => {
      if (addition.key === undefined) return distinct.push(addition) - 1;
      const key = JSON.stringify([addition.conversation, addition.key]);
      if (!indexOfKey.has(key)) indexOfKey.set(key, distinct.push(addition) - 1);
      return indexOfKey.get(key)!;
    });
    const isUrgent = distinct.some(({ urgent }) => urgent);
    for (;;) {
      const rows = await this.#database.persist(() =>
        this.#wakeups.run<[string | null, boolean]>(INSERT, columns(distinct, INSERTED), isUrgent),
      );
      // Otherwise another process has just used one of the keys, and the next try finds its entry.
      if (rows.every(([id, hadRoom]) => id !== null || !hadRoom))
        return indexes.map((index) => rows[index]![0]);
    }
  }
}

function columns<Name extends string>(
  rows: readonly Partial<Record<Name, Value | boolean>>[],
  names: readonly Name[],
): Value[][] {
  return names.map((name) => rows.map((row) => valueOf(row[name])));
}
