import type { Channel } from "../contract/define-channel.js";
import { PROBE_EVERY_MS } from "../delivery/credentials.js";
import { UsageError } from "../runtime/check.js";
import type { Clock } from "../runtime/clock.js";
import { Tasks } from "../runtime/tasks.js";
import { deferred } from "../runtime/waiting.js";
import type { ChannelPipeline } from "./channel-pipeline.js";

/** A channel that has been set up. */
export interface OpenChannel {
  readonly channel: Channel;
  readonly pipeline: ChannelPipeline;
  /** Has the adapter erase what it keeps about a recipient. */
  forget(to: string): Promise<void>;
  /** It never rejects. */
  close(): Promise<void>;
}

/** Sets a channel up. `earlier` is what it replaces, whose rates and pause it carries on. */
export type OpenChannelOf = (name: string, channel: Channel, earlier?: OpenChannel) => OpenChannel;

/** Finds a channel that the engine was not given, or gives `undefined` if there is none of that name. */
export type ResolveChannel = (name: string) => Channel | undefined | Promise<Channel | undefined>;

/** No channel has this name. */
export class UnknownChannel extends UsageError {}

interface Registered extends OpenChannel {
  readonly openedAt: number;
  usedAt: number;
  users: number;
  /** Set once it has been replaced or let go. It is called when its last user has ended. */
  onUnused?: () => void;
}

/** A channel that was resolved is let go after about this long without work. */
const IDLE_MS = 300_000;

/** Owns each channel's life: it finds, reloads and lets go of them, and counts the work in hand. */
export class ChannelRegistry {
  #configured: ReadonlyMap<string, Channel>;
  readonly #resolve: ResolveChannel | undefined;
  readonly #open: OpenChannelOf;
  readonly #clock: Clock;
  readonly #channels = new Map<string, Registered>();
  /** Work waits here while its channel is being resolved, which keeps the order of the calls. */
  readonly #loading = new Map<string, { readonly promise: Promise<void>; waiting: number }>();
  readonly #tasks = new Tasks();
  readonly #closings = new Tasks();
  #stopSweeping: (() => void) | undefined;

  /** If one channel cannot be set up, those before it are closed again. */
  constructor(
    configured: ReadonlyMap<string, Channel>,
    resolve: ResolveChannel | undefined,
    open: OpenChannelOf,
    clock: Clock,
  ) {
    this.#configured = configured;
    this.#resolve = resolve;
    this.#open = open;
    this.#clock = clock;
    try {
      for (const [name, channel] of configured) this.#register(name, channel);
    } catch (error) {
      void this.close();
      throw error;
    }
  }

  /** The names of the channels that the engine was given. */
  get names(): string[] {
    return [...this.#configured.keys()];
  }

  get resolvesOthers(): boolean {
    return this.#resolve !== undefined;
  }

  /** Every channel that is open now. */
  get all(): ReadonlyMap<string, OpenChannel> {
    return this.#channels;
  }

  /** A channel that is open now. */
  get(name: string): OpenChannel {
    const channel = this.#channels.get(name);
    if (channel) return channel;
    const cure = this.#resolve
      ? "resolveChannel gave none of that name, or it is not in use."
      : `Use one of ${this.names.join(", ")}, or add it to the engine's channels.`;
    throw new UnknownChannel(`Unknown channel "${name}". ${cure}`);
  }

  /** Whether work on a channel would have to wait for it to be resolved. */
  needsResolving(name: string): boolean {
    if (this.#loading.size > 0 && this.#loading.has(name)) return true;
    if (!this.#resolve || this.#configured.has(name)) return false;
    const channel = this.#channels.get(name);
    // Credentials that have failed may since have been replaced, perhaps through another process.
    return (
      !channel ||
      (channel.pipeline.client.credentials.failure !== undefined &&
        this.#clock.now() - channel.openedAt >= PROBE_EVERY_MS)
    );
  }

  /** Does some work on a channel, at once if that is open. Closing the engine waits for it. */
  use<T>(name: string, work: (channel: ChannelPipeline) => Promise<T>): Promise<T> {
    return this.borrow(name, work, this.#tasks.start());
  }

  /** As {@link use}, for work on several channels. `onOpen` gets each as soon as work on it alone would start. */
  useAll<T>(
    names: readonly string[],
    onOpen: (name: string, channel: ChannelPipeline) => void,
    work: () => Promise<T>,
  ): Promise<T> {
    let unopened = names.length;
    return new Promise((resolve, reject) => {
      const ended = deferred();
      const take = (name: string, channel: ChannelPipeline): Promise<void> => {
        onOpen(name, channel);
        if (--unopened === 0) work().then(resolve, reject).finally(ended.resolve);
        return ended.promise;
      };
      if (names.length === 0) resolve(work());
      for (const name of names)
        this.use(name, (channel) => take(name, channel)).catch(
          (error: unknown) => (reject(error), ended.resolve()),
        );
    });
  }

  /** As {@link use}, for work that closing stops by other means. */
  async borrow<T>(
    name: string,
    work: (channel: ChannelPipeline) => Promise<T>,
    onEnd?: () => void,
  ): Promise<T> {
    let channel: Registered | undefined;
    try {
      if (this.needsResolving(name)) {
        const loading = this.#load(name);
        await loading.promise.finally(() => --loading.waiting === 0 && this.#loading.delete(name));
      }
      channel = this.get(name) as Registered;
      channel.users++;
      return await work(channel.pipeline);
    } finally {
      if (channel) this.#release(channel);
      onEnd?.();
    }
  }

  /** Sets a channel up again. Work in hand goes on through the new adapter, and the old one is closed after it. */
  async reload(name: string): Promise<void> {
    if (!this.#resolve) this.get(name);
    const finish = this.#tasks.start();
    // One that is under way may have read the old token.
    await this.#loading.get(name)?.promise.catch(() => {});
    await this.#replace(name).finally(finish);
  }

  /** Replaces the channels that the engine was given. If one cannot be set up, nothing changes. Gives the names of the new ones. */
  configure(configured: ReadonlyMap<string, Channel>): string[] {
    const opened = new Map<string, OpenChannel>();
    try {
      for (const [name, channel] of configured)
        if (channel !== this.#configured.get(name))
          opened.set(name, this.#open(name, channel, this.#earlier(name, channel)));
    } catch (error) {
      for (const channel of opened.values()) void channel.close();
      throw error;
    }
    for (const name of this.#configured.keys()) if (!configured.has(name)) this.#retire(name);
    this.#configured = configured;
    for (const [name, open] of opened) this.#register(name, open.channel, open);
    return [...opened.keys()];
  }

  /** Resolves once no work is in hand. */
  done(): Promise<void> {
    return this.#tasks.done();
  }

  /** Gives up on each adapter that is still opening. */
  stopOpening(): void {
    for (const { pipeline } of this.#channels.values()) pipeline.client.stopOpening();
  }

  async close(): Promise<void> {
    this.#stopSweeping?.();
    for (const name of this.#channels.keys()) this.#retire(name);
    await this.#closings.done();
  }

  #load(name: string): { readonly promise: Promise<void>; waiting: number } {
    const loading = this.#loading.get(name) ?? { promise: this.#replace(name), waiting: 0 };
    this.#loading.set(name, loading);
    loading.waiting++;
    return loading;
  }

  async #replace(name: string): Promise<void> {
    const channel = this.#configured.get(name) ?? (await this.#resolve!(name));
    if (channel === undefined) return this.#retire(name);
    if (typeof channel?.create !== "function")
      throw new UsageError("resolveChannel must give a channel: call the plugin with its options.");
    this.#register(name, channel);
    if (!this.#configured.has(name)) this.#stopSweeping ??= this.#sweepLater();
  }

  #earlier(name: string, { plugin }: Channel): Registered | undefined {
    const current = this.#channels.get(name);
    return current?.channel.plugin === plugin ? current : undefined;
  }

  #register(name: string, channel: Channel, open?: OpenChannel): void {
    const earlier = this.#earlier(name, channel);
    const now = this.#clock.now();
    const opened: Registered = {
      ...(open ?? this.#open(name, channel, earlier)),
      openedAt: now,
      usedAt: now,
      users: earlier ? 1 : 0,
    };
    if (earlier) earlier.pipeline.client.successor = opened.pipeline.client;
    this.#retire(name, () => earlier && this.#release(opened));
    this.#channels.set(name, opened);
  }

  #retire(name: string, onClosed?: () => void): void {
    const channel = this.#channels.get(name);
    if (!channel) return;
    this.#channels.delete(name);
    const finish = this.#closings.start();
    channel.onUnused = () => void channel.close().then(onClosed).finally(finish);
    if (channel.users === 0) channel.onUnused();
  }

  #release(channel: Registered): void {
    if (this.#resolve) channel.usedAt = this.#clock.now();
    if (--channel.users === 0) channel.onUnused?.();
  }

  /** One timer serves all the channels, and only while some of them were resolved. */
  #sweepLater(): () => void {
    const sweep = (): void => {
      const idleSince = this.#clock.now() - IDLE_MS;
      for (const [name, { users, usedAt }] of this.#channels)
        if (users === 0 && usedAt <= idleSince && !this.#configured.has(name)) this.#retire(name);
      this.#stopSweeping = this.#channels.size > this.#configured.size ? this.#sweepLater() : undefined;
    };
    return this.#clock.after(IDLE_MS, sweep, "chore");
  }
}
