import { randomUUID } from "node:crypto";
import type { ByteRange, Files } from "replywire/store";
import type { Sql } from "./sql.js";

const CHUNK_BYTES = 512 * 1024;
const GONE = "The file is no longer stored.";

/**
 * Files as rows of chunks. A file has no size until all of it is written, and until then nobody can read it.
 * Each statement is safe to repeat.
 */
export class SqlFiles implements Files {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async put(owner: string, name: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    const sql = this.#sql;
    const id = randomUUID();
    await sql.write(
      "INSERT INTO files (id, owner, name, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
      [id, owner, name, Date.now()],
    );
    try {
      let size = 0;
      for await (const chunk of inChunks(bytes)) {
        await sql.write(
          "INSERT INTO chunks (file, start, bytes) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
          [id, size, chunk],
        );
        size += chunk.length;
      }
      await sql.write("UPDATE files SET size = $2 WHERE id = $1", [id, size]);
    } catch (error) {
      // If this fails too, pruning finds what is left.
      await sql.write("DELETE FROM files WHERE id = $1", [id]).catch(() => {});
      throw error;
    }
    await sql.write(`DELETE FROM files WHERE owner = $1 AND name = $2 AND seq < (SELECT seq ${LATEST})`, [
      owner,
      name,
    ]);
  }

  async *read(owner: string, name: string, range?: ByteRange): AsyncIterable<Uint8Array> {
    const [file] = await this.#sql.read<[string, number]>(`SELECT id, size ${LATEST}`, [owner, name]);
    if (!file) throw new Error(GONE);
    const [id, size] = file;
    const end = Math.min(size, range?.end ?? size);
    for (let at = range?.start ?? 0; at < end;) {
      const [chunk] = await this.#sql.read<[number, Uint8Array]>(
        "SELECT start, bytes FROM chunks WHERE file = $1 AND start <= $2 ORDER BY start DESC LIMIT 1",
        [id, at],
      );
      const [start = 0, bytes = new Uint8Array()] = chunk ?? [];
      const wanted = bytes.subarray(at - start, end - start);
      if (wanted.length === 0) throw new Error(GONE);
      at += wanted.length;
      yield wanted;
    }
  }

  async remove(owner: string): Promise<void> {
    await this.#sql.write("DELETE FROM files WHERE owner = $1", [owner]);
  }
}

const LATEST = "FROM files WHERE owner = $1 AND name = $2 AND size IS NOT NULL ORDER BY seq DESC LIMIT 1";

async function* inChunks(source: AsyncIterable<Uint8Array>): AsyncIterable<Buffer> {
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  for await (const bytes of source) {
    for (let taken = 0; taken < bytes.length;) {
      const piece = bytes.subarray(taken, taken + CHUNK_BYTES - filled);
      chunk.set(piece, filled);
      taken += piece.length;
      filled += piece.length;
      if (filled < CHUNK_BYTES) continue;
      yield chunk;
      chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      filled = 0;
    }
  }
  if (filled > 0) yield chunk.subarray(0, filled);
}
