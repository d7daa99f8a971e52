import type { Sql } from "../sql/sql.js";
import { close, open, type Opened } from "./open.js";
import { type Parameter, Session, transaction } from "./session.js";
import { describeError } from "./url.js";

/** The one way to the server. It connects on first use, and no error gets past it with the password inside. */
export class Database implements Sql {
  readonly schema: string;
  readonly #url: string;
  #opening: Promise<Opened> | undefined;
  #isClosed = false;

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
      return await work(opened);
    } catch (error) {
      throw this.#failure("The Postgres store failed.", error);
    }
  }

  read<Row extends unknown[]>(statement: string, parameters?: readonly Parameter[]): Promise<Row[]> {
    return this.use(({ pool }) => new Session(pool, this.schema).query<Row>(statement, parameters));
  }

  write(statement: string, parameters?: readonly Parameter[]): Promise<unknown> {
    return this.read(statement, parameters);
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
