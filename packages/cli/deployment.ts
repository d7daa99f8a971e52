import { statSync } from "node:fs";
import { resolve } from "node:path";
import { createEngine, type Engine, type EngineOptions, UsageError } from "replywire";
import { type ConfigSource, findConfig, readConfig } from "replywire/config";
import { CATALOGUE, credentialOptions, type Platform, PLATFORMS, variablesOf } from "../config/catalogue.js";

/** Credentials in the environment count only where there is no config file. */
export function noChannel({ file }: ConfigSource): UsageError {
  const choices = [...PLATFORMS.values()].map((platform) => variablesOf(platform).join(" with "));
  return new UsageError(
    file
      ? `No channel is set up. List one under "channels:" in ${file}.`
      : `No channel is set up. Set one of ${choices.join(", ")}, or list channels in replywire.config.yaml.`,
  );
}

/** A channel as a config has it, not yet checked. */
export type ChannelEntry = Readonly<Record<string, unknown>> | null;

/** The config file that was named or is in this folder. With none: the web, and each platform whose variables are all set. */
export async function readDeployment(config: string | undefined): Promise<ConfigSource> {
  const file = config ?? findConfig();
  if (file !== undefined) return readConfig(file);
  const platforms = [...PLATFORMS]
    .filter(([, platform]) => unsetVariables(platform).length === 0)
    .map(([use, platform]) => [
      use,
      { use, ...credentialOptions(platform, ({ variable }) => `\${${variable}}`) },
    ]);
  return { data: { channels: { ...Object.fromEntries(platforms), web: { use: "web" } } } };
}

/** Runs one job with an engine, and closes it. */
export async function withEngine<T>(options: EngineOptions, use: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = createEngine(options);
  try {
    return await use(engine);
  } finally {
    await engine.close();
  }
}

/** As {@link withEngine}, for a job on the store alone, during which no stored reply is delivered. */
export function withIdleEngine<T>(options: EngineOptions, use: (engine: Engine) => Promise<T>): Promise<T> {
  return withEngine({ ...options, outbox: { ...options.outbox, worker: false } }, use);
}

export function channelsOf({ data }: ConfigSource): Map<string, ChannelEntry> {
  return new Map(Object.entries(typeof data.channels === "object" ? (data.channels ?? {}) : {}));
}

/** The channels that somebody set up, as nobody did the web where there is no config file. */
export function chosenChannels(source: ConfigSource): string[] {
  return [...channelsOf(source).keys()].filter((name) => source.file || name !== "web");
}

/** The channel with this name, or with no name the only one there is. */
export function pickChannel(source: ConfigSource, given: string | undefined): [string, ChannelEntry] {
  const channels = channelsOf(source);
  const chosen = chosenChannels(source);
  const usual = chosen.filter((other) => !Object.hasOwn(receiptsChannel(source), other));
  const name = given ?? usual[0];
  if (name === undefined) throw noChannel(source);
  if (given === undefined && usual.length > 1)
    throw new UsageError(`There are several channels. Add --channel with one of ${chosen.join(", ")}.`);
  if (channels.has(name)) return [name, channels.get(name)!];

  if (source.file) {
    const others = chosen.length > 0 ? `, or use one of ${chosen.join(", ")}` : "";
    throw new UsageError(`${source.file} has no channel "${name}". Add it there${others}.`);
  }
  const platform = PLATFORMS.get(name);
  if (!platform) {
    const names = [...PLATFORMS.keys(), "web"].join(", ");
    throw new UsageError(`Unknown channel "${name}". Use one of ${names}, or give --config.`);
  }
  const unset = unsetVariables(platform).map((variable) => `${variable} is not set.`);
  throw new UsageError(
    `${unset.join(" ")} Put the ${platform.label} credentials in the environment, or give --config.`,
  );
}

/** As {@link pickChannel}, for work that makes no call, in which any built-in channel will do though it is not set up. */
export function pickChannelOrBuiltIn(source: ConfigSource, name: string): [string, ChannelEntry] {
  return CATALOGUE.has(name) && !channelsOf(source).has(name)
    ? [name, { use: name }]
    : pickChannel(source, name);
}

/** The channel to which receipts are pushed, by its name, if there is one. */
export function receiptsChannel(source: ConfigSource): Record<string, ChannelEntry> {
  const { channel } = (source.data.receipts ?? {}) as { channel?: unknown };
  return Object.fromEntries([...channelsOf(source)].filter(([name]) => name === channel));
}

function unsetVariables(platform: Platform): string[] {
  return variablesOf(platform).filter((variable) => !process.env[variable]);
}

/** Whether a channel is a built-in one that talks to an outside service. */
export function isPlatform(entry: ChannelEntry): boolean {
  return PLATFORMS.has(String(entry?.use));
}

/** A channel that can plan with no secret, since its credentials only look like real ones. */
export function withSampleCredentials(entry: ChannelEntry): ChannelEntry {
  const platform = PLATFORMS.get(String(entry?.use));
  return platform ? { ...entry, ...credentialOptions(platform, ({ sample }) => sample) } : entry;
}

/** A channel with `--api-root` applied. */
export function withApiRoot(entry: ChannelEntry, url: string | undefined): ChannelEntry {
  return url === undefined
    ? entry
    : { ...entry, [PLATFORMS.get(String(entry?.use))?.apiOption ?? "apiRoot"]: url };
}

/** A channel with `--max-parts` applied. */
export function withMaxParts(
  entry: ChannelEntry,
  { maxParts }: { readonly maxParts?: number },
): ChannelEntry {
  return maxParts === undefined ? entry : { ...entry, maxParts };
}

/** A deployment with some of its keys replaced before they are checked, so that what is left out needs no secret. */
export function amend(source: ConfigSource, changes: ConfigSource["data"]): ConfigSource {
  return { ...source, data: { ...source.data, ...changes } };
}

/** The change that `--workspace` makes. Unlike a path in the config, it starts from the current folder. */
export function workspaceFlag(folder: string | undefined): { workspace?: string } {
  if (folder === undefined) return {};
  if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return { workspace: resolve(folder) };
  throw new UsageError(`--workspace: there is no folder "${folder}".`);
}
