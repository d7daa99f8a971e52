import { join, sep } from "node:path";
import { type Address, UsageError } from "replywire";
import { absoluteFolder } from "replywire/schemas";

const PLACEHOLDER = /^\{(?:channel|to)\}$/;
const SEPARATOR = sep === "/" ? "/" : /[\\/]/;

/** A folder from a config. With `{channel}` or `{to}` for a name in it, it is a folder for each target. */
export function folderFrom(
  written: string,
  base: string,
): string | ((target: Pick<Address, "channel" | "to">) => string) {
  const names = written.split(SEPARATOR);
  const first = names.findIndex((name) => /\{\w+\}/.test(name));
  if (first < 0) return absoluteFolder(written, base);
  const rest = names.slice(first);
  // In "{channel}{to}" two targets could spell one name, and ".." would lead back to a folder of all.
  if (rest.some((name) => name === ".." || (/[{}]/.test(name) && !PLACEHOLDER.test(name))))
    throw new UsageError(
      'write {channel} and {to} as whole names with no ".." after them, as in ./out/{channel}/{to}',
    );
  const root = absoluteFolder(
    names
      .slice(0, first)
      .map((name) => `${name}/`)
      .join(""),
    base,
  );
  return (target) =>
    join(
      root,
      ...rest.map((name) => (PLACEHOLDER.test(name) ? asName(target[name.slice(1, -1) as "to"]) : name)),
    );
}

/** An id as a folder's name, escaped so that no two ids share one. A first dot could hide it or lead up, and Windows drops a last one. */
function asName(id: string): string {
  return id.replaceAll(/[^\w@+.-]|^\.|\.$/gu, (char) =>
    char.isWellFormed()
      ? Buffer.from(char).toString("hex").toUpperCase().replaceAll(/../g, "%$&")
      : `%u${char.charCodeAt(0).toString(16)}`,
  );
}
