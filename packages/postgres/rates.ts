import { createHash } from "node:crypto";
import type { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import type { Grant, SharedRate } from "replywire/store";
import type { Database } from "./database.js";
import type { Opened } from "./open.js";

/** Below this, giving up a slice of the rate would cost too much of it. */
const MIN_SLICED_LIMIT = 10;

/** Rates that all workers count against. */
export class Rates {
  readonly #database: Database;
  readonly #limiters = new Map<string, RateLimiterPostgres>();

  constructor(database: Database) {
    this.#database = database;
  }

  take(key: string, rate: SharedRate, wanted: number): Promise<Grant> {
    return this.#database.use(async (opened) => {
      const { points, ms } = windowOf(rate);
      const name = `${points} ${ms}`;
      if (!this.#limiters.has(name)) this.#limiters.set(name, this.#create(opened, points, ms));
      const asked = Math.min(wanted, points);
      // A key holds a recipient's id, which may be longer than the column. Past the limit the count still rises,
      // and the limiter rejects with it.
      const { consumedPoints, msBeforeNext } = await this.#limiters
        .get(name)!
        .consume(createHash("sha256").update(key).digest("base64url"), asked)
        .catch((refusal: Error | RateLimiterRes) =>
          refusal instanceof Error ? Promise.reject(refusal) : refusal,
        );
      const left = points - consumedPoints;
      return {
        granted: Math.max(0, asked + Math.min(0, left)),
        waitMs: left > 0 ? 0 : Math.max(1, msBeforeNext),
      };
    });
  }

  /** Forgets the windows that have ended. */
  async prune(): Promise<void> {
    await this.#database.write("DELETE FROM rates WHERE expire < $1", [Date.now()]);
  }

  #create({ pool, peers }: Opened, points: number, ms: number): RateLimiterPostgres {
    return new peers.RateLimiterPostgres({
      storeClient: pool,
      storeType: "pool",
      schemaName: this.#database.schema,
      tableName: "rates",
      tableCreated: true,
      clearExpiredByTimeout: false,
      points,
      duration: ms / 1000,
    });
  }
}

/**
 * The limiter counts in fixed windows, so workers could spend one window's calls at its end and the next one's
 * at its start. An account's period is therefore cut into slices, of which any period touches at most one more,
 * and a window has half of a burst.
 */
function windowOf({ scope, limit, perMs, burst }: SharedRate): { points: number; ms: number } {
  if (burst !== undefined) {
    const half = Math.max(1, Math.floor(burst / 2));
    return { points: half, ms: Math.ceil((half * perMs) / limit) };
  }
  if (scope !== "account" || limit < MIN_SLICED_LIMIT) return { points: limit, ms: perMs };
  const points = Math.floor(Math.sqrt(limit) / 1.5);
  return { points, ms: Math.ceil(perMs / (Math.floor(limit / points) - 1)) };
}
