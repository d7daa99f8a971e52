import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/stores/site.js";
import { Connection } from "./connection.js";
import { open } from "./open.js";
import { MIGRATIONS } from "./schema.js";

const ADD_NOTE = "ALTER TABLE meta ADD note TEXT; UPDATE meta SET note = 'migrated'";

function written(migrations = MIGRATIONS): string {
  const path = join(scratchFolder(), "store.db");
  const db = open(path, migrations);
  db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  db.close();
  return path;
}

/** A copy, so that no connection has the file open while it is changed. */
function damaged(damage: (path: string, bytes: Buffer) => void): string {
  const path = join(scratchFolder(), "store.db");
  const bytes = readFileSync(written());
  writeFileSync(path, bytes);
  damage(path, bytes);
  return path;
}

function foreign(): string {
  const path = join(scratchFolder(), "notes.db");
  new Connection(path, 0).exec("CREATE TABLE notes (text)");
  return path;
}

test("an older file is migrated once, and keeps its data", () => {
  const path = written();
  const secret = open(path).value("SELECT secret FROM meta");
  open(path, [...MIGRATIONS, ADD_NOTE]);
  expect(open(path, [...MIGRATIONS, ADD_NOTE]).all("SELECT secret, note FROM meta")).toEqual([
    [secret, "migrated"],
  ]);
});

test("a migration that fails leaves the file at its version", () => {
  const path = written();
  expect(() => open(path, [...MIGRATIONS, ADD_NOTE, "DROP TABLE missing"])).toThrow("no such table");
  expect(() => open(path).all("SELECT note FROM meta")).toThrow("no such column");
});

test.each([
  { what: "a newer file", make: () => written([...MIGRATIONS, ADD_NOTE]), says: "Upgrade replywire" },
  { what: "another program's database", make: foreign, says: "another program's" },
  {
    what: "a text file",
    make: () => damaged((path) => writeFileSync(path, "Dear diary, ".repeat(99))),
    says: "damaged",
  },
  { what: "a one-byte file", make: () => damaged((path) => writeFileSync(path, "x")), says: "damaged" },
  { what: "a file cut short", make: () => damaged((path) => truncateSync(path, 20_000)), says: "damaged" },
  {
    what: "a file with a ruined page",
    make: () => damaged((path, bytes) => writeFileSync(path, bytes.fill(0xff, bytes.length - 4096))),
    says: "damaged",
  },
])("$what is refused untouched", ({ make, says }) => {
  const path = make();
  const before = readFileSync(path);
  expect(() => open(path)).toThrow(says);
  expect(readFileSync(path).equals(before)).toBe(true);
});
