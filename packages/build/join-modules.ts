// Runs after tsc. Node takes longer to find and link a hundred small modules than to run them,
// so the ones that nearly every program imports are joined into a few. Dependencies stay as they are.
import { rmSync } from "node:fs";
import { build } from "esbuild";

const ENTRIES = [
  "dist/core/index.js",
  "dist/core/schemas.js",
  "dist/core/store.js",
  "dist/core/media/disk.js",
  "dist/core/media/disk.workerd.js",
  "dist/core/media/guarded-fetch.js",
  "dist/core/media/guarded-fetch.unavailable.js",
  "dist/core/http/index.js",
  "dist/core/http/pool.js",
  "dist/core/http/pool.bun.js",
  "dist/core/http/pool.workerd.js",
  "dist/adapters/telegram/index.js",
];

const { metafile } = await build({
  entryPoints: ENTRIES,
  outdir: "dist",
  outbase: "dist",
  chunkNames: "chunks/[name]-[hash]",
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  packages: "external",
  external: ["#*"],
  // With the project's own, esbuild would follow "replywire" back into the source.
  tsconfigRaw: {},
  metafile: true,
});
for (const joined of Object.keys(metafile.inputs)) if (!ENTRIES.includes(joined)) rmSync(joined);
