import { createHash } from "node:crypto";
import type { RateLimiterPostgres } from "rate-limiter-flexible";
import type { SharedRate } from "replywire/store";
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

  take(key: string, rate: SharedRate): Promise<number> {
    return this.#database.use(async (opened) => {
      const name = `${rate.scope} ${rate.limit} ${rate.perMs}`;
      if (!this.#limiters.has(name)) this.#limiters.set(name, this.#create(opened, rate));
      const limiter = this.#limiters.get(name)!;
      try {
        // A key holds a recipient's id, which may be longer than the column.
        await limiter.consume(createHash("sha256").update(key).digest("base64url"));
        return 0;
      } catch (refusal) {
        if (refusal instanceof Error) throw refusal;
        return Math.max(1, (refusal as { msBeforeNext: number }).msBeforeNext);
      }
    });
  }

  /** Forgets the windows that have ended. */
  async prune(): Promise<void> {
    await this.#database.write("DELETE FROM rates WHERE expire < $1", [Date.now()]);
  }

  #create({ pool, peers }: Opened, rate: SharedRate): RateLimiterPostgres {
    const { points, ms } = windowOf(rate);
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
 * at its start. An account's period is therefore cut into slices, of which any period touches at most one more.
 */
function windowOf({ scope, limit, perMs }: SharedRate): { points: number; ms: number } {
  if (scope !== "account" || limit < MIN_SLICED_LIMIT) return { points: limit, ms: perMs };
  const points = Math.floor(Math.sqrt(limit) / 1.5);
  return { points, ms: Math.ceil(perMs / (Math.floor(limit / points) - 1)) };
}
