import { createHash } from "node:crypto";

/** A short name for some strings, which does not give them away. */
export function digestOf(...texts: string[]): string {
  return createHash("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 32);
}
