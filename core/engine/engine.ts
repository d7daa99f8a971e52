import * as v from "valibot";
import * as schemas from "./call-options.js";
import type { Adapter, Part } from "../contract/adapter.js";
import type { Notice } from "../contract/notice.js";
import { checkPayload, identifier, type Payload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import type { Store } from "../contract/store.js";
import type { Target } from "../contract/target.js";
import type { ChannelHealth } from "../delivery/adapter-client.js";
import { newDelivery, newId, receiptOf } from "../delivery/delivery.js";
import type { EngineEvents } from "../delivery/observer.js";
import type { MediaResolver } from "../media/resolver.js";
import type { OutboxControl } from "../outbox/operator.js";
import type { Enqueued, Outbox } from "../outbox/outbox.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import type { ChannelRegistry } from "../pipeline/channel-registry.js";
import { check } from "../runtime/check.js";
import { within } from "../runtime/waiting.js";
import type { ReplyStream } from "../stream/reply-stream.js";
import type { Turn, TurnContext } from "../stream/turn.js";
import { deferredTurn, type Turns } from "../stream/turns.js";
import { Broadcast } from "./broadcast.js";
import type {
  BroadcastOptions,
  ChangeOptions,
  EnqueueOptions,
  ReplyOptions,
  SendOptions,
  StreamedPayload,
  TurnOptions,
} from "./call-options.js";
import type { Calls } from "./calls.js";
import { deleteReply, editReply, react } from "./changes.js";
import { type Channels, channelsSchema } from "./engine-options.js";
import { enqueue } from "./enqueue.js";
import { fingerprintOf } from "./fingerprint.js";
import {
  find,
  type MessageRef,
  messageRefSchema,
  recipientSchema,
  type Report,
  report,
  reportSchema,
} from "./history.js";
import { receiptsOf } from "./receipt-pusher.js";
import { checkReply, sendStream } from "./send-stream.js";

/** What the composition root gives an engine. */
export interface EngineParts extends TurnContext {
  readonly calls: Calls;
  readonly channels: ChannelRegistry;
  readonly turns: Turns;
  readonly outbox: Outbox | undefined;
  /** The store, if it is this engine's to close. */
  readonly ownStore: Store | undefined;
  readonly media: MediaResolver;
  /** The channel to which receipts are pushed. */
  readonly receiptChannel: string | undefined;
}

/** The messages that a reply would become. Their attachments are described, and can no longer be opened. */
export interface Planned {
  readonly parts: readonly Part<unknown>[];
  readonly notices: readonly Notice[];
}

/** How long closing waits for stored replies whose callers are waiting too, and for adapters to open. */
const CLOSING_GRACE_MS = 10_000;

/**
 * One deployment, made by `createEngine`. Each method that delivers takes its place in the conversation's queue
 * when it is called, resolves with a receipt whatever the platform does, and rejects only on a wrong call.
 */
export class Engine<C extends Channels = Channels> {
  readonly #parts: EngineParts;
  #closing: Promise<void> | undefined;

  constructor(parts: EngineParts) {
    this.#parts = parts;
  }

  /** The names of the channels that it was given. */
  get channels(): string[] {
    return this.#parts.channels.names;
  }

  /** The stored replies, for an operator. Needs a store. */
  get outbox(): OutboxControl {
    return this.#parts.calls.needOutbox("outbox").operator;
  }

  /** Delivers a reply, or a model's stream as it is written. */
  async send(
    target: Target,
    reply: Payload | ReplyStream | StreamedPayload,
    given?: SendOptions,
  ): Promise<Receipt> {
    const { calls, conversations, dispatcher, clock } = this.#parts;
    const options = calls.checkOptions(schemas.sendOptionsSchema, given, "send");
    const { stream, payload } = checkReply(reply);
    if (stream)
      return (await sendStream(this.#parts, [calls.checkTarget(target)], stream, payload, options))[0]!;

    return calls.deliver("send", target, async ({ channel, address }) => {
      const { priority = "high", signal, key } = options;
      const conversation = channel.conversationOf(address);
      const ticket = conversations.join(conversation);
      const stopHurrying = priority === "high" ? channel.scheduler.hurry(conversation) : undefined;
      const files = channel.openFiles(address);
      try {
        await ticket.reached(signal);
        const prepared = await channel.prepare(address, payload, files, options);
        const delivery = newDelivery(newId(clock.now()), address, channel.plan(prepared));
        const fingerprint = key && fingerprintOf(payload);
        return receiptOf(
          await dispatcher.deliver(channel, delivery, { priority, signal, key, fingerprint, ticket }),
        );
      } finally {
        ticket.leave();
        stopHurrying?.();
        await files.close();
      }
    });
  }

  /** Opens a turn, to be given piece by piece and then ended. */
  turn(target: Target, given?: TurnOptions): Turn {
    const { calls, channels, turns } = this.#parts;
    const options = calls.checkOptions(schemas.turnOptionsSchema, given, "turn");
    const address = calls.checkTarget(target);
    const open = (channel: ChannelPipeline): ReturnType<Turns["open"]> =>
      turns.open(channel, channel.normalize(address), { ...options, replyTo: options.replyTo ?? undefined });
    if (!channels.needsResolving(address.channel)) {
      const turn = open(channels.get(address.channel).pipeline);
      void channels.use(address.channel, () => turn.ended);
      return turn;
    }
    return deferredTurn((replay) =>
      channels.use(address.channel, (channel) => {
        const turn = open(channel);
        replay(turn);
        if (calls.isClosed) turns.cutAll();
        return turn.ended;
      }),
    );
  }

  /** Delivers one reply or one stream to each target, and gives their receipts in the same order. */
  async broadcast(
    targets: readonly Target[],
    reply: Payload | ReplyStream | StreamedPayload,
    given?: BroadcastOptions,
  ): Promise<Receipt[]> {
    const { calls } = this.#parts;
    const options = calls.checkOptions(schemas.broadcastOptionsSchema, given, "broadcast");
    const { stream, payload } = checkReply(reply);
    calls.refuseIfClosed();
    const addresses = check(schemas.targetsSchema, targets, "Invalid targets");
    if (stream) return sendStream(this.#parts, addresses, stream, payload, options);
    const broadcast = new Broadcast(this.#parts, payload, options);
    return calls
      .useAll(
        addresses,
        () => broadcast.run(),
        (destination, index) => broadcast.add(destination, index),
      )
      .finally(() => broadcast.end());
  }

  /** Works out the messages that `send` would make, and sends nothing. Attachments are opened to see what they are. */
  async plan(target: Target, reply: Payload, given?: ReplyOptions): Promise<Planned> {
    const { calls } = this.#parts;
    const options = calls.checkOptions(schemas.replyOptionsSchema, given, "plan");
    const payload = checkPayload(reply);
    return calls.use(target, async ({ channel, address }) => {
      const files = channel.openFiles(address);
      const prepared = await channel.prepare(address, payload, files, options);
      await files.close();
      const { steps, notices } = channel.plan(prepared);
      return { parts: steps.map(({ part }) => part!), notices };
    });
  }

  /** Resolves once the reply and its attachments are stored. Rejects if they could not be. Needs a store. */
  async enqueue(target: Target, reply: Payload, given?: EnqueueOptions): Promise<Enqueued> {
    const { calls } = this.#parts;
    const outbox = calls.needOutbox("enqueue");
    const options = calls.checkOptions(schemas.enqueueOptionsSchema, given, "enqueue");
    const payload = checkPayload(reply);
    return new Promise((resolve, reject) => {
      calls.use(target, (to) => enqueue(this.#parts, outbox, to, payload, options, resolve)).catch(reject);
    });
  }

  /** Replaces a delivered reply's text, adding or deleting messages as needed. Use the new receipt from then on. */
  async edit(receipt: Receipt, reply: Payload, given?: ReplyOptions): Promise<Receipt> {
    const { calls } = this.#parts;
    const earlier = check(schemas.receiptSchema, receipt, "Invalid receipt");
    const options = calls.checkOptions(schemas.replyOptionsSchema, given, "edit");
    const payload = checkPayload(reply);
    return calls.deliver("edit", earlier.target, (to) =>
      editReply(this.#parts, to, earlier, payload, options),
    );
  }

  /** Deletes every message of a delivered reply, and erases its stored text. */
  async delete(receipt: Receipt, given?: ChangeOptions): Promise<Receipt> {
    const { calls } = this.#parts;
    const earlier = check(schemas.receiptSchema, receipt, "Invalid receipt");
    const options = calls.checkOptions(schemas.changeOptionsSchema, given, "delete");
    return calls.deliver("delete", earlier.target, (to) => deleteReply(this.#parts, to, earlier, options));
  }

  /** Reacts to a message. Where the channel lacks the emoji, it goes as a reply. */
  async react(
    target: Target,
    messageId: string | number,
    emoji: string,
    given?: ChangeOptions,
  ): Promise<Receipt> {
    const { calls } = this.#parts;
    const options = calls.checkOptions(schemas.changeOptionsSchema, given, "react");
    const reaction = {
      messageId: check(identifier, messageId, "Invalid message id"),
      emoji: check(schemas.emojiSchema, emoji, "Invalid emoji"),
    };
    return calls.deliver("react", target, (to) => react(this.#parts, to, reaction, options));
  }

  /** A reply's receipt so far. Without a store, only the last 1,000 that ended are known. */
  receipt(id: string): Promise<Receipt | undefined> {
    return this.#parts.dispatcher.receipt(id);
  }

  /** The latest receipt that holds a message, such as one whose button was pressed. */
  async find(message: MessageRef): Promise<Receipt | undefined> {
    const { calls, dispatcher } = this.#parts;
    return find(dispatcher, await calls.normalized(check(messageRefSchema, message, "Invalid message")));
  }

  /** Takes a platform's later word on a message. Gives the receipt that holds it, if there is one. */
  async report(given: Report): Promise<Receipt | undefined> {
    const { calls, dispatcher, clock } = this.#parts;
    return report(dispatcher, await calls.normalized(check(reportSchema, given, "Invalid report")), clock);
  }

  /** Erases all that is kept about a recipient: replies, pending ones too, files, keys and history. */
  async forget(recipient: Pick<Target, "channel" | "to">): Promise<void> {
    const { calls, channels, dispatcher, turns, receiptChannel } = this.#parts;
    const { channel, to } = await calls.normalized(check(recipientSchema, recipient, "Invalid recipient"));
    calls.withdraw(channel, to);
    await turns.withdraw(channel, to);
    await dispatcher.forget(channel, to, async () => channels.all.get(channel)?.forget(to));
    if (receiptChannel) await dispatcher.forget(receiptChannel, receiptsOf({ channel, to }), async () => {});
  }

  /** Sets a channel up again, as after its token has changed, and resumes its backlog. Nothing in hand is lost. */
  async reloadChannel(name: string): Promise<void> {
    const { calls, channels, outbox } = this.#parts;
    calls.refuseIfClosed();
    await channels.reload(check(v.string(), name, "Invalid channel"));
    channels.all.get(name)?.pipeline.client.credentials.probeNow();
    await outbox?.resume(name);
  }

  /**
   * Replaces the channels that it was given. One that is the same object is left alone, and nothing in hand is lost.
   * If one cannot be set up, nothing changes. The stored replies of one that is left out wait until it is back.
   */
  async setChannels(given: Channels): Promise<void> {
    const { calls, channels, outbox } = this.#parts;
    calls.refuseIfClosed();
    const before = String(channels.names.toSorted());
    const changed = channels.configure(check(channelsSchema, given, "Invalid channels"));
    for (const name of changed) channels.get(name).pipeline.client.credentials.probeNow();
    if (before !== String(channels.names.toSorted())) await outbox?.restartWorker();
    for (const name of changed) await outbox?.resume(name);
  }

  /** How each channel that is open in this process is doing, by name. */
  health(): Map<string, ChannelHealth> {
    return new Map(
      [...this.#parts.channels.all].map(([name, { pipeline }]) => [name, pipeline.client.health]),
    );
  }

  /** A channel's adapter, with its own type. */
  adapter<Name extends keyof C & string>(name: Name): ReturnType<C[Name]["create"]> {
    return this.#parts.channels.get(name).pipeline.adapter as ReturnType<C[Name]["create"]>;
  }

  /** Does some work with a channel's adapter, which is resolved if need be and stays open until the work ends. */
  withAdapter<T>(channel: string, work: (adapter: Adapter<unknown>) => T | Promise<T>): Promise<T> {
    return this.#parts.channels.use(channel, async ({ adapter }) => work(adapter));
  }

  /** Tries a channel's credentials. Gives whose they are, or nothing if it cannot tell; rejects if they fail. */
  check(channel: string): Promise<string | undefined> {
    return this.#parts.channels.use(channel, ({ client }) => client.check());
  }

  /** Listens to an event. The function returned stops listening. */
  on<Name extends keyof EngineEvents>(
    name: Name,
    listener: (event: EngineEvents[Name]) => unknown,
  ): () => void {
    return this.#parts.observer.on(name, listener);
  }

  /** Resolves once the store, if there is one, is open. Rejects with the reason if it cannot be opened. */
  async ready(): Promise<void> {
    await this.#parts.outbox?.ready();
  }

  /** Resolves once nothing is left to deliver, in memory or in the store. */
  async drain(): Promise<void> {
    await this.#parts.channels.done();
    await this.#parts.outbox?.drain();
  }

  /** Refuses new replies, finishes those in memory, and lets go of everything. Stored ones stay for the next start. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    const { calls, channels, turns, outbox, ownStore, media, clock } = this.#parts;
    calls.isClosed = true;
    turns.cutAll();
    // A stored reply may be waiting out an outage. Its caller then gets a receipt that says `pending`.
    await within(clock, CLOSING_GRACE_MS, channels.done());
    const stopped = outbox?.stop();
    channels.stopOpening();
    await stopped;
    await channels.done();
    await Promise.all([media.close(), channels.close()]);
    await ownStore?.close();
  }
}
