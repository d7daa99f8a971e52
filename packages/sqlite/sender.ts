import type { Clock } from "replywire";
import { type Drain, LocalWorkers } from "replywire/store";
import type { Connection } from "./connection.js";
import type { Database } from "./database.js";
import { POLL_MS } from "./poll.js";
import { type Roster, Territory } from "./roster.js";
import { addWakeupsIn, channelsWithWakeups, takeWakeups } from "./wakeups.js";

/** About how many conversations one commit takes into memory. */
const PAGE = 1000;

type Wakeup = [channel: string, conversation: string, urgent: boolean];

/** One worker. It sends on the channels that the roster gives it, with one lock and one timer for all of them. */
export class Sender {
  readonly #database: Database;
  readonly #roster: Roster;
  readonly #workers: LocalWorkers;
  readonly #timer: NodeJS.Timeout;
  /** Channels whose table of wake-ups holds conversations that have waited longer than any new one. */
  readonly #behind = new Set<string>();
  /** Channels to take wake-ups from, in turn. */
  readonly #due = new Set<string>();
  #territory = new Territory();
  #rosterRead: string | undefined;
  #lastMember = 0;
  #dataVersion: number | undefined;
  #yielding: Promise<unknown> = Promise.resolve();
  #polling: Promise<void> | undefined;
  #isStopped = false;

  constructor(database: Database, roster: Roster, drain: Drain, clock: Clock) {
    this.#database = database;
    this.#roster = roster;
    this.#workers = new LocalWorkers(drain, clock, (channel) => {
      if (!this.#behind.has(channel)) return;
      this.#due.add(channel);
      this.#pollInBackground();
    });
    this.#timer = setInterval(() => this.#pollInBackground(), POLL_MS).unref();
  }

  /** Takes a conversation straight into memory, if its channel is this worker's and it is urgent or there is room. */
  offer(channel: string, conversation: string, urgent: boolean): boolean {
    if (!this.#territory.has(channel)) return false;
    const isFull = this.#behind.has(channel) || this.#workers.roomOn(channel) === 0;
    // A worker that has arrived since the last poll may name this channel.
    const isInDoubt = !this.#territory.named.has(channel) && this.#roster.hasAnyAfter(this.#lastMember);
    if (isInDoubt || (isFull && !urgent && !this.#workers.has(channel, conversation))) {
      this.#behind.add(channel);
      this.#due.add(channel);
      return false;
    }
    // The drain sends nothing until its first save is committed, which fails if this transaction does.
    this.#workers.wake(channel, conversation, urgent);
    return true;
  }

  /** Takes the channels that have come free, and then the conversations that are waiting. */
  poll(): Promise<void> {
    return (this.#polling ??= this.#takeWork().finally(() => (this.#polling = undefined)));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    await Promise.all([this.#workers.stop(), this.#polling?.catch(() => {})]);
    await this.#yielding;
    this.#roster.leave();
  }

  /** Whatever fails is tried again by the next poll. */
  #pollInBackground(): void {
    if (!this.#isStopped && !this.#polling) this.poll().catch(this.#report);
  }

  readonly #report = (error: unknown): void => {
    this.#rosterRead = this.#dataVersion = undefined;
    this.#database.errors.report("polling the store for work", error);
  };

  async #takeWork(): Promise<void> {
    const database = this.#database;
    await this.#followRoster();
    // It changes when another connection commits.
    const dataVersion = database.connection.value<number>("PRAGMA data_version");
    if (dataVersion !== this.#dataVersion)
      for (const channel of channelsWithWakeups(database.connection))
        if (this.#territory.has(channel)) this.#due.add(channel);
    this.#dataVersion = dataVersion;

    while (this.#due.size > 0 && !this.#isStopped) {
      for (const wakeup of await database.commit((db) => this.#takePage(db))) this.#workers.wake(...wakeup);
      await this.#followRoster();
    }
  }

  #takePage(db: Connection): Wakeup[] {
    const taken: Wakeup[] = [];
    for (const channel of this.#due) {
      if (taken.length >= PAGE) break;
      this.#due.delete(channel);
      this.#behind.delete(channel);
      if (!this.#territory.has(channel)) continue;
      const room = this.#workers.roomOn(channel);
      const [urgent, others] = [takeWakeups(db, channel, true, PAGE), takeWakeups(db, channel, false, room)];
      for (const conversation of urgent) taken.push([channel, conversation, true]);
      for (const conversation of others) taken.push([channel, conversation, false]);
      if (urgent.length === PAGE) this.#due.add(channel);
      if (others.length === room) this.#behind.add(channel);
    }
    return taken;
  }

  async #followRoster(): Promise<void> {
    const read = await this.#roster.read();
    if (read === this.#rosterRead) return;
    const territory = this.#roster.territory(this.#territory);
    const { last } = this.#roster;
    const gained = territory.without(this.#territory);
    if (gained.named.size > 0 || gained.allBut) {
      // A channel that comes back may have drains that are still ending.
      await this.#yielding;
      // What the last sender had in memory went with it.
      await this.#database.commit((db) => addWakeupsIn(db, gained));
      this.#dataVersion = undefined;
    }
    [this.#territory, this.#rosterRead, this.#lastMember] = [territory, read, last];
    const lost = this.#workers.channels.filter((channel) => !territory.has(channel));
    const ending = lost.map((channel) => this.#workers.drop(channel));
    // Not awaited, as a slow call on a channel that is leaving must not hold up the others.
    this.#yielding = Promise.all([this.#yielding, ...ending])
      .then(() => this.#roster.yieldTo(last))
      .catch(this.#report);
  }
}
