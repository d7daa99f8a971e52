import { resolve } from "node:path";
import type { Engine, EngineOptions, Target } from "replywire";
import { resolveConfig } from "replywire/config";
import { amend, pickChannel, readDeployment, withApiRoot, withEngine, workspaceFlag } from "../deployment.js";
import { EXIT, exitCodeFor } from "../exit-codes.js";
import { openInput, readPieces, readReply } from "../input.js";
import { DEFAULT_DB, type ReplyFlags } from "../options.js";
import { print, printJson, warn } from "../output.js";
import { stopRequested } from "../signals.js";
import { describeReceipt } from "../view/receipt.js";

interface SendFlags extends ReplyFlags {
  readonly to: string;
  readonly thread?: string;
  readonly stream?: boolean;
  readonly apiRoot?: string;
}

/** A shorter wait passes before anyone wonders about it. */
const NOTICEABLE_MS = 2000;

export async function send(file: string | undefined, flags: SendFlags): Promise<void> {
  const [target, options] = await setUp(flags);
  const stream = flags.stream ? await openInput(file) : undefined;
  const reply = stream ? readPieces(stream, { fatal: false }) : await readReply(file, flags, options);

  // An interrupted send is aborted and not killed, so that there is still a receipt.
  const interrupt = new AbortController();
  void stopRequested().then(() => interrupt.abort());
  const { signal } = interrupt;
  try {
    await withEngine(options, async (engine) => {
      reportWaits(engine);
      await engine.ready();
      const receipt = await engine.send(target, reply, { source: flags.source, signal });
      if (flags.json) printJson(receipt);
      else print(describeReceipt(receipt));
      process.exitCode = signal.aborted ? EXIT.interrupted : exitCodeFor(receipt.status);
    });
  } finally {
    // A pipe that is still open would keep the process alive.
    stream?.destroy();
  }
}

/** The target, and a deployment with its channel alone. */
async function setUp(flags: SendFlags): Promise<[Target, EngineOptions]> {
  const { to, thread } = flags;
  const deployment = await readDeployment(flags.config);
  const [channel, written] = pickChannel(deployment, flags.channel);
  // A stream has no `replyTo` field. It quotes the current message if its channel says to.
  const quoted = flags.stream ? flags.replyTo : undefined;
  const entry =
    quoted === undefined || written?.replyTo === "all" ? written : { ...written, replyTo: "first" };
  // The web keeps its messages in the store, so with none they would end with this process.
  const needsStore = written?.use === "web" && deployment.data.store === undefined;
  const options = await resolveConfig(
    amend(deployment, {
      channels: { [channel]: withApiRoot(entry, flags.apiRoot) },
      ...workspaceFlag(flags.workspace),
      ...(needsStore && { store: { use: "sqlite", path: resolve(DEFAULT_DB) } }),
    }),
  );
  return [{ channel, to, thread, currentMessageId: quoted ?? flags.currentMessageId }, options];
}

function reportWaits(engine: Engine): void {
  engine.on("retry", ({ target, kind, inMs }) => {
    if (inMs >= NOTICEABLE_MS)
      warn(`${target.channel}: ${kind}; trying again in ${Math.round(inMs / 1000)} s`);
  });
}
