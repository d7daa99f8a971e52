import type { Rate } from "../contract/capabilities.js";

/** When a call was counted. `at` moves on when the call ends, as the platform may have seen it as late as that. */
export interface Stamp {
  at: number;
}

/** Counts calls against one rate. */
export interface Meter {
  /** Calls that may go and have not yet left. They count for as long as that takes. */
  reserved: number;
  /** When another call may go, if only this `share` of the rate is to be used. */
  freeAt(now: number, share?: number): number;
  count(stamp: Stamp): void;
  /** Whether it remembers no call, so that a new meter would do as well. */
  isIdle(now: number): boolean;
}

export function meterFor(rate: Rate): Meter {
  return rate.burst === undefined ? new SlidingWindow(rate) : new TokenBucket(rate.burst, gapOf(rate));
}

/** The gap between calls at which they could go on for ever. */
export function gapOf({ limit, perMs }: Rate): number {
  return perMs / limit;
}

class SlidingWindow implements Meter {
  reserved = 0;
  readonly #rate: Rate;
  #stamps: Stamp[] = [];

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  freeAt(now: number, share = 1): number {
    const { limit, perMs } = this.#rate;
    const room = Math.ceil(limit * share) - this.reserved;
    if (this.#stamps.length >= room) this.#stamps = this.#stamps.filter(({ at }) => at + perMs > now);
    if (this.#stamps.length < room) return now;
    return this.#stamps.reduce((first, { at }) => Math.min(first, at + perMs), Infinity);
  }

  count(stamp: Stamp): void {
    this.#stamps.push(stamp);
  }

  isIdle(now: number): boolean {
    return this.reserved === 0 && this.#stamps.every(({ at }) => at + this.#rate.perMs <= now);
  }
}

class TokenBucket implements Meter {
  reserved = 0;
  readonly #size: number;
  readonly #gapMs: number;
  /** The call that found the bucket full. The platform's refill starts only once it has seen that one. */
  #first: Stamp = { at: -Infinity };
  #taken = 0;

  constructor(size: number, gapMs: number) {
    this.#size = size;
    this.#gapMs = gapMs;
  }

  freeAt(now: number, share = 1): number {
    const spare = Math.ceil(this.#size * share) - this.reserved - 1;
    return spare < 0 ? Infinity : Math.max(now, Math.ceil(this.#refilledAt() - spare * this.#gapMs));
  }

  count(stamp: Stamp): void {
    if (this.#refilledAt() <= stamp.at) [this.#first, this.#taken] = [stamp, 0];
    this.#taken++;
  }

  isIdle(now: number): boolean {
    return this.reserved === 0 && this.#refilledAt() <= now;
  }

  #refilledAt(): number {
    return this.#first.at + this.#taken * this.#gapMs;
  }
}
