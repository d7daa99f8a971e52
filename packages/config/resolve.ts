import { dirname, resolve } from "node:path";
import type { Channels, EngineOptions, Fault } from "replywire";
import { absoluteFolder, check, inspect } from "replywire/schemas";
import type { ApiToken } from "replywire/server";
import { collecting, ConfigError } from "./config-error.js";
import type { ConfigSource } from "./config-file.js";
import { buildEngineOptions, unlisted } from "./engine-options.js";
import { serverSchema, storeSchemas } from "./schema.js";
import { type Environment, Variables } from "./variables.js";

/** What a config may draw on. */
export interface ConfigOptions {
  /** The values of `${NAME}`. Default: `process.env`. */
  readonly env?: Environment;
  /** The host's container. `use` may name any plugin that is registered there under `tokens.plugin`. */
  readonly container?: EngineOptions["container"];
  /** The channels of an earlier reading. Each that has not changed is given again, so `engine.setChannels` leaves it alone. */
  readonly earlier?: Channels;
}

/** Checks a config, but for its `server`, and loads the plugins that it names. Throws a {@link ConfigError} that lists every fault. */
export function resolveConfig(
  source: ConfigSource,
  { env = process.env, container, earlier = {} }: ConfigOptions = {},
): Promise<EngineOptions> {
  const context = { folder: folderOf(source), container, earlier };
  // A program that only sends has no need of the API's tokens.
  return filled({ ...source, data: { ...source.data, server: undefined } }, env, (data) =>
    buildEngineOptions(data, context),
  );
}

/** Checks a config's `server`, and gives it as options for `serve`. */
export function resolveServer(
  source: ConfigSource,
  { env = process.env }: ConfigOptions = {},
): Promise<{ readonly tokens?: readonly ApiToken[] }> {
  return filled({ ...source, data: { server: source.data.server } }, env, async ({ server }) => {
    const faults: Fault[] = [];
    const options =
      (await collecting(faults, ["server"], () => check(serverSchema, server, "Invalid server"))) ?? {};
    options.tokens?.forEach(({ channels = [] }, token) =>
      channels.forEach((name, index) =>
        faults.push(...unlisted(name, source.data, ["server", "tokens", token, "channels", index])),
      ),
    );
    return { options, faults };
  });
}

/** Builds options from a config with its variables filled in. */
async function filled<Options>(
  source: ConfigSource,
  env: Environment,
  make: (data: ConfigSource["data"]) => Promise<{ options: Options; faults: Fault[] }>,
): Promise<Options> {
  const variables = new Variables(env, folderOf(source));
  const data = variables.fill(source.data);
  let { options, faults } = await make(data);
  if (variables.cast(faults)) ({ options, faults } = await make(data));

  const unset = new Set(variables.faults.map(({ path }) => path.join()));
  const all = [...variables.faults, ...faults.filter(({ path }) => !unset.has(path.join()))];
  if (all.length === 0) return options;
  throw new ConfigError(
    source.file,
    all.map(({ path, message }) => ({
      path,
      message: variables.redact(message),
      line: source.lineOf?.(path),
    })),
  );
}

/** The SQLite file that a config names, if it names one. Opening the store would create it. */
export function locateDatabase(
  source: ConfigSource,
  { env = process.env }: ConfigOptions = {},
): string | undefined {
  const variables = new Variables(env, folderOf(source));
  const { output } = inspect(storeSchemas.sqlite, variables.fill(source.data.store));
  return output && variables.faults.length === 0 ? absoluteFolder(output.path, folderOf(source)) : undefined;
}

function folderOf({ file }: ConfigSource): string {
  return file ? dirname(resolve(file)) : resolve();
}
