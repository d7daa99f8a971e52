import { resolveConfig } from "replywire/config";
import { readDeployment, receiptsChannel } from "../deployment.js";
import { print, printJson } from "../output.js";
import { amend, withSampleCredentials } from "../overrides.js";
import { pickChannel, pickChannelOrBuiltIn } from "../pick-channel.js";
import { existingStore, type StoreFlags } from "../stored.js";
import { withIdleEngine } from "../with-engine.js";

interface ForgetFlags extends StoreFlags {
  readonly channel: string;
  readonly to: string;
}

export async function forget(flags: ForgetFlags): Promise<void> {
  const { channel, to } = flags;
  const deployment = await readDeployment(flags.config);
  // Beside a config, a built-in's name is a slip for the channel that uses it, and would erase nothing.
  const pick = deployment.file ? pickChannel : pickChannelOrBuiltIn;
  // The channel knows the one spelling of a recipient, and what else it keeps. It makes no call.
  const entries = [pick(deployment, channel), ...Object.entries(receiptsChannel(deployment))];
  const channels = Object.fromEntries(entries.map(([name, entry]) => [name, withSampleCredentials(entry)]));
  // Receipts that were stored to be pushed tell of the recipient too.
  const { receipts } = deployment.data;
  const options = await resolveConfig(amend(existingStore(deployment, flags), { channels, receipts }));
  await withIdleEngine(options, (engine) => engine.forget({ channel, to }));
  if (flags.json) printJson({ channel, to });
  else print(`Erased all that was kept about ${channel} ${to}.`);
}
