import type { Clock } from "replywire";
import { type Drain, LocalWorkers, type Worker } from "replywire/store";
import type { Remit } from "../sql/remit.js";
import type { Database } from "./database.js";
import { Lease, LEASE_MS, type Renewal } from "./lease.js";
import type { Poller, Wakeups } from "./wakeups.js";

/** The longest gap between polls. Work is announced, so they only renew the lease and look for dead workers. */
const POLL_MS = { idle: 5000, busy: 2000, unannounced: 1000, failing: 500 };
/** Drains that end are reported together: after this long, or as soon as there are this many. */
const REPORT_AFTER_MS = 250;
const REPORT_AT = 100;
/** With other workers about, a channel's conversations are taken a few at a time, so that each gets some. */
const FEW = 16;
const MANY = 250;
/** After an outage every lease has run out, and the live workers get this long to renew theirs. */
const GRACE_MS = 4000;

/** Takes conversations from the table of wake-ups, and holds each until it has nothing left to deliver. */
export class PostgresWorker implements Poller {
  readonly #database: Database;
  readonly #wakeups: Wakeups;
  readonly #lease: Lease;
  readonly #workers: LocalWorkers;
  readonly #done = new Set<string>();
  /** Channels that it is handing back, and whether their drains have ended. */
  readonly #leaving = new Map<string, boolean>();
  #endedDrains = 0;
  #roster: string | undefined;
  /** False at first and after a failure, when the table may say that it holds more than it knows of. */
  #isInStep = false;
  #renewedAt = Infinity;
  #graceUntil = 0;
  #timer: NodeJS.Timeout | undefined;
  #pollAt = Infinity;
  #lastPoll: Promise<void> = Promise.resolve();
  #nextPoll: Promise<void> | undefined;
  #stopping: Promise<void> | undefined;
  #hasEnded = false;

  constructor(database: Database, wakeups: Wakeups, remit: Remit, drain: Drain, clock: Clock) {
    this.#database = database;
    this.#wakeups = wakeups;
    this.#lease = new Lease(database, wakeups, remit);
    this.#workers = new LocalWorkers(drain, clock, (channel, conversation) => {
      // A drain that was stopped may have left work behind.
      const isStopped = this.#stopping !== undefined || this.#leaving.has(channel);
      if (!isStopped && !this.#workers.has(channel, conversation)) this.#done.add(conversation);
      this.pollWithin(++this.#endedDrains < REPORT_AT ? REPORT_AFTER_MS : 0);
    });
  }

  async start(): Promise<Worker> {
    await this.#lease.begin();
    this.#isInStep = true;
    this.#wakeups.add(this);
    await this.poll();
    return this;
  }

  pollWithin(ms: number): void {
    if (ms === 0) return void this.poll();
    if (this.#hasEnded || performance.now() + ms >= this.#pollAt) return;
    clearTimeout(this.#timer);
    this.#pollAt = performance.now() + ms;
    this.#timer = setTimeout(() => this.poll(), ms);
  }

  /** Polls run one at a time, and all who ask during one share the next. */
  poll(): Promise<void> {
    return (this.#nextPoll ??= this.#lastPoll =
      this.#lastPoll.then(async () => {
        clearTimeout(this.#timer);
        [this.#nextPoll, this.#pollAt] = [undefined, Infinity];
        if (!this.#hasEnded) this.pollWithin(await this.#exchange().catch(this.#fail));
      }));
  }

  stop(): Promise<void> {
    return (this.#stopping ??= this.#stop());
  }

  async #stop(): Promise<void> {
    // Polls go on meanwhile, as the lease must last for as long as a call is in flight.
    await this.#workers.stop();
    if (this.#done.size > 0) await this.poll();
    this.#hasEnded = true;
    this.#wakeups.workers.delete(this);
    clearTimeout(this.#timer);
    await this.#lastPoll;
    await this.#lease.end().catch(this.#fail);
  }

  readonly #fail = (error: unknown): number => {
    this.#database.report("polling the store for work", error);
    this.#isInStep = false;
    this.#renewedAt = -Infinity;
    this.#roster = undefined;
    return POLL_MS.failing;
  };

  /** Gives the time to the next poll. */
  async #exchange(): Promise<number> {
    if (!this.#isInStep) await this.#lease.begin();
    this.#isInStep = true;
    await this.#handBack();
    const renewal = await this.#renew();
    if (!renewal) {
      // It was taken for dead. A drain that is still running finds at its next save whether another has gone on.
      this.#leave(this.#workers.channels);
      this.#isInStep = false;
      return 0;
    }
    for (const { channel, conversation, urgent } of renewal.taken) {
      this.#done.delete(conversation);
      if (!this.#leaving.has(channel)) this.#workers.wake(channel, conversation, urgent);
    }
    await this.#followRoster(renewal);
    if (renewal.hasMore && !this.#stopping) return 0;
    if (!this.#wakeups.areHeard) return POLL_MS.unannounced;
    return renewal.hasDead || this.#workers.channels.length > 0 ? POLL_MS.busy : POLL_MS.idle;
  }

  #renew(): Promise<Renewal | undefined> {
    const workers = this.#workers;
    const done = [...this.#done];
    this.#done.clear();
    this.#endedDrains = 0;
    const full = workers.channels.filter((channel) => workers.roomOn(channel) === 0);
    const perChannel = Math.min(workers.share, this.#roster === this.#lease.id ? MANY : FEW);
    return this.#lease.renew({ done, full, perChannel: this.#stopping ? 0 : perChannel });
  }

  async #followRoster({ roster, hasDead }: Renewal): Promise<void> {
    const now = performance.now();
    if (now - this.#renewedAt > LEASE_MS - POLL_MS.busy) this.#graceUntil = now + GRACE_MS;
    this.#renewedAt = now;
    if (hasDead && now >= this.#graceUntil) await this.#lease.endDead();
    if (roster !== this.#roster && roster !== this.#lease.id) this.#leave(await this.#lease.lostChannels());
    this.#roster = roster;
  }

  /** Stops the drains of some channels. The poll after that hands their conversations back. */
  #leave(channels: readonly string[]): void {
    for (const channel of channels.filter((other) => !this.#leaving.has(other))) {
      this.#leaving.set(channel, false);
      void this.#workers.drop(channel).then(() => {
        this.#leaving.set(channel, true);
        this.pollWithin(0);
      });
    }
  }

  async #handBack(): Promise<void> {
    const channels = [...this.#leaving].flatMap(([channel, hasEnded]) => (hasEnded ? [channel] : []));
    if (channels.length > 0) await this.#lease.handBack(channels);
    for (const channel of channels) this.#leaving.delete(channel);
  }
}
