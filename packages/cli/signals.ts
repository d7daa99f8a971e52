import { constants } from "node:os";

/** A wrapper such as npx passes Ctrl-C on, so one press may arrive twice. */
const SAME_PRESS_MS = 1000;

/** Resolves on SIGTERM or Ctrl-C. Pressing Ctrl-C again ends the process at once. */
export function stopRequested(): Promise<void> {
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    process.on("SIGTERM", () => resolve());
    process.on("SIGINT", () => {
      if (Date.now() - (firstAt ??= Date.now()) > SAME_PRESS_MS) process.exit(128 + constants.signals.SIGINT);
      resolve();
    });
  });
}

/** Does some work on each SIGHUP, one run after another. It must not reject. */
export function onHangUp(work: () => Promise<void>): void {
  let last = Promise.resolve();
  process.on("SIGHUP", () => void (last = last.then(work)));
}
