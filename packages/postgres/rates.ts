import { createHash } from "node:crypto";
import type { Grant, SharedRate } from "replywire/store";
import type { Database } from "./database.js";

/** A call leaves a little after its slot was granted, so a period is counted as this much longer. */
const MARGIN = 1.05;
/** A worker that is refused comes back no sooner than this, and then takes several slots at once. */
const MIN_WAIT_MS = 100;
/** A row holds a time for each slot, so a rate with more slots than this is counted as a steady flow. */
const MAX_SLOTS = 1000;

const NOW = "(extract(epoch FROM now())::float8 * 1000)";
/** The slots in use, and how many are new, after granting up to $2 of $3. Each is out $4 ms, and $5 past the last. */
const grant = (earlier: string): string => `SELECT
    used || ARRAY(SELECT greatest(${NOW} + $4, used[cardinality(used)]) + slot * $5::float8
      FROM generate_series(1, granted) AS slot), granted
  FROM (SELECT ARRAY(SELECT at FROM unnest(${earlier}) AS at WHERE at > ${NOW}) AS used) AS kept,
    LATERAL (SELECT greatest(0, least($2::int, $3::int - cardinality(used))) AS granted) AS given`;
const TAKE = `INSERT INTO rates AS rate SELECT $1, * FROM (${grant("'{}'::float8[]")}) AS fresh
  ON CONFLICT (key) DO UPDATE SET (back_at, granted) = (${grant("rate.back_at")})
  RETURNING granted, coalesce(back_at[cardinality(back_at) - $3 + 1] - ${NOW}, 0)`;

/** Rates that all workers count against, by the server's clock. */
export class Rates {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async take(key: string, rate: SharedRate, wanted: number): Promise<Grant> {
    // A key holds a recipient's id, which must not outlast the recipient.
    const digest = createHash("sha256").update(key).digest("base64url");
    const [granted, waitMs] = (
      await this.#database.read<[number, number]>(TAKE, [digest, wanted, ...slotsOf(rate)])
    )[0]!;
    return { granted, waitMs: waitMs && Math.ceil(Math.max(waitMs, Math.min(MIN_WAIT_MS, rate.perMs / 10))) };
  }

  /** Forgets the rates of which no slot is in use. */
  async prune(): Promise<void> {
    await this.#database.write(`DELETE FROM rates WHERE back_at[cardinality(back_at)] < ${NOW}`);
  }
}

/** A window's slots each come back a period after their use. Those of a burst come back one by one. */
function slotsOf({ limit, perMs, burst }: SharedRate): [slots: number, outMs: number, gapMs: number] {
  const periodMs = perMs * MARGIN;
  if (burst !== undefined) return [Math.min(burst, MAX_SLOTS), 0, periodMs / limit];
  if (limit <= MAX_SLOTS) return [limit, periodMs, 0];
  const slots = Math.min(MAX_SLOTS, Math.floor(limit / 10));
  return [slots, 0, periodMs / (limit - slots)];
}
