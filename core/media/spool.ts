import { createHash } from "node:crypto";
import type { FileHandle } from "node:fs/promises";
import { openTemporary } from "#disk";
import { chunksOf } from "./chunks.js";
import { MediaError, tooLarge } from "./media-error.js";

/** A private copy of a file's bytes, which every attempt can read again and nobody else can change. */
export interface Spool {
  readonly size: number;
  readonly digest: string;
  /** The first bytes, or all of a small file. */
  readonly head: Buffer;
  open(): AsyncIterable<Uint8Array>;
  /** The bytes from `start` up to `end`. */
  read(start: number, end: number): Promise<Uint8Array>;
  close(): Promise<void>;
}

const MAX_IN_MEMORY = 512 * 1024;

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
      if (size <= MAX_IN_MEMORY && size + chunk.length > MAX_IN_MEMORY) {
        file = await openTemporary();
        await file?.appendFile(Buffer.concat(first));
      }
      const room = file ? MAX_IN_MEMORY - size : chunk.length;
      if (room > 0) first.push(Buffer.from(chunk.subarray(0, room)));
      await file?.appendFile(chunk);
      size += chunk.length;
    }
    if (size === 0) throw new MediaError("media-empty", "it is empty");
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
    async read(start, end) {
      if (!file) return head.subarray(start, end);
      return (await file.read(Buffer.alloc(end - start), 0, end - start, start)).buffer;
    },
    close: async () => file?.close(),
  };
}
