import type { ChannelPlugin } from "replywire";

interface BuiltIn {
  load(): Promise<ChannelPlugin>;
  /** Its options that are paths. */
  readonly paths?: readonly string[];
}

export const builtIns = new Map<string, BuiltIn>([
  ["telegram", { load: async () => (await import("replywire/telegram")).telegram }],
  ["web", { load: async () => (await import("replywire/web")).web, paths: ["canvasDir"] }],
  ["slack", { load: async () => (await import("replywire/slack")).slack }],
  ["discord", { load: async () => (await import("replywire/discord")).discord }],
]);

/** The plugins that `use` can name with nothing else installed. */
export const BUILT_IN_CHANNELS: readonly string[] = [...builtIns.keys()];
