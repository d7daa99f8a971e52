import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

const CLIENT = fileURLToPath(new URL("client", import.meta.url));

/** The highlighter stays a file of its own beside the client, which a page loads when it first shows code. */
const lazyHighlighter: Plugin = {
  name: "lazy-highlighter",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/highlight\.js$/ }, () => ({
      path: "./highlight.js",
      external: true,
    })),
};

/** Bundles the element. Gives its scripts by file name, and the paths of the files that went into them. */
export async function bundleClient(): Promise<{ scripts: Record<string, string>; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: CLIENT,
    entryPoints: ["./client.ts", "./highlight.ts"],
    alias: { "character-entities": "./entities.ts" },
    plugins: [lazyHighlighter],
    outdir: "out",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return {
    scripts: Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    inputs: used.map((path) => resolve(CLIENT, path)),
  };
}
