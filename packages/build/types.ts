import { execFile } from "node:child_process";
import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { ENTRY_TYPES, ROOT } from "./entries.js";

/** Writes into `dist/` the declarations that the public entries need. */
export async function writeTypes(): Promise<void> {
  for (const project of ["tsconfig.build.json", "adapters/web/client"])
    await tsc("--project", project, "--emitDeclarationOnly");

  // tsc writes one for every module, and the private ones name libraries that a user does not install.
  const listed = await tsc("--ignoreConfig", "--listFilesOnly", "--module", "nodenext", ...ENTRY_TYPES);
  const needed = new Set(listed.split(/\r?\n/).map((path) => resolve(ROOT, path)));
  for (const file of await readdir(join(ROOT, "dist"), { recursive: true })) {
    const path = join(ROOT, "dist", file);
    if (path.endsWith(".d.ts") && !needed.has(path)) await rm(path);
  }
}

async function tsc(...args: string[]): Promise<string> {
  const command = [join(ROOT, "node_modules", "typescript", "bin", "tsc"), ...args];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: ROOT });
  return stdout;
}
