import { deferred } from "./waiting.js";

/** Counts the work in hand, so that closing can wait for it. */
export class Tasks {
  #count = 0;
  #idle: ReturnType<typeof deferred<void>> | undefined;

  /** The function returned ends the task. Call it once. */
  start(): () => void {
    this.#count++;
    return this.#finish;
  }

  async done(): Promise<void> {
    if (this.#count > 0) await (this.#idle ??= deferred()).promise;
  }

  readonly #finish = (): void => {
    if (--this.#count > 0) return;
    this.#idle?.resolve();
    this.#idle = undefined;
  };
}

/** Adds one to a key's count. The function returned takes it off again, and a count of none leaves no key. */
export function countIn(counts: Map<string, number>, key: string): () => void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
  return () => {
    const count = counts.get(key)! - 1;
    if (count > 0) counts.set(key, count);
    else counts.delete(key);
  };
}
