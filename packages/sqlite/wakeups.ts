import { toColumn } from "../sql/sql.js";
import type { Connection } from "./connection.js";
import type { Territory } from "./roster.js";

const ADD = "INSERT INTO wakeups (channel, conversation, urgent)";
const KEEP_URGENT = "ON CONFLICT (conversation) DO UPDATE SET urgent = 1 WHERE excluded.urgent > urgent";

/** Notes that a conversation has something to do, for whichever worker has its channel. */
export function addWakeup(db: Connection, channel: string, conversation: string, urgent: boolean): void {
  db.run(`${ADD} VALUES ($1, $2, $3) ${KEEP_URGENT}`, [channel, conversation, Number(urgent)]);
}

/** Notes every conversation of a territory that has pending entries. */
export function addWakeupsIn(db: Connection, { named, allBut }: Territory): void {
  const list = (channels: Iterable<string>): string => JSON.stringify([...channels].map(toColumn));
  db.run(
    `${ADD} SELECT channel, conversation, max(urgent IS 1) FROM entries INDEXED BY entries_pending
     WHERE status = 'pending' AND (channel IN (SELECT value FROM json_each($1))
       OR $2 IS NOT NULL AND channel NOT IN (SELECT value FROM json_each($2)))
     GROUP BY conversation ${KEEP_URGENT}`,
    [list(named), allBut ? list(allBut) : null],
  );
}

/** The channels that have wake-ups. It steps from each to the next, and so reads no backlog. */
export function channelsWithWakeups(db: Connection): string[] {
  return db
    .all<[string]>(
      `WITH RECURSIVE found (channel) AS (
         SELECT min(channel) FROM wakeups UNION ALL
         SELECT (SELECT min(channel) FROM wakeups WHERE channel > found.channel) FROM found WHERE channel IS NOT NULL
       ) SELECT channel FROM found WHERE channel IS NOT NULL`,
    )
    .flat();
}

/** Removes a channel's oldest wake-ups of one urgency, and gives their conversations. */
export function takeWakeups(db: Connection, channel: string, urgent: boolean, limit: number): string[] {
  return db
    .all<[string]>(
      `DELETE FROM wakeups WHERE seq IN (
         SELECT seq FROM wakeups WHERE channel = $1 AND urgent = $2 ORDER BY seq LIMIT $3 + 0) RETURNING conversation`,
      [channel, Number(urgent), limit],
    )
    .flat();
}
