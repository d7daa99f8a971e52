import { randomUUID } from "node:crypto";
import type { Worker } from "replywire/store";
import type { Database } from "./database.js";
import type { Listener } from "./listener.js";
import type { Parameter } from "./session.js";

/** A worker of this process. */
export interface Poller extends Worker {
  /** Looks for work within this time. */
  pollWithin(ms: number): void;
  /** Looks for work now, and hands back what is done. It never rejects. */
  poll(): Promise<void>;
}

/** What somebody waits for is best delivered by their own process, which need not poll for its end. */
const HEAD_START_MS = 10;

/**
 * Steps of a statement that wake the conversation of each of some rows, and tell the other processes. They take the
 * parameters from `$first` on, which {@link Wakeups.run} adds. A wake-up stays locked until the commit, and a worker
 * locks it before reading. So the worker either sees the entries, or finds the conversation woken again. Every
 * statement locks wake-ups in sorted order, so that none deadlocks.
 */
export function wake(rows: string, first: number): string {
  return `woken AS (
    INSERT INTO wakeups AS old (conversation, channel, urgent)
    SELECT conversation, min(channel), coalesce(max(urgent), 0) FROM ${rows} GROUP BY conversation ORDER BY conversation
    ON CONFLICT (conversation) DO UPDATE SET is_woken = true, urgent = greatest(old.urgent, excluded.urgent)
    WHERE NOT old.is_woken OR old.urgent < excluded.urgent RETURNING 1
  ), told AS (SELECT pg_notify($${first}, $${first + 1}) FROM (SELECT FROM woken HAVING count(*) > 0) AS any_woken)`;
}

/** A condition that holds once {@link wake} has run. It makes the order of a conversation's entries that of their commits. */
export const ONCE_WOKEN = "(SELECT count(*) FROM told) >= 0";

/** Tells the workers, of this process and of others, that there is something to do. */
export class Wakeups {
  readonly workers = new Set<Poller>();
  readonly #database: Database;
  readonly #listener: Listener;
  readonly #channel: string;
  readonly #origin = randomUUID();
  #isListening = false;

  constructor(database: Database, listener: Listener) {
    this.#database = database;
    this.#listener = listener;
    this.#channel = `replywire_wake_${database.schema}`;
  }

  /** Whether a worker learns of other processes' writes without polling. */
  get areHeard(): boolean {
    return this.#listener.hears;
  }

  add(worker: Poller): void {
    this.workers.add(worker);
    if (this.#isListening) return;
    this.#isListening = true;
    this.#listener.listen({
      channel: async () => this.#channel,
      onNotification: (payload) => {
        if (!payload.startsWith(this.#origin)) this.#tellOwn(payload.endsWith("!") ? HEAD_START_MS : 0);
      },
      onConnected: () => this.#tellOwn(0),
    });
  }

  /** Runs a statement whose last two parameters, added here, are the arguments of its `pg_notify`. */
  async run<Row extends unknown[]>(
    statement: string,
    given: readonly Parameter[],
    isUrgent = false,
  ): Promise<Row[]> {
    const payload = this.#origin + (isUrgent && this.workers.size > 0 ? "!" : "");
    const rows = await this.#database.read<Row>(statement, [...given, this.#channel, payload]);
    this.#tellOwn(0);
    return rows;
  }

  /** Runs a statement that changes what falls to whom, and tells every worker. */
  async announce(change: string, given: readonly Parameter[]): Promise<void> {
    await this.run(
      `WITH changed AS (${change}) SELECT pg_notify($${given.length + 1}, $${given.length + 2})`,
      given,
    );
  }

  /** Has each conversation of a channel that a worker holds drained again. */
  wakeChannel(channel: string): Promise<void> {
    return this.#database.persist(() =>
      this.announce(updateWakeups("is_woken = true", "worker IS NOT NULL AND channel = $1"), [channel]),
    );
  }

  #tellOwn(withinMs: number): void {
    for (const worker of this.workers) worker.pollWithin(withinMs);
  }
}

/** A statement that changes some wake-ups, having locked them in order. */
export function updateWakeups(assignments: string, condition: string): string {
  return `UPDATE wakeups SET ${assignments} WHERE conversation = ANY (ARRAY(
    SELECT conversation FROM wakeups WHERE ${condition} ORDER BY conversation FOR UPDATE))`;
}
