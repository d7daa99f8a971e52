import { constants, type FileHandle, open, readlink, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, isAbsolute, relative, resolve, sep } from "node:path";
import { chunksOf } from "./chunks.js";
import { MediaError, tooLarge } from "./media-error.js";

/** Keys, and a deployment's own config and database, which may well sit in its workspace. */
const KEY_FILE =
  /^replywire\.(?:config\.|db)|^id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?(?!.*\.pub$)|\.(?:pem|p8|p12|pfx|ppk|jks|keystore|kdbx|env)$/i;

/** A configured folder as an absolute path, fixed now so that a later change of directory cannot move it. */
export function absoluteFolder(folder: string, base = "."): string {
  return resolve(base, folder.replace(/^~(?=[\\/]|$)/, homedir));
}

/** Decides which local files may leave the machine. */
export class FilePolicy {
  readonly #workspace: string | undefined;
  readonly #roots: readonly string[];

  /** Takes absolute folders. */
  constructor(workspace: string | undefined, roots: readonly string[]) {
    this.#workspace = workspace;
    this.#roots = workspace ? [workspace, ...roots] : roots;
  }

  /** The absolute path that a source names, before any link in it is followed. */
  #locate(source: string): string {
    const isHome = /^~[\\/]/.test(source);
    if (!isHome && !isAbsolute(source) && !this.#workspace)
      throw refused("no workspace is set, so no local file is read");
    return isHome ? resolve(homedir(), source.slice(2)) : resolve(this.#workspace ?? "/", source);
  }

  /** The names by which a file is known: its path, and that with every link followed. */
  async identify(source: string): Promise<string[]> {
    try {
      const path = this.#locate(source);
      return [path, await realpath(path).catch(() => path)];
    } catch {
      return [source];
    }
  }

  /** The bytes of a file that passes the policy. Each chunk is valid only until the next is read. */
  async *read(source: string, maxBytes: number): AsyncIterable<Uint8Array> {
    if (this.#roots.length === 0) throw refused("no workspace is set, so no local file is read");
    const path = this.#locate(source);
    const roots = await Promise.all(this.#roots.map((root) => realpath(root).catch(() => root)));
    const real = await realpath(path).catch(() => {
      // Whether a file outside the roots exists is not for the model to learn.
      judge(path, [...roots, ...this.#roots]);
      throw new MediaError("media-not-found", "there is no such file");
    });
    judge(real, roots);

    // Opening a pipe would otherwise wait for a writer.
    const file = await open(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      // A folder on the way may have been swapped for a link since the path was judged.
      judge(await pathOfOpen(file, real), roots);
      const stats = await file.stat();
      if (!stats.isFile()) throw refused("it is not an ordinary file");
      if (stats.size > maxBytes) throw tooLarge(maxBytes);
      yield* chunksOf(file, Buffer.allocUnsafe(Math.min(stats.size + 1, 512 * 1024)));
    } finally {
      await file.close();
    }
  }
}

function judge(path: string, roots: readonly string[]): void {
  const below = roots
    .map((root) => relative(root, path))
    .filter((rest) => !isAbsolute(rest) && rest.split(sep)[0] !== "..");
  if (below.length === 0) throw refused("it is outside the folders that may be read");
  if (below.every((rest) => rest.split(sep).some((name) => name.startsWith("."))))
    throw refused("hidden files are never sent");
  if (KEY_FILE.test(basename(path))) throw refused("keys and other secrets are never sent");
}

/** Linux can say which file a descriptor is. Elsewhere the path is resolved once more. */
function pathOfOpen(file: FileHandle, path: string): Promise<string> {
  return process.platform === "linux" ? readlink(`/proc/self/fd/${file.fd}`) : realpath(path);
}

function refused(reason: string): MediaError {
  return new MediaError("media-path-refused", reason);
}
