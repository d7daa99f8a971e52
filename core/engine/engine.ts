import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as schemas from "./call-options.js";
import type { Part } from "../contract/adapter.js";
import type { Notice } from "../contract/notice.js";
import { type CheckedPayload, checkPayload, identifier, type Payload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import type { Store } from "../contract/store.js";
import { type Address, type Target, targetSchema } from "../contract/target.js";
import { newDelivery, newId, receiptOf } from "../delivery/delivery.js";
import type { EngineEvents, Observer } from "../delivery/observer.js";
import type { MediaResolver } from "../media/resolver.js";
import type { OutboxControl } from "../outbox/operator.js";
import type { Enqueued, Outbox } from "../outbox/outbox.js";
import type { ChannelRegistry } from "../pipeline/channel-registry.js";
import { check, UsageError } from "../runtime/check.js";
import { sleep } from "../runtime/waiting.js";
import { isReplyStream, openStream, type ReplyStream } from "../stream/reply-stream.js";
import type { Turn, TurnContext } from "../stream/turn.js";
import type { Turns } from "../stream/turns.js";
import { Broadcast, type Destination, tellProgress } from "./broadcast.js";
import type {
  BroadcastOptions,
  CallOptions,
  DeliveryOptions,
  EnqueueOptions,
  ReplyOptions,
  SendOptions,
  StreamedPayload,
  TurnOptions,
} from "./call-options.js";
import { deliverChange, partsOf, type PlanChange, planDelete } from "./changes.js";
import type { Channels } from "./engine-options.js";
import { enqueue } from "./enqueue.js";
import { fingerprintOf } from "./fingerprint.js";

/** What the composition root gives an engine. */
export interface EngineParts extends TurnContext {
  readonly channels: ChannelRegistry;
  readonly turns: Turns;
  readonly outbox: Outbox | undefined;
  /** The store, if it is this engine's to close. */
  readonly ownStore: Store | undefined;
  readonly media: MediaResolver;
  readonly observer: Observer;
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

  /** The names of the channels. */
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
    const { conversations, dispatcher, turns, clock } = this.#parts;
    const options = this.#checkOptions(schemas.sendOptionsSchema, given, "send");
    const { stream, payload } = checkReply(reply);
    if (stream)
      return this.#traced(
        "stream",
        target,
        (to) => turns.pipe(openStream(stream), [to], streamOptions(options, payload))[0]!,
      );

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
    const turn = turns.open(channels.get(address.channel), address, {
      ...options,
      replyTo: options.replyTo ?? undefined,
    });
    void channels.use(address.channel, () => turn.ended);
    return turn;
  }

  /** Delivers one reply or one stream to each target, and gives their receipts in the same order. */
  async broadcast(
    targets: readonly Target[],
    reply: Payload | ReplyStream | StreamedPayload,
    given?: BroadcastOptions,
  ): Promise<Receipt[]> {
    const { channels, turns, observer } = this.#parts;
    const options = this.#checkOptions(schemas.broadcastOptionsSchema, given, "broadcast");
    const { stream, payload } = checkReply(reply);
    this.#refuseIfClosed();
    const addresses = check(schemas.targetsSchema, targets, "Invalid targets");
    return channels.useAll(new Set(addresses.map(({ channel }) => channel)), (pipelines) => {
      const destinations = addresses.map((address) => ({
        channel: pipelines.get(address.channel)!,
        address,
      }));
      if (!stream) return new Broadcast(this.#parts, destinations, payload, options).run();
      const receipts = turns.pipe(openStream(stream), destinations, streamOptions(options, payload));
      receipts.forEach(
        (ended, index) => void ended.then((receipt) => tellProgress(options, receipt, index, observer)),
      );
      return Promise.all(receipts);
    });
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
        const prepared = await to.channel.prepare(to.address, payload, files, options);
        return to.channel.planEdit(parts, prepared, await dispatcher.remembered(earlier.id));
      };
      return deliverChange(this.#parts, to, plan, options.signal);
    });
  }

  /** Deletes every message of a delivered reply. */
  async delete(receipt: Receipt, given?: CallOptions): Promise<Receipt> {
    const earlier = check(schemas.receiptSchema, receipt, "Invalid receipt");
    const { signal } = this.#checkOptions(schemas.callOptionsSchema, given, "delete");
    const plan: PlanChange = async () => planDelete(await partsOf(earlier, this.#parts.dispatcher));
    return this.#traced("delete", earlier.target, (to) => deliverChange(this.#parts, to, plan, signal));
  }

  /** Reacts to a message. Where the channel lacks the emoji, it goes as a reply. */
  async react(
    target: Target,
    messageId: string | number,
    emoji: string,
    given?: CallOptions,
  ): Promise<Receipt> {
    const { signal } = this.#checkOptions(schemas.callOptionsSchema, given, "react");
    const step = {
      call: "react",
      messageId: check(identifier, messageId, "Invalid message id"),
      emoji: check(schemas.emojiSchema, emoji, "Invalid emoji"),
    } as const;
    const plan: PlanChange = () => ({ steps: [step], notices: [], incomplete: false });
    return this.#traced("react", target, (to) => deliverChange(this.#parts, to, plan, signal));
  }

  /** A reply's receipt so far. Without a store, only the last 1,000 that ended are known. */
  receipt(id: string): Promise<Receipt | undefined> {
    return this.#parts.dispatcher.receipt(id);
  }

  /** A channel's adapter, with its own type. */
  adapter<Name extends keyof C & string>(name: Name): ReturnType<C[Name]["create"]> {
    return this.#parts.channels.get(name).adapter as ReturnType<C[Name]["create"]>;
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
    const isDone = new AbortController();
    void channels.done().then(() => isDone.abort());
    await sleep(clock, CLOSING_GRACE_MS, isDone.signal, "watch");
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
    const address = this.#checkTarget(target);
    return this.#parts.channels.use(address.channel, (channel) => work({ channel, address }));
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
  { replyTo, silent, linkPreview, ...rest }: CheckedPayload,
): Parameters<Turns["pipe"]>[2] {
  const payload = Object.values(rest).some(Boolean) ? rest : undefined;
  return { ...options, onEvent: options.onEvent, replyTo: replyTo?.toString(), silent, linkPreview, payload };
}

function describe({ id, status, parts }: Receipt): [Record<string, string | number>, string?] {
  return [
    { "replywire.id": id, "replywire.status": status, "replywire.parts": parts.length },
    status === "sent" || status === "skipped" ? undefined : status,
  ];
}
