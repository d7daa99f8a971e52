import type { Worker } from "replywire/store";

type Listener = (what: string, error: unknown) => void;

/** Polls meet the same failure many times a second. */
const REPEAT_AFTER_MS = 10_000;

/** Passes on the errors that no caller is waiting for, to the workers that are running. */
export class BackgroundErrors {
  readonly #listeners = new Map<Worker, Listener>();
  readonly #last = new Map<string, { readonly message: string; readonly at: number }>();

  /** Starts a worker, and tells `listener` of errors until it has stopped. */
  async during(start: () => Promise<Worker>, listener: Listener): Promise<Worker> {
    const worker = await start();
    this.#listeners.set(worker, listener);
    return { stop: () => worker.stop().finally(() => this.#listeners.delete(worker)) };
  }

  /** `what` says what the store was doing, as in "polling for work". */
  report(what: string, error: unknown): void {
    const [message, at] = [String(error), performance.now()];
    const last = this.#last.get(what);
    if (last?.message === message && at - last.at < REPEAT_AFTER_MS) return;
    this.#last.set(what, { message, at });
    for (const listener of this.#listeners.values()) listener(what, error);
  }
}
