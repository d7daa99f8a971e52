import { UsageError } from "replywire";
import type { ConfigSource } from "replywire/config";
import { CATALOGUE, PLATFORMS, variablesOf } from "../config/catalogue.js";
import { type ChannelEntry, channelsOf, receiptsChannel, unsetVariables } from "./deployment.js";

/** The channels that the user set up. With no config file, that leaves out the web, which is always there. */
export function chosenChannels(source: ConfigSource): string[] {
  return [...channelsOf(source).keys()].filter((name) => source.file || name !== "web");
}

/** The channel with this name, or with no name the only one there is. */
export function pickChannel(source: ConfigSource, given: string | undefined): [string, ChannelEntry] {
  const channels = channelsOf(source);
  const chosen = chosenChannels(source);
  const usual = chosen.filter((other) => !Object.hasOwn(receiptsChannel(source), other));
  const name = given ?? usual[0];
  if (name === undefined) throw noChannel(source);
  if (given === undefined && usual.length > 1)
    throw new UsageError(`There are several channels. Add --channel with one of ${chosen.join(", ")}.`);
  if (channels.has(name)) return [name, channels.get(name)!];

  if (source.file) {
    const others = chosen.length > 0 ? `, or use one of ${chosen.join(", ")}` : "";
    throw new UsageError(`${source.file} has no channel "${name}". Add it there${others}.`);
  }
  const platform = PLATFORMS.get(name);
  if (!platform) {
    const names = [...PLATFORMS.keys(), "web"].join(", ");
    throw new UsageError(`Unknown channel "${name}". Use one of ${names}, or give --config.`);
  }
  const unset = unsetVariables(platform).map((variable) => `${variable} is not set.`);
  throw new UsageError(
    `${unset.join(" ")} Put the ${platform.label} credentials in the environment, or give --config.`,
  );
}

/** As {@link pickChannel}, for work that makes no call, and so can use a built-in channel that is not set up. */
export function pickChannelOrBuiltIn(source: ConfigSource, name: string): [string, ChannelEntry] {
  return CATALOGUE.has(name) && !channelsOf(source).has(name)
    ? [name, { use: name }]
    : pickChannel(source, name);
}

/** The error for a deployment with no channel. It names variables only where no config file hides them. */
export function noChannel({ file }: ConfigSource): UsageError {
  const choices = [...PLATFORMS.values()].map((platform) => variablesOf(platform).join(" with "));
  return new UsageError(
    file
      ? `No channel is set up. List one under "channels:" in ${file}.`
      : `No channel is set up. Set one of ${choices.join(", ")}, or list channels in replywire.config.yaml.`,
  );
}
