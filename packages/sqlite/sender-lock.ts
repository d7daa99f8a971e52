import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { Connection, createPrivately, IN_MEMORY, isBusy } from "./connection.js";

/**
 * The right to send on one channel: a write transaction left open on an empty file beside the store.
 * The operating system ends it when the process dies, so it needs no lease.
 */
export class SenderLock {
  readonly #db: Connection;

  constructor(storePath: string, channel: string) {
    let path = storePath;
    if (path !== IN_MEMORY) {
      const name = createHash("sha256").update(channel).digest("hex").slice(0, 16);
      path = `${realpathSync(storePath)}-lock-${name}`;
      createPrivately(path);
    }
    this.#db = new Connection(path, 0);
  }

  /** Says whether the lock was free, and so is now held. */
  take(): boolean {
    try {
      this.#db.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
      return true;
    } catch (error) {
      if (isBusy(error)) return false;
      throw error;
    }
  }

  /** Lets go of the lock, if it is held. */
  close(): void {
    this.#db.close();
  }
}
