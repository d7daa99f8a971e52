import type { Rate } from "../contract/capabilities.js";
import type { Clock } from "../runtime/clock.js";
import { Lanes } from "../runtime/keyed-queue.js";
import { sleep } from "../runtime/waiting.js";

export type PacedCall = NonNullable<Rate["calls"]>[number];

/** When a call was counted. Set `at` again when it ends, as the platform may have seen it as late as that. */
export interface Slot {
  at: number;
}

/** Counts a call against a rate that other processes share. Gives 0, or how long to wait. */
export type SharedRate = (key: string, rate: Rate) => Promise<number>;

/** The latest calls of one recipient or of the account, by rate, and until when the platform said to wait. */
interface Usage {
  readonly windows: Map<Rate, Slot[]>;
  heldUntil: number;
}

const SWEEP_MS = 10_000;

/** Keeps one channel's calls within its rates, as sliding windows, and obeys the platform's own waits. */
export class Pacer {
  readonly #rates: readonly Rate[];
  readonly #clock: Clock;
  readonly #shared: SharedRate | undefined;
  readonly #account = newUsage();
  readonly #recipients = new Map<string, Usage>();
  readonly #accountQueues = new Lanes();
  #sweptAt = 0;

  constructor(rates: readonly Rate[], clock: Clock, shared?: SharedRate) {
    this.#rates = rates;
    this.#clock = clock;
    this.#shared = shared;
  }

  /** Lets no call go to this recipient for a while. */
  hold(to: string, ms: number): void {
    const usage = this.#usageOf(to);
    usage.heldUntil = Math.max(usage.heldUntil, this.#clock.now() + ms);
  }

  /** How much longer the platform has told us to leave this recipient alone. */
  heldFor(to: string): number {
    const usage = this.#recipients.get(to);
    return usage ? Math.max(0, usage.heldUntil - this.#clock.now()) : 0;
  }

  /** How long a call would have to wait. */
  delay(to: string, call: PacedCall): number {
    const rates = this.#ratesFor(to, call);
    return Math.max(this.#recipientDelay(to, rates), this.#delayOf(this.#account, rates));
  }

  /** The gap between calls to a recipient at which they could go on for ever. */
  spacing(to: string, call: PacedCall): number {
    return Math.max(0, ...this.#ratesFor(to, call).map(({ perMs, limit }) => perMs / limit));
  }

  /** Whether {@link take} has anything to do for this recipient. */
  isPaced(to: string): boolean {
    return this.#rates.length > 0 || this.heldFor(to) > 0;
  }

  /** Waits until a call may go, and counts it. Gives nothing if the signal aborts first. */
  async take(to: string, call: PacedCall, signal?: AbortSignal): Promise<Slot | undefined> {
    const rates = this.#ratesFor(to, call);
    if (this.#shared) await this.#takeShared(this.#shared, to, rates, signal);
    while (!signal?.aborted) {
      // A recipient's own wait is spent outside the account's queue, where it would hold up the others.
      const wait = this.#recipientDelay(to, rates);
      if (wait > 0) {
        await sleep(this.#clock, wait, signal);
        continue;
      }
      const place = this.#accountQueues.join(call);
      if (!place.isFirst) await place.reached(signal);
      for (let ms; !signal?.aborted && (ms = this.#delayOf(this.#account, rates)) > 0;)
        await sleep(this.#clock, ms, signal);
      const slot =
        signal?.aborted || this.#recipientDelay(to, rates) > 0 ? undefined : this.#count(to, rates);
      place.leave();
      if (slot) return slot;
    }
    return undefined;
  }

  async #takeShared(
    shared: SharedRate,
    to: string,
    rates: readonly Rate[],
    signal?: AbortSignal,
  ): Promise<void> {
    for (const rate of rates) {
      const key = `${this.#rates.indexOf(rate)}:${rate.scope === "account" ? "" : to}`;
      // If the shared count cannot be reached, this process's own still applies.
      for (let wait; !signal?.aborted && (wait = await shared(key, rate).catch(() => 0)) > 0;)
        await sleep(this.#clock, wait, signal);
    }
  }

  #ratesFor(to: string, call: PacedCall): Rate[] {
    return this.#rates.filter(
      (rate) => (rate.calls?.includes(call) ?? true) && (!rate.to || to.search(rate.to) >= 0),
    );
  }

  #recipientDelay(to: string, rates: readonly Rate[]): number {
    const usage = this.#recipients.get(to);
    return usage ? this.#delayOf(usage, rates) : 0;
  }

  #delayOf({ windows, heldUntil }: Usage, rates: readonly Rate[]): number {
    let freeAt = heldUntil;
    for (const rate of rates) {
      const window = windows.get(rate);
      if (window && window.length >= rate.limit) freeAt = Math.max(freeAt, window[0]!.at + rate.perMs);
    }
    return Math.max(0, freeAt - this.#clock.now());
  }

  #count(to: string, rates: readonly Rate[]): Slot {
    const slot = { at: this.#clock.now() };
    for (const rate of rates) {
      const { windows } = rate.scope === "account" ? this.#account : this.#usageOf(to);
      const window = windows.get(rate) ?? [];
      if (window.push(slot) > rate.limit) window.shift();
      windows.set(rate, window);
    }
    return slot;
  }

  #usageOf(to: string): Usage {
    let usage = this.#recipients.get(to);
    if (!usage) {
      this.#forgetIdle();
      this.#recipients.set(to, (usage = newUsage()));
    }
    return usage;
  }

  /** Without this, memory would grow with every recipient ever written to. */
  #forgetIdle(): void {
    const now = this.#clock.now();
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    for (const [to, { windows, heldUntil }] of this.#recipients) {
      const isCounting = [...windows].some(([rate, window]) => window.at(-1)!.at + rate.perMs > now);
      if (!isCounting && heldUntil <= now) this.#recipients.delete(to);
    }
  }
}

function newUsage(): Usage {
  return { windows: new Map(), heldUntil: 0 };
}
