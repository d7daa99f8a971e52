import type { Entry, Store } from "../../contract/store.js";
import { LocalWorker } from "./local-worker.js";
import { MemoryEntries } from "./memory-entries.js";
import { MemoryFiles, MemoryJournal } from "./memory-journal.js";

/** A store that lasts as long as the process. Pass it to try `enqueue` in tests. */
export function memoryStore(): Store {
  /** For each engine that delivers, a worker for each of its channels, so that no backlog holds up another. */
  const senders = new Set<Map<string, LocalWorker>>();
  const wake = ({ channel, conversation, urgent }: Entry): void =>
    [...senders]
      .find((workers) => workers.has(channel))
      ?.get(channel)!
      .wake(conversation, urgent);
  const entries = new MemoryEntries(wake);
  const files = new MemoryFiles();

  return {
    entries,
    files,
    journal: new MemoryJournal(files),
    async work(channels, drain, clock) {
      const workers = new Map(channels.map((channel) => [channel, new LocalWorker(drain, clock)]));
      senders.add(workers);
      entries.allPending().forEach(wake);
      return {
        async stop() {
          await Promise.all([...workers.values()].map((worker) => worker.stop()));
          senders.delete(workers);
          entries.allPending().forEach(wake);
        },
      };
    },
    async prune(before, now) {
      await Promise.all(entries.prune(before, now).map((id) => files.remove(id)));
    },
    async close() {},
  };
}
