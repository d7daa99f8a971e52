import { dirname, resolve } from "node:path";
import { type Channel, type EngineOptions, type Fault, type Store, UsageError } from "replywire";
import { absoluteFolder, check, fields, inspect } from "replywire/schemas";
import * as v from "valibot";
import { CATALOGUE } from "./catalogue.js";
import { collecting, ConfigError } from "./config-error.js";
import type { ConfigSource } from "./config-file.js";
import { findPlugin } from "./plugins.js";
import { configFields, isRecord, storeSchemas } from "./schema.js";
import { type Environment, Variables } from "./variables.js";

/** What a config may draw on. */
export interface ConfigOptions {
  /** The values of `${NAME}`. Default: `process.env`. */
  readonly env?: Environment;
  /** The host's container. `use` may name any plugin that is registered there under `tokens.plugin`. */
  readonly container?: EngineOptions["container"];
}

interface Context {
  readonly folder: string;
  readonly container: EngineOptions["container"];
}

const configSchema = fields(configFields);
const pluginChoice = v.looseObject(
  { use: v.pipe(v.string(), v.nonEmpty("must not be empty")) },
  'name its plugin, as in "use: telegram"',
);
const storeChoice = v.looseObject(
  { use: v.picklist(["sqlite", "postgres"]) },
  'write "use: sqlite" and a path, or "use: postgres" and a url',
);

/** Checks a config and loads the plugins that it names. Throws a {@link ConfigError} that lists every fault. */
export async function resolveConfig(
  source: ConfigSource,
  { env = process.env, container }: ConfigOptions = {},
): Promise<EngineOptions> {
  const context = { folder: folderOf(source), container };
  const variables = new Variables(env);
  const data = variables.fill(source.data);
  let { options, faults } = await build(data, context);
  if (variables.cast(faults)) ({ options, faults } = await build(data, context));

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
  const variables = new Variables(env);
  const { output } = inspect(storeSchemas.sqlite, variables.fill(source.data.store));
  return output && variables.faults.length === 0 ? absoluteFolder(output.path, folderOf(source)) : undefined;
}

function folderOf({ file }: ConfigSource): string {
  return file ? dirname(resolve(file)) : resolve();
}

/** Opens nothing: adapters are created by the engine, and a store connects on first use. */
async function build(
  data: ConfigSource["data"],
  context: Context,
): Promise<{ options: EngineOptions; faults: Fault[] }> {
  const faults: Fault[] = [];
  const checked = await collecting(faults, [], () => check(configSchema, data, "Invalid config"));
  const channels: [string, Channel][] = [];
  for (const [name, entry] of Object.entries(isRecord(data.channels) ? data.channels : {})) {
    const channel = await collecting(faults, ["channels", name], () => channelOf(entry, context));
    if (channel) channels.push([name, channel]);
  }
  const store =
    data.store === undefined
      ? undefined
      : await collecting(faults, ["store"], () => storeOf(data.store, context.folder));

  const { $schema: _, workspace, media, store: __, ...rest } = checked ?? {};
  const roots = media?.roots?.map((root) => absoluteFolder(root, context.folder));
  const options = {
    ...rest,
    channels: Object.fromEntries(channels),
    ...(workspace && { workspace: absoluteFolder(workspace, context.folder) }),
    ...(media && { media: roots ? { ...media, roots } : media }),
    ...(store && { store }),
    ...(context.container && { container: context.container }),
  };
  return { options, faults };
}

async function channelOf(entry: unknown, { folder, container }: Context): Promise<Channel> {
  const { use, ...options } = check(pluginChoice, entry, "Invalid channel");
  const faults: Fault[] = [];
  const plugin = await collecting(faults, ["use"], () => findPlugin(use, folder, container));
  if (!plugin) throw new UsageError("Invalid channel", faults);
  for (const key of CATALOGUE.get(plugin.plugin)?.paths ?? []) {
    const path = options[key];
    if (typeof path === "string" && path) options[key] = absoluteFolder(path, folder);
  }
  return plugin(options as never);
}

async function storeOf(entry: unknown, folder: string): Promise<Store> {
  if (check(storeChoice, entry, "Invalid store").use === "postgres") {
    const { url } = check(storeSchemas.postgres, entry, "Invalid store");
    const { postgres } = await import("replywire/postgres");
    try {
      return postgres(url);
    } catch (error) {
      // A missing package has no faults, and is not the URL's doing.
      if (!(error instanceof UsageError) || error.faults.length === 0) throw error;
      const faults = error.faults.map(({ message }) => ({ path: ["url"], message }));
      throw new UsageError("Invalid store", faults);
    }
  }
  const { path } = check(storeSchemas.sqlite, entry, "Invalid store");
  return (await import("replywire/sqlite")).sqlite(absoluteFolder(path, folder));
}
