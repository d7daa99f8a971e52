import { type Drain, LocalWorker, type Worker } from "replywire/store";
import type { Clock } from "replywire";
import type { Connection } from "./connection.js";
import type { Database } from "./database.js";
import { POLL_MS } from "./poll.js";
import { SenderLock } from "./sender-lock.js";

/** How many waiting conversations are taken into memory at a time. */
const PAGE = 500;
const ADD_WAKEUPS = "INSERT INTO wakeups (channel, conversation, urgent)";
const KEEP_URGENT = "ON CONFLICT (conversation) DO UPDATE SET urgent = 1 WHERE excluded.urgent > urgent";
const WAKEUPS = "SELECT seq FROM wakeups WHERE channel = $1 AND urgent = $2 ORDER BY seq";

/** The channels that this process sends on, or stands by to. */
export class Senders {
  readonly #database: Database;
  readonly #all = new Set<Sender>();

  constructor(database: Database) {
    this.#database = database;
  }

  async work(channels: readonly string[], drain: Drain, clock: Clock): Promise<Worker> {
    // Opened first, so that a file that is refused gets no lock file.
    void this.#database.connection;
    const senders: Sender[] = [];
    try {
      for (const channel of channels) {
        const sender = new Sender(this.#database, channel, drain, clock);
        senders.push(sender);
        this.#all.add(sender);
      }
      await Promise.all(senders.map((sender) => sender.poll()));
    } catch (error) {
      await this.#stop(senders);
      throw error;
    }
    return { stop: () => this.#stop(senders) };
  }

  /** Called within the transaction that gives a conversation something to do. */
  wake(db: Connection, channel: string, conversation: string, urgent: boolean): void {
    for (const sender of this.#all)
      if (sender.channel === channel && sender.offer(conversation, urgent)) return;
    db.run(`${ADD_WAKEUPS} VALUES ($1, $2, $3) ${KEEP_URGENT}`, [channel, conversation, Number(urgent)]);
  }

  close(): Promise<void> {
    return this.#stop([...this.#all]);
  }

  async #stop(senders: readonly Sender[]): Promise<void> {
    await Promise.all(senders.filter((sender) => this.#all.delete(sender)).map((sender) => sender.stop()));
  }
}

/** Sends on one channel from when it gets the channel's lock. */
class Sender {
  readonly channel: string;
  readonly #database: Database;
  readonly #lock: SenderLock;
  readonly #worker: LocalWorker;
  readonly #timer: NodeJS.Timeout;
  #state: "standby" | "locked" | "sending" | "stopped" = "standby";
  /** The table of wake-ups holds conversations that have waited longer than any new one. */
  #isBehind = false;
  #polling: Promise<void> | undefined;

  constructor(database: Database, channel: string, drain: Drain, clock: Clock) {
    this.channel = channel;
    this.#database = database;
    this.#lock = new SenderLock(database.path, channel);
    this.#worker = new LocalWorker(drain, clock, () => void (this.#isBehind && this.#pollInBackground()));
    this.#timer = setInterval(() => this.#pollInBackground(), POLL_MS).unref();
  }

  /** Takes a conversation straight into memory, if this is the sender and it is urgent or there is room. */
  offer(conversation: string, urgent: boolean): boolean {
    if (this.#state !== "sending") return false;
    if (!urgent && !this.#worker.has(conversation) && (this.#isBehind ||= this.#worker.waiting >= PAGE))
      return false;
    // By then the transaction has ended. If it failed, the drain finds nothing new.
    queueMicrotask(() => this.#worker.wake(conversation, urgent));
    return true;
  }

  /** Takes the lock if it has come free, and then the conversations that are waiting. */
  poll(): Promise<void> {
    return (this.#polling ??= this.#takeWork().finally(() => (this.#polling = undefined)));
  }

  async stop(): Promise<void> {
    this.#state = "stopped";
    clearInterval(this.#timer);
    await Promise.all([this.#worker.stop(), this.#polling?.catch(() => {})]);
    this.#lock.close();
  }

  /** Whatever fails is tried again by the next poll. */
  #pollInBackground(): void {
    this.poll().catch((error: unknown) => this.#database.errors.report("polling the store for work", error));
  }

  async #takeWork(): Promise<void> {
    const { channel } = this;
    const database = this.#database;
    if (this.#state === "standby" && this.#lock.take()) this.#state = "locked";
    if (this.#state === "locked") {
      // What the last sender had in memory went with it.
      await database.write(
        `${ADD_WAKEUPS} SELECT channel, conversation, max(urgent IS 1) FROM entries INDEXED BY entries_pending
         WHERE status = 'pending' AND channel = $1 GROUP BY conversation ${KEEP_URGENT}`,
        [channel],
      );
      if (this.#state === "locked") this.#state = "sending";
    }
    while (this.#state === "sending") {
      if (this.#hasWakeups(true)) await this.#takeWakeups(true);
      else if (this.#worker.waiting < PAGE && (this.#isBehind = this.#hasWakeups(false)))
        await this.#takeWakeups(false);
      else return;
    }
  }

  #hasWakeups(urgent: boolean): boolean {
    return (
      this.#database.connection.value(`${WAKEUPS} LIMIT 1`, [this.channel, Number(urgent)]) !== undefined
    );
  }

  async #takeWakeups(urgent: boolean): Promise<void> {
    const taken = await this.#database.commit((db) =>
      db.all<[string]>(`DELETE FROM wakeups WHERE seq IN (${WAKEUPS} LIMIT ${PAGE}) RETURNING conversation`, [
        this.channel,
        Number(urgent),
      ]),
    );
    for (const [conversation] of taken) this.#worker.wake(conversation, urgent);
  }
}
