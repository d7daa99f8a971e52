import * as schemas from "./call-options.js";
import type { CallOptions, EnqueueOptions, ReplyOptions, SendOptions } from "./call-options.js";
import { type Delivery, receiptOf } from "../delivery/delivery.js";
import type { Dispatcher, Handover } from "../pipeline/dispatcher.js";
import type { EngineEvents, Observer } from "../delivery/observer.js";
import type { Receipt } from "../contract/receipt.js";
import { type Address, type Target, targetSchema } from "../contract/target.js";
import { deferred } from "../runtime/waiting.js";
import type { Channels } from "./engine-options.js";
import type { Intake, Request } from "./intake.js";
import type { Opened } from "../media/resolver.js";
import { check, UsageError } from "../runtime/check.js";
import type { OutboxControl } from "../outbox/operator.js";
import type { Outbox } from "../outbox/outbox.js";
import { orderFor, orderForEdit } from "../plan/plan-edit.js";
import type { Part } from "../contract/adapter.js";
import type { Clock } from "../runtime/clock.js";
import { isStopped, type Preparer } from "../pipeline/preparer.js";
import type { Notice } from "../contract/notice.js";
import { checkPayload, identifier, type Payload } from "../contract/payload.js";
import type { Route } from "../pipeline/route.js";
import type { Store } from "../contract/store.js";
import { isReplyStream, type ReplyStream } from "../stream/model-events.js";
import type { Turn } from "../stream/turn.js";

/** What the composition root gives an engine. */
export interface EngineParts {
  readonly routes: ReadonlyMap<string, Route>;
  readonly intake: Intake;
  readonly preparer: Preparer;
  readonly dispatcher: Dispatcher;
  readonly outbox: Outbox | undefined;
  readonly store: Store | undefined;
  readonly observer: Observer;
  readonly clock: Clock;
  readonly closers: readonly (() => unknown)[];
}

/** The messages that a reply would become. Their attachments are described, and can no longer be opened. */
export interface Planned {
  readonly parts: readonly Part<unknown>[];
  readonly notices: readonly Notice[];
}

/** How long closing waits for stored replies whose callers are waiting too. */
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
    return [...this.#parts.routes.keys()];
  }

  /** The stored replies, for an operator. Needs a store. */
  get outbox(): OutboxControl {
    return this.#needOutbox("outbox").operator;
  }

  /** Delivers a reply, or a model's stream as it is written. */
  async send(target: Target, reply: Payload | ReplyStream, options?: SendOptions): Promise<Receipt> {
    const checked = options ? check(schemas.sendOptionsSchema, options, "Invalid options for send") : {};
    if (checked.key !== undefined) this.#needOutbox("An idempotency key");
    if (!isReplyStream(reply))
      return this.#deliver("send", target, { payload: checkPayload(reply), toOrder: orderFor }, checked);

    if (checked.key !== undefined)
      throw new UsageError("A stream cannot be repeated, so it takes no idempotency key.");
    const [address, route] = this.#resolve(target);
    return this.#trace("stream", address, () => this.#parts.intake.stream(address, route, reply, checked));
  }

  /** Opens a turn, to be given piece by piece and then ended. */
  turn(target: Target, options: ReplyOptions = {}): Turn {
    return this.#parts.intake.turn(
      ...this.#resolve(target),
      check(schemas.replyOptionsSchema, options, "Invalid options for turn"),
    );
  }

  /** Works out the messages that `send` would make, and sends nothing. Attachments are opened to see what they are. */
  async plan(target: Target, reply: Payload, options?: ReplyOptions): Promise<Planned> {
    const { source = "final", signal } = options
      ? check(schemas.replyOptionsSchema, options, "Invalid options for plan")
      : {};
    const { preparer } = this.#parts;
    const [address, route] = this.#resolve(target);
    const opened: Opened = new Map();
    const preparing = preparer.prepare(route, address, checkPayload(reply), source, opened, signal);
    const prepared = preparing instanceof Promise ? await preparing : preparing;
    if (opened.size > 0) await preparer.media.release(opened);
    if (isStopped(prepared)) return { parts: [], notices: prepared.notices };
    const { parts, notices } = route.planner.plan(prepared);
    return { parts, notices };
  }

  /** Resolves once the reply and its attachments are stored. Rejects if they could not be. Needs a store. */
  async enqueue(target: Target, reply: Payload, options: EnqueueOptions = {}): Promise<{ id: string }> {
    const outbox = this.#needOutbox("enqueue");
    const checked = check(schemas.enqueueOptionsSchema, options, "Invalid options for enqueue");
    const request = { payload: checkPayload(reply), toOrder: orderFor };
    const store = (delivery: Delivery, handover: Handover): Promise<string> =>
      outbox.enqueue(delivery, handover);
    return { id: await this.#parts.intake.queue(...this.#resolve(target), request, checked, store) };
  }

  /** Replaces a delivered reply's text, adding or deleting messages as needed. Use the new receipt from then on. */
  async edit(receipt: Receipt, reply: Payload, options: ReplyOptions = {}): Promise<Receipt> {
    const { target, parts } = check(schemas.receiptSchema, receipt, "Invalid receipt");
    const checked = check(schemas.replyOptionsSchema, options, "Invalid options for edit");
    const request: Request = {
      payload: checkPayload(reply),
      toOrder: (changed, planner) => orderForEdit(parts, changed, planner),
      unchanged: parts,
    };
    return this.#deliver("edit", target, request, checked);
  }

  /** Deletes every message of a delivered reply. */
  async delete(receipt: Receipt, options: CallOptions = {}): Promise<Receipt> {
    const { target, parts } = check(schemas.receiptSchema, receipt, "Invalid receipt");
    const checked = check(schemas.callOptionsSchema, options, "Invalid options for delete");
    // A reaction's id is that of somebody else's message.
    const ids = [
      ...new Set(parts.flatMap(({ kind, messageIds }) => (kind === "reaction" ? [] : messageIds))),
    ];
    return this.#deliver(
      "delete",
      target,
      { actions: ids.map((messageId) => ({ call: "delete", messageId })) },
      checked,
    );
  }

  /** Reacts to a message. Where the channel lacks the emoji, it goes as a reply. */
  async react(
    target: Target,
    messageId: string | number,
    emoji: string,
    options: CallOptions = {},
  ): Promise<Receipt> {
    const checked = check(schemas.callOptionsSchema, options, "Invalid options for react");
    const action = {
      call: "react",
      messageId: check(identifier, messageId, "Invalid message id"),
      emoji: check(schemas.emojiSchema, emoji, "Invalid emoji"),
    } as const;
    return this.#deliver("react", target, { actions: [action] }, checked);
  }

  /** A reply's receipt so far. Without a store, only the last 1,000 that ended are known. */
  receipt(id: string): Promise<Receipt | undefined> {
    return this.#parts.dispatcher.receipt(id);
  }

  /** A channel's adapter, with its own type. */
  adapter<Name extends keyof C & string>(name: Name): ReturnType<C[Name]["create"]> {
    return this.#routeOf(name).adapter as ReturnType<C[Name]["create"]>;
  }

  /** Tries a channel's credentials. Gives whose they are, or nothing if it cannot tell; rejects if they fail. */
  async check(channel: string): Promise<string | undefined> {
    return this.#routeOf(channel).caller.check({ channel, to: "" });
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
    await this.#parts.intake.done();
    await this.#parts.outbox?.drain(this.channels);
  }

  /** Refuses new replies, finishes those in memory, and lets go of everything. Stored ones stay for the next start. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    const { intake, outbox, store, routes, preparer, observer, clock } = this.#parts;
    intake.cutTurns();
    if (outbox) {
      // A stored reply may be waiting out an outage. Its caller then gets a receipt that says `pending`.
      const grace = deferred();
      const stopTimer = clock.after(CLOSING_GRACE_MS, grace.resolve, "watch");
      await Promise.race([intake.done(), grace.promise]);
      stopTimer();
      await outbox.stop();
    }
    await intake.done();
    const closing = [...routes.values()].map(async ({ adapter }) => adapter.close?.());
    for (const result of await Promise.allSettled([preparer.media.close(), ...closing])) {
      if (result.status === "rejected") observer.failed("closing a channel", result.reason);
    }
    await Promise.allSettled(this.#parts.closers.map(async (close) => close()));
    await store?.close();
  }

  #deliver(name: string, target: Target, request: Request, options: SendOptions): Promise<Receipt> {
    const { intake, dispatcher } = this.#parts;
    const [address, route] = this.#resolve(target);
    const deliver = (delivery: Delivery, handover: Handover): Promise<Receipt> =>
      dispatcher.deliver(delivery, handover).then(receiptOf);
    return this.#trace(name, address, () => intake.queue(address, route, request, options, deliver));
  }

  #trace(name: string, address: Address, work: () => Promise<Receipt>): Promise<Receipt> {
    return this.#parts.observer.trace(`reply.${name}`, address, work, describe);
  }

  #resolve(target: Target): [Address, Route] {
    if (this.#closing) throw new UsageError("The engine is closed. Create another to send more.");
    const address = check(targetSchema, target, "Invalid target");
    return [address, this.#routeOf(address.channel)];
  }

  #routeOf(channel: string): Route {
    const route = this.#parts.routes.get(channel);
    if (!route)
      throw new UsageError(
        `Unknown channel "${channel}". Use one of ${this.channels.join(", ")}, or add it to the engine's channels.`,
      );
    return route;
  }

  #needOutbox(what: string): Outbox {
    if (this.#parts.outbox) return this.#parts.outbox;
    throw new UsageError(
      `${what} needs a store. Give createEngine one, such as store: sqlite("replywire.db").`,
    );
  }
}

function describe({ id, status, parts }: Receipt): [Record<string, string | number>, string?] {
  return [
    { "replywire.id": id, "replywire.status": status, "replywire.parts": parts.length },
    status === "sent" || status === "skipped" ? undefined : status,
  ];
}
