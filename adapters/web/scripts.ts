// The build replaces this module with its result, so an installed package needs no bundler and reads no file.
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

/** The highlighter stays a file of its own beside the client, which a page loads when it first shows code. */
const lazyHighlighter: Plugin = {
  name: "lazy-highlighter",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/highlight\.js$/ }, () => ({
      path: "./highlight.js",
      external: true,
    })),
};

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL("client", import.meta.url)),
  entryPoints: ["./client.ts", "./highlight.ts"],
  plugins: [lazyHighlighter],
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
