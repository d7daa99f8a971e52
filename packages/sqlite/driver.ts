import { createRequire } from "node:module";
import type * as Driver from "@photostructure/sqlite";
import { UsageError } from "replywire";

/** Loads the native driver, an optional dependency that not every installation has. */
export function loadDriver(): typeof Driver {
  try {
    // A CommonJS bundle has `__filename` in place of `import.meta.url`.
    return createRequire(import.meta.url ?? __filename)("@photostructure/sqlite") as typeof Driver;
  } catch (error) {
    throw new UsageError(
      `SQLite's driver could not be loaded (${(error as Error).message.trim().split("\n")[0]}). ` +
        "It is built for Linux, macOS and Windows on x64 and Arm64. There, run: npm install @photostructure/sqlite. " +
        "Elsewhere, use the Postgres store.",
    );
  }
}
