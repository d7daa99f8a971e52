import type { Clock } from "../../runtime/clock.js";

type Kind = Parameters<Clock["after"]>[2];

interface Alarm {
  readonly at: number;
  readonly callback: () => void;
  index: number;
}

/** A clock that holds one timer of each kind, however many callbacks are waiting. */
export function withSharedTimers(clock: Clock): Clock {
  const timers = new Map<Kind, SharedTimer>();
  return {
    now: () => clock.now(),
    after(ms, callback, kind) {
      if (!timers.has(kind)) timers.set(kind, new SharedTimer(clock, kind));
      return timers.get(kind)!.add(clock.now() + ms, callback);
    },
  };
}

class SharedTimer {
  readonly #clock: Clock;
  readonly #kind: Kind;
  /** A binary heap, with the soonest first. */
  readonly #alarms: Alarm[] = [];
  #stopTimer: (() => void) | undefined;

  constructor(clock: Clock, kind: Kind) {
    this.#clock = clock;
    this.#kind = kind;
  }

  add(at: number, callback: () => void): () => void {
    const alarm = { at, callback, index: this.#alarms.length };
    this.#settle(alarm, this.#alarms.push(alarm) - 1);
    if (alarm.index === 0) this.#setTimer();
    return () => {
      if (this.#alarms[alarm.index] !== alarm) return;
      this.#remove(alarm);
      if (alarm.index === 0) this.#setTimer();
    };
  }

  #setTimer(): void {
    const [first] = this.#alarms;
    this.#stopTimer?.();
    this.#stopTimer =
      first && this.#clock.after(Math.max(0, first.at - this.#clock.now()), this.#ring, this.#kind);
  }

  readonly #ring = (): void => {
    const now = this.#clock.now();
    for (let first; (first = this.#alarms[0]) && first.at <= now; first.callback()) this.#remove(first);
    this.#setTimer();
  };

  #remove(alarm: Alarm): void {
    const last = this.#alarms.pop()!;
    if (last !== alarm) this.#settle(last, alarm.index);
  }

  /** Puts an alarm in the heap, moving up or down from a place that is free. */
  #settle(alarm: Alarm, from: number): void {
    const atOf = (index: number): number => this.#alarms[index]?.at ?? Infinity;
    for (let index = from; ;) {
      const [parent, left] = [(index - 1) >> 1, 2 * index + 1];
      const child = atOf(left + 1) < atOf(left) ? left + 1 : left;
      const next = index > 0 && atOf(parent) > alarm.at ? parent : atOf(child) < alarm.at ? child : index;
      const placed = (this.#alarms[index] = next === index ? alarm : this.#alarms[next]!);
      placed.index = index;
      if (next === index) return;
      index = next;
    }
  }
}
