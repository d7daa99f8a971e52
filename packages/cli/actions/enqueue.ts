import { check } from "replywire/schemas";
import { time } from "../../server/time.js";
import { setUp } from "../delivery.js";
import { exitCodeFor } from "../exit-codes.js";
import { readReply } from "../input.js";
import type { DeliveryFlags, TargetFlags } from "../options.js";
import { print, printJson } from "../output.js";
import { describeNotice, describeReceipt } from "../view/receipt.js";
import { withIdleEngine } from "../with-engine.js";

interface EnqueueFlags extends DeliveryFlags, TargetFlags {
  readonly at?: string;
  readonly expireAfterMs?: number;
}

export async function enqueue(file: string | undefined, flags: EnqueueFlags): Promise<void> {
  const { to, thread, currentMessageId, source, key, priority, expireAfterMs } = flags;
  const at =
    flags.at === undefined
      ? undefined
      : check(time, /^\d+$/.test(flags.at) ? Number(flags.at) : flags.at, "Invalid --at");
  const [channel, options] = await setUp(flags, { needsStore: true });
  const reply = await readReply(file, flags, options);
  await withIdleEngine(options, async (engine) => {
    const target = { channel, to, thread, currentMessageId };
    const stored = await engine.enqueue(target, reply, { source, key, priority, at, expireAfterMs });
    // One with nothing that can be sent, or a repeat of a key, may have ended already.
    const receipt = (await engine.receipt(stored.id))!;
    const isPending = receipt.status === "pending";
    const lines = isPending
      ? [`stored: reply ${stored.id}`, ...receipt.notices.map(describeNotice)]
      : describeReceipt(receipt);
    if (flags.json) printJson(stored);
    else print(lines, (stored.notices ?? []).map(describeNotice));
    if (!isPending) process.exitCode = exitCodeFor(receipt.status);
  });
}
