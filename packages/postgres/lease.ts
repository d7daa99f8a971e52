import { randomUUID } from "node:crypto";
import type { Remit } from "../sql/remit.js";
import type { Database } from "./database.js";
import { updateWakeups, type Wakeups } from "./wakeups.js";

/** A worker that has not been heard from for this long is taken for dead. */
export const LEASE_MS = 10_000;
/** How many conversations one statement takes. */
const MAX_TAKEN = 1000;

const UNTIL = `clock_timestamp() + interval '${LEASE_MS} ms'`;
/** Whether a channel falls to worker $1, which takes others if $2. */
const isOurs = (channel: string): string => `coalesce(
  (SELECT bool_or(named.worker = $1) FROM named_channels named WHERE named.channel = ${channel}), $2::int = 1)`;

// `waiting` steps from each channel to the next, so that one channel's backlog is not read to find another's work.
const RENEW = `WITH RECURSIVE alive AS (
    UPDATE workers SET alive_until = ${UNTIL} WHERE id = $1 RETURNING id
  ), waiting (channel) AS (
    SELECT min(channel) FROM wakeups WHERE worker IS NULL AND channel >= $3 UNION ALL
    SELECT (SELECT min(channel) FROM wakeups WHERE worker IS NULL AND channel > waiting.channel)
    FROM waiting WHERE channel IS NOT NULL
  ), offered AS (
    SELECT conversation, channel FROM waiting, LATERAL (
      SELECT conversation FROM wakeups
      WHERE worker IS NULL AND channel = waiting.channel AND urgent >= (waiting.channel = ANY ($4))::int
      ORDER BY urgent DESC, seq LIMIT $5) AS first
    WHERE ${isOurs("waiting.channel")} LIMIT ${MAX_TAKEN}
  ), locked AS (
    SELECT conversation, is_woken, coalesce(worker, $1) = $1 AS is_ours FROM wakeups
    WHERE EXISTS (SELECT FROM alive) AND conversation = ANY (ARRAY(
      SELECT conversation FROM offered
      UNION ALL SELECT conversation FROM wakeups WHERE worker = $1 AND is_woken
      UNION ALL SELECT conversation FROM wakeups WHERE worker = $1 AND conversation = ANY ($6)))
    ORDER BY conversation FOR UPDATE
  ), released AS (
    DELETE FROM wakeups WHERE conversation = ANY (ARRAY(SELECT conversation FROM locked WHERE is_ours AND NOT is_woken))
  ), taken AS (
    UPDATE wakeups SET worker = $1, is_woken = false
    WHERE conversation = ANY (ARRAY(SELECT conversation FROM locked WHERE is_ours AND is_woken))
    RETURNING channel, conversation, urgent, seq
  )
  SELECT channel, conversation, urgent, summary.* FROM (
    SELECT string_agg(id, ' ' ORDER BY id), bool_or(id <> $1 AND alive_until < now()), EXISTS (SELECT FROM alive),
      (SELECT max(channel) FROM offered HAVING count(*) = ${MAX_TAKEN}),
      EXISTS (SELECT FROM offered GROUP BY channel HAVING count(*) = $5) OR EXISTS (SELECT FROM locked WHERE NOT is_ours)
    FROM workers
  ) AS summary LEFT JOIN taken ON true ORDER BY seq`;

type Row = [
  channel: string | null,
  conversation: string,
  urgent: number,
  roster: string,
  hasDead: boolean,
  isAlive: boolean,
  lastChannel: string | null,
  hasMore: boolean,
];

/** What a worker asks for when it renews its lease. */
export interface Request {
  /** Conversations that it has finished. It keeps any that have been woken since it took them. */
  readonly done: readonly string[];
  /** Channels of which it takes only what is urgent. */
  readonly full: readonly string[];
  readonly perChannel: number;
}

/** What it learns. */
export interface Renewal {
  /** Conversations to drain: new ones, and those of its own that were woken. */
  readonly taken: readonly {
    readonly channel: string;
    readonly conversation: string;
    readonly urgent: boolean;
  }[];
  readonly hasMore: boolean;
  /** The ids of all the workers, this one included. */
  readonly roster: string;
  readonly hasDead: boolean;
}

/** A worker's hold on its conversations. One lease covers them all, and a trigger frees them when it is removed. */
export class Lease {
  readonly id = randomUUID();
  readonly #database: Database;
  readonly #wakeups: Wakeups;
  readonly #remit: Remit;
  /** Where the next look at the channels starts, so that all get their turn. */
  #from = "";

  constructor(database: Database, wakeups: Wakeups, remit: Remit) {
    this.#database = database;
    this.#wakeups = wakeups;
    this.#remit = remit;
  }

  /** Safe to repeat, and then has the next renewal give every conversation that it holds. */
  async begin(): Promise<void> {
    await this.#wakeups.run(
      `WITH added AS (INSERT INTO workers VALUES ($1, ${UNTIL}) ON CONFLICT DO NOTHING RETURNING id),
         named AS (INSERT INTO named_channels SELECT DISTINCT unnest($2::text[]), id FROM added),
         woken AS (${updateWakeups("is_woken = true", "worker = $1")})
       SELECT pg_notify($3, $4) FROM added`,
      [this.id, this.#remit.channels],
    );
  }

  /** Renews the lease, hands back and takes conversations, all in one statement. Gives nothing if it was lost. */
  async renew({ done, full, perChannel }: Request): Promise<Renewal | undefined> {
    const from = this.#from;
    const rows = await this.#database.read<Row>(RENEW, [...this.#who(), from, full, perChannel, done]);
    const [, , , roster, hasDead, isAlive, lastChannel, hasMore] = rows[0]!;
    if (!isAlive) return undefined;
    this.#from = lastChannel ?? "";
    const taken = rows.flatMap(([channel, conversation, urgent]) =>
      channel === null ? [] : { channel, conversation, urgent: urgent === 1 },
    );
    return { taken, hasMore: hasMore || from !== "" || lastChannel !== null, roster, hasDead };
  }

  /** The channels of which it holds conversations, though another worker now names them and it does not. */
  async lostChannels(): Promise<string[]> {
    const rows = await this.#database.read<[string]>(
      `SELECT channel FROM (SELECT DISTINCT channel FROM wakeups WHERE worker = $1) AS held
       WHERE NOT ${isOurs("held.channel")}`,
      this.#who(),
    );
    return rows.flat();
  }

  handBack(channels: readonly string[]): Promise<void> {
    const free = updateWakeups("worker = NULL, is_woken = true", "worker = $1 AND channel = ANY ($2)");
    return this.#wakeups.announce(free, [this.id, channels]);
  }

  /** Frees the conversations of every worker whose lease has run out. */
  endDead(): Promise<void> {
    return this.#wakeups.announce("DELETE FROM workers WHERE alive_until < now() AND id <> $1", [this.id]);
  }

  end(): Promise<void> {
    return this.#wakeups.announce("DELETE FROM workers WHERE id = $1", [this.id]);
  }

  #who(): [id: string, takesOthers: number] {
    return [this.id, Number(this.#remit.takesOthers)];
  }
}
