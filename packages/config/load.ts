import { createEngine, type Engine, type EngineOptions } from "replywire";
import { readConfig } from "./config-file.js";
import { type ConfigOptions, resolveConfig } from "./resolve.js";
import { isRecord } from "./schema.js";

/** What code adds to a config file: hooks, a logger, more channels, or any other option. */
export interface EngineOverrides extends EngineOptions, Omit<ConfigOptions, "earlier"> {}

/** An override of one of these keeps the file's other keys, so that `media.fetch` does not undo `media.allowHosts`. */
const MERGED = new Set(["channels", "media", "embeds", "streams", "outbox"]);

/** The options in a config file. Default: `replywire.config.yaml`, `.yml` or `.json` in the current folder. */
export async function loadConfig(path?: string | URL, options?: ConfigOptions): Promise<EngineOptions> {
  return resolveConfig(await readConfig(path), options);
}

/** The engine that a config file describes, with `overrides` laid over it. */
export async function loadEngine(path?: string | URL, overrides: EngineOverrides = {}): Promise<Engine> {
  const { env, ...added } = overrides;
  return createEngine(merge(await loadConfig(path, { env, container: added.container }), added, MERGED));
}

function merge(base: object, added: object, nested: ReadonlySet<string> = new Set()): object {
  // A map, since a channel may have any name, even `__proto__`.
  const merged = new Map<string, unknown>(Object.entries(base));
  for (const [key, value] of Object.entries(added)) {
    const old = merged.get(key);
    if (value === undefined) continue;
    merged.set(key, nested.has(key) && isRecord(old) && isRecord(value) ? merge(old, value) : value);
  }
  return Object.fromEntries(merged);
}
