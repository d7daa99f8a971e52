import { deliverWith, setUp } from "../delivery.js";
import { EXIT, exitCodeFor } from "../exit-codes.js";
import type { DeliveryFlags, TargetFlags } from "../options.js";
import { print, printJson } from "../output.js";
import { describeReceipt } from "../view/receipt.js";

export async function send(file: string | undefined, flags: DeliveryFlags & TargetFlags): Promise<void> {
  const { to, thread, currentMessageId } = flags;
  const [channel, options] = await setUp(flags);
  await deliverWith(options, file, flags, async (engine, reply, call) => {
    const receipt = await engine.send({ channel, to, thread, currentMessageId }, reply, call);
    if (flags.json) printJson(receipt);
    else print(describeReceipt(receipt));
    process.exitCode = call.signal.aborted ? EXIT.interrupted : exitCodeFor(receipt.status);
  });
}
