import type { Engine } from "replywire";
import type { WebAdapter } from "replywire/web";

/** The channel of this name, if it is one that serves HTTP itself. It decides who may read it. */
export function webChannelOf(engine: Engine, name: string): WebAdapter | undefined {
  const adapter = engine.channels.includes(name) ? engine.adapter(name) : undefined;
  return adapter && "fetch" in adapter && "createToken" in adapter ? (adapter as WebAdapter) : undefined;
}

/** Where a web channel is mounted. */
export function mountPath(name: string): string {
  return `/channels/${encodeURIComponent(name)}`;
}
