import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MediaRefusal, tooLarge } from "./media-error.js";

/** A private copy of a file's bytes, which every attempt can read again and nobody else can change. */
export interface Spool {
  readonly size: number;
  readonly digest: string;
  /** The first bytes, or all of a small file. */
  readonly head: Buffer;
  open(): AsyncIterable<Uint8Array>;
  close(): Promise<void>;
}

const MAX_IN_MEMORY = 512 * 1024;
const CHUNK_BYTES = 64 * 1024;

/** Copies bytes to memory, or past a small size to a temporary file. Stops reading at `maxBytes`. */
export async function spool(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  maxBytes: number,
): Promise<Spool> {
  const hash = createHash("sha256");
  const first: Uint8Array[] = [];
  let size = 0;
  let file: FileHandle | undefined;
  try {
    for await (const chunk of bytes) {
      if (size + chunk.length > maxBytes) throw tooLarge(maxBytes);
      hash.update(chunk);
      if (!file && size + chunk.length > MAX_IN_MEMORY) {
        file = await openTemporary();
        await file.appendFile(Buffer.concat(first));
      }
      if (size < MAX_IN_MEMORY) first.push(Buffer.from(chunk.subarray(0, MAX_IN_MEMORY - size)));
      await file?.appendFile(chunk);
      size += chunk.length;
    }
    if (size === 0) throw new MediaRefusal("media-empty", "it is empty");
  } catch (error) {
    await file?.close();
    throw error;
  }

  const head = Buffer.concat(first);
  return {
    size,
    digest: hash.digest("hex"),
    head,
    async *open() {
      if (file) yield* chunksOf(file);
      else yield head;
    },
    close: async () => file?.close(),
  };
}

/** Reads an open file from its start, whoever else is reading it. With `reuse`, each chunk overwrites the last. */
export async function* chunksOf(file: FileHandle, reuse?: Buffer): AsyncIterable<Uint8Array> {
  for (let position = 0; ;) {
    const buffer = reuse ?? Buffer.allocUnsafe(CHUNK_BYTES);
    const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** The file loses its name at once, so the system reclaims it even if this process is killed. */
async function openTemporary(): Promise<FileHandle> {
  const path = join(tmpdir(), `replywire-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}
