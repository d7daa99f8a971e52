// The build replaces this module with its result, so an installed package needs no bundler and reads no file.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL("client", import.meta.url)),
  entryPoints: { client: "./index.ts", highlight: "./highlight.ts" },
  // It stays a file of its own, which a page loads when it first shows code.
  external: ["./highlight.js"],
  outdir: "/",
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
});

/** The browser's scripts, by file name. */
export const scripts: Readonly<Record<string, string>> = Object.fromEntries(
  outputFiles.map(({ path, text }) => [path.split(/[/\\]/).at(-1)!, text]),
);
