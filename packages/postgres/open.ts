import type { Pool } from "pg";
import type { PgBoss } from "pg-boss";
import { loadPeer } from "replywire/schemas";
import { migrationsAfter } from "../sql/migrations.js";
import { MIGRATIONS } from "./schema.js";
import { type Session, transaction } from "./session.js";

/** An open database. */
export interface Opened {
  readonly pool: Pool;
  readonly boss: PgBoss;
}

const ignore = (): void => {};

/** Connects, and creates or migrates the schema. One from a newer version is refused untouched. */
export async function open(url: string, schema: string, migrations = MIGRATIONS): Promise<Opened> {
  const [{ default: pg }, { PgBoss }] = await Promise.all([
    loadPeer("pg", () => import("pg")),
    loadPeer("pg-boss", () => import("pg-boss")),
  ]);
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
    .on("error", ignore)
    .on("connect", (client) => client.on("error", ignore));
  const boss = new PgBoss({
    ...connection,
    schema: `${schema}_jobs`,
    useListenNotify: true,
    schedule: false,
    // These two decide how soon after its heartbeat stops a killed worker's conversations move on.
    superviseIntervalSeconds: 2,
    monitorIntervalSeconds: 2,
    maintenanceIntervalSeconds: 60,
    openTelemetry: { enabled: false },
  }).on("error", ignore);

  try {
    await transaction(pool, schema, (session) => migrate(session, schema, migrations));
    await boss.start();
    return { pool, boss };
  } catch (error) {
    await close({ pool, boss });
    throw error;
  }
}

export async function close({ pool, boss }: Opened): Promise<void> {
  await Promise.allSettled([boss.stop(), pool.end()]);
}

async function migrate(session: Session, schema: string, migrations: readonly string[]): Promise<void> {
  await session.script(`SELECT pg_advisory_xact_lock(hashtext('replywire ${schema}'))`);
  const tables = await session.query("SELECT 1 FROM pg_tables WHERE schemaname = $1 AND tablename = 'meta'", [
    schema,
  ]);
  const [row] = tables.length > 0 ? await session.query<[number]>("SELECT version FROM meta") : [];
  const scripts = migrationsAfter(row?.[0] ?? 0, migrations);
  if (scripts.length === 0) return;
  await session.script(`CREATE SCHEMA IF NOT EXISTS "${schema}"; SET LOCAL search_path = "${schema}"`);
  for (const script of scripts) await session.script(script);
  await session.query("UPDATE meta SET version = $1", [migrations.length]);
}
