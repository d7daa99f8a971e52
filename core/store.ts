export { LocalWorker } from "./outbox/memory/local-worker.js";
export { LocalWorkers } from "./outbox/memory/local-workers.js";
export { memoryStore } from "./outbox/memory/memory-store.js";
export { QueueFullError } from "./contract/store.js";
export type {
  ByteRange,
  Drain,
  Entries,
  Entry,
  EntryChange,
  EntryFilter,
  Files,
  Grant,
  Journal,
  JournalRecord,
  Recheck,
  SharedRate,
  Store,
  Worker,
} from "./contract/store.js";
export { Topics } from "./outbox/memory/topics.js";
