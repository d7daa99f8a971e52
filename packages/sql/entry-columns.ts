import type { Entry } from "replywire/store";
import type { Value } from "./sql.js";

/** The column of `entries` that holds each field. The plan has a table of its own. */
const COLUMN_OF = {
  id: "id",
  channel: "channel",
  conversation: "conversation",
  key: "key",
  to: "recipient",
  urgent: "urgent",
  createdAt: "created_at",
  updatedAt: "updated_at",
  revision: "revision",
  status: "status",
  progress: "progress",
  expiresAt: "expires_at",
  keepUntil: "keep_until",
  dueAt: "due_at",
} as const satisfies Record<Exclude<keyof Entry, "plan">, string>;

export const FIELDS = Object.keys(COLUMN_OF) as (keyof typeof COLUMN_OF)[];
/** The columns of {@link FIELDS}, as a statement lists them. */
export const COLUMNS = Object.values(COLUMN_OF).join(", ");

/** A field as it is bound. SQLite has no booleans. */
export function valueOf(field: Value | boolean | undefined): Value {
  return typeof field === "boolean" ? Number(field) : (field ?? null);
}

/** Reads a row that has the plan, and then {@link COLUMNS}. */
export function entryOf(row: readonly Value[]): Entry {
  const entry: Record<string, unknown> = { plan: row[0] };
  FIELDS.forEach((field, index) => (entry[field] = row[index + 1] ?? undefined));
  if (entry.urgent !== undefined) entry.urgent = entry.urgent === 1;
  return entry as unknown as Entry;
}
