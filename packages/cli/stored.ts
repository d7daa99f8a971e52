import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "replywire";
import { type ConfigSource, locateDatabase } from "replywire/config";
import { type CommonFlags, DEFAULT_DB } from "./options.js";

export interface StoreFlags extends CommonFlags {
  readonly db?: string;
}

/** The store that `--db` names, or else the config's, or else the usual file. */
export function storeOf({ data }: ConfigSource, db: string | undefined): unknown {
  return db === undefined && data.store !== undefined
    ? data.store
    : { use: "sqlite", path: resolve(db ?? DEFAULT_DB) };
}

/** A deployment with its store alone, so that no channel's secret is needed. */
export function existingStore(deployment: ConfigSource, { db }: StoreFlags): ConfigSource {
  const source = { ...deployment, data: { outbox: deployment.data.outbox, store: storeOf(deployment, db) } };
  const database = locateDatabase(source);
  // Opening it would create it, and an empty outbox would then pass for the one that was meant.
  if (database && !existsSync(database))
    throw new UsageError(`There is no database at ${database}. Name yours with --db or --config.`);
  return source;
}
