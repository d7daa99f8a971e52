import { isDeepStrictEqual } from "node:util";
import {
  type Channel,
  type Channels,
  type EngineOptions,
  type Fault,
  type Store,
  UsageError,
} from "replywire";
import { absoluteFolder, check, fields } from "replywire/schemas";
import * as v from "valibot";
import { CATALOGUE } from "./catalogue.js";
import { collecting, type KeyPath } from "./config-error.js";
import type { ConfigSource } from "./config-file.js";
import { folderFrom } from "./folder-pattern.js";
import { findPlugin } from "./plugins.js";
import { configFields, isRecord, storeSchemas } from "./schema.js";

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

/** An engine's options from a config whose variables are filled in. It opens nothing: adapters are created by the engine, and a store connects on first use. */
export async function buildEngineOptions(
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

/** The fault at `path` if the config has no channel of this name. */
export function unlisted(name: string, { channels }: ConfigSource["data"], path: KeyPath): Fault[] {
  return isRecord(channels) && Object.hasOwn(channels, name)
    ? []
    : [{ path, message: 'expected the name of one of the "channels"' }];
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
