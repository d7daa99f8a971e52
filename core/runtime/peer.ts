import { createRequire } from "node:module";
import { UsageError } from "./check.js";

/** Throws at once, with the install command, unless these optional packages are installed. It loads none of them. */
export function requirePeer(...names: string[]): void {
  const { resolve } = createRequire(import.meta.url);
  const missing = names.filter((name) => {
    try {
      return !resolve(name);
    } catch (error) {
      return (error as { code?: string }).code === "MODULE_NOT_FOUND";
    }
  });
  if (missing.length > 0) {
    throw new UsageError(`An optional package is not installed. Run: npm install ${missing.join(" ")}`);
  }
}

/** Loads an optional package, or rejects with its install command. */
export async function loadPeer<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    requirePeer(name);
    throw error;
  }
}
