import { createRequire } from "node:module";
import { UsageError } from "replywire";
import type { Value } from "../sql/sql.js";

// What is used of the driver. Its own types are not imported, as an install from git must build without it.
export interface NativeStatement {
  run(...values: Value[]): { changes: number };
  all(...values: Value[]): unknown[][];
}

export interface NativeDatabase {
  readonly isTransaction: boolean;
  exec(script: string): void;
  prepare(statement: string): NativeStatement;
  close(): void;
}

interface Driver {
  DatabaseSync: new (
    path: string,
    options: { timeout: number; readOnly: boolean; returnArrays: true },
  ) => NativeDatabase;
}

/** Loads the native driver, an optional dependency that not every installation has. */
export function loadDriver(): Driver {
  try {
    // A CommonJS bundle has `__filename` in place of `import.meta.url`.
    return createRequire(import.meta.url ?? __filename)("@photostructure/sqlite") as Driver;
  } catch (error) {
    throw new UsageError(
      `SQLite's driver could not be loaded (${(error as Error).message.trim().split("\n")[0]}). ` +
        "It is built for Linux, macOS and Windows on x64 and Arm64. There, run: npm install @photostructure/sqlite. " +
        "Elsewhere, use the Postgres store.",
    );
  }
}
