import type { Pool, PoolClient, QueryArrayResult } from "pg";
import { fromColumn, toColumn, type Value } from "../sql/sql.js";
import { qualify } from "./schema.js";

const SCRIPT_TIMEOUT_MS = 3_600_000;

/** A value, or a column of values for `unnest`. */
export type Parameter = Value | readonly Value[];

/** Runs statements on the store's schema, through the pool or within one transaction. */
export class Session {
  readonly #client: Pool | PoolClient;
  readonly #schema: string;

  constructor(client: Pool | PoolClient, schema: string) {
    this.#client = client;
    this.#schema = schema;
  }

  async query<Row extends unknown[]>(statement: string, parameters?: readonly Parameter[]): Promise<Row[]> {
    const { rows } = await this.#execute(statement, parameters);
    return rows.map((row) => row.map(fromColumn) as Row);
  }

  /** Gives the number of rows changed. */
  async run(statement: string, parameters?: readonly Parameter[]): Promise<number> {
    return (await this.#execute(statement, parameters)).rowCount ?? 0;
  }

  /** Runs statements as they are written, for as long as rewriting a large table may take. */
  async script(text: string): Promise<void> {
    const script = { text, query_timeout: SCRIPT_TIMEOUT_MS };
    await this.#client.query(script);
  }

  #execute(statement: string, parameters: readonly Parameter[] = []): Promise<QueryArrayResult<unknown[]>> {
    return this.#client.query<unknown[]>({
      text: qualify(statement, this.#schema),
      values: parameters.map((value) =>
        Array.isArray(value) ? value.map(toColumn) : toColumn(value as Value),
      ),
      rowMode: "array",
    });
  }
}

/** Commits all of `work` or none. */
export async function transaction<T>(
  pool: Pool,
  schema: string,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  try {
    // A process that freezes in here must not keep its locks from the others.
    await client.query(
      "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '15s'",
    );
    const result = await work(new Session(client, schema));
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // Dropping the connection rolls back, whatever state it is in.
    client.release(true);
    throw error;
  }
}
