import { createHash } from "node:crypto";
import type { JobInsert, PgBoss } from "pg-boss";
import type { Database } from "./database.js";
import type { Session } from "./session.js";

/** A conversation, and the channel whose workers deliver it. */
export interface Place {
  readonly channel: string;
  readonly conversation: string;
  readonly urgent?: boolean;
}

/** The priority of an urgent conversation's job. Others have 0. */
export const URGENT_PRIORITY = 1;
/** How soon a conversation's job runs. It only ever rises. */
const HASTE = { putOff: 0, inTurn: 1, urgent: 2 } as const;

// Sorted, so that two writers cannot deadlock. A row that fails the WHERE is locked, but not rewritten or returned.
// `xmax` is 0 in a row that was inserted.
const MARK = `INSERT INTO wakeups SELECT * FROM unnest($1::text[], $2::int2[]) ORDER BY 1
  ON CONFLICT (conversation) DO UPDATE SET haste = excluded.haste WHERE wakeups.haste < excluded.haste
  RETURNING conversation, xmax = 0`;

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
  readonly #onDue: (channel: string) => void;
  readonly #created = new Set<string>();

  /** `onDue` is told when this process has given a channel a job that is due. */
  constructor(database: Database, onDue: (channel: string) => void) {
    this.#onDue = onDue;
    this.#database = database;
  }

  /** Creates the channel's queue if need be, and gives its name. */
  async queueOf(boss: PgBoss, channel: string): Promise<string> {
    const name = `channel-${createHash("sha256").update(channel).digest("hex").slice(0, 16)}`;
    if (!this.#created.has(name)) await boss.createQueue(name, QUEUE);
    this.#created.add(name);
    return name;
  }

  /**
   * Commits `work` together with a job that is due now for each conversation. They are locked first, which makes
   * the order of a conversation's entries that of their commits.
   */
  async wake<T>(places: readonly Place[], work: (session: Session) => Promise<T>): Promise<T> {
    const result = await this.#database.transaction(async (session, { boss }) => {
      await this.ensure(session, boss, places);
      return work(session);
    });
    // A transaction pooler drops the notification, which this process's own workers can do without.
    for (const channel of new Set(places.map((place) => place.channel))) this.#onDue(channel);
    return result;
  }

  /** Locks the conversations for this transaction, and sees that each has a job that is due within `afterMs`. */
  async ensure(session: Session, boss: PgBoss, places: readonly Place[], afterMs = 0): Promise<void> {
    const placeOf = new Map<string, Place>();
    for (const place of places)
      if (!placeOf.get(place.conversation)?.urgent) placeOf.set(place.conversation, place);
    const hasteOf = ({ urgent }: Place): number =>
      afterMs > 0 ? HASTE.putOff : urgent ? HASTE.urgent : HASTE.inTurn;
    const marked = await session.query<[string, boolean]>(MARK, [
      [...placeOf.keys()],
      [...placeOf.values()].map(hasteOf),
    ]);

    const { db } = session;
    const added = new Map<string, JobInsert[]>();
    for (const [conversation, isNew] of marked) {
      const { channel, urgent } = placeOf.get(conversation)!;
      const queue = await this.queueOf(boss, channel);
      const job = { singletonKey: conversation, priority: urgent ? URGENT_PRIORITY : 0 };
      if (isNew) {
        if (!added.has(queue)) added.set(queue, []);
        added.get(queue)!.push({ ...job, data: { conversation }, startAfter: Math.ceil(afterMs / 1000) });
      } else await boss.update(queue, undefined, { ...job, startAfter: new Date(0), db });
    }
    for (const [queue, jobs] of added) await boss.insert(queue, jobs, { db });
  }

  /** Called by a job before it reads its conversation. */
  async take(conversation: string): Promise<void> {
    await this.#database.write("DELETE FROM wakeups WHERE conversation = $1", [conversation]);
  }
}
