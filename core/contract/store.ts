import type { Clock } from "../runtime/clock.js";
import type { Rate } from "./capabilities.js";
import type { Status } from "./receipt.js";

/** One reply in the outbox. A store keeps `plan` and `progress` as they are and never reads them. */
export interface Entry {
  /** Unique, and roughly in order of time. */
  readonly id: string;
  readonly channel: string;
  /** Entries with one `conversation` are delivered in the order in which they were added. */
  readonly conversation: string;
  /** The caller's idempotency key, unique within the conversation. */
  readonly key?: string;
  /** The recipient, by which entries are listed. */
  readonly to?: string;
  /** Somebody is waiting for it, so its conversation is drained ahead of a backlog, whatever the limit on drains. */
  readonly urgent?: boolean;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** Starts at 0 and rises by one with each save. */
  readonly revision: number;
  readonly status: Status;
  readonly plan: string;
  readonly progress: string;
  /** When it is given up, if it is still pending. */
  readonly expiresAt?: number;
  /** When it may be pruned, once it has ended. */
  readonly keepUntil?: number;
  /**
   * A pending entry with this is deferred: it has no place in its conversation's order yet. The save that
   * takes it away gives the entry a place, as `add` would.
   */
  readonly dueAt?: number;
}

/** A change to an entry. It replaces each of these fields, also with `undefined`. */
export interface EntryChange extends Pick<
  Entry,
  "status" | "progress" | "updatedAt" | "expiresAt" | "keepUntil" | "dueAt"
> {
  /** Without it, the stored plan stays. */
  readonly plan?: string;
  /** The change does not come from the conversation's drain, which must therefore be called again. */
  readonly wake?: boolean;
  /** As in `add`, if the change gives the entry its place. */
  readonly aheadOf?: string;
}

/** Which entries to list. */
export interface EntryFilter {
  readonly status?: readonly Status[];
  readonly channel?: string;
  readonly to?: string;
  readonly ids?: readonly string[];
  /** Only entries whose `progress` holds this text. It is given only with `channel` and `to`. */
  readonly progressHas?: string;
  /** Only pending entries whose `expiresAt` is before this time. */
  readonly expiredBy?: number;
  /** Default: newest first. */
  readonly oldestFirst?: boolean;
  /** Only those that come after the entry with this id, in that order. It need not itself match. */
  readonly after?: string;
  readonly limit: number;
}

/** The outbox's table. Writes apply in the order of the calls, and resolve once they would survive a crash. */
export interface Entries {
  /**
   * Gives the entry's id, or that of the earlier entry with its `key`, in which case nothing is added.
   * Throws a {@link QueueFullError} if `maxPending` entries of its channel are already pending.
   * It takes the last place, or the one just ahead of the entry `aheadOf`, which itself took the last when it was added.
   */
  add(entry: Entry, maxPending: number, aheadOf?: string): Promise<string>;
  /** Applies a change only if the entry is still at `revision`, and says whether it was. */
  save(id: string, revision: number, change: EntryChange): Promise<boolean>;
  get(id: string): Promise<Entry | undefined>;
  /** A conversation's deferred entry that is due first, if it has one, and then the first `limit` in its order. */
  pending(conversation: string, limit: number): Promise<Entry[]>;
  list(filter: EntryFilter): Promise<Entry[]>;
  /** How many entries are pending, on these channels or on all. */
  countPending(channels?: readonly string[]): Promise<number>;
}

/** Bytes from `start` up to but not including `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** Files, each owned by the entry or journal record with the id `owner`, and never held whole in memory. */
export interface Files {
  /** Called before the owner is written. It replaces a file of the same owner and name. */
  put(owner: string, name: string, bytes: AsyncIterable<Uint8Array>): Promise<void>;
  /** Throws if there is no such file. */
  read(owner: string, name: string, range?: ByteRange): AsyncIterable<Uint8Array>;
  remove(owner: string): Promise<void>;
}

/** One record of a journal. Both numbers come from one rising count, in the order in which writes commit. */
export interface JournalRecord {
  /** Unique across all topics. */
  readonly id: string;
  /** Fixed by the record's first write. */
  readonly position: number;
  /** Set by each write. */
  readonly revision: number;
  /** `null` once the record is deleted. */
  readonly data: string | null;
}

/** Ordered records by topic, with live messages between all the processes that share the store. */
export interface Journal {
  /** Adds a record, or replaces the one with this id. `at` is the time by which it is erased, and by default now. */
  put(topic: string, id: string, data: string | null, at?: number): Promise<JournalRecord>;
  /** As `put`, but only if the record is still at `revision`, or with 0 does not exist. Says whether it was. */
  save(topic: string, id: string, revision: number, data: string, at?: number): Promise<boolean>;
  /** Removes for good, with their files, the records whose topics start with this: all, or those last put before a time. */
  erase(topicStart: string, before?: number): Promise<void>;
  get(topic: string, id: string): Promise<JournalRecord | undefined>;
  /** The last `limit` records before a position, oldest first, without deleted ones. */
  page(topic: string, limit: number, before?: number): Promise<JournalRecord[]>;
  /** The first `limit` records written after a revision, in order of revision, with deleted ones. */
  since(topic: string, revision: number, limit: number): Promise<JournalRecord[]>;
  /** The revision of a topic's last write, or 0. */
  revision(topic: string): Promise<number>;
  /** Tells the topic's subscribers, in order and at best effort. The message may be of any size, and is not kept. */
  publish(topic: string, message: string): void;
  /**
   * Hears what is published, at once if it was in this process. `undefined` means that messages may have been
   * missed, or that another process has written. The function returned unsubscribes.
   */
  subscribe(topic: string, listener: (message: string | undefined) => void): () => void;
  /** A random secret, the same for every process that ever opens this store. */
  secret(): Promise<string>;
}

/**
 * Delivers a conversation's pending entries. It resolves with nothing once none is left of those that it found,
 * or `signal` aborts, and otherwise with the time at which to call it again. If it rejects, it is called again
 * shortly. An entry that is added while it runs needs another call.
 */
export type Drain = (conversation: string, signal: AbortSignal) => Promise<number | Recheck | undefined>;

/** A time at which to call a drain again only in case something has gone wrong. Its timer is a `watch`. */
export interface Recheck {
  readonly recheckAt: number;
}

/** A process's share of the delivering. */
export interface Worker {
  /** Aborts each running drain's signal, and waits for the drains to return. */
  stop(): Promise<void>;
}

/** A limit that all the workers of a store count against. */
export type SharedRate = Pick<Rate, "scope" | "limit" | "perMs" | "burst">;

/** How many of the calls that were asked for may go now, and how long it is until another may. */
export interface Grant {
  readonly granted: number;
  readonly waitMs: number;
}

/** Where replies and history are kept. It holds no delivery logic, and opens itself on first use. */
export interface Store {
  readonly entries: Entries;
  readonly files: Files;
  readonly journal: Journal;
  /**
   * Calls `drain` for each conversation on these channels that has, or comes to have, pending entries.
   * Among all the processes that share the store, a conversation has one drain at a time.
   * `clock` is the one by which `drain` tells the time. `onError` logs what goes wrong in the store's own background work.
   * With `takesOthers` it also drains every channel that no live worker has named, at no cost for an idle one.
   */
  work(
    channels: readonly string[],
    drain: Drain,
    clock: Clock,
    onError: (what: string, error: unknown) => void,
    takesOthers?: boolean,
  ): Promise<Worker>;
  /** Has each of a channel's resting conversations drained now, by whichever process has it. */
  wake(channel: string): Promise<void>;
  /** Removes every entry of a recipient, pending or not, with its files and its key. */
  erase(channel: string, to: string): Promise<void>;
  /**
   * Sees that what has been removed or overwritten is gone from the disk too, as far as the database allows.
   * Unless `atAnyCost`, it may leave out a step that would hold up deliveries for long.
   */
  scrub?(atAnyCost: boolean): Promise<void>;
  /** Counts up to `wanted` calls against a rate that all workers share. */
  takeSlots?(key: string, rate: SharedRate, wanted: number): Promise<Grant>;
  /** What an operator should know of how the store is set up, as sentences. */
  diagnose?(): Promise<string[]>;
  /**
   * Removes ended entries whose `keepUntil` is before `now`, with their files. An entry that has no `keepUntil`
   * goes if it was last changed before `before`, as does a file of that age that has no owner.
   */
  prune(before: number, now: number): Promise<void>;
  close(): Promise<void>;
}

/** The outbox holds as many pending replies as it may. */
export class QueueFullError extends Error {
  override readonly name = "QueueFullError";

  constructor(maxPending: number) {
    super(
      `The outbox is full: ${maxPending} replies are pending on this channel. Try again later, or raise outbox.maxPending.`,
    );
  }
}
