import type { FileHandle } from "node:fs/promises";

const CHUNK_BYTES = 64 * 1024;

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
