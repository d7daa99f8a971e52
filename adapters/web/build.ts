// The build's last step. It runs after tsc, whose output for scripts.ts it replaces.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleClient } from "./bundle.js";

const out = fileURLToPath(new URL("../../dist/adapters/web", import.meta.url));
const { scripts, packages } = await bundleClient();

mkdirSync(join(out, "client"), { recursive: true });
for (const [file, text] of Object.entries(scripts)) writeFileSync(join(out, "client", file), text);
writeFileSync(join(out, "client", "LICENSES.txt"), packages.map(licenceOf).join("\n\n"));
writeFileSync(join(out, "scripts.js"), `export const scripts = ${JSON.stringify(scripts)};\n`);
for (const file of ["bundle.js", "bundle.d.ts"]) rmSync(join(out, file), { force: true });

function licenceOf(folder: string): string {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`# ${basename(folder)}`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join(
    "\n\n",
  );
}
