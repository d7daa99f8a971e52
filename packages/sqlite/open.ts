import { statSync } from "node:fs";
import { migrationsAfter } from "../sql/migrations.js";
import { Connection, createPrivately, IN_MEMORY, isBusy, isDamage } from "./connection.js";
import { APPLICATION_ID, MIGRATIONS } from "./schema.js";

const OPEN_TIMEOUT_MS = 10_000;
/** Checking reads every page, which for a larger file would hold up each start by seconds. */
const MAX_CHECKED_BYTES = 256 * 1024 * 1024;
const SETTINGS = `PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
  PRAGMA journal_size_limit = 16777216`;
const DAMAGED =
  "It is damaged, or is not a database. Restore it from a backup, or move it away to start afresh.";

/** Opens a store's file, creating or migrating it as needed. One that cannot be used is refused untouched. */
export function open(path: string, migrations: readonly string[] = MIGRATIONS): Connection {
  try {
    if (path !== IN_MEMORY) {
      createPrivately(path);
      inspect(path, migrations);
    }
    return connect(path, migrations);
  } catch (error) {
    const reason = isDamage(error) ? DAMAGED : (error as Error).message;
    throw new Error(`The store ${path} cannot be opened. ${reason}`, { cause: error });
  }
}

/** Read-only, since even closing a connection that may write can move the log into the file. */
function inspect(path: string, migrations: readonly string[]): void {
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (statSync(path).size === 1) throw new Error(DAMAGED);
  const db = new Connection(path, OPEN_TIMEOUT_MS, { readOnly: true });
  try {
    migrationsAfter(versionOf(db), migrations);
    if (db.bytes <= MAX_CHECKED_BYTES && db.value("PRAGMA quick_check(1)") !== "ok") throw new Error(DAMAGED);
  } finally {
    db.close();
  }
}

function connect(path: string, migrations: readonly string[]): Connection {
  const db = new Connection(path, OPEN_TIMEOUT_MS);
  try {
    useWal(db);
    db.exec(SETTINGS);
    if (versionOf(db) === migrations.length) return db;
    db.transaction(() => {
      // Read again under the lock, as another process may have got there first.
      for (const script of migrationsAfter(versionOf(db), migrations)) db.exec(script);
      db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
    });
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** SQLite does not wait for this lock as it does for others, so two first starts can collide. */
function useWal(db: Connection): void {
  for (const deadline = performance.now() + OPEN_TIMEOUT_MS; ;) {
    try {
      // A kill during the switch would otherwise leave a journal that `inspect`, being read-only, cannot undo.
      if (db.value("PRAGMA page_count") === 0) db.exec("PRAGMA journal_mode = MEMORY");
      return db.exec("PRAGMA journal_mode = WAL");
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
    }
  }
}

function versionOf(db: Connection): number {
  const [application, version, objects] = db.all<[number, number, number]>(
    "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
  )[0]!;
  if (application === APPLICATION_ID || (application === 0 && version === 0 && objects === 0)) return version;
  throw new Error("It is another program's database. Give replywire a file of its own.");
}
