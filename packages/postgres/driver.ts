import type pg from "pg";

/** Rejects with the install command. A bundler lets an import be missing only if it is awaited within a `try`. */
export async function loadDriver(): Promise<typeof pg> {
  try {
    return (await import("pg")).default;
  } catch (error) {
    throw new Error(
      `A package that it needs could not be loaded (${(error as Error).message.split("\n")[0]}). Run: npm install pg`,
      { cause: error },
    );
  }
}
