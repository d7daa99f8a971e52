import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export { absoluteFolder, FilePolicy } from "./file-policy.js";

/** The file loses its name at once, so the system reclaims it even if this process is killed. */
export async function openTemporary(): Promise<FileHandle | undefined> {
  const path = join(tmpdir(), `replywire-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}
