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
  /** Channels whose drains are ending in one engine, as another that names them has started. */
  const moving = new Set<string>();
  const wake = ({ channel, conversation, urgent }: Entry): void => {
    if (!moving.has(channel)) senderOf(channel)?.wake(channel, conversation, urgent);
  };
  const move = async (channel: string, from: LocalWorkers): Promise<void> => {
    moving.add(channel);
    await from.drop(channel);
    moving.delete(channel);
    wakeAll(channel);
  };
  const wakeAll = (channel?: string): void => {
    for (const entry of entries.allPending()) if (entry.channel === (channel ?? entry.channel)) wake(entry);
  };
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
      for (const { workers } of senders)
        for (const channel of workers.channels)
          if (senderOf(channel) !== workers) void move(channel, workers);
      wakeAll();
      return {
        async stop() {
          await sender.workers.stop();
          senders.delete(sender);
          wakeAll();
        },
      };
    },
    wake: async (channel) => wakeAll(channel),
    erase: (channel, to) => remove((entry) => entry.channel === channel && entry.to === to),
    prune: (before, now) =>
      remove(
        ({ status, keepUntil, updatedAt }) =>
          status !== "pending" && (keepUntil === undefined ? updatedAt < before : keepUntil < now),
      ),
    async close() {},
  };
}
