import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const targets = pathsIn([manifest.exports, manifest.imports, manifest.bin]);

/** The source of each module that package.json names, under any condition. `dist/` mirrors the source's folders. */
export const ENTRY_SOURCES = targets.flatMap((path) =>
  path.endsWith(".js") ? path.replace(/^\.\/dist\/(.*)\.js$/, "$1.ts") : [],
);

/** Each declaration file that package.json names. */
export const ENTRY_TYPES = targets.filter((path) => path.endsWith(".d.ts"));

function pathsIn(value: string | object): string[] {
  return typeof value === "string" ? [value] : Object.values(value).flatMap(pathsIn);
}
