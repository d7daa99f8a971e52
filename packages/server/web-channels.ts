import type { Engine } from "replywire";
import type { WebAdapter } from "replywire/web";

/** The channels that serve HTTP themselves, by name. Each decides who may read it. */
export function webChannelsOf(engine: Engine): ReadonlyMap<string, WebAdapter> {
  const adapters = engine.channels.map((name) => [name, engine.adapter(name)] as const);
  return new Map(adapters.filter((pair): pair is readonly [string, WebAdapter] => isWeb(pair[1])));
}

/** Where a web channel is mounted. */
export function mountPath(name: string): string {
  return `/channels/${encodeURIComponent(name)}`;
}

function isWeb(adapter: object): boolean {
  return "fetch" in adapter && "createToken" in adapter;
}
