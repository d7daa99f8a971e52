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
