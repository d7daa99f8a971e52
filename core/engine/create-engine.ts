import { absoluteFolder } from "#disk";
import { DirectDispatcher, type OnSettled } from "../pipeline/dispatcher.js";
import { Observer } from "../delivery/observer.js";
import { Engine } from "./engine.js";
import { type Channels, type EngineOptions, engineOptionsSchema } from "./engine-options.js";
import { Intake } from "./intake.js";
import { MediaResolver } from "../media/resolver.js";
import { check, UsageError } from "../runtime/check.js";
import { Outbox } from "../outbox/outbox.js";
import type { AfterSend } from "../contract/hooks.js";
import { silentLogger, systemClock } from "../runtime/clock.js";
import {
  createContainer,
  type DependencyContainer,
  type InjectionToken,
  instancePerContainerCachingFactory,
  tokens,
} from "./tokens.js";
import { Preparer } from "../pipeline/preparer.js";
import { embedBasePath } from "../protocol/embed.js";
import { DEFAULT_MAX_REPLY_BYTES } from "../protocol/reply.js";
import { Route } from "../pipeline/route.js";
import { memoryStore } from "../outbox/memory/memory-store.js";

/** With no store, a reply is held in memory and its caller is waiting, so it is not retried for long. */
const RETRY_IN_MEMORY_MS = 30_000;

/** Creates one deployment. Two engines share nothing but what a host registers for both. */
export function createEngine<C extends Channels>(given: EngineOptions<C>): Engine<C> {
  const options = check(engineOptionsSchema, given, "Invalid options for createEngine");
  const scope = options.container?.createChildContainer() ?? createContainer();
  const clock = provide(scope, tokens.clock, options.clock ?? systemClock);
  const logger = provide(scope, tokens.logger, options.logger ?? silentLogger);
  const store = provide(scope, tokens.store, options.store);
  const fetch = provide(scope, tokens.fetch, options.media?.fetch);

  const registered = scope.isRegistered(tokens.channels, true) ? scope.resolveAll(tokens.channels) : [];
  const channels = Object.entries<Channels[string]>(Object.assign({}, options.channels, ...registered));
  if (channels.length === 0 && options.outbox?.worker !== false) {
    throw new UsageError(
      "createEngine needs at least one channel, as in { channels: { name: plugin(options) } }.",
    );
  }

  const { proxy, embeds } = options;
  const observer = new Observer(logger);
  const { journal, files } = store ?? memoryStore();
  const closers: (() => unknown)[] = [];
  const onClose = (close: () => unknown): void => void closers.push(close);
  const routes = new Map<string, Route>();
  for (const [name, channel] of channels) {
    const token = tokens.adapter(name);
    const create = () =>
      channel.create({
        name,
        clock,
        logger,
        proxy,
        journal,
        files,
        embedBasePath: embedBasePath(embeds),
        onClose,
      });
    if (!scope.isRegistered(token, true))
      scope.register(token, { useFactory: instancePerContainerCachingFactory(create) });
    routes.set(
      name,
      new Route(channel, scope.resolve(token), {
        clock,
        observer,
        embeds,
        lostLine: options.media?.lostLine,
        retryForMs: store ? Infinity : RETRY_IN_MEMORY_MS,
        sharedRate: store?.takeSlot && ((key, rate) => store.takeSlot!(`${name}:${key}`, rate)),
      }),
    );
  }

  const workspace = options.workspace && absoluteFolder(options.workspace);
  const media = new MediaResolver(
    {
      ...options.media,
      roots: options.media?.roots?.map((root) => absoluteFolder(root)),
      workspace,
      fetch,
      proxy,
    },
    clock,
  );
  const preparer = new Preparer(
    media,
    [options.hooks?.beforeSend ?? []].flat(),
    options.maxReplyBytes ?? DEFAULT_MAX_REPLY_BYTES,
  );
  const onSettled = reporter(observer, [options.hooks?.afterSend ?? []].flat());
  const routeOf = (name: string): Route => routes.get(name)!;
  const outbox = store && new Outbox(store, options.outbox ?? {}, routeOf, onSettled, clock, observer);
  const dispatcher = outbox ?? new DirectDispatcher(routeOf, onSettled);
  outbox?.start([...routes.keys()]);
  const intake = new Intake(preparer, dispatcher, options.streams, clock);
  return new Engine({ routes, intake, preparer, dispatcher, outbox, store, observer, clock, closers });
}

/** What the host has registered under a token, or else the deployment's own choice. */
function provide<T, Own extends T | undefined>(
  scope: DependencyContainer,
  token: InjectionToken<T>,
  own: Own,
): T | Own {
  if (own !== undefined && !scope.isRegistered(token, true)) scope.register(token, { useValue: own });
  return scope.isRegistered(token, true) ? scope.resolve(token) : own;
}

function reporter(observer: Observer, hooks: readonly AfterSend[]): OnSettled {
  const runHooks: OnSettled = async (receipt) => {
    for (const hook of hooks)
      await (async () => hook(receipt))().catch((error: unknown) =>
        observer.failed("an afterSend hook", error),
      );
  };
  return (receipt) => {
    observer.settled(receipt);
    return hooks.length > 0 ? runHooks(receipt) : undefined;
  };
}
