import { setTimeout as sleep } from "node:timers/promises";
import { BackgroundErrors } from "../sql/background-errors.js";
import type { Sql } from "../sql/sql.js";
import { cureFor } from "./cures.js";
import { open, type Opened } from "./open.js";
import { type Parameter, Session, transaction } from "./session.js";
import { describeError } from "./url.js";

/** Long enough for a restart or a failover. */
const RECONNECT_FOR_MS = 10_000;
const RECONNECT_EVERY_MS = 200;

/** The server could not be reached, ended a deadlock, or lost the connection, perhaps after a commit. */
class PassingFailure extends Error {}

/** The one way to the server. It connects on first use, and no error gets past it with the password inside. */
export class Database implements Sql {
  readonly schema: string;
  readonly errors = new BackgroundErrors();
  /** The same database, for statements that are safe to repeat. They ride out a broken connection. */
  readonly persistent: Sql = {
    read: (statement, values) => this.persist(() => this.read(statement, values)),
    write: (statement, values) => this.persist(() => this.write(statement, values)),
  };
  readonly #url: string;
  #opening: Promise<Opened> | undefined;
  #isClosed = false;
  #lostAt: number | undefined;

  constructor(url: string, schema: string) {
    this.#url = url;
    this.schema = schema;
  }

  async use<T>(work: (opened: Opened) => Promise<T>): Promise<T> {
    if (this.#isClosed) throw new Error("The store is closed.");
    const opened = await (this.#opening ??= this.#open());
    try {
      const result = await work(opened);
      this.#lostAt = undefined;
      return result;
    } catch (error) {
      const failure = this.#failure("The Postgres store failed.", error);
      throw isRefusal(error) ? failure : new PassingFailure(failure.message);
    }
  }

  /** Repeats `work` while the server is briefly away. An earlier try may have committed. */
  async persist<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof PassingFailure)) throw error;
        // Timed from the start of the outage, so that writes in a queue do not each wait in turn.
        if (performance.now() - (this.#lostAt ??= performance.now()) > RECONNECT_FOR_MS) throw error;
        this.report("reconnecting to the store", error);
        await sleep(RECONNECT_EVERY_MS);
      }
    }
  }

  read<Row extends unknown[]>(statement: string, parameters?: readonly Parameter[]): Promise<Row[]> {
    return this.use(({ pool }) => new Session(pool, this.schema).query<Row>(statement, parameters));
  }

  write(statement: string, parameters?: readonly Parameter[]): Promise<number> {
    return this.use(({ pool }) => new Session(pool, this.schema).run(statement, parameters));
  }

  transaction<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return this.use(({ pool }) => transaction(pool, this.schema, work));
  }

  async close(): Promise<void> {
    const opening = this.#opening;
    this.#isClosed = true;
    this.#opening = undefined;
    await opening?.then(
      ({ pool }) => pool.end(),
      () => {},
    );
  }

  /** Passes on an error that no caller is waiting for. */
  report(what: string, error: unknown): void {
    this.errors.report(what, new Error(describeError(error, this.#url)));
  }

  async #open(): Promise<Opened> {
    try {
      return await open(this.#url, this.schema, (what, error) => this.report(what, error));
    } catch (error) {
      this.#opening = undefined;
      const cure = cureFor(error, this.schema);
      throw this.#failure("The Postgres store cannot be opened.", error, cure);
    }
  }

  #failure(what: string, error: unknown, cure?: string): Error {
    return new Error(`${what} ${describeError(error, this.#url)}${cure ? `. ${cure}` : ""}`);
  }
}

/** Whether the server answered, with anything but that it is starting, stopping, deadlocked or cut off. */
function isRefusal(error: unknown): boolean {
  const { severity, code = "" } = error as { severity?: string; code?: string };
  return severity !== undefined && !/^(08|40P|57P)/.test(code);
}
