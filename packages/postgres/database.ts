import { setTimeout as sleep } from "node:timers/promises";
import type { Sql } from "../sql/sql.js";
import { close, open, type Opened } from "./open.js";
import { type Parameter, Session, transaction } from "./session.js";
import { describeError } from "./url.js";

/** Long enough for a restart or a failover. */
const RECONNECT_FOR_MS = 10_000;
const RECONNECT_EVERY_MS = 200;

/** The server could not be reached, or the connection broke, perhaps after a commit. */
class ConnectionLost extends Error {}

/** The one way to the server. It connects on first use, and no error gets past it with the password inside. */
export class Database implements Sql {
  readonly schema: string;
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
    const opened = await (this.#opening ??= open(this.#url, this.schema).catch((error: unknown) => {
      this.#opening = undefined;
      throw this.#failure("The Postgres store cannot be opened.", error);
    }));
    try {
      const result = await work(opened);
      this.#lostAt = undefined;
      return result;
    } catch (error) {
      const failure = this.#failure("The Postgres store failed.", error);
      throw isRefusal(error) ? failure : new ConnectionLost(failure.message);
    }
  }

  /** Repeats `work` while the server is briefly away. `isRepeat` says that an earlier try may have committed. */
  async persist<T>(work: (isRepeat: boolean) => Promise<T>): Promise<T> {
    for (let isRepeat = false; ; isRepeat = true) {
      try {
        return await work(isRepeat);
      } catch (error) {
        if (!(error instanceof ConnectionLost)) throw error;
        // Timed from the start of the outage, so that writes in a queue do not each wait in turn.
        if (performance.now() - (this.#lostAt ??= performance.now()) > RECONNECT_FOR_MS) throw error;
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

  transaction<T>(work: (session: Session, opened: Opened) => Promise<T>): Promise<T> {
    return this.use((opened) => transaction(opened.pool, this.schema, (session) => work(session, opened)));
  }

  async close(): Promise<void> {
    const opening = this.#opening;
    this.#isClosed = true;
    this.#opening = undefined;
    await opening?.then(close, () => {});
  }

  #failure(what: string, error: unknown): Error {
    return new Error(`${what} ${describeError(error, this.#url)}`);
  }
}

/** Whether the server answered, with anything but that it is starting, stopping or has lost the connection. */
function isRefusal(error: unknown): boolean {
  const { severity, code = "" } = error as { severity?: string; code?: string };
  return severity !== undefined && !/^(08|57P)/.test(code);
}
