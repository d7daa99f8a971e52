import { LocalWorker } from "./local-worker.js";
import { MemoryFiles, MemoryJournal } from "./memory-journal.js";
import {
  type Entries,
  type Entry,
  type EntryChange,
  type EntryFilter,
  QueueFullError,
  type Store,
} from "../../contract/store.js";

/** A store that lasts as long as the process. Pass it to try `enqueue` in tests. */
export function memoryStore(): Store {
  const workers = new Map<LocalWorker, readonly string[]>();
  const wake = ({ channel, conversation }: Entry): void => {
    [...workers].find(([, channels]) => channels.includes(channel))?.[0].wake(conversation);
  };
  const entries = new MemoryEntries(wake);
  const files = new MemoryFiles();

  return {
    entries,
    files,
    journal: new MemoryJournal(files),
    async work(channels, drain, clock) {
      const worker = new LocalWorker(drain, clock);
      workers.set(worker, channels);
      entries.allPending().forEach(wake);
      return {
        async stop() {
          await worker.stop();
          workers.delete(worker);
          entries.allPending().forEach(wake);
        },
      };
    },
    async prune(before) {
      await Promise.all(entries.prune(before).map((id) => files.remove(id)));
    },
    async close() {},
  };
}

class MemoryEntries implements Entries {
  readonly #entries = new Map<string, Entry>();
  /** By conversation, in the order of adding. */
  readonly #pending = new Map<string, Map<string, Entry>>();
  readonly #idByKey = new Map<string, string>();
  readonly #wake: (entry: Entry) => void;
  #pendingCount = 0;

  constructor(wake: (entry: Entry) => void) {
    this.#wake = wake;
  }

  async add(entry: Entry, maxPending: number): Promise<string> {
    const first = entry.key === undefined ? undefined : this.#idByKey.get(keyOf(entry));
    if (first) return first;
    if (entry.status === "pending" && this.#pendingCount >= maxPending) throw new QueueFullError(maxPending);
    if (entry.key !== undefined) this.#idByKey.set(keyOf(entry), entry.id);
    this.#write(entry, undefined);
    return entry.id;
  }

  async save(id: string, revision: number, change: EntryChange): Promise<boolean> {
    const entry = this.#entries.get(id);
    if (entry?.revision !== revision) return false;
    const { status, progress, updatedAt, plan = entry.plan, wake } = change;
    this.#write({ ...entry, status, progress, updatedAt, plan, revision: revision + 1 }, entry);
    if (wake) this.#wake(entry);
    return true;
  }

  async get(id: string): Promise<Entry | undefined> {
    return this.#entries.get(id);
  }

  async pending(conversation: string, limit: number): Promise<Entry[]> {
    const first: Entry[] = [];
    for (const entry of this.#pending.get(conversation)?.values() ?? [])
      if (first.push(entry) >= limit) break;
    return first;
  }

  async list({ status, channel, limit }: EntryFilter): Promise<Entry[]> {
    const matches = (entry: Entry): boolean =>
      (status?.includes(entry.status) ?? true) && (channel ?? entry.channel) === entry.channel;
    return [...this.#entries.values()].filter(matches).reverse().slice(0, limit);
  }

  async countPending(channels?: readonly string[]): Promise<number> {
    return channels
      ? this.allPending().filter(({ channel }) => channels.includes(channel)).length
      : this.#pendingCount;
  }

  allPending(): Entry[] {
    return [...this.#pending.values()].flatMap((entries) => [...entries.values()]);
  }

  /** Gives the ids of the entries that it removed. */
  prune(before: number): string[] {
    const old = [...this.#entries.values()].filter(
      ({ status, updatedAt }) => status !== "pending" && updatedAt < before,
    );
    for (const entry of old) {
      this.#entries.delete(entry.id);
      if (entry.key !== undefined) this.#idByKey.delete(keyOf(entry));
    }
    return old.map(({ id }) => id);
  }

  #write(entry: Entry, earlier: Entry | undefined): void {
    const change = Number(entry.status === "pending") - Number(earlier?.status === "pending");
    const { id, conversation } = entry;
    this.#entries.set(id, entry);
    // One that is pending again returns to its old place.
    const queue =
      earlier && change > 0
        ? this.#gather(conversation)
        : (this.#pending.get(conversation) ?? new Map<string, Entry>());
    if (entry.status === "pending") queue.set(id, entry);
    else queue.delete(id);
    if (queue.size > 0) this.#pending.set(conversation, queue);
    else this.#pending.delete(conversation);
    this.#pendingCount += change;
    if (change > 0) this.#wake(entry);
  }

  #gather(conversation: string): Map<string, Entry> {
    return new Map(
      [...this.#entries].filter(
        ([, entry]) => entry.conversation === conversation && entry.status === "pending",
      ),
    );
  }
}

function keyOf({ conversation, key }: Entry): string {
  return `${conversation}${key}`;
}
