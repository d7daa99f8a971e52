import type { Clock } from "./clock.js";

const nothing = (): void => {};
const listenersOf = new WeakMap<AbortSignal, Set<{ call: () => void }>>();

/**
 * Calls back when a signal aborts, or at once if it has. The function returned stops listening.
 * One signal may serve thousands of sends, so it gets one real listener however many are waiting.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  if (!signal || signal.aborted) return nothing;
  const listeners = listenersOf.get(signal) ?? new Set();
  if (!listenersOf.has(signal)) {
    listenersOf.set(signal, listeners);
    signal.addEventListener("abort", () => listeners.forEach(({ call }) => call()), { once: true });
  }
  const entry = { call: listener };
  listeners.add(entry);
  return () => {
    listeners.delete(entry);
    // A busy Set's discarded tables keep their entries, and all that those refer to, until a full collection.
    entry.call = nothing;
  };
}

/** Resolves after `ms`, or as soon as the signal aborts. `kind` is that of `Clock.after`. */
export function sleep(
  clock: Clock,
  ms: number,
  signal?: AbortSignal,
  kind?: "wait" | "watch",
): Promise<void> {
  return new Promise((resolve) => {
    const stopTimer = clock.after(
      ms,
      () => {
        stopListening();
        resolve();
      },
      kind,
    );
    const stopListening = onAbort(signal, () => {
      stopTimer();
      resolve();
    });
  });
}

/** Calls back after `firstMs` and then every `ms`, on a `watch` timer, until the function returned is called. */
export function every(clock: Clock, ms: number, callback: () => void, firstMs: number = ms): () => void {
  const tick = (): void => {
    stopTimer = clock.after(ms, tick, "watch");
    callback();
  };
  let stopTimer = clock.after(firstMs, tick, "watch");
  return () => stopTimer();
}

/** Settles as the promise does, or rejects with the signal's reason if that aborts first. */
export function untilAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal.reason));
    promise.then(resolve, reject).finally(stopListening);
  });
}

/** What {@link within} gives when the time is up. */
export const TIMED_OUT: unique symbol = Symbol("timed out");

/** Settles as the promise does, or gives {@link TIMED_OUT} after `ms`. */
export function within<T>(clock: Clock, ms: number, promise: Promise<T>): Promise<T | typeof TIMED_OUT> {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject).finally(clock.after(ms, () => resolve(TIMED_OUT), "watch"));
  });
}

/** A promise with its `resolve`. */
export function deferred<T = void>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve!: (value: T) => void;
  const promise = new Promise<T>((settle) => (resolve = settle));
  return { promise, resolve };
}

/** Does some work for each item, in order, with at most `limit` under way at once. */
export async function forEachLimited<Item>(
  items: readonly Item[],
  limit: number,
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const queue = items.entries();
  const drain = async (): Promise<void> => {
    for (const [index, item] of queue) await work(item, index);
  };
  await Promise.all(Array.from({ length: Math.min(limit, items.length) }, drain));
}
