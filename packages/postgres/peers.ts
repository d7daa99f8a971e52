import type pg from "pg";
import type { PgBoss } from "pg-boss";
import type { RateLimiterPostgres } from "rate-limiter-flexible";

/** What the store uses of its optional packages. */
export interface Peers {
  readonly pg: typeof pg;
  readonly PgBoss: typeof PgBoss;
  readonly RateLimiterPostgres: typeof RateLimiterPostgres;
}

/** Rejects with the install command. A bundler lets an import be missing only if it is awaited within a `try`. */
export async function loadPeers(): Promise<Peers> {
  try {
    return {
      pg: (await import("pg")).default,
      PgBoss: (await import("pg-boss")).PgBoss,
      RateLimiterPostgres: (await import("rate-limiter-flexible")).default.RateLimiterPostgres,
    };
  } catch (error) {
    throw new Error(
      `A package that it needs could not be loaded (${(error as Error).message.split("\n")[0]}). ` +
        "Run: npm install pg pg-boss rate-limiter-flexible",
      { cause: error },
    );
  }
}
