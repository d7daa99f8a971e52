/** One script for each schema version. Each runs with the store's schema as its search path. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE meta (version integer NOT NULL, secret text NOT NULL, journal_revision bigint NOT NULL);
  INSERT INTO meta VALUES (0, replace(gen_random_uuid()::text || gen_random_uuid()::text, '-', ''), 0);

  CREATE TABLE entries (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text NOT NULL UNIQUE,
    channel text NOT NULL,
    conversation text NOT NULL,
    key text,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    revision integer NOT NULL,
    status text NOT NULL,
    progress text NOT NULL
  ) WITH (fillfactor = 70);
  CREATE UNIQUE INDEX entries_by_key ON entries (conversation, key) WHERE key IS NOT NULL;
  CREATE INDEX entries_pending ON entries (conversation, seq) WHERE status = 'pending';

  CREATE TABLE plans (seq bigint PRIMARY KEY REFERENCES entries ON DELETE CASCADE, plan text NOT NULL);

  -- A channel's count is the sum of its shards, so that workers do not queue for one row.
  CREATE TABLE counts (channel text, shard integer, pending bigint NOT NULL, PRIMARY KEY (channel, shard));

  -- Conversations with a job that has yet to look at their entries.
  CREATE TABLE wakeups (conversation text PRIMARY KEY);

  CREATE TABLE files (
    seq bigint GENERATED ALWAYS AS IDENTITY,
    id text PRIMARY KEY,
    owner text NOT NULL,
    name text NOT NULL,
    size bigint,
    created_at double precision NOT NULL
  );
  CREATE INDEX files_by_owner ON files (owner, name);
  CREATE TABLE chunks (
    file text REFERENCES files ON DELETE CASCADE,
    start bigint,
    bytes bytea NOT NULL,
    PRIMARY KEY (file, start)
  );
  -- Attachments are mostly compressed already.
  ALTER TABLE chunks ALTER bytes SET STORAGE EXTERNAL;

  CREATE FUNCTION remove_files() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN DELETE FROM files WHERE owner = old.id; RETURN NULL; END
  $$;
  CREATE TRIGGER entry_removed AFTER DELETE ON entries FOR EACH ROW EXECUTE FUNCTION remove_files();

  CREATE TABLE journal (
    id text PRIMARY KEY,
    topic text NOT NULL,
    position bigint NOT NULL,
    revision bigint NOT NULL,
    data text
  );
  CREATE INDEX journal_by_position ON journal (topic, position);
  CREATE INDEX journal_by_revision ON journal (topic, revision);

  -- As rate-limiter-flexible lays it out.
  CREATE TABLE rates (key varchar(255) PRIMARY KEY, points integer NOT NULL DEFAULT 0, expire bigint);
  `,
  String.raw`
  ALTER TABLE entries ADD recipient text, ADD urgent smallint, ADD expires_at double precision,
    ADD keep_until double precision, ADD due_at double precision,
    -- An entry's place in its conversation is its seq, unless it was deferred. Both come from one sequence.
    ADD place bigint,
    -- If it was put ahead of another entry: the place before that one's, which then counts first.
    ADD after_place bigint;

  CREATE FUNCTION read_plan(plan text, OUT recipient text, OUT expires_at double precision) LANGUAGE plpgsql AS $$
    DECLARE parsed json;
    BEGIN
      -- Postgres reads nothing from JSON that has a NUL or half a surrogate pair anywhere in it.
      parsed := regexp_replace(plan, E'\\\\u(0000|d[89a-f]..)', E'\\\\ufffd', 'g');
      recipient := parsed #>> '{target,to}';
      expires_at := parsed ->> 'expiresAt';
    EXCEPTION WHEN data_exception OR program_limit_exceeded THEN RETURN;
    END
  $$;
  DROP INDEX entries_pending;
  UPDATE entries SET (recipient, expires_at) = (
    SELECT found.recipient, coalesce(found.expires_at, created_at + 86400000)
    FROM read_plan((SELECT plan FROM plans WHERE plans.seq = entries.seq)) AS found
  );
  DROP FUNCTION read_plan;

  CREATE INDEX entries_pending ON entries (conversation, due_at, coalesce(after_place, place, seq), coalesce(place, seq))
  WHERE status = 'pending';
  CREATE INDEX entries_by_expiry ON entries (expires_at) WHERE status = 'pending';
  CREATE INDEX entries_ended ON entries (keep_until) WHERE status <> 'pending';
  CREATE INDEX entries_unsent ON entries (status, seq) WHERE status <> 'sent';
  CREATE INDEX entries_by_channel ON entries (channel, seq);
  CREATE INDEX entries_by_recipient ON entries (recipient, seq);

  -- Checking a key for each plan, and compressing those that fit a page, would cost more than storing them.
  ALTER TABLE plans DROP CONSTRAINT plans_seq_fkey, SET (toast_tuple_target = 8160);
  CREATE FUNCTION remove_plan() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN DELETE FROM plans WHERE seq = old.seq; RETURN NULL; END
  $$;
  CREATE TRIGGER plan_removed AFTER DELETE ON entries FOR EACH ROW EXECUTE FUNCTION remove_plan();

  -- In the order of their bytes, the topics that start alike are one range of an index.
  ALTER TABLE journal ALTER topic TYPE text COLLATE "C",
    ADD put_at double precision NOT NULL DEFAULT extract(epoch FROM now()) * 1000;
  CREATE INDEX journal_by_time ON journal (put_at);
  CREATE TRIGGER record_removed AFTER DELETE ON journal FOR EACH ROW EXECUTE FUNCTION remove_files();

  CREATE TABLE workers (id text PRIMARY KEY, alive_until timestamptz NOT NULL);
  CREATE TABLE named_channels (
    channel text,
    worker text REFERENCES workers ON DELETE CASCADE,
    PRIMARY KEY (channel, worker)
  );

  -- A row for each conversation that has work. It is woken if it has changed since its worker took it, or has none.
  DROP TABLE wakeups;
  CREATE TABLE wakeups (
    conversation text PRIMARY KEY,
    channel text NOT NULL,
    urgent smallint NOT NULL DEFAULT 0,
    seq bigint GENERATED ALWAYS AS IDENTITY,
    worker text,
    is_woken boolean NOT NULL DEFAULT true
  );
  CREATE INDEX wakeups_free ON wakeups (channel, urgent DESC, seq) WHERE worker IS NULL;
  CREATE INDEX wakeups_held ON wakeups (worker, is_woken) WHERE worker IS NOT NULL;
  INSERT INTO wakeups (conversation, channel)
  SELECT conversation, min(channel) FROM entries WHERE status = 'pending' GROUP BY conversation ORDER BY min(seq);

  CREATE FUNCTION free_wakeups() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
      PERFORM FROM wakeups WHERE worker = old.id ORDER BY conversation FOR UPDATE;
      UPDATE wakeups SET worker = NULL, is_woken = true WHERE worker = old.id;
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER worker_removed AFTER DELETE ON workers FOR EACH ROW EXECUTE FUNCTION free_wakeups();

  -- When each slot that is in use comes back, in order, and how many the last request was given.
  DROP TABLE rates;
  CREATE TABLE rates (key text PRIMARY KEY, back_at double precision[] NOT NULL, granted integer NOT NULL);
  `,
];

const TABLE =
  /\b(FROM|JOIN|INTO|UPDATE) (meta|entries|plans|counts|wakeups|workers|named_channels|files|chunks|journal|rates)\b/g;

/** Names the schema in a statement. A search path would not do: a pooler forgets it between transactions. */
export function qualify(statement: string, schema: string): string {
  return statement.replace(TABLE, `$1 "${schema}".$2`);
}
