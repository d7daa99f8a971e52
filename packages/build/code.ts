import { mkdir, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { basename, join, relative } from "node:path";
import { build, type Plugin } from "esbuild";
import { bundleClient } from "../../adapters/web/bundle.js";
import manifest from "../../package.json" with { type: "json" };
import { ENTRY_SOURCES, ROOT } from "./entries.js";
import { licenceNotices } from "./licences.js";

/** The browser's entry has a build of its own. */
const BROWSER = "adapters/web/client";

/**
 * What the source imports from `devDependencies` is inlined, and so are these, which are installed for their types.
 * Loading them from `node_modules` would slow every start.
 */
const INLINED_DEPENDENCIES = ["reflect-metadata", "tsyringe", "valibot"];

/** Writes every module of the package into a folder, with the licences of the libraries that they hold. */
export async function writeCode(outdir: string): Promise<void> {
  const { scripts, inputs } = await bundleClient();
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRY_SOURCES.filter((source) => !source.startsWith(BROWSER)),
    outdir,
    outbase: ".",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    // A library's ES modules can be tree-shaken.
    mainFields: ["es2015", "module", "main"],
    // The runtime, or the user's bundler, picks each "#" module by its own conditions.
    external: ["#*"],
    alias: { debug: "./packages/build/no-debug.js" },
    plugins: [installedPackages, builtIns, undiciDispatchers, browserScripts(scripts)],
    metafile: true,
  });

  await mkdir(join(outdir, BROWSER), { recursive: true });
  for (const [file, text] of Object.entries(scripts)) await writeFile(join(outdir, BROWSER, file), text);
  const used = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const notices = licenceNotices([...inputs, ...used.map((path) => join(ROOT, path))]);
  await writeFile(join(outdir, "THIRD-PARTY-LICENSES.txt"), notices);
}

/** Our own imports of what is installed with us stay imports. An inlined library brings all that it needs. */
const installedPackages: Plugin = {
  name: "installed-packages",
  setup(bundler) {
    const names = Object.keys({
      ...manifest.dependencies,
      ...manifest.optionalDependencies,
      ...manifest.peerDependencies,
    }).filter((name) => !INLINED_DEPENDENCIES.includes(name));
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, importer }) => {
      const isInstalled = names.some((name) => `${path}/`.startsWith(`${name}/`));
      const isOurs = !relative(ROOT, importer).includes("node_modules");
      return isInstalled && isOurs ? { external: true } : undefined;
    });
  },
};

/**
 * An ES module has no `require`, with which a CommonJS library asks for Node's own modules.
 * `getBuiltinModule` is as lazy, and a user's bundler leaves it alone.
 */
const builtIns: Plugin = {
  name: "built-ins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind, importer }) => {
      if (kind !== "require-call" || !(path.startsWith("node:") || isBuiltin(path))) return undefined;
      // A module for each importer, because a shared one would become a chunk: one more file to load.
      return { path, suffix: `?${basename(importer)}`, namespace: "built-in" };
    });
    bundler.onLoad({ filter: /./, namespace: "built-in" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/** undici's index runs the whole library, from mocks to WebSockets. A send needs only its connection pools. */
const undiciDispatchers: Plugin = {
  name: "undici-dispatchers",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^undici$/ }, ({ resolveDir }) =>
      resolveDir === join(ROOT, "core", "http")
        ? { path: join(import.meta.dirname, "undici-dispatchers.js") }
        : undefined,
    ),
};

/** The web channel serves its scripts from memory, so it needs no bundler and reads no file. */
function browserScripts(scripts: Record<string, string>): Plugin {
  return {
    name: "browser-scripts",
    setup: (bundler) =>
      bundler.onLoad({ filter: /adapters[\\/]web[\\/]scripts\.ts$/ }, () => ({
        contents: `export const scripts = ${JSON.stringify(scripts)};`,
      })),
  };
}
