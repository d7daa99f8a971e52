import type { Adapter } from "../contract/adapter.js";
import type { ChannelOptions } from "../contract/channel-options.js";
import type { Channel } from "../contract/define-channel.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { CheckedPayload, Extras } from "../contract/payload.js";
import type { PartReceipt } from "../contract/receipt.js";
import { messageOf } from "../contract/send-error.js";
import type { Source } from "../contract/source.js";
import type { Address } from "../contract/target.js";
import type { AdapterClient } from "../delivery/adapter-client.js";
import type { Delivery } from "../delivery/delivery.js";
import type { RetryPolicy } from "../delivery/retry.js";
import type { DeliveryRunner, RunOptions } from "../delivery/runner.js";
import type { Scheduler } from "../delivery/scheduler.js";
import { needsSlices } from "../markdown/partial/slices.js";
import { OpenFiles } from "../media/open-files.js";
import type { MediaResolver } from "../media/resolver.js";
import { planEdit, type Remembered } from "../plan/plan-edit.js";
import type { Planner } from "../plan/planner.js";
import type { Plan } from "../plan/steps.js";
import type { ReadOptions } from "../protocol/directives.js";
import type { EmbedOptions } from "../protocol/embed.js";
import { loadFormulas } from "../protocol/formulas.js";
import { isTentative } from "../protocol/media-source.js";
import { readText } from "../protocol/read-text.js";
import { type Reply, Stopped, toReply } from "../protocol/reply.js";
import { check, UsageError } from "../runtime/check.js";
import { readLongText } from "./read-long-text.js";
import type { Screen } from "./screen.js";

/** What one channel's pipeline is made of. */
export interface PipelineParts {
  readonly channel: Channel;
  readonly adapter: Adapter<unknown>;
  readonly screen: Screen;
  readonly media: MediaResolver;
  readonly embeds: EmbedOptions | undefined;
  readonly planner: Planner;
  readonly scheduler: Scheduler;
  readonly client: AdapterClient;
  readonly policy: RetryPolicy;
  readonly runner: DeliveryRunner;
}

/** A target, with its channel. */
export interface Destination {
  readonly channel: ChannelPipeline;
  readonly address: Address;
}

/** How a payload is to be taken. */
export interface PrepareOptions {
  readonly source?: Source;
  readonly signal?: AbortSignal;
}

/** Reads a reply, leaving this tentative media in the text. */
export type ReadReply = (unattachable?: ReadonlySet<string>) => Reply | Promise<Reply>;

const THREAD_IGNORED = {
  code: "thread-ignored",
  message: "This channel has no threads, so the reply went to the chat itself.",
};
const lostThreads = new WeakSet<Address>();

/** The steps of a send, set up for one channel: prepare, plan and run. */
export class ChannelPipeline {
  readonly adapter: Adapter<unknown>;
  readonly options: ChannelOptions;
  readonly reading: Omit<ReadOptions, "source">;
  readonly screen: Screen;
  readonly planner: Planner;
  readonly scheduler: Scheduler;
  readonly client: AdapterClient;
  readonly policy: RetryPolicy;
  readonly #channel: Channel;
  readonly #media: MediaResolver;
  readonly #runner: DeliveryRunner;

  constructor(parts: PipelineParts) {
    const { channel, adapter, embeds } = parts;
    const { verbatim, markdownImages, linkTargets, math, ascii, media } = adapter.capabilities;
    this.adapter = adapter;
    this.options = channel.options;
    this.reading = {
      markdownImages: channel.options.markdownImages ?? markdownImages,
      verbatim,
      embeds,
      linkTargets,
      ascii,
      setsFormulas: !math && !ascii && !verbatim,
      opensFiles: media !== undefined,
    };
    this.screen = parts.screen;
    this.planner = parts.planner;
    this.scheduler = parts.scheduler;
    this.client = parts.client;
    this.policy = parts.policy;
    this.#channel = channel;
    this.#media = parts.media;
    this.#runner = parts.runner;
  }

  /** How streams are shown here. Previews need a way to change what was shown. */
  get streaming(): NonNullable<ChannelOptions["streaming"]> {
    const { streaming = this.adapter.capabilities.streaming ?? "preview" } = this.options;
    return streaming === "preview" && !this.adapter.edit && !this.adapter.draft ? "blocks" : streaming;
  }

  /** Whether a path may name a different file for each target. */
  get hasOwnWorkspaces(): boolean {
    return typeof this.#media.settings.workspace === "function";
  }

  /** A target in its one spelling. */
  normalize(address: Address): Address {
    const recipient = this.#channel.normalizeTarget?.({ to: address.to, thread: address.thread });
    if (!recipient) return address;
    const { thread: _given, ...rest } = address;
    const normal = {
      ...rest,
      to: recipient.to,
      ...(recipient.thread !== undefined && { thread: recipient.thread }),
    };
    if (address.thread !== undefined && recipient.thread === undefined) lostThreads.add(normal);
    return normal;
  }

  /** What there is to say of a target that {@link normalize} gave. */
  noticeOf(target: Address): Notice | undefined {
    return lostThreads.has(target) ? THREAD_IGNORED : undefined;
  }

  /** Throws a `UsageError` unless the channel takes these extras. Gives them as its schema leaves them. */
  checkExtras(extras: Extras | undefined): Extras | undefined {
    const { plugin, extras: schema } = this.#channel;
    if (!extras || Object.keys(extras).length === 0) return undefined;
    if (!schema) throw new UsageError(`Invalid reply: the ${plugin} channel takes no extras.`);
    return check(schema, extras, `Invalid extras for the ${plugin} channel`) as Extras;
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

  /** Where the attachments of one reply are opened. Close it once that has been delivered or stored. */
  openFiles(target: Address): OpenFiles {
    return new OpenFiles(this.#media, target, this.adapter.capabilities.media?.byUrl === true);
  }

  /** Takes a payload through the hooks, reads it, and opens its attachments. */
  async prepare(
    target: Address,
    given: CheckedPayload,
    files: OpenFiles,
    options: PrepareOptions,
  ): Promise<Reply> {
    const { source = "final", signal } = options;
    this.checkExtras(given.extras);
    const reply = await this.read(
      target,
      await this.screen.pass(given, { target, source }, signal),
      files,
      options,
    );
    // It is the caller's, so it comes back even if a hook has replaced or stopped the payload.
    return given.metadata && !reply.metadata ? { ...reply, metadata: given.metadata } : reply;
  }

  /** The part of {@link prepare} that follows the hooks. */
  read(
    target: Address,
    passed: CheckedPayload | Stopped,
    files: OpenFiles,
    options: PrepareOptions,
  ): Reply | Promise<Reply> {
    const payload = passed instanceof Stopped || !passed.extras ? passed : this.#withExtras(passed);
    if (payload instanceof Stopped) return payload.toReply();
    const { source = "final", signal } = options;
    const replyOf = (text: Parameters<typeof toReply>[1]): Reply => {
      const reply = toReply(payload, text, target.currentMessageId);
      const replyTo = reply.replyTo ?? this.unaskedReplyTo(target);
      const notice = this.noticeOf(target);
      if (notice) return { ...reply, replyTo, notices: [...reply.notices, notice] };
      return replyTo === reply.replyTo ? reply : { ...reply, replyTo };
    };
    const read: ReadReply = (unattachable) => {
      const reading = { source, unattachable, ...this.reading };
      if (needsSlices(payload.text))
        return readLongText(payload.text, reading, (blocks) => this.planner.loadOf(blocks)).then(replyOf);
      const text = readText(payload.text, reading);
      return text.found.awaitsFormulas ? loadFormulas().then(() => read(unattachable)) : replyOf(text);
    };
    return this.attach(read, files, signal);
  }

  /** Opens a reply's attachments. On a channel that takes none they are left to the planner, unopened. */
  attach(read: ReadReply, open: OpenFiles, signal?: AbortSignal, reply = read()): Reply | Promise<Reply> {
    if (reply instanceof Promise) return reply.then((ready) => this.attach(read, open, signal, ready));
    if (reply.media.length === 0 || !this.adapter.capabilities.media) return reply;

    return open.resolve(reply.media, reply.voice, signal).then(async ({ files, lost }) => {
      const tentative = lost.filter(({ request }) => isTentative(request));
      const others = lost.filter(({ request }) => !isTentative(request)).map(({ why }) => why);
      const images = tentative.filter(({ request }) => !request.isGuess);
      const notices = [...reply.notices];
      for (const { why } of images) addNotice(notices, why);
      // Read again only in this rare case, so that an image that failed shows its alt text where it stood.
      const { blocks } =
        tentative.length > 0 ? await read(new Set(tentative.map(({ request }) => request.source))) : reply;
      const incomplete = reply.incomplete || images.length > 0;
      return { ...reply, blocks, files, notices, lost: [...reply.lost, ...others], incomplete };
    });
  }

  /** The calls that deliver a reply. */
  plan(reply: Reply): Plan {
    return this.#unlessRenderFails(reply, (given) => this.planner.plan(given));
  }

  /** The calls that turn a delivered reply into this one. */
  planEdit(delivered: readonly PartReceipt[], reply: Reply, remembered: Remembered | undefined): Plan {
    return this.#unlessRenderFails(reply, (given) => planEdit(delivered, given, this.planner, remembered));
  }

  run(delivery: Delivery, options: RunOptions): Promise<number | undefined> {
    return this.#runner.run(delivery, options);
  }

  /** The message of something that the plugin threw, fit for a receipt or a log. */
  describe(error: unknown): string {
    return this.#channel.redact(messageOf(error));
  }

  /** The caller's extras have been checked, so any that fail here are a hook's. */
  #withExtras(payload: CheckedPayload): CheckedPayload | Stopped {
    try {
      return { ...payload, extras: this.checkExtras(payload.extras) };
    } catch (error) {
      return new Stopped({ code: "hook-failed", message: this.describe(error) });
    }
  }

  /** A plugin's renderer may throw, and that is no fault of the caller's. */
  #unlessRenderFails(reply: Reply, plan: (reply: Reply) => Plan): Plan {
    try {
      return plan(reply);
    } catch (error) {
      const message = `The channel could not render the reply: ${this.describe(error)}`;
      return plan({ ...new Stopped({ code: "render-failed", message }).toReply(), metadata: reply.metadata });
    }
  }
}
