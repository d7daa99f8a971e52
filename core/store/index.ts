export { LocalWorker } from "./local-worker.js";
export { memoryStore } from "./memory-store.js";
export { QueueFullError } from "./store.js";
export type {
  ByteRange,
  Drain,
  Entries,
  Entry,
  EntryChange,
  EntryFilter,
  Files,
  Journal,
  JournalRecord,
  SharedRate,
  Store,
  Worker,
} from "./store.js";
export { Topics } from "./topics.js";
