/** Counts the requests that are being answered, so that a shutdown can wait for them. */
export class InFlight {
  #count = 0;
  #onNone: (() => void) | undefined;

  enter(): void {
    this.#count++;
  }

  leave(): void {
    if (--this.#count === 0) this.#onNone?.();
  }

  /** Resolves once there are none, or after `ms` at the latest. */
  async none(ms: number): Promise<void> {
    if (this.#count === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => (timer = setTimeout((this.#onNone = resolve), ms)));
    clearTimeout(timer);
  }
}
