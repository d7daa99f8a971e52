import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type BuildOptions, transform } from "esbuild";
import { expect } from "vitest";
import type { Project } from "../install/project.js";

/** A package of its own, which only these tests install. */
export const TOOLS = join(import.meta.dirname, "tools");
const tool = (name: string) => join(TOOLS, "node_modules", ".bin", name);

interface Runtime {
  name: string;
  /** Builds the program as its user would, and gives the command that serves it. */
  prepare(project: Project, port: number): Promise<string[]> | string[];
  lacks?: ("downloads" | "files" | "grammY" | "proxy")[];
  /** One request may not wait for another there, so they share no engine. */
  hasEnginePerRequest?: boolean;
}

export const RUNTIMES: Runtime[] = [
  { name: "Node", prepare: () => [process.execPath, "node.js"] },
  { name: "CommonJS require", prepare: asCommonJs },
  {
    name: "a minified esbuild ESM bundle",
    prepare: async (project) => [
      process.execPath,
      await bundle(project, "node.js", "node.mjs", { format: "esm", minify: true }),
    ],
    lacks: ["grammY"],
  },
  {
    // The host's own grammY needs its names kept.
    name: "an esbuild CommonJS bundle",
    prepare: async (project) => [
      process.execPath,
      await bundle(project, "node.js", "node.cjs", { keepNames: true }),
    ],
  },
  { name: "Next.js with Turbopack", prepare: next("--turbopack") },
  { name: "Next.js with webpack", prepare: next("--webpack") },
  { name: "Bun", prepare: () => [tool("bun"), "--no-install", "bun.js"], lacks: ["downloads"] },
  {
    // The bundler has chosen Node's modules, and so Node's guard.
    name: "Bun, in a bundle made for Node",
    prepare: async (project) => [
      tool("bun"),
      await bundle(project, "bun.js", "bun.mjs", { format: "esm", keepNames: true }),
    ],
  },
  { name: "Deno", prepare: () => [tool("deno"), "run", "--quiet", "--no-lock", "--allow-all", "deno.js"] },
  { name: "workerd", ...workerd("plain"), hasEnginePerRequest: true },
  { name: "a Durable Object on workerd", ...workerd("durableObject") },
];

function next(bundler: string): Runtime["prepare"] {
  return async (project, port) => {
    const command = "node_modules/next/dist/bin/next";
    await project.run(process.execPath, [command, "build", bundler]);
    return [process.execPath, command, "start", "--hostname=127.0.0.1", `--port=${port}`];
  };
}

function workerd(config: string): Omit<Runtime, "name"> {
  return {
    async prepare(project, port) {
      // As Wrangler bundles.
      const conditions = ["workerd", "worker", "browser"];
      await bundle(project, "worker.js", "worker.js", {
        format: "esm",
        platform: "browser",
        conditions,
        external: ["node:*"],
      });
      return [tool("workerd"), "serve", "workerd.capnp", config, `--socket-addr=http=127.0.0.1:${port}`];
    },
    lacks: ["downloads", "files", "proxy"],
  };
}

async function bundle(project: Project, entry: string, output: string, options: BuildOptions) {
  const outfile = join(project.path, "out", output);
  const { warnings } = await build({
    entryPoints: [join(project.path, entry)],
    outfile,
    bundle: true,
    platform: "node",
    ...options,
  });
  expect(warnings).toEqual([]);
  return outfile;
}

/** The same program, with `require` for each `import`. */
async function asCommonJs({ path }: Project) {
  for (const name of ["node", "handle"]) {
    const { code } = await transform(await readFile(join(path, `${name}.js`)), { format: "cjs" });
    await writeFile(join(path, `${name}.cjs`), code.replace("./handle.js", "./handle.cjs"));
  }
  return [process.execPath, "node.cjs"];
}
