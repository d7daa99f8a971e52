import { type Journal, type JournalRecord, Topics } from "replywire/store";
import { JournalReader } from "../sql/journal-reader.js";
import { Batcher } from "./batcher.js";
import { Broadcast } from "./broadcast.js";
import type { Database } from "./database.js";
import type { Listener } from "./listener.js";
import type { Session } from "./session.js";

interface Put extends Pick<JournalRecord, "id" | "data"> {
  readonly at: number;
  /** The revision that the record must have, where 0 is that of none. */
  readonly expected?: number;
}

/** A record to write or a message to publish. They share a queue, so other processes hear of them in order. */
interface Change {
  readonly topic: string;
  readonly record?: Put;
  readonly message?: string;
}

/** The lock on the count lasts until the commit, which is what makes revisions rise in the order of commits. */
const NEXT = `WITH next AS (UPDATE meta SET journal_revision = journal_revision + 1 RETURNING journal_revision AS number)`;
const INSERT = `${NEXT}
  INSERT INTO journal (id, topic, position, revision, data, put_at) SELECT $1, $2, number, number, $3, $4 FROM next`;
const PUT = `${INSERT}
  ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, data = excluded.data, put_at = excluded.put_at
  RETURNING position, revision`;
const ADD = `${INSERT} ON CONFLICT (id) DO NOTHING RETURNING position, revision`;
const REPLACE = `${NEXT}
  UPDATE journal SET revision = number, data = $3, put_at = $4 FROM next WHERE id = $1 AND topic = $2 AND revision = $5
  RETURNING position, revision`;

export class PostgresJournal extends JournalReader implements Journal {
  readonly #database: Database;
  readonly #broadcast: Broadcast;
  readonly #topics = new Topics();
  readonly #changes = new Batcher((changes: Change[]) => this.#apply(changes));
  #isListening = false;

  constructor(database: Database, listener: Listener) {
    super(database);
    this.#database = database;
    this.#broadcast = new Broadcast(listener, () => this.secret());
  }

  async put(topic: string, id: string, data: string | null, at = Date.now()): Promise<JournalRecord> {
    return (await this.#changes.add({ topic, record: { id, data, at } }, data?.length ?? 0))!;
  }

  async save(topic: string, id: string, expected: number, data: string, at = Date.now()): Promise<boolean> {
    return (
      (await this.#changes.add({ topic, record: { id, data, at, expected } }, data.length)) !== undefined
    );
  }

  publish(topic: string, message: string): void {
    this.#topics.publish(topic, message);
    this.#changes
      .add({ topic, message }, message.length)
      .catch((error: unknown) => this.#database.report("publishing a live event", error));
  }

  subscribe(topic: string, listener: (message: string | undefined) => void): () => void {
    if (!this.#isListening)
      this.#broadcast.listen(
        (text) => {
          for (const { topic, message } of JSON.parse(text) as Change[]) this.#topics.publish(topic, message);
        },
        () => this.#topics.resync(),
      );
    this.#isListening = true;
    return this.#topics.subscribe(topic, listener);
  }

  /** Resolves once every write that was asked for has ended. */
  done(): Promise<void> {
    return this.#changes.done();
  }

  async #apply(changes: readonly Change[]): Promise<(JournalRecord | undefined)[]> {
    const channel = await this.#broadcast.channel();
    return this.#database.transaction(async (session) => {
      const records: (JournalRecord | undefined)[] = [];
      for (const { topic, record } of changes) records.push(record && (await write(session, topic, record)));
      // A write is announced with no message, so that it is heard of even if its writer dies before publishing.
      await this.#broadcast.send(
        session,
        channel,
        JSON.stringify(changes.map(({ topic, message }) => ({ topic, message }))),
      );
      return records;
    });
  }
}

async function write(session: Session, topic: string, put: Put): Promise<JournalRecord | undefined> {
  const { id, data, at, expected } = put;
  const [row] = await (expected
    ? session.query<[number, number]>(REPLACE, [id, topic, data, at, expected])
    : session.query<[number, number]>(expected === 0 ? ADD : PUT, [id, topic, data, at]));
  return row && { id, position: row[0], revision: row[1], data };
}
