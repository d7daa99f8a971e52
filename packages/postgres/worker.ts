import type { Job, PgBoss } from "pg-boss";
import type { Clock } from "replywire";
import type { Drain, Worker } from "replywire/store";
import type { Database } from "./database.js";
import { type Place, URGENT_PRIORITY, type Wakeups } from "./wakeups.js";

type Wakeup = Job<{ conversation: string }>;

/** The most conversations of one channel that a process has in hand, not counting urgent ones. */
const MAX_DRAINS = 500;
const RETRY_MS = 1000;
/** Polling finds only what no notification announces: jobs that were put off, or taken from a dead worker. */
const FETCHING = {
  batchSize: 16,
  pollingIntervalSeconds: 0.5,
  notifyPollingIntervalSeconds: 1,
  heartbeatRefreshSeconds: 2,
};

/** What a {@link ChannelWorker} works with. */
export interface WorkerParts {
  readonly database: Database;
  readonly wakeups: Wakeups;
  readonly boss: PgBoss;
  readonly channel: string;
  readonly queue: string;
  readonly drain: Drain;
  readonly clock: Clock;
}

/**
 * Runs the drains that pg-boss hands this process for one channel. A pg-boss worker fetches nothing more until
 * its slowest job ends, and a fixed set of them would all query on every notification. So there is one at a
 * time, which is replaced as soon as it has jobs.
 */
export class ChannelWorker implements Worker {
  readonly #parts: WorkerParts;
  readonly #batches = new Set<Promise<unknown>>();
  readonly #drains = new Set<AbortController>();
  readonly #reminders = new Map<string, () => void>();
  #fetcher: Promise<string> | undefined;
  #fetchesOnlyUrgent = false;
  #isStopped = false;

  constructor(parts: WorkerParts) {
    this.#parts = parts;
  }

  /** Says that a channel has a job that is due. */
  notify(channel: string): void {
    if (channel === this.#parts.channel) void this.#track([this.fetch()]);
  }

  /** Sees that a pg-boss worker is fetching what there is room for, and has it look now. */
  async fetch(): Promise<void> {
    const { boss, queue } = this.#parts;
    if (this.#isStopped) return;
    const isFull = this.#drains.size >= MAX_DRAINS;
    if (this.#fetcher && this.#fetchesOnlyUrgent === isFull) return boss.notifyWorker(await this.#fetcher);
    // It may be in the middle of a fetch, whose jobs `stop` must wait for.
    if (this.#fetcher) void this.#track([this.#retireFetcher(true)]);
    this.#fetchesOnlyUrgent = isFull;
    const options = isFull ? { ...FETCHING, minPriority: URGENT_PRIORITY } : FETCHING;
    await (this.#fetcher = boss.work(queue, options, (jobs: Wakeup[]) => this.#handle(jobs)));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const drain of this.#drains) drain.abort();
    for (const cancel of this.#reminders.values()) cancel();
    await this.#retireFetcher(true);
    await Promise.all(this.#batches);
  }

  async #retireFetcher(wait: boolean): Promise<void> {
    const fetcher = this.#fetcher;
    this.#fetcher = undefined;
    if (fetcher) await this.#parts.boss.offWork(this.#parts.queue, { id: await fetcher, wait });
  }

  /** Has `stop` wait for these tasks, and reports those that fail. Says whether all went well. */
  #track(tasks: readonly Promise<unknown>[]): Promise<boolean> {
    const batch = Promise.allSettled(tasks).then((results) => {
      this.#batches.delete(batch);
      const failures = results.filter((result) => result.status === "rejected");
      for (const { reason } of failures) this.#parts.database.report("handling the store's wake-ups", reason);
      return failures.length === 0;
    });
    this.#batches.add(batch);
    return batch;
  }

  async #handle(jobs: readonly Wakeup[]): Promise<void> {
    const batch = this.#track(jobs.map((job) => this.#run(job)));
    await this.#track([this.#retireFetcher(false), this.fetch()]);
    // pg-boss then retries the jobs that are not complete.
    if (!(await batch)) throw new Error("A conversation was not handed back.");
  }

  async #run(job: Wakeup): Promise<void> {
    const { database, wakeups, boss, channel, queue, drain, clock } = this.#parts;
    const { conversation } = job.data;
    const place = { channel, conversation };
    const stopping = new AbortController();
    job.signal.addEventListener("abort", () => stopping.abort(), { once: true });
    if (this.#isStopped) stopping.abort();
    this.#drains.add(stopping);
    this.#forget(conversation);
    try {
      await wakeups.take(conversation);
      const result = await drain(conversation, stopping.signal).catch(() => clock.now() + RETRY_MS);
      const again = typeof result === "object" ? result.recheckAt : result;
      if (again === undefined && !stopping.signal.aborted) await boss.complete(queue, job);
      else {
        const afterMs = again === undefined ? 0 : Math.max(0, again - clock.now());
        // Together, so that the notification of the next job comes when that job is free to run.
        await database.transaction(async (session) => {
          await wakeups.ensure(session, boss, [place], afterMs);
          await boss.complete(queue, job, undefined, { db: session.db });
        });
        if (typeof result === "number" && afterMs > 0 && !this.#isStopped) this.#remind(place, afterMs);
      }
    } finally {
      this.#drains.delete(stopping);
      // Ending a job does not announce the one that waited behind it.
      await this.fetch();
    }
  }

  /** The job that was put off comes due by itself, up to two seconds late. This keeps to the engine's clock. */
  #remind(place: Place, afterMs: number): void {
    const { wakeups, clock } = this.#parts;
    this.#forget(place.conversation);
    const hasten = (): void => {
      this.#reminders.delete(place.conversation);
      void this.#track([wakeups.wake([place], async () => {})]);
    };
    this.#reminders.set(place.conversation, clock.after(afterMs, hasten));
  }

  #forget(conversation: string): void {
    this.#reminders.get(conversation)?.();
    this.#reminders.delete(conversation);
  }
}
