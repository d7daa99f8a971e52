import { isDeepStrictEqual } from "node:util";
import type { Adapter } from "../contract/adapter.js";
import type { Rate } from "../contract/capabilities.js";
import type { Channel } from "../contract/define-channel.js";
import type { Store } from "../contract/store.js";
import { AdapterClient } from "../delivery/adapter-client.js";
import { Credentials } from "../delivery/credentials.js";
import type { Observer } from "../delivery/observer.js";
import type { RetryPolicy } from "../delivery/retry.js";
import { DeliveryRunner } from "../delivery/runner.js";
import { Scheduler } from "../delivery/scheduler.js";
import { SharedRates, type TakeSlots } from "../delivery/shared-rates.js";
import type { MediaResolver } from "../media/resolver.js";
import { memoryStore } from "../outbox/memory/memory-store.js";
import { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import type { OpenChannelOf } from "../pipeline/channel-registry.js";
import type { Screen } from "../pipeline/screen.js";
import { PartBuilder } from "../plan/part-builder.js";
import { Planner } from "../plan/planner.js";
import { embedBasePath } from "../protocol/embed.js";
import type { Clock } from "../runtime/clock.js";
import type { CheckedOptions } from "./engine-options.js";
import {
  type DependencyContainer,
  type InjectionToken,
  instancePerContainerCachingFactory,
  tokens,
} from "./tokens.js";

/** What all the channels of a deployment share. */
export interface Deployment {
  readonly options: CheckedOptions;
  readonly clock: Clock;
  readonly observer: Observer;
  readonly store: Store | undefined;
  readonly media: MediaResolver;
  readonly screen: Screen;
}

/** What sets one channel's container apart from the others. */
interface Configured {
  readonly name: string;
  readonly channel: Channel;
  readonly adapter: Adapter<unknown>;
}

const CONFIGURED: InjectionToken<Configured> = Symbol("channel");
const POLICY: InjectionToken<RetryPolicy> = Symbol("retry policy");

/** With no store, a reply is held in memory and its caller is waiting, so it is not retried for long. */
const IN_MEMORY = { retryForMs: 30_000, waitForMs: 900_000 };
const STORED = { retryForMs: Infinity, waitForMs: Infinity };

/** Gives the function that sets a channel up. Each has a child container, in which every part is built once. */
export function channelOpener(scope: DependencyContainer, deployment: Deployment): OpenChannelOf {
  const { options, clock, observer, store } = deployment;
  const { journal, files } = store ?? memoryStore();
  const context = {
    clock,
    logger: observer.logger,
    proxy: options.proxy,
    journal,
    files,
    embedBasePath: embedBasePath(options.embeds),
  };
  registerParts(scope, deployment);

  return (name, channel, earlier) => {
    const forgetters: ((to: string) => unknown)[] = [];
    const onForget = (forget: (to: string) => unknown): void => void forgetters.push(forget);
    const closers: (() => unknown)[] = [];
    const token = tokens.adapter(name);
    const onClose = (close: () => unknown): void => void closers.push(close);
    const adapter = scope.isRegistered(token, true)
      ? scope.resolve(token)
      : channel.create({ ...context, name, onClose, onForget });
    const child = scope.createChildContainer().register(CONFIGURED, { useValue: { name, channel, adapter } });
    if (earlier) {
      const { scheduler, client, adapter: old } = earlier.pipeline;
      child.register(Credentials, { useValue: client.credentials });
      const isSamePace = isDeepStrictEqual(ratesOf(channel, adapter), ratesOf(earlier.channel, old));
      if (isSamePace) child.register(Scheduler, { useValue: scheduler });
    }
    const pipeline = child.resolve(ChannelPipeline);
    const close = async (): Promise<void> => {
      for (const closer of [() => adapter.close?.(), ...closers])
        await (async () => closer())().catch((error: unknown) =>
          observer.failed("closing a channel", pipeline.describe(error)),
        );
    };
    const forget = async (to: string): Promise<void> => {
      for (const forgetter of forgetters) await forgetter(to);
    };
    return { channel, pipeline, forget, close };
  };
}

function ratesOf({ options }: Channel, { capabilities }: Adapter<unknown>): readonly Rate[] {
  return options.rateLimit === false ? [] : (capabilities.rates ?? []);
}

function registerParts(scope: DependencyContainer, deployment: Deployment): void {
  const { options, clock, observer, store, media, screen } = deployment;
  const perChannel = <T>(
    token: InjectionToken<T>,
    build: (configured: Configured, child: DependencyContainer) => T,
  ): void =>
    void scope.register(token, {
      useFactory: instancePerContainerCachingFactory((child) => build(child.resolve(CONFIGURED), child)),
    });

  perChannel(POLICY, ({ channel: { options: own }, adapter }) => ({
    ...(own.retryForMs === undefined
      ? store
        ? STORED
        : IN_MEMORY
      : { retryForMs: own.retryForMs, waitForMs: own.retryForMs }),
    onUncertain: own.onUncertain,
    idempotent: adapter.capabilities.idempotent,
  }));
  perChannel(Scheduler, ({ name, channel, adapter }) => {
    const takeSlots: TakeSlots = (key, rate, wanted) =>
      store!.takeSlots!(`${name}:${key}`, rate, wanted).catch((error: unknown) => {
        // If the shared count cannot be reached, this process's own still applies.
        observer.failed("counting a shared rate", error);
        return { granted: wanted, waitMs: 0 };
      });
    return new Scheduler(
      ratesOf(channel, adapter),
      clock,
      store?.takeSlots && new SharedRates(takeSlots, clock),
    );
  });
  perChannel(Credentials, () => new Credentials(clock));
  perChannel(Planner, ({ channel, adapter }) => {
    const wording = { lostLine: options.media?.lostLine, cutLine: options.streams.cutLine };
    return new Planner(new PartBuilder(adapter), { ...channel.options, ...wording });
  });
  perChannel(
    AdapterClient,
    ({ channel, adapter }, child) =>
      new AdapterClient(
        adapter,
        channel,
        child.resolve(Scheduler),
        child.resolve(Credentials),
        clock,
        observer,
      ),
  );
  perChannel(ChannelPipeline, ({ channel, adapter }, child) => {
    const [planner, scheduler] = [child.resolve(Planner), child.resolve(Scheduler)];
    const [client, policy] = [child.resolve(AdapterClient), child.resolve(POLICY)];
    const runner = new DeliveryRunner(client, scheduler, planner, policy, clock, observer);
    return new ChannelPipeline({
      channel,
      adapter,
      screen,
      media,
      embeds: options.embeds,
      planner,
      scheduler,
      client,
      policy,
      runner,
    });
  });
}
