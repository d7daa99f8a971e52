import { type Journal, type JournalRecord, Topics } from "replywire/store";
import { JournalReader } from "../sql/journal-reader.js";
import { Batcher } from "./batcher.js";
import { Broadcast } from "./broadcast.js";
import type { Database } from "./database.js";
import type { Session } from "./session.js";

/** A record to write or a message to publish. They share a queue, so other processes hear of them in order. */
interface Change {
  readonly topic: string;
  readonly record?: Pick<JournalRecord, "id" | "data">;
  readonly message?: string;
}

/** The lock on the count lasts until the commit, which is what makes revisions rise in the order of commits. */
const PUT = `WITH next AS (UPDATE meta SET journal_revision = journal_revision + 1 RETURNING journal_revision AS number)
  INSERT INTO journal (id, topic, position, revision, data) SELECT $1, $2, number, number, $3 FROM next
  ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, data = excluded.data
  RETURNING position, revision`;

export class PostgresJournal extends JournalReader implements Journal {
  readonly #database: Database;
  readonly #broadcast: Broadcast;
  readonly #topics = new Topics();
  readonly #changes = new Batcher((changes: Change[]) => this.#apply(changes));

  constructor(database: Database) {
    super(database);
    this.#database = database;
    this.#broadcast = new Broadcast(database, () => this.secret());
  }

  async put(topic: string, id: string, data: string | null): Promise<JournalRecord> {
    return (await this.#changes.add({ topic, record: { id, data } }, data?.length ?? 0))!;
  }

  publish(topic: string, message: string): void {
    this.#topics.publish(topic, message);
    this.#changes
      .add({ topic, message }, message.length)
      .catch((error: unknown) => this.#database.report("publishing a live event", error));
  }

  subscribe(topic: string, listener: (message: string | undefined) => void): () => void {
    this.#broadcast.listen(
      (text) => {
        for (const { topic, message } of JSON.parse(text) as Change[]) this.#topics.publish(topic, message);
      },
      () => this.#topics.resync(),
    );
    return this.#topics.subscribe(topic, listener);
  }

  async close(): Promise<void> {
    await Promise.all([this.#changes.done(), this.#broadcast.close()]);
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

async function write(
  session: Session,
  topic: string,
  { id, data }: Pick<JournalRecord, "id" | "data">,
): Promise<JournalRecord> {
  const [position, revision] = (await session.query<[number, number]>(PUT, [id, topic, data]))[0]!;
  return { id, position, revision, data };
}
