import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";
import core from "../core/package.json" with { type: "json" };

/** A folder of the core imports only those before it. */
const LAYERS =
  "runtime contract markdown protocol media render plan delivery pipeline outbox stream engine".split(" ");

const ROOT = join(import.meta.dirname, "..");
const SPECIFIER = /(?:\bfrom |\bimport ?\(?)"([^"]+)"/g;
const RUNTIME_MODULES: Record<string, string> = core.imports;

/** Each import in a folder's source, of types too. `to` is a path from the root, or else a package's name. */
function importsIn(folder: string) {
  const sources = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((file) => posix.join(folder, ...file.split(sep)))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes("node_modules"));
  return sources.flatMap((from) =>
    [...readFileSync(join(ROOT, from), "utf8").matchAll(SPECIFIER)].map(([, name = ""]) => {
      if (name in RUNTIME_MODULES) return { from, to: posix.join("core", RUNTIME_MODULES[name]!) };
      return { from, to: name.startsWith(".") ? posix.join(from, "..", name) : name };
    }),
  );
}

test("each folder of the core has its place in the order", () => {
  const folders = readdirSync(join(ROOT, "core")).filter((name) => !/\.|node_modules/.test(name));

  expect(folders.sort()).toEqual([...LAYERS, "http"].sort());
});

test.each([
  ...LAYERS.map((layer, index) => ({ layer, below: LAYERS.slice(0, index) })),
  { layer: "http", below: ["runtime", "contract"] },
])("core/$layer imports only the layers below it", ({ layer, below }) => {
  const ours = importsIn(`core/${layer}`).filter(({ to }) =>
    /^(?:core|adapters|packages|replywire)\b/.test(to),
  );
  const isAllowed = (to: string) => [layer, ...below].some((name) => to.startsWith(`core/${name}/`));

  expect(ours).not.toEqual([]);
  expect(ours.filter(({ to }) => !isAllowed(to))).toEqual([]);
});

test.each(["adapters", "packages", "examples"])("%s reach the core only by its public entries", (folder) => {
  const imports = importsIn(folder);

  expect(imports.map(({ to }) => to)).toContain("replywire");
  expect(imports.filter(({ to }) => /^(?:core|@replywire)\//.test(to))).toEqual([]);
});
