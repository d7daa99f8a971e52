import { posix, resolve } from "node:path";
import type { Address } from "replywire";
import type { CanvasDir } from "../options.js";

/** Gives the absolute path of a target's canvas folder, if it has one. */
export function canvasFolders(canvasDir: CanvasDir | undefined): (target: Address) => string | undefined {
  if (typeof canvasDir !== "function") {
    const shared = canvasDir && resolve(canvasDir);
    return () => shared;
  }
  return (target) => {
    const folder = canvasDir(target);
    const isSteered = (id: string | undefined): boolean => id !== undefined && steers(id, folder!);
    return folder && ![target.to, target.thread].some(isSteered) ? resolve(folder) : undefined;
  };
}

/**
 * Whether an id is itself a path, such as `../bob` or `bob/x`, and has gone into the folder's as one.
 * Both are normalized, as the host's function may have joined them.
 */
function steers(id: string, folder: string): boolean {
  if (!/[/\\]|^\.\.?$/.test(id)) return false;
  const steps = normalize(`/${id}`).replace(/^\/|\/$/g, "");
  return normalize(folder).includes(steps);
}

function normalize(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}
