/** "RPLY", in the file's header. It tells our databases from other programs'. */
export const APPLICATION_ID = 0x52504c59;

/** One script for each schema version. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE meta (secret TEXT NOT NULL, journal_revision INTEGER NOT NULL) STRICT;
  INSERT INTO meta VALUES (lower(hex(randomblob(32))), 0);

  CREATE TABLE entries (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    channel TEXT NOT NULL,
    conversation TEXT NOT NULL,
    key TEXT,
    created_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    revision INTEGER NOT NULL,
    status TEXT NOT NULL,
    progress TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX entries_by_key ON entries (conversation, key) WHERE key IS NOT NULL;
  CREATE INDEX entries_pending ON entries (conversation, seq, channel) WHERE status = 'pending';

  -- Apart from its entry, so that saving progress does not write the whole reply again.
  CREATE TABLE plans (seq INTEGER PRIMARY KEY, plan TEXT NOT NULL) STRICT;

  -- A constraint on the count would make SQLite keep an undo log for each statement that changes it.
  CREATE TABLE counts (channel TEXT PRIMARY KEY, pending INTEGER) STRICT, WITHOUT ROWID;
  CREATE TRIGGER count_added AFTER INSERT ON entries WHEN new.status = 'pending' BEGIN
    INSERT INTO counts VALUES (new.channel, 1) ON CONFLICT DO UPDATE SET pending = pending + 1;
  END;
  CREATE TRIGGER count_changed AFTER UPDATE OF status ON entries
  WHEN (old.status = 'pending') <> (new.status = 'pending') BEGIN
    INSERT INTO counts VALUES (new.channel, iif(new.status = 'pending', 1, -1))
    ON CONFLICT DO UPDATE SET pending = pending + excluded.pending;
  END;

  -- Conversations that their channel's sender has yet to look at.
  CREATE TABLE wakeups (seq INTEGER PRIMARY KEY, channel TEXT NOT NULL, conversation TEXT NOT NULL UNIQUE) STRICT;
  CREATE INDEX wakeups_by_channel ON wakeups (channel, seq);

  CREATE TABLE files (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    size INTEGER,
    created_at REAL NOT NULL
  ) STRICT;
  CREATE INDEX files_by_owner ON files (owner, name);
  CREATE TABLE chunks (
    file TEXT NOT NULL REFERENCES files (id) ON DELETE CASCADE,
    start INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
  ) STRICT;

  CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    DELETE FROM plans WHERE seq = old.seq;
    DELETE FROM files WHERE owner = old.id;
  END;

  CREATE TABLE journal (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    topic TEXT NOT NULL,
    revision INTEGER NOT NULL,
    data TEXT
  ) STRICT;
  CREATE INDEX journal_by_position ON journal (topic, position);
  CREATE INDEX journal_by_revision ON journal (topic, revision);
  `,
  `
  ALTER TABLE entries ADD recipient TEXT;
  ALTER TABLE entries ADD urgent INTEGER;
  ALTER TABLE entries ADD expires_at REAL;
  ALTER TABLE entries ADD keep_until REAL;
  ALTER TABLE entries ADD due_at REAL;
  -- An entry's place in its conversation is its seq, unless it was deferred. Both come from one count.
  ALTER TABLE entries ADD place INTEGER;
  -- If it was put ahead of another entry: the place before that one's, which then counts first.
  ALTER TABLE entries ADD after_place INTEGER;
  ALTER TABLE meta ADD last_place INTEGER NOT NULL DEFAULT 0;

  UPDATE entries SET (recipient, expires_at) = (
    SELECT iif(json_type(plan, '$.target.to') = 'text', plan ->> '$.target.to', NULL),
      iif(json_type(plan, '$.expiresAt') IN ('integer', 'real'), plan ->> '$.expiresAt', NULL)
    FROM plans WHERE plans.seq = entries.seq AND json_valid(plan)
  );
  UPDATE entries SET expires_at = created_at + 86400000 WHERE expires_at IS NULL;

  DROP INDEX entries_pending;
  CREATE INDEX entries_pending ON entries (conversation, due_at, coalesce(after_place, place, seq), coalesce(place, seq))
  WHERE status = 'pending';
  CREATE INDEX entries_by_expiry ON entries (expires_at) WHERE status = 'pending';
  CREATE INDEX entries_ended ON entries (keep_until) WHERE status <> 'pending';
  CREATE INDEX entries_unsent ON entries (status) WHERE status <> 'sent';
  CREATE INDEX entries_by_channel ON entries (channel);
  CREATE INDEX entries_by_recipient ON entries (recipient);

  ALTER TABLE journal ADD put_at REAL NOT NULL DEFAULT 0;
  UPDATE journal SET put_at = unixepoch() * 1000;
  CREATE INDEX journal_by_time ON journal (put_at);
  CREATE TRIGGER record_removed AFTER DELETE ON journal BEGIN DELETE FROM files WHERE owner = old.id; END;

  CREATE TRIGGER count_removed AFTER DELETE ON entries WHEN old.status = 'pending' BEGIN
    UPDATE counts SET pending = pending - 1 WHERE channel = old.channel;
  END;

  -- In order of arrival. Each lives for as long as it holds its lock file. \`channels\` is a JSON list of those that
  -- it names, and it has let go of all that the workers up to \`yielded_to\` name.
  CREATE TABLE workers (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    lock INTEGER NOT NULL UNIQUE,
    takes_others INTEGER NOT NULL,
    yielded_to INTEGER NOT NULL DEFAULT 0,
    channels TEXT NOT NULL
  ) STRICT;

  ALTER TABLE wakeups ADD urgent INTEGER NOT NULL DEFAULT 0;
  DROP INDEX wakeups_by_channel;
  CREATE INDEX wakeups_by_channel ON wakeups (channel, urgent);
  `,
];
