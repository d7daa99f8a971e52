import { createHash } from "node:crypto";
import type { PgBoss } from "pg-boss";
import type { Database } from "./database.js";
import type { Session } from "./session.js";

/** A conversation, and the channel whose workers deliver it. */
export interface Place {
  readonly channel: string;
  readonly conversation: string;
}

const QUEUE = {
  policy: "key_strict_fifo",
  notify: true,
  heartbeatSeconds: 10,
  // After an outage live workers lose their claims too. This gives them time to notice before another starts.
  retryDelay: 3,
  // A job that ran out of retries or was swept away would leave its conversation stuck.
  retryLimit: 2 ** 30,
  retentionSeconds: 2 ** 30,
  expireInSeconds: 86_400,
  deleteAfterSeconds: 60,
} as const;

/**
 * Jobs say only "look at this conversation", and it has at most one that has yet to look, marked by a row in
 * `wakeups`. A writer locks that row until it commits, and a job deletes it before reading. So either the
 * writer finds no row and adds a job, or the job waits for the writer and sees its entries.
 */
export class Wakeups {
  readonly #database: Database;
  readonly #created = new Set<string>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** Creates the channel's queue if need be, and gives its name. */
  async queueOf(boss: PgBoss, channel: string): Promise<string> {
    const name = `channel-${createHash("sha256").update(channel).digest("hex").slice(0, 16)}`;
    if (!this.#created.has(name)) await boss.createQueue(name, QUEUE);
    this.#created.add(name);
    return name;
  }

  /** Locks the conversations for this transaction, and sees that each has a job. Says whether any was added. */
  async ensure(session: Session, boss: PgBoss, places: readonly Place[], afterMs = 0): Promise<boolean> {
    const channelOf = new Map(places.map(({ channel, conversation }) => [conversation, channel]));
    // Sorted, so that two writers cannot deadlock. `WHERE false` locks a row without returning or rewriting it.
    const added = await session.query<[string]>(
      `INSERT INTO wakeups SELECT unnest($1::text[]) ORDER BY 1
       ON CONFLICT (conversation) DO UPDATE SET conversation = excluded.conversation WHERE false
       RETURNING conversation`,
      [[...channelOf.keys()]],
    );
    for (const channel of new Set(channelOf.values())) {
      const jobs = added
        .filter(([conversation]) => channelOf.get(conversation) === channel)
        .map(([conversation]) => ({
          data: { conversation },
          singletonKey: conversation,
          startAfter: Math.ceil(afterMs / 1000),
        }));
      if (jobs.length > 0) await boss.insert(await this.queueOf(boss, channel), jobs, { db: session.db });
    }
    return added.length > 0;
  }

  /** As {@link ensure}, and a job that was put off becomes due now. */
  async hasten(session: Session, boss: PgBoss, place: Place): Promise<void> {
    if (await this.ensure(session, boss, [place])) return;
    const options = { singletonKey: place.conversation, startAfter: new Date(0), db: session.db };
    await boss.update(await this.queueOf(boss, place.channel), undefined, options);
  }

  /** Called by a job before it reads its conversation. */
  async take(conversation: string): Promise<void> {
    await this.#database.write("DELETE FROM wakeups WHERE conversation = $1", [conversation]);
  }
}
