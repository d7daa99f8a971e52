import type { Entry, Store } from "../../contract/store.js";
import { LocalWorkers } from "./local-workers.js";
import { MemoryEntries } from "./memory-entries.js";
import { MemoryFiles, MemoryJournal } from "./memory-journal.js";

/** A store that lasts as long as the process. Pass it to try `enqueue` in tests. */
export function memoryStore(): Store {
  const senders = new Set<{
    readonly channels: readonly string[];
    readonly takesOthers: boolean;
    readonly workers: LocalWorkers;
  }>();
  const senderOf = (channel: string): LocalWorkers | undefined =>
    (
      [...senders].find(({ channels }) => channels.includes(channel)) ??
      [...senders].find(({ takesOthers }) => takesOthers)
    )?.workers;
  // A conversation stays with the engine that has it, even if one that names its channel has started since.
  const wake = ({ channel, conversation, urgent }: Entry): void =>
    (
      [...senders].find(({ workers }) => workers.isDraining(channel, conversation))?.workers ??
      senderOf(channel)
    )?.wake(channel, conversation, urgent);
  const entries = new MemoryEntries(wake);
  const files = new MemoryFiles();
  const remove = async (matches: (entry: Entry) => boolean): Promise<void> => {
    await Promise.all(entries.remove(matches).map((id) => files.remove(id)));
  };

  return {
    entries,
    files,
    journal: new MemoryJournal(files),
    async work(channels, drain, clock, _onError, takesOthers = false) {
      const sender = { channels, takesOthers, workers: new LocalWorkers(drain, clock) };
      senders.add(sender);
      entries.allPending().forEach(wake);
      return {
        async stop() {
          await sender.workers.stop();
          senders.delete(sender);
          entries.allPending().forEach(wake);
        },
      };
    },
    wake: async (channel) =>
      entries
        .allPending()
        .filter((entry) => entry.channel === channel)
        .forEach(wake),
    erase: (channel, to) => remove((entry) => entry.channel === channel && entry.to === to),
    prune: (before, now) =>
      remove(
        ({ status, keepUntil, updatedAt }) =>
          status !== "pending" && (keepUntil === undefined ? updatedAt < before : keepUntil < now),
      ),
    async close() {},
  };
}
