import { isDeepStrictEqual } from "node:util";
import type { Channels, Engine, EngineOptions } from "replywire";
import { type ConfigSource, readConfig, resolveConfig } from "replywire/config";
import { checkServeOptions, serve as serveApi, type Server } from "replywire/server";
import { readAccess } from "../api-tokens.js";
import { channelsOf, readDeployment } from "../deployment.js";
import { logger } from "../logger.js";
import { print } from "../output.js";
import { amend, workspaceFlag } from "../overrides.js";
import { noChannel } from "../pick-channel.js";
import { onHangUp, stopRequested } from "../signals.js";
import { type StoreFlags, storeOf } from "../stored.js";
import { withEngine } from "../with-engine.js";

interface ServeFlags extends StoreFlags {
  readonly workspace?: string;
  readonly host?: string;
  readonly port: number;
  readonly tokenFile?: string;
  readonly maxBodyBytes?: number;
  readonly graceMs?: number;
}

/** The keys of a config that a running server can take up. */
const RELOADED = new Set(["$schema", "channels", "server"]);

export async function serve(flags: ServeFlags): Promise<void> {
  const { host, port, maxBodyBytes, graceMs } = flags;
  let onStarted!: (reload: () => Promise<void>) => void;
  const started = new Promise<() => Promise<void>>((resolve) => (onStarted = resolve));
  // Before anything slow, since a SIGHUP with no listener ends the process.
  onHangUp(async () => (await started)());

  const source = await readDeployment(flags.config);
  const serveOptions = checkServeOptions({
    ...(await readAccess(source, flags.tokenFile)),
    host,
    port,
    maxBodyBytes,
    graceMs,
    logger,
  });
  const options = await engineOptions(source, flags);
  // Before the engine exists, since it starts on stored replies at once.
  const stop = stopRequested();
  await withEngine({ ...options, logger }, async (engine) => {
    const server = await serveApi(engine, serveOptions);
    print(`Listening on ${server.url}`, `Channels: ${engine.channels.join(", ")}`);
    onStarted(reloader(engine, server, source, options.channels!, flags));
    await stop;
    print("Finishing what is in flight.");
    await server.close();
  });
}

/** Gives the function that reads the channels and tokens again. It checks all of them before it changes any. */
function reloader(
  engine: Engine,
  server: Server,
  first: ConfigSource,
  given: Channels,
  flags: ServeFlags,
): () => Promise<void> {
  let channels = given;
  const reload = async (): Promise<void> => {
    const source = first.file ? await readConfig(first.file) : first;
    const access = await readAccess(source, flags.tokenFile);
    checkServeOptions(access);
    // Receipts go on to the channel that they started with, so that must still be there.
    const receipts = first.data.receipts ?? source.data.receipts;
    const fresh = (await engineOptions(amend(source, { receipts }), flags, channels)).channels!;
    await engine.setChannels(fresh);
    channels = fresh;
    server.setAccess(access);
    const keys = Object.keys({ ...first.data, ...source.data }).filter(
      (key) => !RELOADED.has(key) && !isDeepStrictEqual(first.data[key], source.data[key]),
    );
    if (keys.length > 0) logger.warn({ keys }, "these keys of the config change only at the next start");
    print(`Reloaded. Channels: ${engine.channels.join(", ")}`);
  };
  return () => reload().catch((error: unknown) => logger.error({ error }, "the config was not reloaded"));
}

async function engineOptions(
  source: ConfigSource,
  { db, workspace }: ServeFlags,
  earlier?: Channels,
): Promise<EngineOptions> {
  // With no config file there is nowhere to set `tokens`. No browser can read the web until a token is made.
  const channels = { ...Object.fromEntries(channelsOf(source)), web: { use: "web", tokens: true } };
  const changes = {
    ...workspaceFlag(workspace),
    ...(!source.file && { channels }),
    store: storeOf(source, db),
  };
  const options = await resolveConfig(amend(source, changes), { earlier });
  if (channelsOf(source).size === 0) throw noChannel(source);
  return options;
}
