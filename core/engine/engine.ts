import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as v from "valibot";
import * as schemas from "./call-options.js";
import type { Adapter, Part } from "../contract/adapter.js";
import type { Notice } from "../contract/notice.js";
import { type CheckedPayload, checkPayload, identifier, type Payload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import type { Store } from "../contract/store.js";
import { type Address, isFor, type Target, targetSchema } from "../contract/target.js";
import type { ChannelHealth } from "../delivery/adapter-client.js";
import { forgotten, newDelivery, newId, receiptOf } from "../delivery/delivery.js";
import type { EngineEvents } from "../delivery/observer.js";
import type { MediaResolver } from "../media/resolver.js";
import type { OutboxControl } from "../outbox/operator.js";
import type { Enqueued, Outbox } from "../outbox/outbox.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import { type ChannelRegistry, UnknownChannel } from "../pipeline/channel-registry.js";
import { check, UsageError } from "../runtime/check.js";
import { within } from "../runtime/waiting.js";
import { isReplyStream, openStream, type ReplyStream } from "../stream/reply-stream.js";
import type { Turn, TurnContext } from "../stream/turn.js";
import { deferredTurn, type Turns } from "../stream/turns.js";
import { Broadcast, type Destination, tellProgress } from "./broadcast.js";
import type {
  BroadcastOptions,
  ChangeOptions,
  DeliveryOptions,
  EnqueueOptions,
  ReplyOptions,
  SendOptions,
  StreamedPayload,
  TurnOptions,
} from "./call-options.js";
import { deliverChange, partsOf, type PlanChange, planDelete } from "./changes.js";
import { type Channels, channelsSchema } from "./engine-options.js";
import { enqueue } from "./enqueue.js";
import { fingerprintOf } from "./fingerprint.js";
import {
  eraseDeleted,
  find,
  type MessageRef,
  messageRefSchema,
  recipientSchema,
  type Report,
  report,
  reportSchema,
} from "./history.js";
import { receiptsOf } from "./receipt-pusher.js";

/** What the composition root gives an engine. */
export interface EngineParts extends TurnContext {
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
  /** The targets of the calls that have not ended. */
  readonly #inHand = new Set<readonly Destination[]>();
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
    return this.#needOutbox("outbox").operator;
  }

  /** Delivers a reply, or a model's stream as it is written. */
  async send(
    target: Target,
    reply: Payload | ReplyStream | StreamedPayload,
    given?: SendOptions,
  ): Promise<Receipt> {
    const { conversations, dispatcher, clock } = this.#parts;
    const options = this.#checkOptions(schemas.sendOptionsSchema, given, "send");
    const { stream, payload } = checkReply(reply);
    if (stream) return (await this.#pipe([this.#checkTarget(target)], stream, payload, options))[0]!;

    return this.#traced("send", target, async ({ channel, address }) => {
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
    const { channels, turns } = this.#parts;
    const options = this.#checkOptions(schemas.turnOptionsSchema, given, "turn");
    const address = this.#checkTarget(target);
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
        if (this.#closing) turns.cutAll();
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
    const options = this.#checkOptions(schemas.broadcastOptionsSchema, given, "broadcast");
    const { stream, payload } = checkReply(reply);
    this.#refuseIfClosed();
    const addresses = check(schemas.targetsSchema, targets, "Invalid targets");
    if (stream) return this.#pipe(addresses, stream, payload, options);
    const broadcast = new Broadcast(this.#parts, payload, options);
    return this.#useAll(
      addresses,
      () => broadcast.run(),
      (destination, index) => broadcast.add(destination, index),
    ).finally(() => broadcast.end());
  }

  /** Works out the messages that `send` would make, and sends nothing. Attachments are opened to see what they are. */
  async plan(target: Target, reply: Payload, given?: ReplyOptions): Promise<Planned> {
    const options = this.#checkOptions(schemas.replyOptionsSchema, given, "plan");
    const payload = checkPayload(reply);
    return this.#use(target, async ({ channel, address }) => {
      const files = channel.openFiles(address);
      const prepared = await channel.prepare(address, payload, files, options);
      await files.close();
      const { parts, notices } = channel.planner.layOut(prepared);
      return { parts, notices };
    });
  }

  /** Resolves once the reply and its attachments are stored. Rejects if they could not be. Needs a store. */
  async enqueue(target: Target, reply: Payload, given?: EnqueueOptions): Promise<Enqueued> {
    const outbox = this.#needOutbox("enqueue");
    const options = this.#checkOptions(schemas.enqueueOptionsSchema, given, "enqueue");
    const payload = checkPayload(reply);
    return new Promise((resolve, reject) => {
      this.#use(target, (to) => enqueue(this.#parts, outbox, to, payload, options, resolve)).catch(reject);
    });
  }

  /** Replaces a delivered reply's text, adding or deleting messages as needed. Use the new receipt from then on. */
  async edit(receipt: Receipt, reply: Payload, given?: ReplyOptions): Promise<Receipt> {
    const { dispatcher } = this.#parts;
    const earlier = check(schemas.receiptSchema, receipt, "Invalid receipt");
    const options = this.#checkOptions(schemas.replyOptionsSchema, given, "edit");
    const payload = checkPayload(reply);
    return this.#traced("edit", earlier.target, (to) => {
      const plan: PlanChange = async (files) => {
        const parts = await partsOf(earlier, dispatcher);
        const extras = earlier.extras ? { ...payload.extras, ...earlier.extras } : payload.extras;
        const prepared = await to.channel.prepare(to.address, { ...payload, extras }, files, options);
        const edit = to.channel.planEdit(parts, prepared, await dispatcher.remembered(earlier.id));
        return { ...edit, addressExtras: earlier.extras, metadata: prepared.metadata ?? earlier.metadata };
      };
      return deliverChange(this.#parts, to, plan, options.signal);
    });
  }

  /** Deletes every message of a delivered reply, and erases its stored text. */
  async delete(receipt: Receipt, given?: ChangeOptions): Promise<Receipt> {
    const { dispatcher, observer } = this.#parts;
    const earlier = check(schemas.receiptSchema, receipt, "Invalid receipt");
    const { signal, extras } = this.#checkOptions(schemas.changeOptionsSchema, given, "delete");
    return this.#traced("delete", earlier.target, async (to) => {
      const { metadata, extras: addressExtras } = earlier;
      const checked = {
        extras: to.channel.checkExtras({ ...extras, ...addressExtras }),
        addressExtras,
        metadata,
      };
      const plan: PlanChange = async () => ({
        ...planDelete(await partsOf(earlier, dispatcher)),
        ...checked,
      });
      const deleted = await deliverChange(this.#parts, to, plan, signal);
      await eraseDeleted(dispatcher, deleted).catch((error: unknown) =>
        observer.failed("erasing a deleted reply", error),
      );
      return deleted;
    });
  }

  /** Reacts to a message. Where the channel lacks the emoji, it goes as a reply. */
  async react(
    target: Target,
    messageId: string | number,
    emoji: string,
    given?: ChangeOptions,
  ): Promise<Receipt> {
    const { signal, extras } = this.#checkOptions(schemas.changeOptionsSchema, given, "react");
    const step = {
      call: "react",
      messageId: check(identifier, messageId, "Invalid message id"),
      emoji: check(schemas.emojiSchema, emoji, "Invalid emoji"),
    } as const;
    return this.#traced("react", target, (to) => {
      const plan = { steps: [step], notices: [], incomplete: false, extras: to.channel.checkExtras(extras) };
      return deliverChange(this.#parts, to, () => plan, signal);
    });
  }

  /** A reply's receipt so far. Without a store, only the last 1,000 that ended are known. */
  receipt(id: string): Promise<Receipt | undefined> {
    return this.#parts.dispatcher.receipt(id);
  }

  /** The latest receipt that holds a message, such as one whose button was pressed. */
  async find(message: MessageRef): Promise<Receipt | undefined> {
    return find(
      this.#parts.dispatcher,
      await this.#normalized(check(messageRefSchema, message, "Invalid message")),
    );
  }

  /** Takes a platform's later word on a message. Gives the receipt that holds it, if there is one. */
  async report(given: Report): Promise<Receipt | undefined> {
    const { dispatcher, clock } = this.#parts;
    return report(dispatcher, await this.#normalized(check(reportSchema, given, "Invalid report")), clock);
  }

  /** Erases all that is kept about a recipient: replies, pending ones too, files, keys and history. */
  async forget(recipient: Pick<Target, "channel" | "to">): Promise<void> {
    const { channels, dispatcher, turns, receiptChannel } = this.#parts;
    const { channel, to } = await this.#normalized(check(recipientSchema, recipient, "Invalid recipient"));
    for (const destinations of this.#inHand)
      for (const { address } of destinations) if (isFor(address, channel, to)) forgotten.add(address);
    await turns.withdraw(channel, to);
    await dispatcher.forget(channel, to, async () => channels.all.get(channel)?.forget(to));
    if (receiptChannel) await dispatcher.forget(receiptChannel, receiptsOf({ channel, to }), async () => {});
  }

  /** Sets a channel up again, as after its token has changed, and resumes its backlog. Nothing in hand is lost. */
  async reloadChannel(name: string): Promise<void> {
    const { channels, outbox } = this.#parts;
    this.#refuseIfClosed();
    await channels.reload(check(v.string(), name, "Invalid channel"));
    channels.all.get(name)?.pipeline.client.credentials.probeNow();
    await outbox?.resume(name);
  }

  /**
   * Replaces the channels that it was given. One that is the same object is left alone, and nothing in hand is lost.
   * If one cannot be set up, nothing changes. The stored replies of one that is left out wait until it is back.
   */
  async setChannels(given: Channels): Promise<void> {
    const { channels, outbox } = this.#parts;
    this.#refuseIfClosed();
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
    const { channels, turns, outbox, ownStore, media, clock } = this.#parts;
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

  #traced(name: string, target: Target, work: (to: Destination) => Promise<Receipt>): Promise<Receipt> {
    return this.#use(target, (to) =>
      this.#parts.observer.trace(`reply.${name}`, to.address, () => work(to), describe),
    );
  }

  #use<T>(target: Target, work: (to: Destination) => Promise<T>): Promise<T> {
    const given = this.#checkTarget(target);
    return this.#parts.channels.use(given.channel, (channel) => {
      const to = { channel, address: channel.normalize(given) };
      return this.#keepInHand([to], () => work(to));
    });
  }

  /** `onOpen` gets each destination as soon as its own channel is open, which may be long before the others are. */
  #useAll<T>(
    addresses: readonly Address[],
    work: (destinations: Destination[]) => Promise<T>,
    onOpen?: (destination: Destination, index: number) => void,
  ): Promise<T> {
    const indexesOf = new Map(addresses.map(({ channel }): [string, number[]] => [channel, []]));
    addresses.forEach(({ channel }, index) => indexesOf.get(channel)!.push(index));
    const destinations = Array.from<Destination>({ length: addresses.length });
    const open = (name: string, channel: ChannelPipeline): void => {
      for (const index of indexesOf.get(name)!) {
        destinations[index] = { channel, address: channel.normalize(addresses[index]!) };
        onOpen?.(destinations[index], index);
      }
    };
    return this.#parts.channels.useAll([...indexesOf.keys()], open, () =>
      this.#keepInHand(destinations, () => work(destinations)),
    );
  }

  async #keepInHand<T>(destinations: readonly Destination[], work: () => Promise<T>): Promise<T> {
    this.#inHand.add(destinations);
    try {
      return await work();
    } finally {
      this.#inHand.delete(destinations);
    }
  }

  async #pipe(
    addresses: readonly Address[],
    given: ReplyStream,
    payload: CheckedPayload,
    options: BroadcastOptions,
  ): Promise<Receipt[]> {
    const { turns, observer } = this.#parts;
    const stream = openStream(given);
    const pipe = (destinations: Destination[]): Promise<Receipt[]> => {
      const receipts = turns
        .pipe(stream, destinations, streamOptions(options, payload))
        .map(async (ended, index) => {
          const receipt = await observer.trace("reply.stream", addresses[index]!, () => ended, describe);
          tellProgress(options, receipt, index, observer);
          return receipt;
        });
      return Promise.all(receipts);
    };
    return this.#useAll(addresses, pipe).catch((error: unknown) => {
      stream.cancel();
      throw error;
    });
  }

  /** A recipient in its one spelling. With a store, that of a channel that is gone is taken as it is. */
  async #normalized<Ref extends { readonly channel: string; readonly to: string }>(ref: Ref): Promise<Ref> {
    const { channels, outbox } = this.#parts;
    const normalize = async (channel: ChannelPipeline): Promise<Ref> => ({
      ...ref,
      to: channel.normalize(ref).to,
    });
    return channels
      .use(ref.channel, normalize)
      .catch((error: unknown) => (outbox && error instanceof UnknownChannel ? ref : Promise.reject(error)));
  }

  #checkTarget(target: Target): Address {
    this.#refuseIfClosed();
    return check(targetSchema, target, "Invalid target");
  }

  #checkOptions<Options extends object>(
    schema: StandardSchemaV1<unknown, Options>,
    given: unknown,
    method: string,
  ): Partial<Options> {
    const options = given === undefined ? {} : check(schema, given, `Invalid options for ${method}`);
    if ((options as DeliveryOptions).key !== undefined) this.#needOutbox("An idempotency key");
    return options;
  }

  #refuseIfClosed(): void {
    if (this.#closing) throw new UsageError("The engine is closed. Create another to send more.");
  }

  #needOutbox(what: string): Outbox {
    if (this.#parts.outbox) return this.#parts.outbox;
    throw new UsageError(
      `${what} needs a store. Give createEngine one, such as store: sqlite("replywire.db").`,
    );
  }
}

/** A reply's payload, and the stream that its text comes from if it has one. */
function checkReply(reply: Payload | ReplyStream | StreamedPayload): {
  stream?: ReplyStream;
  payload: CheckedPayload;
} {
  if (isReplyStream(reply)) return { stream: reply, payload: { text: "" } };
  const text = (reply as Partial<StreamedPayload> | null)?.text;
  return isReplyStream(text)
    ? { stream: text, payload: checkPayload({ ...(reply as object), text: "" }) }
    : { payload: checkPayload(reply as Payload) };
}

/** A streamed payload's flags hold from its first message. The rest of it goes at the end. */
function streamOptions(
  options: SendOptions,
  { replyTo, silent, linkPreview, subject, extras, metadata, ...rest }: CheckedPayload,
): Parameters<Turns["pipe"]>[2] {
  const payload = Object.values(rest).some(Boolean) ? rest : undefined;
  return {
    ...options,
    onEvent: options.onEvent,
    replyTo: replyTo?.toString(),
    silent,
    linkPreview,
    subject,
    extras,
    metadata,
    payload,
  };
}

function describe({ id, status, parts }: Receipt): [Record<string, string | number>, string?] {
  return [
    { "replywire.id": id, "replywire.status": status, "replywire.parts": parts.length },
    status === "sent" || status === "skipped" ? undefined : status,
  ];
}
