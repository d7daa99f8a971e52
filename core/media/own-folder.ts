import { absoluteFolder } from "#disk";
import type { Address } from "../contract/target.js";

/**
 * The folder that a host's function gives a target. An id such as `x/../bob` or `bob/` would be given another's, so it
 * gets none, as when the function throws.
 */
export function folderOf<T extends Pick<Address, "to" | "thread">>(
  choose: (target: T) => string | undefined,
  target: T,
): string | undefined {
  try {
    const folder = choose(target);
    const ids = [target.to, target.thread ?? "x"];
    return folder && !ids.some((id) => namesAnother(id, folder)) ? absoluteFolder(folder) : undefined;
  } catch {
    return undefined;
  }
}

/** An id with empty steps, such as a URL, is safe only if the function has hashed or encoded it. */
function namesAnother(id: string, folder: string): boolean {
  const steps = id.split(/[\\/]/);
  const named = steps.filter((step) => step !== "" && step !== ".");
  if (named.length === steps.length) return steps.includes("..");
  const used = folder.split(/[\\/]/).filter((step) => step !== "" && step !== ".");
  return steps.includes("..") || used.join("/").includes(named.join("/"));
}
