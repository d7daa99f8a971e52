import {
  type Entries,
  type Entry,
  type EntryChange,
  type EntryFilter,
  QueueFullError,
} from "../../contract/store.js";

/** An entry, and its place in its conversation's order. */
interface Row {
  entry: Entry;
  readonly added: number;
  place: number;
  /** Its own place, or the one before that of the entry that it was put ahead of. It counts first. */
  after: number;
}

/** The outbox's table, in memory. */
export class MemoryEntries implements Entries {
  /** In the order of adding. */
  readonly #rows = new Map<string, Row>();
  /** Each conversation's pending rows, by place. */
  readonly #pending = new Map<string, Set<Row>>();
  readonly #deferred = new Map<string, Set<Row>>();
  readonly #pendingCounts = new Map<string, number>();
  readonly #idByKey = new Map<string, string>();
  readonly #wake: (entry: Entry) => void;
  #lastPlace = 0;

  constructor(wake: (entry: Entry) => void) {
    this.#wake = wake;
  }

  async add(entry: Entry, maxPending: number, aheadOf?: string): Promise<string> {
    const first = entry.key === undefined ? undefined : this.#idByKey.get(keyOf(entry));
    if (first) return first;
    const isPending = entry.status === "pending";
    if (isPending && (this.#pendingCounts.get(entry.channel) ?? 0) >= maxPending)
      throw new QueueFullError(maxPending);
    if (entry.key !== undefined) this.#idByKey.set(keyOf(entry), entry.id);
    const row = { entry, added: this.#lastPlace + 1, ...this.#newPlace(aheadOf) };
    this.#rows.set(entry.id, row);
    this.#index(row, 1);
    if (isPending) this.#wake(entry);
    return entry.id;
  }

  async save(id: string, revision: number, change: EntryChange): Promise<boolean> {
    const row = this.#rows.get(id);
    if (row?.entry.revision !== revision) return false;
    const earlier = row.entry;
    const { status, progress, updatedAt, expiresAt, keepUntil, dueAt, plan = earlier.plan } = change;
    const entry = {
      ...earlier,
      status,
      progress,
      updatedAt,
      expiresAt,
      keepUntil,
      dueAt,
      plan,
      revision: revision + 1,
    };
    const moves = this.#queuesOf(earlier) !== this.#queuesOf(entry);
    if (moves) this.#index(row, -1);
    row.entry = entry;
    if (earlier.dueAt !== undefined && dueAt === undefined)
      Object.assign(row, this.#newPlace(change.aheadOf));
    if (moves) this.#index(row, 1);
    if (change.wake) this.#wake(entry);
    return true;
  }

  async get(id: string): Promise<Entry | undefined> {
    return this.#rows.get(id)?.entry;
  }

  async pending(conversation: string, limit: number): Promise<Entry[]> {
    let deferred: Entry | undefined;
    for (const { entry } of this.#deferred.get(conversation) ?? [])
      if (entry.dueAt! < (deferred?.dueAt ?? Infinity)) deferred = entry;
    const first: Entry[] = [];
    for (const { entry } of this.#pending.get(conversation) ?? []) if (first.push(entry) >= limit) break;
    return deferred ? [deferred, ...first] : first;
  }

  async list({
    status,
    channel,
    to,
    ids,
    progressHas = "",
    expiredBy,
    oldestFirst,
    after,
    limit,
  }: EntryFilter): Promise<Entry[]> {
    const matches = (entry: Entry): boolean =>
      (status?.includes(entry.status) ?? true) &&
      (channel ?? entry.channel) === entry.channel &&
      (to ?? entry.to) === entry.to &&
      entry.progress.includes(progressHas) &&
      (expiredBy === undefined || (entry.status === "pending" && entry.expiresAt! < expiredBy));
    const rows = ids
      ? ids.flatMap((id) => this.#rows.get(id) ?? []).sort((a, b) => a.added - b.added)
      : [...this.#rows.values()];
    const all = (oldestFirst ? rows : rows.reverse()).map(({ entry }) => entry);
    const start = after === undefined ? 0 : all.findIndex(({ id }) => id === after) + 1 || Infinity;
    return all.slice(start).filter(matches).slice(0, limit);
  }

  async countPending(channels: Iterable<string> = this.#pendingCounts.keys()): Promise<number> {
    return [...channels].reduce((sum, channel) => sum + (this.#pendingCounts.get(channel) ?? 0), 0);
  }

  allPending(): Entry[] {
    return [...this.#pending.values(), ...this.#deferred.values()].flatMap((rows) =>
      [...rows].map(({ entry }) => entry),
    );
  }

  /** Removes the entries that match, and gives their ids. */
  remove(matches: (entry: Entry) => boolean): string[] {
    const rows = [...this.#rows.values()].filter(({ entry }) => matches(entry));
    for (const row of rows) {
      this.#index(row, -1);
      this.#rows.delete(row.entry.id);
      if (row.entry.key !== undefined) this.#idByKey.delete(keyOf(row.entry));
    }
    return rows.map(({ entry }) => entry.id);
  }

  #newPlace(aheadOf = ""): Pick<Row, "place" | "after"> {
    const place = ++this.#lastPlace;
    return { place, after: (this.#rows.get(aheadOf)?.added ?? place + 1) - 1 };
  }

  #queuesOf({ status, dueAt }: Entry): Map<string, Set<Row>> | undefined {
    return status !== "pending" ? undefined : dueAt === undefined ? this.#pending : this.#deferred;
  }

  /** Adds a row to the queue that it belongs in, or takes it out. */
  #index(row: Row, change: 1 | -1): void {
    const { channel, conversation } = row.entry;
    const queues = this.#queuesOf(row.entry);
    if (!queues) return;
    this.#pendingCounts.set(channel, (this.#pendingCounts.get(channel) ?? 0) + change);
    const queue = queues.get(conversation) ?? new Set();
    if (change < 0) queue.delete(row);
    else queue.add(row);
    // It is pending again and returns to its old place, or was put ahead of another.
    const isOutOfPlace = change > 0 && row.after < this.#lastPlace;
    if (queue.size === 0) queues.delete(conversation);
    else
      queues.set(
        conversation,
        isOutOfPlace ? new Set([...queue].sort((a, b) => a.after - b.after || a.place - b.place)) : queue,
      );
  }
}

function keyOf({ conversation, key }: Entry): string {
  return `${conversation}${key}`;
}
