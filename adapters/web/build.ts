// The build's last step. It runs after tsc, whose output for scripts.ts it replaces.
import { mkdir, writeFile } from "node:fs/promises";
import { scripts } from "./scripts.js";

const out = new URL("../../dist/adapters/web/", import.meta.url);
await mkdir(new URL("client", out), { recursive: true });
for (const [file, text] of Object.entries(scripts)) await writeFile(new URL(`client/${file}`, out), text);
await writeFile(new URL("scripts.js", out), `export const scripts = ${JSON.stringify(scripts)};\n`);
