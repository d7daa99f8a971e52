import { resolveConfig } from "replywire/config";
import {
  amend,
  pickChannelOrBuiltIn,
  readDeployment,
  receiptsChannel,
  withIdleEngine,
  withSampleCredentials,
} from "../deployment.js";
import { print, printJson } from "../output.js";
import { existingStore, type StoreFlags } from "../stored.js";

interface ForgetFlags extends StoreFlags {
  readonly channel: string;
  readonly to: string;
}

export async function forget(flags: ForgetFlags): Promise<void> {
  const { channel, to } = flags;
  const deployment = await readDeployment(flags.config);
  // The channel knows the one spelling of a recipient, and what else it keeps. It makes no call.
  const entries = [pickChannelOrBuiltIn(deployment, channel), ...Object.entries(receiptsChannel(deployment))];
  const channels = Object.fromEntries(entries.map(([name, entry]) => [name, withSampleCredentials(entry)]));
  // Receipts that were stored to be pushed tell of the recipient too.
  const { receipts } = deployment.data;
  const options = await resolveConfig(amend(existingStore(deployment, flags), { channels, receipts }));
  await withIdleEngine(options, (engine) => engine.forget({ channel, to }));
  if (flags.json) printJson({ channel, to });
  else print(`Erased all that was kept about ${channel} ${to}.`);
}
