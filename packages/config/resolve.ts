import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  type Channel,
  type Channels,
  type EngineOptions,
  type Fault,
  type Store,
  UsageError,
} from "replywire";
import { absoluteFolder, check, fields, inspect } from "replywire/schemas";
import type { ApiToken } from "replywire/server";
import * as v from "valibot";
import { CATALOGUE } from "./catalogue.js";
import { collecting, ConfigError, type KeyPath } from "./config-error.js";
import type { ConfigSource } from "./config-file.js";
import { folderFrom } from "./folder-pattern.js";
import { findPlugin } from "./plugins.js";
import { configFields, isRecord, serverSchema, storeSchemas } from "./schema.js";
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

interface Context {
  readonly folder: string;
  readonly earlier: Channels;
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

/** What each channel was made from, by which a later reading knows that it has not changed. */
const entries = new WeakMap<Channel, unknown>();

/** Checks a config, but for its `server`, and loads the plugins that it names. Throws a {@link ConfigError} that lists every fault. */
export function resolveConfig(
  source: ConfigSource,
  { env = process.env, container, earlier = {} }: ConfigOptions = {},
): Promise<EngineOptions> {
  const context = { folder: folderOf(source), container, earlier };
  // A program that only sends has no need of the API's tokens.
  return filled({ ...source, data: { ...source.data, server: undefined } }, env, (data) =>
    build(data, context),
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

function unlisted(name: string, { channels }: ConfigSource["data"], path: KeyPath): Fault[] {
  return isRecord(channels) && Object.hasOwn(channels, name)
    ? []
    : [{ path, message: 'expected the name of one of the "channels"' }];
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
    if (!channel) continue;
    const earlier = context.earlier[name];
    entries.set(channel, entry);
    channels.push([name, earlier && isDeepStrictEqual(entries.get(earlier), entry) ? earlier : channel]);
  }
  const store =
    data.store === undefined
      ? undefined
      : await collecting(faults, ["store"], () => storeOf(data.store, context.folder));

  const { $schema: _, workspace: written, media, store: __, server: ___, ...rest } = checked ?? {};
  const workspace =
    written && (await collecting(faults, ["workspace"], () => folderFrom(written, context.folder)));
  if (checked?.receipts) faults.push(...unlisted(checked.receipts.channel, data, ["receipts", "channel"]));
  const roots = media?.roots?.map((root) => absoluteFolder(root, context.folder));
  const options = {
    ...rest,
    channels: Object.fromEntries(channels),
    ...(workspace && { workspace }),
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
    if (typeof path === "string" && path)
      options[key] = await collecting(faults, [key], () => folderFrom(path, folder));
  }
  if (faults.length > 0) throw new UsageError("Invalid channel", faults);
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
