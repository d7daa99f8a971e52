import { BackgroundErrors } from "../sql/background-errors.js";
import type { Sql, Value } from "../sql/sql.js";
import { type Connection, isBusy } from "./connection.js";
import { open } from "./open.js";

/** SQLite waits for a lock with the event loop stopped, so it waits briefly and is asked again. */
const BUSY_TIMEOUT_MS = 20;
export const GIVE_UP_AFTER_MS = 15_000;

interface Write {
  work(db: Connection): unknown;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** A store's file. All the writes of one turn of the event loop share a commit, and so one flush to disk. */
export class Database implements Sql {
  readonly path: string;
  readonly errors = new BackgroundErrors();
  #connection: Connection | undefined;
  #queued: Write[] = [];
  #busySince: number | undefined;
  #isClosed = false;

  constructor(path: string) {
    this.path = path;
  }

  /** Opens the file on first use. */
  get connection(): Connection {
    if (this.#isClosed) throw new Error("The store is closed.");
    if (!this.#connection) {
      this.#connection = open(this.path);
      this.#connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
    return this.#connection;
  }

  async read<Row extends unknown[]>(statement: string, values?: readonly Value[]): Promise<Row[]> {
    return this.connection.all<Row>(statement, values);
  }

  write(statement: string, values?: readonly Value[]): Promise<number> {
    return this.commit((db) => db.run(statement, values));
  }

  /** Runs `work` in the next commit, in the order of the calls. If any work throws, that whole commit fails. */
  commit<T>(work: (db: Connection) => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#queued.push({ work, resolve, reject }) === 1) setImmediate(this.#flush);
    });
  }

  async close(): Promise<void> {
    if (this.#queued.length > 0) await this.commit(() => {}).catch(() => {});
    const connection = this.#connection;
    this.#isClosed = true;
    this.#connection = undefined;
    try {
      // Leaves everything in the one file, unless another process is using it.
      connection?.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The log is as durable as the file, and the next start reads it.
    }
    connection?.close();
  }

  /**
   * A new reply wakes its drain, whose first act is to mark it as in flight. Waiting for the microtasks lets that
   * share the reply's own commit. Nothing else can run meanwhile: no caller has had an answer, and no I/O is read.
   */
  readonly #flush = async (): Promise<void> => {
    const writes = this.#queued;
    const results: unknown[] = [];
    try {
      const db = this.connection;
      const runQueued = (): void => {
        while (results.length < writes.length) results.push(writes[results.length]!.work(db));
      };
      db.exec("BEGIN IMMEDIATE");
      runQueued();
      await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
      runQueued();
      db.exec("COMMIT");
      writes.forEach(({ resolve }, index) => resolve(results[index] as never));
    } catch (error) {
      this.#connection?.rollBack();
      const now = performance.now();
      if (isBusy(error) && now - (this.#busySince ??= now) < GIVE_UP_AFTER_MS) {
        setImmediate(this.#flush);
        return;
      }
      const failure = this.#connection
        ? new Error(`The store ${this.path} could not be written: ${(error as Error).message}.`, {
            cause: error,
          })
        : error;
      for (const { reject } of writes) reject(failure);
    }
    this.#queued = [];
    this.#busySince = undefined;
  };
}
