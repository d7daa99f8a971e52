import { setImmediate as nextTurn } from "node:timers/promises";
import type { Clock } from "replywire";

/** A clock that a test controls. */
export interface FakeClock extends Clock {
  /** Moves time on, firing each timer on the way and letting what it starts run. */
  advance(ms: number): Promise<void>;
  /** Resolves after this much fake time. */
  sleep(ms: number): Promise<void>;
  /** Keeps time still until some real work, such as a request, has settled. */
  pauseFor<T>(work: Promise<T>): Promise<T>;
}

/** Options of {@link fakeClock}. */
export interface FakeClockOptions {
  /**
   * `true` (default) skips each wait as soon as it starts, while timeouts still take real time, so that they do
   * not cut short a call to a fake server. With `false`, nothing happens until `advance` is called.
   */
  readonly auto?: boolean;
  readonly startAt?: number;
}

interface Timer {
  readonly at: number;
  readonly isWait: boolean;
  fire(): void;
}

/** Makes a {@link FakeClock}. */
export function fakeClock({ auto = true, startAt = Date.UTC(2030, 0, 1) }: FakeClockOptions = {}): FakeClock {
  const timers = new Set<Timer>();
  const pauses = new Set<Promise<unknown>>();
  let now = startAt;
  let isSkipping = false;

  const fireNext = (isDue: (timer: Timer) => boolean): boolean => {
    let next: Timer | undefined;
    for (const timer of timers) if (isDue(timer) && (!next || timer.at < next.at)) next = timer;
    if (!next) return false;
    now = Math.max(now, next.at);
    next.fire();
    return true;
  };

  const fireAll = async (isDue: (timer: Timer) => boolean): Promise<void> => {
    do await (pauses.size > 0 ? Promise.all(pauses).then(() => nextTurn()) : nextTurn());
    while (pauses.size > 0 || fireNext(isDue));
  };

  const skipWaits = async (): Promise<void> => {
    isSkipping = true;
    await fireAll(({ isWait }) => isWait);
    isSkipping = false;
  };

  const after: Clock["after"] = (ms, callback, kind = "wait") => {
    const cancel = (): void => {
      timers.delete(timer);
      clearTimeout(real);
    };
    const fire = (): void => {
      cancel();
      callback();
    };
    const timer = { at: now + ms, isWait: kind === "wait", fire };
    const real = auto && !timer.isWait ? setTimeout(fire, Math.min(ms, 2 ** 31 - 1)) : undefined;
    if (kind === "chore") real?.unref();
    timers.add(timer);
    if (auto && timer.isWait && !isSkipping) void skipWaits();
    return cancel;
  };

  return {
    now: () => now,
    after,
    sleep: (ms) => new Promise((resolve) => after(ms, resolve)),
    pauseFor(work) {
      const pause: Promise<unknown> = Promise.allSettled([work]).then(() => pauses.delete(pause));
      pauses.add(pause);
      return work;
    },
    async advance(ms) {
      const end = now + ms;
      await fireAll(({ at }) => at <= end);
      now = Math.max(now, end);
    },
  };
}
