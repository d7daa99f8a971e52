import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { build, type Format } from "esbuild";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "./site.js";

const OPTIONAL = ["@photostructure/sqlite", "pg"];

/** Bundles a program that opens a store, and runs it in a folder that has only the packages `installed`. */
async function runBundled(
  format: Format,
  store: string,
  location: string,
  installed: string[],
): Promise<string> {
  const folder = scratchFolder();
  const outfile = join(folder, format === "esm" ? "main.mjs" : "main.cjs");
  const contents = `
    import { ${store} } from "./packages/${store}/index.ts";
    (async () => ${store}("${location}").entries.countPending())().then(console.log, (error) => console.log(error.message));`;
  const { warnings } = await build({
    stdin: { contents, resolveDir: resolve() },
    outfile,
    format,
    bundle: true,
    platform: "node",
    external: OPTIONAL,
    logLevel: "silent",
  });
  expect(warnings.filter(({ location }) => location?.file.startsWith("packages/"))).toEqual([]);
  mkdirSync(join(folder, "node_modules", "@photostructure"), { recursive: true });
  for (const name of installed)
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  return (await promisify(execFile)(process.execPath, [outfile], { cwd: folder, env: {} })).stdout;
}

describe.each(["esm", "cjs"] as const)("in a bundle of format %s", (format) => {
  test("sqlite finds its driver", async () => {
    expect(await runBundled(format, "sqlite", "store.db", OPTIONAL)).toBe("0\n");
  });

  test.each([
    { store: "sqlite", location: "store.db", cure: "npm install @photostructure/sqlite" },
    {
      store: "postgres",
      location: "postgres://127.0.0.1/db",
      cure: "npm install pg",
    },
  ])("$store names the command that installs what it lacks", async ({ store, location, cure }) => {
    expect(await runBundled(format, store, location, [])).toContain(cure);
  });
});
