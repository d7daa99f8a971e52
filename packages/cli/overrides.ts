import { statSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "replywire";
import type { ConfigSource } from "replywire/config";
import { credentialOptions, PLATFORMS } from "../config/catalogue.js";
import type { ChannelEntry } from "./deployment.js";

/** Whether a channel is a built-in one that talks to an outside service. */
export function isPlatform(entry: ChannelEntry): boolean {
  return PLATFORMS.has(String(entry?.use));
}

/** A channel that can plan with no secret, since its credentials only look like real ones. */
export function withSampleCredentials(entry: ChannelEntry): ChannelEntry {
  const platform = PLATFORMS.get(String(entry?.use));
  return platform ? { ...entry, ...credentialOptions(platform, ({ sample }) => sample) } : entry;
}

/** A channel with `--api-root` applied. */
export function withApiRoot(entry: ChannelEntry, url: string | undefined): ChannelEntry {
  return url === undefined
    ? entry
    : { ...entry, [PLATFORMS.get(String(entry?.use))?.apiOption ?? "apiRoot"]: url };
}

/** A channel with `--max-parts` applied. */
export function withMaxParts(
  entry: ChannelEntry,
  { maxParts }: { readonly maxParts?: number },
): ChannelEntry {
  return maxParts === undefined ? entry : { ...entry, maxParts };
}

/** A deployment with some of its keys replaced before they are checked, so that what is left out needs no secret. */
export function amend(source: ConfigSource, changes: ConfigSource["data"]): ConfigSource {
  return { ...source, data: { ...source.data, ...changes } };
}

/** The change that `--workspace` makes. Unlike a path in the config, it starts from the current folder. */
export function workspaceFlag(folder: string | undefined): { workspace?: string } {
  if (folder === undefined) return {};
  if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return { workspace: resolve(folder) };
  throw new UsageError(`--workspace: there is no folder "${folder}".`);
}
