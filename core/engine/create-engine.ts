import { absoluteFolder } from "#disk";
import type { AfterSend } from "../contract/hooks.js";
import { Observer } from "../delivery/observer.js";
import { MediaResolver } from "../media/resolver.js";
import { Outbox } from "../outbox/outbox.js";
import { StoredReplies } from "../outbox/stored-replies.js";
import { ChannelRegistry } from "../pipeline/channel-registry.js";
import { Conversations } from "../pipeline/conversations.js";
import { DirectDispatcher } from "../pipeline/direct-dispatcher.js";
import type { OnSettled } from "../pipeline/dispatcher.js";
import { Screen } from "../pipeline/screen.js";
import { DEFAULT_MAX_REPLY_BYTES } from "../protocol/reply.js";
import { check, UsageError } from "../runtime/check.js";
import { systemClock } from "../runtime/clock.js";
import { silentLogger } from "../runtime/logger.js";
import { Turns } from "../stream/turns.js";
import { Calls } from "./calls.js";
import { channelOpener } from "./channel-scope.js";
import { type Channels, type EngineOptions, engineOptionsSchema } from "./engine-options.js";
import { Engine } from "./engine.js";
import { receiptPusher } from "./receipt-pusher.js";
import { createContainer, type InjectionToken, tokens } from "./tokens.js";

/** Creates one deployment. Two engines share nothing but what a host registers for both. */
export function createEngine<C extends Channels>(given: EngineOptions<C>): Engine<C> {
  const options = check(engineOptionsSchema, given, "Invalid options for createEngine");
  const scope = options.container?.createChildContainer() ?? createContainer();
  const registered = <T>(token: InjectionToken<T>): T | undefined =>
    scope.isRegistered(token, true) ? scope.resolve(token) : undefined;
  const clock = registered(tokens.clock) ?? options.clock ?? systemClock;
  const observer = new Observer(registered(tokens.logger) ?? options.logger ?? silentLogger);
  const sharedStore = registered(tokens.store);
  const store = sharedStore ?? options.store;

  const added = scope.isRegistered(tokens.channels, true) ? scope.resolveAll(tokens.channels) : [];
  const configured = new Map([
    ...(options.channels ?? []),
    ...added.flatMap((channels) => Object.entries(channels)),
  ]);
  if (configured.size === 0 && !options.resolveChannel && options.outbox?.worker !== false)
    throw new UsageError(
      "createEngine needs at least one channel, as in { channels: { name: plugin(options) } }.",
    );

  if (options.receipts && !store) throw new UsageError("receipts needs a store, from which they are sent.");

  const { workspace, proxy } = options;
  const media = new MediaResolver(
    {
      ...options.media,
      roots: options.media?.roots?.map((root) => absoluteFolder(root)),
      workspace: typeof workspace === "string" ? absoluteFolder(workspace) : workspace,
      fetch: registered(tokens.fetch) ?? options.media?.fetch,
      proxy,
    },
    clock,
  );
  const screen = new Screen(
    [options.hooks?.beforeSend ?? []].flat(),
    options.maxReplyBytes ?? DEFAULT_MAX_REPLY_BYTES,
  );
  const openChannel = channelOpener(scope, { options, clock, observer, store, media, screen });
  const channels = new ChannelRegistry(configured, options.resolveChannel, openChannel, clock);

  const hooks = [options.hooks?.afterSend ?? []].flat();
  const onSettled = reporter(
    observer,
    options.receipts ? [(receipt) => replies!.beforeEnd!(receipt), ...hooks] : hooks,
  );
  const replies = store && new StoredReplies(store, options.outbox ?? {}, onSettled, clock, observer);
  const outbox = replies && new Outbox(replies, channels);
  if (options.receipts)
    replies!.beforeEnd = receiptPusher(options.receipts.channel, channels, outbox!, clock, observer);
  const context = {
    conversations: new Conversations(),
    dispatcher: outbox ?? new DirectDispatcher(onSettled),
    options: options.streams,
    clock,
    observer,
  };
  const ownStore = sharedStore ? undefined : store;
  return new Engine({
    ...context,
    calls: new Calls(channels, outbox, observer),
    channels,
    turns: new Turns(context),
    outbox,
    ownStore,
    media,
    receiptChannel: options.receipts?.channel,
  });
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
