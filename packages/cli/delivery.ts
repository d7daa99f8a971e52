import type { DeliveryOptions, Engine, EngineOptions, StreamedPayload, StructuredPayload } from "replywire";
import { resolveConfig } from "replywire/config";
import {
  amend,
  pickChannel,
  readDeployment,
  receiptsChannel,
  withApiRoot,
  withEngine,
  withMaxParts,
  workspaceFlag,
} from "./deployment.js";
import { openInput, readReply, streamReply } from "./input.js";
import type { DeliveryFlags } from "./options.js";
import { warn } from "./output.js";
import { stopRequested } from "./signals.js";
import { storeOf } from "./stored.js";

/** A shorter wait passes before anyone wonders about it. */
const NOTICEABLE_MS = 2000;

/** The chosen channel's name, and a deployment with no other but the one that takes its receipts. */
export async function setUp(
  flags: DeliveryFlags,
  { needsStore = false } = {},
): Promise<[string, EngineOptions]> {
  const deployment = await readDeployment(flags.config);
  const [channel, entry] = pickChannel(deployment, flags.channel);
  // The web keeps its messages in the store, so with none they would end with this process.
  const isStored =
    needsStore || entry?.use === "web" || (flags.key ?? flags.db ?? deployment.data.receipts) !== undefined;
  const options = await resolveConfig(
    amend(deployment, {
      channels: {
        ...receiptsChannel(deployment),
        [channel]: withMaxParts(withApiRoot(entry, flags.apiRoot), flags),
      },
      ...workspaceFlag(flags.workspace),
      ...(isStored && { store: storeOf(deployment, flags.db) }),
    }),
  );
  return [channel, options];
}

type Deliver = (
  engine: Engine,
  reply: StructuredPayload | StreamedPayload,
  options: DeliveryOptions & { readonly signal: AbortSignal },
) => Promise<void>;

/** Reads the reply, or opens its stream, and has it delivered by an engine that is then closed. */
export async function deliverWith(
  options: EngineOptions,
  file: string | undefined,
  flags: DeliveryFlags,
  deliver: Deliver,
): Promise<void> {
  const { source, key, priority } = flags;
  const stream = flags.stream || flags.events ? await openInput(file) : undefined;
  try {
    const reply = stream ? await streamReply(stream, flags, options) : await readReply(file, flags, options);
    // An interrupted send is aborted and not killed, so that there is still a receipt.
    const interrupt = new AbortController();
    void stopRequested().then(() => interrupt.abort());
    await withEngine(options, async (engine) => {
      reportWaits(engine);
      await engine.ready();
      await deliver(engine, reply, { source, key, priority, signal: interrupt.signal });
    });
  } finally {
    // A pipe that is still open would keep the process alive.
    stream?.destroy();
  }
}

function reportWaits(engine: Engine): void {
  engine.on("retry", ({ target, kind, inMs }) => {
    if (inMs >= NOTICEABLE_MS)
      warn(`${target.channel}: ${kind}; trying again in ${Math.round(inMs / 1000)} s`);
  });
}
