import type { Remit } from "../sql/remit.js";
import type { Database } from "./database.js";
import type { WorkerLocks } from "./worker-locks.js";

/** The channels that fall to one worker. */
export class Territory {
  readonly named: ReadonlySet<string>;
  /** If it has all the others too: the channels that are not among those. */
  readonly allBut: ReadonlySet<string> | undefined;

  constructor(named: Iterable<string> = [], allBut?: Iterable<string>) {
    this.named = new Set(named);
    this.allBut = allBut && new Set(allBut);
  }

  has(channel: string): boolean {
    return this.named.has(channel) || this.allBut?.has(channel) === false;
  }

  /** What this has and an earlier one had not. */
  without(earlier: Territory): Territory {
    const candidates = [...this.named, ...(earlier.allBut ?? [])];
    return new Territory(
      candidates.filter((channel) => this.has(channel) && !earlier.has(channel)),
      earlier.allBut ? undefined : this.allBut,
    );
  }
}

interface Member {
  readonly seq: number;
  readonly takesOthers: boolean;
  readonly yieldedTo: number;
}

/**
 * One worker's place among those that share the file. A channel falls to the first that names it, or else to the
 * first that takes others. So a live worker loses a channel only to a newcomer that names it, who waits for that.
 */
export class Roster {
  readonly #database: Database;
  readonly #locks: WorkerLocks;
  readonly #lock: number;
  readonly #seq: number;
  #members: Member[] = [];

  static async join(database: Database, locks: WorkerLocks, remit: Remit): Promise<Roster> {
    // Opened first, so that a file that is refused gets no lock file.
    void database.connection;
    const lock = locks.takeFree();
    try {
      const seq = await database.commit((db) =>
        db.value<number>(
          "REPLACE INTO workers (lock, takes_others, channels) VALUES ($1, $2, $3) RETURNING seq",
          [lock, Number(remit.takesOthers), JSON.stringify(remit.channels)],
        ),
      );
      return new Roster(database, locks, lock, seq!);
    } catch (error) {
      locks.release(lock);
      throw error;
    }
  }

  private constructor(database: Database, locks: WorkerLocks, lock: number, seq: number) {
    this.#database = database;
    this.#locks = locks;
    this.#lock = lock;
    this.#seq = seq;
  }

  /** Strikes off the dead, and gives a text that changes whenever the roster does. */
  async read(): Promise<string> {
    const rows = this.#database.connection.all<[number, number, number, number]>(
      "SELECT seq, lock, takes_others, yielded_to FROM workers ORDER BY seq",
    );
    const dead = rows.filter(([, lock]) => !this.#locks.isHeld(lock));
    if (dead.length > 0) {
      await Promise.all(
        dead.map(([seq]) => this.#database.write("DELETE FROM workers WHERE seq = $1", [seq])),
      );
      return this.read();
    }
    this.#members = rows.map(([seq, , takes, yieldedTo]) => ({ seq, takesOthers: takes === 1, yieldedTo }));
    return rows.join();
  }

  /** What falls to this worker by the last {@link read}. It keeps the named channels that it has `now`. */
  territory(now: Territory): Territory {
    const namerOf = new Map<string, number>();
    for (const { seq } of this.#members.toReversed()) {
      const named = this.#database.connection.value<string>("SELECT channels FROM workers WHERE seq = $1", [
        seq,
      ]);
      for (const channel of JSON.parse(named ?? "[]") as string[]) namerOf.set(channel, seq);
    }
    const taker = this.#members.find(({ takesOthers }) => takesOthers);
    const mustWait = taker && Math.max(taker.seq, taker.yieldedTo) < this.#seq;
    const named = [...namerOf.keys()].filter((channel) => namerOf.get(channel) === this.#seq);
    return new Territory(mustWait ? now.named : named, taker?.seq === this.#seq ? namerOf.keys() : undefined);
  }

  /** The latest to arrive, by the last {@link read}. */
  get last(): number {
    return this.#members.at(-1)?.seq ?? 0;
  }

  hasAnyAfter(seq: number): boolean {
    return this.#database.connection.value("SELECT 1 FROM workers WHERE seq > $1", [seq]) !== undefined;
  }

  /** Tells the workers up to this one that their channels have been let go of. */
  async yieldTo(seq: number): Promise<void> {
    await this.#database.write(
      "UPDATE workers SET yielded_to = $2 WHERE seq = $1 AND takes_others AND max(seq, yielded_to) < $2",
      [this.#seq, seq],
    );
  }

  /** The next worker to look strikes this one off. */
  leave(): void {
    this.#locks.release(this.#lock);
  }
}
