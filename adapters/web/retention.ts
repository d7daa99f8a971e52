import type { ChannelContext } from "replywire";
import { topicStart } from "./archive.js";

const SWEEP_MS = { min: 1000, max: 60 * 60_000 };

/** Erases each message once it has not changed for `keepForMs`, from now until the channel closes. */
export function eraseOldMessages(keepForMs: number, context: ChannelContext): void {
  const { clock, journal, logger } = context;
  const everyMs = Math.min(Math.max(keepForMs / 10, SWEEP_MS.min), SWEEP_MS.max);
  let sweeping: Promise<void> | undefined;

  const sweep = (): void => {
    cancel = clock.after(everyMs, sweep, "chore");
    sweeping ??= journal
      .erase(topicStart(context), clock.now() - keepForMs)
      .catch((error: unknown) => logger.warn({ err: error }, "Could not erase old web messages"))
      .finally(() => (sweeping = undefined));
  };
  let cancel = clock.after(0, sweep, "chore");

  context.onClose(() => {
    cancel();
    return sweeping;
  });
}
