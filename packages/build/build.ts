// Writes dist/: the code by esbuild, and the types by tsc.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeCode } from "./code.js";
import { ROOT } from "./entries.js";
import { writeTypes } from "./types.js";

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
await Promise.all([writeCode(join(ROOT, "dist")), writeTypes()]);
