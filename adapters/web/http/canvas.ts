import { createReadStream } from "node:fs";
import { opendir, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { SendError } from "replywire";
import { SANDBOX } from "../sandbox.js";
import type { Download } from "./bytes.js";
import { Refusal } from "./refusal.js";

/** The name of one file or folder, which is not hidden and cannot climb. */
const PLAIN_NAME = /^[^./\\\0][^/\\\0]*$/;

/** A file of a canvas document. `names` are the steps of its path, from the document's `ref` on. */
export async function findCanvasFile(
  folder: string | undefined,
  names: readonly string[],
): Promise<Download> {
  if (folder === undefined)
    throw new Refusal(404, "No canvas documents are served: this conversation has no canvasDir.");
  const steps = names.with(-1, names.at(-1) || "index.html");
  const found =
    steps.every((name) => PLAIN_NAME.test(name)) && (await locate(folder, steps).catch(() => undefined));
  if (!found) throw new Refusal(404, "There is no such canvas document.");
  const { path, size, mtimeMs } = found;
  return {
    size,
    version: `${size}-${mtimeMs}`,
    headers: {
      "content-type": getMimeType(steps.at(-1)!.toLowerCase()) ?? "application/octet-stream",
      "content-security-policy": `sandbox ${SANDBOX}`,
      // A sandboxed document has no origin, so even its own modules, fonts and data are cross-origin to it.
      "access-control-allow-origin": "*",
      "referrer-policy": "no-referrer",
      "cache-control": "private, no-cache",
    },
    async *read({ start, end }) {
      yield* createReadStream(path, { start, end: end - 1 });
    },
  };
}

/** Throws unless documents could be served from this folder. */
export async function checkCanvasFolder(folder: string): Promise<void> {
  const opened = await opendir(folder).catch(({ code }: NodeJS.ErrnoException) => {
    throw new SendError(`Its canvasDir cannot be read (${code}). Create it, or correct the path.`, {
      kind: "rejected",
    });
  });
  await opened.close();
}

async function locate(
  folder: string,
  steps: readonly string[],
): Promise<{ path: string; size: number; mtimeMs: number } | undefined> {
  const [root, document, path] = await Promise.all([
    realpath(folder),
    realpath(join(folder, steps[0]!)),
    realpath(join(folder, ...steps)),
  ]);
  // A link may lead only where a URL could have: to a file of the same document that is not hidden.
  if (!isPlainlyIn(root, path) || !(path === document || isPlainlyIn(document, path))) return undefined;
  const stats = await stat(path);
  return stats.isFile() ? { path, size: stats.size, mtimeMs: stats.mtimeMs } : undefined;
}

function isPlainlyIn(folder: string, path: string): boolean {
  const below = relative(folder, path);
  return !isAbsolute(below) && below.split(sep).every((name) => PLAIN_NAME.test(name));
}
