import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import QuickLRU from "quick-lru";
import { fromColumn, toColumn, type Value } from "../sql/sql.js";
import { loadDriver, type NativeDatabase, type NativeStatement } from "./driver.js";

/** The name that SQLite gives a database with no file. */
export const IN_MEMORY = ":memory:";
/** Each length of an `IN` list is a statement of its own. */
const MAX_STATEMENTS = 100;

/** One SQLite connection, with its statements prepared once. Every call is synchronous. */
export class Connection {
  readonly #db: NativeDatabase;
  readonly #statements = new QuickLRU<string, NativeStatement>({ maxSize: MAX_STATEMENTS });

  constructor(path: string, busyTimeoutMs: number, { readOnly = false } = {}) {
    const { DatabaseSync } = loadDriver();
    this.#db = new DatabaseSync(path, { timeout: busyTimeoutMs, readOnly, returnArrays: true });
  }

  /** The size of the database, with what is still in its log. */
  get bytes(): number {
    return this.value<number>("PRAGMA page_count")! * this.value<number>("PRAGMA page_size")!;
  }

  exec(script: string): void {
    this.#db.exec(script);
  }

  /** Gives the number of rows changed. */
  run(statement: string, values: readonly Value[] = []): number {
    return this.#prepared(statement).run(...values.map(toColumn)).changes;
  }

  all<Row extends unknown[]>(statement: string, values: readonly Value[] = []): Row[] {
    const rows = this.#prepared(statement).all(...values.map(toColumn));
    return rows.map((row) => row.map(fromColumn) as Row);
  }

  /** The first column of the first row. */
  value<T>(statement: string, values?: readonly Value[]): T | undefined {
    return this.all<[T]>(statement, values)[0]?.[0];
  }

  /** Runs `work` holding the write lock, and commits all of it or none. */
  transaction<T>(work: () => T): T {
    this.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  rollBack(): void {
    // After a failed disk write SQLite has rolled back by itself.
    if (this.#db.isTransaction) this.exec("ROLLBACK");
  }

  close(): void {
    this.#statements.clear();
    this.#db.close();
  }

  #prepared(text: string): NativeStatement {
    let statement = this.#statements.get(text);
    if (!statement) {
      statement = this.#db.prepare(text.replaceAll("$", "?"));
      this.#statements.set(text, statement);
    }
    return statement;
  }
}

const [BUSY, LOCKED, CORRUPT, NOT_A_DATABASE] = [5, 6, 11, 26];

/** Whether an error says only that another connection holds a lock. */
export function isBusy(error: unknown): boolean {
  return [BUSY, LOCKED].includes(resultCodeOf(error));
}

/** Whether an error says that the file is damaged, or is not a database. */
export function isDamage(error: unknown): boolean {
  return [CORRUPT, NOT_A_DATABASE].includes(resultCodeOf(error));
}

/** The bits above the lowest eight only refine it. */
function resultCodeOf(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

/** Creates an empty file that only this user can read. SQLite gives its side files the same mode. */
export function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Never an existing file: closing any descriptor of one drops this process's locks on it.
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}
