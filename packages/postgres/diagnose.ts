import { randomUUID } from "node:crypto";
import type { Database } from "./database.js";

const HEARD_WITHIN_MS = 2000;
const NO_NOTIFICATIONS =
  "Notifications do not arrive, as happens behind a transaction pooler. A reply that another process delivers " +
  "waits up to a second, and live web events stay on one worker. Connect directly, or through a session pooler.";

/** Warnings about a connection that works, but not as well as it could. */
export async function diagnose(database: Database): Promise<string[]> {
  return (await hearsNotifications(database)) ? [] : [NO_NOTIFICATIONS];
}

/** A transaction pooler accepts LISTEN, so only sending a notification shows that it drops them. */
function hearsNotifications(database: Database): Promise<boolean> {
  return database.use(async ({ boss, pool }) => {
    const channel = `replywire_${randomUUID()}`;
    let answer!: (isHeard: boolean) => void;
    const heard = new Promise<boolean>((resolve) => (answer = resolve));
    const listener = await boss.getDb().listen!(
      channel,
      () => answer(true),
      () => {},
    );
    let timer: NodeJS.Timeout | undefined;
    try {
      await pool.query("SELECT pg_notify($1, 'probe')", [channel]);
      timer = setTimeout(answer, HEARD_WITHIN_MS, false);
      return await heard;
    } finally {
      clearTimeout(timer);
      await listener.close();
    }
  });
}
