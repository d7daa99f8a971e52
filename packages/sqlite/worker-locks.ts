import { realpathSync } from "node:fs";
import { Connection, createPrivately, IN_MEMORY, isBusy } from "./connection.js";

/**
 * Shows which workers are alive. Each leaves a write transaction open on a numbered, empty file beside the store.
 * The operating system ends that when the process dies, so it needs no lease.
 */
export class WorkerLocks {
  readonly #storePath: string;
  readonly #files = new Map<number, Connection>();
  readonly #own = new Set<number>();

  constructor(storePath: string) {
    this.#storePath = storePath;
  }

  /** Takes the first lock that is free, and gives its number. */
  takeFree(): number {
    let lock = 0;
    while (!this.#take(lock)) lock++;
    return lock;
  }

  isHeld(lock: number): boolean {
    if (!this.#take(lock)) return true;
    this.release(lock);
    return false;
  }

  release(lock: number): void {
    this.#files.get(lock)?.close();
    this.#files.delete(lock);
    this.#own.delete(lock);
  }

  close(): void {
    for (const lock of this.#files.keys()) this.release(lock);
  }

  #take(lock: number): boolean {
    if (this.#own.has(lock)) return false;
    if (!this.#files.has(lock)) this.#files.set(lock, this.#open(lock));
    try {
      this.#files.get(lock)!.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    } catch (error) {
      if (isBusy(error)) return false;
      throw error;
    }
    this.#own.add(lock);
    return true;
  }

  #open(lock: number): Connection {
    if (this.#storePath === IN_MEMORY) return new Connection(IN_MEMORY, 0);
    const path = `${realpathSync(this.#storePath)}-lock-${lock}`;
    createPrivately(path);
    return new Connection(path, 0);
  }
}
