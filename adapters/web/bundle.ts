import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

const CLIENT = fileURLToPath(new URL("client", import.meta.url));

/** The highlighter and the typesetter stay files of their own, which a page loads when it first shows code or maths. */
const lazyScripts: Plugin = {
  name: "lazy-scripts",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/(?:highlight|math)\.js$/ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path: path.slice(1), external: true } : undefined,
    ),
};

/** Bundles the element. Gives its scripts by file name, and the paths of the files that went into them. */
export async function bundleClient(): Promise<{ scripts: Record<string, string>; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: CLIENT,
    entryPoints: ["./client.ts", "./highlight.ts", "./math.ts"],
    alias: {
      "character-entities": "./slim/entities.ts",
      "uc.micro": "./slim/unicode.ts",
      mdurl: "./slim/urls.ts",
      "punycode.js": "./slim/urls.ts",
    },
    loader: { ".css": "text", ".woff2": "base64" },
    plugins: [lazyScripts],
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
