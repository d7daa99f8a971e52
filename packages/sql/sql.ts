/** What can be bound to a statement. */
export type Value = string | number | Buffer | null;

/** A database, as the logic that both stores share needs it. Parameters are `$1`, `$2`, and rows are arrays. */
export interface Sql {
  read<Row extends unknown[]>(statement: string, values?: readonly Value[]): Promise<Row[]>;
  /** Gives the number of rows changed, once the change would survive a crash. */
  write(statement: string, values?: readonly Value[]): Promise<number>;
}

const ESCAPED = "\u0001";

/** A database cuts short, alters or refuses text with a NUL or half a surrogate pair, so such text goes as JSON. */
export function toColumn(value: Value): Value {
  if (typeof value !== "string") return value;
  const isPlain = !value.includes("\0") && value.isWellFormed() && !value.startsWith(ESCAPED);
  return isPlain ? value : ESCAPED + JSON.stringify(value);
}

/** Undoes {@link toColumn}. */
export function fromColumn(value: unknown): unknown {
  return typeof value === "string" && value.startsWith(ESCAPED) ? JSON.parse(value.slice(1)) : value;
}

/** `$from, $from+1, ...`, for an `IN` list. */
export function placeholders(count: number, from = 1): string {
  return Array.from({ length: count }, (_, index) => `$${from + index}`).join(", ") || "NULL";
}
