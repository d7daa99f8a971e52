import { open } from "node:fs/promises";
import type { Readable } from "node:stream";
import { UsageError } from "replywire";

/** The bytes of a file that the user named, up to and including the one at `end`. A pipe will do. */
export async function openFile(path: string, cure: string, end?: number): Promise<Readable> {
  const file = await open(path).catch(({ code }: { code: string }) => {
    throw new UsageError(
      code === "ENOENT"
        ? `There is no file "${path}". ${cure}`
        : `"${path}" cannot be read (${code}). ${cure}`,
    );
  });
  if (!(await file.stat()).isDirectory()) return file.createReadStream({ end });
  await file.close();
  throw new UsageError(`"${path}" is a folder. Name a file.`);
}
