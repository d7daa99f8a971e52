import { type ConfigSource, findConfig, readConfig } from "replywire/config";
import { credentialOptions, type Platform, PLATFORMS, variablesOf } from "../config/catalogue.js";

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

export function channelsOf({ data }: ConfigSource): Map<string, ChannelEntry> {
  return new Map(Object.entries(typeof data.channels === "object" ? (data.channels ?? {}) : {}));
}

/** The channel to which receipts are pushed, by its name, if there is one. */
export function receiptsChannel(source: ConfigSource): Record<string, ChannelEntry> {
  const { channel } = (source.data.receipts ?? {}) as { channel?: unknown };
  return Object.fromEntries([...channelsOf(source)].filter(([name]) => name === channel));
}

export function unsetVariables(platform: Platform): string[] {
  return variablesOf(platform).filter((variable) => !process.env[variable]);
}
