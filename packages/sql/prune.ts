import type { Sql } from "./sql.js";

/** How many entries one statement removes, so that deliveries get their turn in between. */
const BATCH = 1000;
/** A file is written before its owner, so however short the retention, a young one is not yet an orphan. */
const ORPHAN_AFTER_MS = 3_600_000;

/** Removes ended entries whose time is up, with their plans and files, and old files with no owner. */
export async function prune(sql: Sql, before: number, now: number): Promise<void> {
  const removeEnded = async (condition: string, time: number): Promise<void> => {
    const statement = `DELETE FROM entries WHERE status <> 'pending' AND seq IN (
      SELECT seq FROM entries WHERE status <> 'pending' AND ${condition} LIMIT ${BATCH})`;
    while ((await sql.write(statement, [time])) === BATCH);
  };
  await removeEnded("keep_until < $1", now);
  await removeEnded("keep_until IS NULL AND updated_at < $1", before);
  await sql.write(
    `DELETE FROM files WHERE created_at < $1 AND (size IS NULL OR (
       NOT EXISTS (SELECT 1 FROM entries WHERE entries.id = owner)
       AND NOT EXISTS (SELECT 1 FROM journal WHERE journal.id = owner AND data IS NOT NULL)))`,
    [Math.min(before, Date.now() - ORPHAN_AFTER_MS)],
  );
}
