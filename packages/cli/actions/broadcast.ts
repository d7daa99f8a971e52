import type { Receipt, Status } from "replywire";
import { deliverWith, setUp } from "../delivery.js";
import { EXIT, exitCodeFor } from "../exit-codes.js";
import type { DeliveryFlags } from "../options.js";
import { print, warn } from "../output.js";
import { readRecipients, type RecipientFlags } from "../recipients.js";
import { describeReceipt } from "../view/receipt.js";

const PROGRESS_EVERY_MS = 1000;

export async function broadcast(
  file: string | undefined,
  flags: DeliveryFlags & RecipientFlags,
): Promise<void> {
  const [channel, options] = await setUp(flags);
  const targets = (await readRecipients(flags, options.channels![channel]!)).map((recipient) => ({
    channel,
    ...recipient,
  }));
  const counts = new Map<Status, number>();
  let ended = 0;
  const summary = (): string =>
    [
      `${ended} of ${targets.length} ended`,
      ...[...counts].map(([status, count]) => `${count} ${status}`),
    ].join(" · ");
  const onReceipt = (receipt: Receipt): void => {
    ended++;
    counts.set(receipt.status, (counts.get(receipt.status) ?? 0) + 1);
    if (flags.json) print(JSON.stringify(receipt));
    else if (exitCodeFor(receipt.status) !== EXIT.ok) print(describeReceipt(receipt));
  };

  await deliverWith(options, file, flags, async (engine, reply, call) => {
    const progress = setInterval(() => warn(summary()), PROGRESS_EVERY_MS);
    await engine.broadcast(targets, reply, { ...call, onReceipt }).finally(() => clearInterval(progress));
    if (!flags.json) print(summary());
    const [code, ...others] = new Set([...counts.keys()].map(exitCodeFor));
    process.exitCode = call.signal.aborted ? EXIT.interrupted : others.length > 0 ? EXIT.partial : code;
  });
}
