import type { Channel } from "../contract/define-channel.js";
import { UsageError } from "../runtime/check.js";
import { Tasks } from "../runtime/tasks.js";
import type { ChannelPipeline } from "./channel-pipeline.js";

/** A channel that has been set up. */
export interface OpenChannel {
  readonly pipeline: ChannelPipeline;
  /** It never rejects. */
  close(): Promise<void>;
}

/** Owns each channel's life, and counts the work in hand so that closing can wait for it. */
export class ChannelRegistry {
  readonly #channels = new Map<string, OpenChannel>();
  readonly #tasks = new Tasks();

  /** If one channel cannot be set up, those before it are closed again. */
  constructor(channels: readonly [string, Channel][], open: (name: string, channel: Channel) => OpenChannel) {
    try {
      for (const [name, channel] of channels) this.#channels.set(name, open(name, channel));
    } catch (error) {
      void this.close();
      throw error;
    }
  }

  get names(): string[] {
    return [...this.#channels.keys()];
  }

  get(name: string): ChannelPipeline {
    const channel = this.#channels.get(name);
    if (channel) return channel.pipeline;
    throw new UsageError(
      `Unknown channel "${name}". Use one of ${this.names.join(", ")}, or add it to the engine's channels.`,
    );
  }

  /** Does some work on a channel, which stays open until that has ended. */
  async use<T>(name: string, work: (channel: ChannelPipeline) => Promise<T>): Promise<T> {
    const channel = this.get(name);
    const finish = this.#tasks.start();
    try {
      return await work(channel);
    } finally {
      finish();
    }
  }

  /** As {@link use}, for work on several channels. */
  async useAll<T>(
    names: ReadonlySet<string>,
    work: (channels: ReadonlyMap<string, ChannelPipeline>) => Promise<T>,
  ): Promise<T> {
    const channels = new Map([...names].map((name) => [name, this.get(name)]));
    return work(channels).finally(this.#tasks.start());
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
    await Promise.all([...this.#channels.values()].map((channel) => channel.close()));
  }
}
