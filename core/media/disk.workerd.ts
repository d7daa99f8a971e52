import { UsageError } from "../runtime/check.js";
import { MediaError } from "./media-error.js";

// What stands for disk.ts on a runtime with no file system.

export function absoluteFolder(): never {
  throw new UsageError(
    "workspace and media.roots need a file system, which this runtime lacks. Attach data.",
  );
}

export class FilePolicy {
  async identify(source: string): Promise<string[]> {
    return [source];
  }

  read(): never {
    throw new MediaError("media-path-refused", "this runtime has no file system, so attach it as data");
  }
}

/** A file of any size then stays in memory. */
export async function openTemporary(): Promise<undefined> {}
