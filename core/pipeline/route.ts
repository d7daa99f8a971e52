import { Caller } from "../delivery/adapter-client.js";
import { Courier } from "../delivery/runner.js";
import type { Observer } from "../delivery/observer.js";
import { Pacer, type SharedRate } from "../delivery/pacer.js";
import type { Address } from "../contract/target.js";
import type { LostLine } from "../plan/lost-line.js";
import { Planner } from "../plan/planner.js";
import { Typesetter } from "../plan/part-builder.js";
import type { Adapter } from "../contract/adapter.js";
import type { ChannelOptions } from "../contract/channel-options.js";
import type { Channel } from "../contract/define-channel.js";
import type { Clock } from "../runtime/clock.js";
import type { ReadOptions } from "../protocol/directives.js";
import type { EmbedOptions } from "../protocol/embed.js";

/** What all the channels of a deployment share. */
export interface RouteContext {
  readonly clock: Clock;
  readonly observer: Observer;
  readonly embeds: EmbedOptions | undefined;
  readonly lostLine: LostLine | undefined;
  readonly retryForMs: number;
  readonly sharedRate: SharedRate | undefined;
}

/** One channel of a deployment: its adapter, and the steps of the pipeline set up for it. */
export class Route {
  readonly adapter: Adapter<unknown>;
  readonly options: ChannelOptions;
  readonly reading: Omit<ReadOptions, "source">;
  readonly planner: Planner;
  readonly pacer: Pacer;
  readonly caller: Caller;
  readonly courier: Courier;

  constructor(
    channel: Channel,
    adapter: Adapter<unknown>,
    { clock, observer, embeds, lostLine, sharedRate, ...usual }: RouteContext,
  ) {
    const { capabilities } = adapter;
    const {
      rateLimit,
      markdownImages = capabilities.markdownImages,
      replyTo,
      onUncertain,
      retryForMs = usual.retryForMs,
    } = channel.options;
    const policy = { retryForMs, onUncertain, idempotent: capabilities.idempotent };

    this.adapter = adapter;
    this.options = channel.options;
    this.reading = { markdownImages, verbatim: capabilities.verbatim, embeds };
    this.planner = new Planner(new Typesetter(adapter), replyTo, lostLine);
    this.pacer = new Pacer(rateLimit === false ? [] : (capabilities.rates ?? []), clock, sharedRate);
    this.caller = new Caller(adapter, channel, this.pacer, clock, observer);
    this.courier = new Courier(this.caller, this.pacer, this.planner, policy, clock, observer);
  }

  /** Replies with one conversation are delivered strictly in order. */
  conversationOf({ channel, to, thread }: Address): string {
    const isMain = thread === undefined || thread === this.adapter.capabilities.mainThread;
    return JSON.stringify(isMain ? [channel, to] : [channel, to, thread]);
  }

  /** The message that a reply quotes without asking to. */
  unaskedReplyTo({ currentMessageId }: Address): string | undefined {
    return (this.options.replyTo ?? "explicit") === "explicit" ? undefined : currentMessageId;
  }

  /** How streams are shown here. Previews need a way to change what was shown. */
  get streaming(): NonNullable<ChannelOptions["streaming"]> {
    const { streaming = "preview" } = this.options;
    return streaming === "preview" && !this.adapter.edit && !this.adapter.draft ? "blocks" : streaming;
  }
}
