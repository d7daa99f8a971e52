import { setTimeout as sleep } from "node:timers/promises";
import type { DeliveryOptions, Engine, EngineOptions, StreamedPayload, StructuredPayload } from "replywire";
import { resolveConfig } from "replywire/config";
import { readDeployment, receiptsChannel } from "./deployment.js";
import { EXIT } from "./exit-codes.js";
import { openInput, readReply, streamReply } from "./input.js";
import type { DeliveryFlags } from "./options.js";
import { printError, warn } from "./output.js";
import { amend, withApiRoot, withMaxParts, workspaceFlag } from "./overrides.js";
import { pickChannel } from "./pick-channel.js";
import { stopRequested } from "./signals.js";
import { storeOf } from "./stored.js";
import { withEngine } from "./with-engine.js";

/** A shorter wait passes before anyone wonders about it. */
const NOTICEABLE_MS = 2000;
/** How long to look for events after an `end`. A writer may keep the pipe open and wait for this process. */
const AFTER_END_MS = 100;

/** The chosen channel's name, and options with that channel alone, plus any to which receipts are pushed. */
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
    const streamed = stream && (await streamReply(stream, flags, options));
    const reply = streamed?.reply ?? (await readReply(file, flags, options));
    // An interrupted send is aborted and not killed, so that there is still a receipt.
    const interrupt = new AbortController();
    void stopRequested().then(() => interrupt.abort());
    await withEngine(options, async (engine) => {
      reportWaits(engine);
      await engine.ready();
      await deliver(engine, reply, { source, key, priority, signal: interrupt.signal });
    });
    await Promise.race([streamed?.events?.checkEnd(), sleep(AFTER_END_MS, undefined, { ref: false })]).catch(
      reportUnsent,
    );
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

function reportUnsent(error: unknown): void {
  printError(error);
  process.exitCode ||= EXIT.partial;
}
