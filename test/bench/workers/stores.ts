import type { Store } from "replywire";

/** The store at a `postgres:` URL or in a SQLite file. */
export async function storeAt(location: string): Promise<Store> {
  return location.startsWith("postgres:")
    ? (await import("replywire/postgres")).postgres(location)
    : (await import("replywire/sqlite")).sqlite(location);
}
