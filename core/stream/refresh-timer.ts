import type { Clock } from "../runtime/clock.js";
import type { Again } from "./preview.js";

const MIN_REFRESH_MS = 25;
/** About how long a model takes to write a character. */
const MS_PER_CHARACTER = 4;

/** Decides when a growing text is worth showing again. */
export class RefreshTimer {
  readonly #clock: Clock;
  readonly #onDue: () => void;
  #arrived = 0;
  #refreshedAt = -Infinity;
  #timer: { readonly at: number; stop(): void } | undefined;

  constructor(clock: Clock, onDue: () => void) {
    this.#clock = clock;
    this.#onDue = onDue;
  }

  /** Counts characters that have arrived. */
  add(count: number): void {
    this.#arrived += count;
  }

  /** Asks for a refresh, no sooner than `worthwhile` characters have arrived or would have. */
  schedule({ afterMs, kind }: Again, worthwhile: number): void {
    const now = this.#clock.now();
    const restMs =
      this.#arrived < worthwhile ? Math.max(MIN_REFRESH_MS, worthwhile * MS_PER_CHARACTER) : MIN_REFRESH_MS;
    const at = Math.max(now + afterMs, this.#refreshedAt + restMs);
    if (at === Infinity || (this.#timer && this.#timer.at <= at)) return;
    this.stop();
    // Even the first waits for the event loop, so a stream that is already whole goes as one message.
    const due = (): void => {
      this.#timer = undefined;
      this.#onDue();
    };
    this.#timer = { at, stop: this.#clock.after(at - now, due, restMs > MIN_REFRESH_MS ? "watch" : kind) };
  }

  /** Says that all that has arrived is being shown now. */
  refreshed(): void {
    this.stop();
    this.#arrived = 0;
    this.#refreshedAt = this.#clock.now();
  }

  stop(): void {
    this.#timer?.stop();
    this.#timer = undefined;
  }
}
