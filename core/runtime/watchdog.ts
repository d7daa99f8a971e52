import type { Clock } from "./clock.js";

/** Calls back once nothing has happened for a while. Being touched costs no timer, so it can be done on every delta. */
export class Watchdog {
  readonly #clock: Clock;
  readonly #quietMs: number;
  readonly #onQuiet: () => void;
  #touchedAt: number | undefined;
  #stopTimer: (() => void) | undefined;

  constructor(clock: Clock, quietMs: number, onQuiet: () => void) {
    this.#clock = clock;
    this.#quietMs = quietMs;
    this.#onQuiet = onQuiet;
  }

  /** Starts the wait, or starts it over. */
  touch(): void {
    if (this.#stopTimer) this.#touchedAt = this.#clock.now();
    else this.#wait(this.#quietMs);
  }

  stop(): void {
    this.#stopTimer?.();
    this.#stopTimer = this.#touchedAt = undefined;
  }

  #wait(ms: number): void {
    const check = (): void => {
      const touchedAt = this.#touchedAt;
      this.stop();
      if (touchedAt === undefined) this.#onQuiet();
      else this.#wait(Math.max(0, touchedAt + this.#quietMs - this.#clock.now()));
    };
    this.#stopTimer = this.#clock.after(ms, check, "watch");
  }
}
