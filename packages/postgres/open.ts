import type { Client, Pool } from "pg";
import { migrationsAfter } from "../sql/migrations.js";
import { loadDriver } from "./driver.js";
import { MIGRATIONS } from "./schema.js";
import { type Session, transaction } from "./session.js";

/** An open database. */
export interface Opened {
  readonly pool: Pool;
  /** A connection outside the pool, not yet made. */
  newClient(): Client;
}

/**
 * Connects, and creates or migrates the schema. One from a newer version is refused untouched.
 * `onError` hears of the errors that belong to no call.
 */
export async function open(
  url: string,
  schema: string,
  onError: (what: string, error: unknown) => void,
  migrations = MIGRATIONS,
): Promise<Opened> {
  const pg = await loadDriver();
  const connection = {
    connectionString: url,
    application_name: "replywire",
    max: 5,
    connectionTimeoutMillis: 10_000,
    // A server that vanishes without closing its sockets would otherwise be waited on for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // A broken connection fails whichever statement is using it. Unheard, the event would also end the process.
  const pool = new pg.Pool({ ...connection, types, query_timeout: 60_000 })
    .on("error", (error) => onError("keeping a connection to the store", error))
    .on("connect", (client) => client.on("error", () => {}));

  try {
    await transaction(pool, schema, (session) => migrate(session, schema, migrations));
    return { pool, newClient: () => new pg.Client(connection) };
  } catch (error) {
    await pool.end();
    throw error;
  }
}

/** IF NOT EXISTS would need the right to create a schema even where there is one already. */
async function createSchema(session: Session, name: string): Promise<void> {
  const found = await session.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [name]);
  if (found.length === 0) await session.script(`CREATE SCHEMA "${name}"`);
}

async function migrate(session: Session, schema: string, migrations: readonly string[]): Promise<void> {
  await session.script(`SELECT pg_advisory_xact_lock(hashtext('replywire ${schema}'))`);
  await createSchema(session, schema);
  const tables = await session.query("SELECT 1 FROM pg_tables WHERE schemaname = $1 AND tablename = 'meta'", [
    schema,
  ]);
  const [row] = tables.length > 0 ? await session.query<[number]>("SELECT version FROM meta") : [];
  const scripts = migrationsAfter(row?.[0] ?? 0, migrations);
  if (scripts.length === 0) return;
  await session.script(`SET LOCAL search_path = "${schema}"`);
  for (const script of scripts) await session.script(script);
  await session.query("UPDATE meta SET version = $1", [migrations.length]);
}
