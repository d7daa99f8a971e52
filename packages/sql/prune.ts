import type { Sql } from "./sql.js";

/** How many entries one statement looks at, so that deliveries get their turn in between. */
const WINDOW = 1000;
/** A file is written before its owner, so however short the retention, a young one is not yet an orphan. */
const ORPHAN_AFTER_MS = 3_600_000;

/** Removes old settled entries, whose plans and files the schema removes with them, and old files with no owner. */
export async function prune(sql: Sql, before: number): Promise<void> {
  for (let after = 0; ;) {
    const [window] = await sql.read<[number | null, number]>(
      `SELECT max(seq), min(created_at)
       FROM (SELECT seq, created_at FROM entries WHERE seq > $1 ORDER BY seq LIMIT ${WINDOW}) AS next`,
      [after],
    );
    const [last, oldest] = window!;
    if (last === null || oldest >= before) break;
    await sql.write(
      "DELETE FROM entries WHERE seq > $1 AND seq <= $2 AND status <> 'pending' AND updated_at < $3",
      [after, last, before],
    );
    after = last;
  }
  await sql.write(
    `DELETE FROM files WHERE created_at < $1 AND (size IS NULL OR (
       NOT EXISTS (SELECT 1 FROM entries WHERE entries.id = owner)
       AND NOT EXISTS (SELECT 1 FROM journal WHERE journal.id = owner AND data IS NOT NULL)))`,
    [Math.min(before, Date.now() - ORPHAN_AFTER_MS)],
  );
}
