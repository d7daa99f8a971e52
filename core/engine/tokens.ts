// tsyringe refuses to load without the polyfill. It is loaded here so that no user has to.
import "reflect-metadata/lite";
import { container, type DependencyContainer, type InjectionToken } from "tsyringe";
import type { Adapter } from "../contract/adapter.js";
import type { Channel, ChannelPlugin } from "../contract/define-channel.js";
import type { Store } from "../contract/store.js";
import type { MediaFetch } from "../media/options.js";
import type { Clock } from "../runtime/clock.js";
import type { Logger } from "../runtime/logger.js";

export { type DependencyContainer, type InjectionToken, instancePerContainerCachingFactory } from "tsyringe";

/** What a host may register in the container that it passes to an engine. A registration beats an option. */
export const tokens = {
  clock: "replywire.clock" as InjectionToken<Clock>,
  logger: "replywire.logger" as InjectionToken<Logger>,
  store: "replywire.store" as InjectionToken<Store>,
  fetch: "replywire.fetch" as InjectionToken<MediaFetch>,
  /** A plugin that a config file may name in `use`. Register as many as you like. */
  plugin: "replywire.plugin" as InjectionToken<ChannelPlugin>,
  /** Channels by name, added to the engine's or replacing them. Register as many as you like. */
  channels: "replywire.channels" as InjectionToken<Readonly<Record<string, Channel>>>,
  /** The adapter of the channel with this name. */
  adapter: (name: string): InjectionToken<Adapter<unknown>> => `replywire.adapter.${name}`,
};

/** A new tsyringe container in which to register {@link tokens}. */
export function createContainer(): DependencyContainer {
  return container.createChildContainer();
}
