import { postgres } from "replywire/postgres";
import { sqlite } from "replywire/sqlite";
import type { Store } from "replywire/store";

/** The store at a Postgres URL or a file's path. */
export function openStore(location: string): Store {
  return location.startsWith("postgres://") ? postgres(location) : sqlite(location);
}
