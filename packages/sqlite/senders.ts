import type { Clock } from "replywire";
import type { Drain, Worker } from "replywire/store";
import type { Remit } from "../sql/remit.js";
import type { Connection } from "./connection.js";
import type { Database } from "./database.js";
import { Roster } from "./roster.js";
import { Sender } from "./sender.js";
import { addWakeup } from "./wakeups.js";
import { WorkerLocks } from "./worker-locks.js";

/** The workers of this process. */
export class Senders {
  readonly #database: Database;
  readonly #locks: WorkerLocks;
  readonly #all = new Set<Sender>();

  constructor(database: Database) {
    this.#database = database;
    this.#locks = new WorkerLocks(database.path);
  }

  async work(remit: Remit, drain: Drain, clock: Clock): Promise<Worker> {
    const roster = await Roster.join(this.#database, this.#locks, remit);
    const sender = new Sender(this.#database, roster, drain, clock);
    this.#all.add(sender);
    try {
      await sender.poll();
    } catch (error) {
      await this.#stop(sender);
      throw error;
    }
    return { stop: () => this.#stop(sender) };
  }

  /** Called within the transaction that gives a conversation something to do. */
  wake(db: Connection, channel: string, conversation: string, urgent: boolean): void {
    for (const sender of this.#all) if (sender.offer(channel, conversation, urgent)) return;
    addWakeup(db, channel, conversation, urgent);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#all].map((sender) => this.#stop(sender)));
    this.#locks.close();
  }

  async #stop(sender: Sender): Promise<void> {
    if (this.#all.delete(sender)) await sender.stop();
  }
}
