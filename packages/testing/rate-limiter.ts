import type { FakeAnswer, FakeCall } from "./fake-platform.js";

/** A limit of the platform's own: `limit` calls in any `perMs`, or `burst` at once and then `limit` for each `perMs`. */
export interface FakeRate {
  /** `chat` counts each `to` apart, and no call that has none. `account` counts all together. */
  readonly per: "chat" | "account";
  readonly limit: number;
  readonly perMs: number;
  readonly burst?: number;
  /** Default: any call that posts or changes a message. */
  readonly counts?: (call: FakeCall) => boolean;
  /** How a call past this limit is answered. Default: as a scripted `rate-limited` failure is. */
  readonly answer?: (retryAfterMs: number) => FakeAnswer;
}

/** Counts calls as a platform does. It shares no code with the engine's pacing, which it is there to judge. */
export class RateLimiter {
  /** For each rate and chat: when each call that still counts stops counting, soonest first. */
  readonly #expiries = new Map<FakeRate, Map<string, number[]>>();

  /** Counts a call, or else says which rate it breaks and for how long. A call that breaks one is counted by none. */
  admit(call: FakeCall, rates: readonly FakeRate[]): { rate: FakeRate; retryAfterMs: number } | undefined {
    const meters = rates
      .filter(({ per, counts }) => (counts?.(call) ?? call.isWrite) && (per === "account" || call.to))
      .map((rate) => ({ rate, expiries: this.#counted(rate, call) }));
    const [broken] = meters
      .filter(({ rate, expiries }) => expiries.length >= (rate.burst ?? rate.limit))
      .map(({ rate, expiries }) => ({ rate, retryAfterMs: Math.ceil(expiries[0]! - call.at) }))
      .toSorted((a, b) => b.retryAfterMs - a.retryAfterMs);
    if (broken) return broken;
    for (const { rate, expiries } of meters) {
      // A burst is paid back one call at a time.
      const { limit, perMs, burst } = rate;
      expiries.push(burst ? (expiries.at(-1) ?? call.at) + perMs / limit : call.at + perMs);
    }
    return undefined;
  }

  clear(): void {
    this.#expiries.clear();
  }

  #counted(rate: FakeRate, { to = "", at }: FakeCall): number[] {
    const chats = this.#expiries.get(rate) ?? new Map<string, number[]>();
    const chat = rate.per === "chat" ? to : "";
    // Sums of fractions drift a little, which must not refuse a call that is on time.
    const expiries = chats.get(chat)?.filter((expiry) => expiry - at > 0.5) ?? [];
    this.#expiries.set(rate, chats.set(chat, expiries));
    return expiries;
  }
}

/** The header that asks for a wait, which it gives in whole seconds. */
export function retryAfter(waitMs: number): Record<string, string> {
  return { "retry-after": String(Math.ceil(waitMs / 1000)) };
}
