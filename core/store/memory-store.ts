import type { Clock } from "../plugins/services.js";
import { LocalWorker } from "./local-worker.js";
import { MemoryFiles, MemoryJournal } from "./memory-journal.js";
import {
  type Entries,
  type Entry,
  type EntryChange,
  type EntryFilter,
  QueueFullError,
  type Store,
} from "./store.js";

/** A store that lasts as long as the process. Pass it to try `enqueue` in tests, with their `clock`. */
export function memoryStore({ clock: given }: { readonly clock?: Clock } = {}): Store {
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
    async work(channels, drain, clock = given) {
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
    return this.allPending()
      .filter((entry) => entry.conversation === conversation)
      .slice(0, limit);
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
    return [...this.#entries.values()].filter(({ status }) => status === "pending");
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
    this.#entries.set(entry.id, entry);
    this.#pendingCount += change;
    if (change > 0) this.#wake(entry);
  }
}

function keyOf({ conversation, key }: Entry): string {
  return `${conversation}${key}`;
}
