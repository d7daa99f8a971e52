import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type ChannelPlugin, type EngineOptions, tokens, UsageError } from "replywire";
import { BUILT_IN_CHANNELS, CATALOGUE } from "./catalogue.js";
import { showKey } from "./config-error.js";

/** The plugin that `use` names: the host's, a built-in one, or the export of a module, as in `./acme.js#sms`. */
export async function findPlugin(
  use: string,
  folder: string,
  container: EngineOptions["container"],
): Promise<ChannelPlugin> {
  const registered = container?.isRegistered(tokens.plugin, true) ? container.resolveAll(tokens.plugin) : [];
  const known = registered.findLast(({ plugin }) => plugin === use) ?? (await CATALOGUE.get(use)?.load());
  if (known) return known;

  const [, specifier = use, exportName] = /^(.+)#([\w$]+)$/.exec(use) ?? [];
  const isPath = /^\.\.?[\\/]/.test(specifier) || isAbsolute(specifier);
  const shown = `"${isPath ? specifier : specifier.replaceAll(/[^/@]+/g, (step) => String(showKey(step)))}"`;
  const url = isPath ? locateFile(specifier, folder) : await locatePackage(specifier, folder);
  if (url) return pickPlugin(await load(url, shown), exportName, shown);
  if (isPath) throw new UsageError(`there is no file ${shown}; a path starts from the config file's folder`);
  const names = [...BUILT_IN_CHANNELS, ...registered.map(({ plugin }) => plugin)].join(", ");
  throw new UsageError(
    `no plugin ${shown} was found; use one of ${names}, start a path with ./, or install the package`,
  );
}

function locateFile(path: string, folder: string): string | undefined {
  const file = resolve(folder, path);
  return existsSync(file) ? pathToFileURL(file).href : undefined;
}

async function locatePackage(name: string, folder: string): Promise<string | undefined> {
  // Node's own resolvers either ignore the folder or miss packages that can only be imported.
  const { moduleResolve } = await import("import-meta-resolve");
  try {
    const url = moduleResolve(name, pathToFileURL(join(folder, "/")), new Set(["node", "import"]));
    return url.protocol === "file:" ? url.href : undefined;
  } catch {
    return undefined;
  }
}

async function load(url: string, shown: string): Promise<Record<string, unknown>> {
  try {
    const module = (await import(url)) as { default?: object };
    // A CommonJS module's exports are all under `default`.
    return { ...module, ...(isPlugin(module.default) ? {} : module.default) };
  } catch (error) {
    throw new UsageError(`${shown} could not be loaded: ${String(error).split("\n")[0]}`);
  }
}

function pickPlugin(module: Record<string, unknown>, name: string | undefined, shown: string): ChannelPlugin {
  const names = Object.keys(module).filter((key) => isPlugin(module[key]));
  const plugin = module[name ?? (names.length === 1 ? names[0]! : "default")];
  if (isPlugin(plugin)) return plugin;
  throw new UsageError(
    names.length === 0
      ? `${shown} exports no plugin; export what defineChannel returns`
      : `say which plugin of ${shown} to use, by adding ${names.map((key) => `#${key}`).join(" or ")}`,
  );
}

function isPlugin(value: unknown): value is ChannelPlugin {
  return typeof value === "function" && typeof (value as ChannelPlugin).plugin === "string";
}
