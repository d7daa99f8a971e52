import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "./database.js";
import type { Listener } from "./listener.js";

const LOOK_EVERY_MS = 20;
const HEARD_WITHIN_MS = 2000;
const NO_NOTIFICATIONS =
  "Notifications do not arrive, as happens behind a transaction pooler. A reply that another process delivers " +
  "waits up to a second, and live web events stay on one worker. Connect directly, or through a session pooler.";

/** Warnings about a connection that works, but not as well as it could. */
export async function diagnose(database: Database, listener: Listener): Promise<string[]> {
  // A server that cannot be reached is an error, and no sign of a pooler.
  await database.read("SELECT 1");
  await listener.connect();
  for (let waitedMs = 0; !listener.hears && waitedMs < HEARD_WITHIN_MS; waitedMs += LOOK_EVERY_MS)
    await sleep(LOOK_EVERY_MS);
  return listener.hears ? [] : [NO_NOTIFICATIONS];
}
