import * as v from "valibot";
import {
  type CallOptions,
  callOptionsSchema,
  type EnqueueOptions,
  enqueueOptionsSchema,
  receiptSchema,
  type SendOptions,
  sendOptionsSchema,
} from "./call-options.js";
import {
  ABORTED,
  type Delivery,
  newDelivery,
  newId,
  type Order,
  receiptOf,
  refusal,
} from "./delivery/delivery.js";
import type { Dispatcher } from "./delivery/dispatcher.js";
import { Lanes } from "./delivery/lanes.js";
import type { EngineEvents, Observer } from "./delivery/observer.js";
import type { Receipt } from "./delivery/receipt.js";
import { type Address, conversationOf, type Target, targetSchema } from "./delivery/target.js";
import type { Channels, StreamOptions } from "./engine-options.js";
import { check, UsageError } from "./options/check.js";
import type { Outbox, OutboxControl } from "./outbox/outbox.js";
import { orderFor, orderForEdit } from "./plan/revision.js";
import type { Adapter, Part } from "./plugins/adapter.js";
import { messageOf } from "./plugins/send-error.js";
import type { Clock } from "./plugins/services.js";
import { closeFiles, isStopped, type Prepared, type Preparer } from "./preparer.js";
import type { Notice } from "./protocol/notice.js";
import { checkPayload, identifier, type Payload } from "./protocol/payload.js";
import type { Route } from "./route.js";
import type { Store } from "./store/store.js";
import { Tasks } from "./delivery/tasks.js";

/** What the composition root gives an engine. */
export interface EngineParts {
  readonly routes: ReadonlyMap<string, Route>;
  readonly preparer: Preparer;
  readonly dispatcher: Dispatcher;
  readonly outbox: Outbox | undefined;
  readonly store: Store | undefined;
  readonly observer: Observer;
  readonly clock: Clock;
  readonly streams: StreamOptions;
}

/** The messages that a reply would become. Their attachments are described, and can no longer be opened. */
export interface Planned {
  readonly parts: readonly Part<unknown>[];
  readonly notices: readonly Notice[];
}

/** What a queued call wants done: a reply to prepare and how to deliver it, or calls that need no preparing. */
type Request =
  | Order
  | { readonly payload: Payload; readonly toOrder: (reply: Prepared, route: Route) => Order };

const emojiSchema = v.pipe(v.string(), v.regex(/^\S{1,100}$/, "expected one emoji"));

/**
 * One deployment, made by `createEngine`. Each method that delivers takes its place in the conversation's queue
 * when it is called, resolves with a receipt whatever the platform does, and rejects only on a wrong call.
 */
export class Engine<C extends Channels = Channels> {
  readonly #parts: EngineParts;
  readonly #lanes = new Lanes();
  readonly #tasks = new Tasks();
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
    return this.#needOutbox("outbox");
  }

  /** Delivers a reply. */
  async send(target: Target, reply: Payload, options?: SendOptions): Promise<Receipt> {
    const checked = options ? check(sendOptionsSchema, options, "Invalid options for send") : {};
    return this.#deliver("send", target, { payload: reply, toOrder: sendOrder }, checked);
  }

  /** Works out the messages that `send` would make, and sends nothing. Attachments are fetched to see what they are. */
  async plan(target: Target, reply: Payload, options?: SendOptions): Promise<Planned> {
    const { source = "final", signal } = options
      ? check(sendOptionsSchema, options, "Invalid options for plan")
      : {};
    const [address, route] = this.#resolve(target);
    const preparing = this.#parts.preparer.prepare(route, address, checkPayload(reply), source, signal);
    const prepared = preparing instanceof Promise ? await preparing : preparing;
    if (isStopped(prepared)) return { parts: [], notices: prepared.notices };
    if (prepared.files.length > 0) await closeFiles(prepared);
    const { parts, notices } = route.planner.plan(prepared);
    return { parts, notices };
  }

  /** Resolves once the reply and its attachments are stored. Rejects if they could not be. Needs a store. */
  async enqueue(target: Target, reply: Payload, options: EnqueueOptions = {}): Promise<{ id: string }> {
    const outbox = this.#needOutbox("enqueue");
    const { source, key } = check(enqueueOptionsSchema, options, "Invalid options for enqueue");
    const [address, route] = this.#resolve(target);
    const request = { payload: checkPayload(reply), toOrder: sendOrder };
    return {
      id: await this.#queue(address, route, request, { source }, (delivery, onOrdered) =>
        outbox.enqueue(delivery, { key, onOrdered }),
      ),
    };
  }

  /** Replaces a delivered reply's text, adding or deleting messages as needed. Use the new receipt from then on. */
  async edit(receipt: Receipt, reply: Payload, options: SendOptions = {}): Promise<Receipt> {
    const { target, parts } = check(receiptSchema, receipt, "Invalid receipt");
    const toOrder = (prepared: Prepared, route: Route): Order => orderForEdit(parts, prepared, route.planner);
    return this.#deliver(
      "edit",
      target,
      { payload: reply, toOrder },
      check(sendOptionsSchema, options, "Invalid options for edit"),
    );
  }

  /** Deletes every message of a delivered reply. */
  async delete(receipt: Receipt, options: CallOptions = {}): Promise<Receipt> {
    const { target, parts } = check(receiptSchema, receipt, "Invalid receipt");
    // A reaction's id is that of somebody else's message.
    const ids = parts.flatMap(({ kind, messageIds }) => (kind === "reaction" ? [] : messageIds));
    const actions = ids.map((messageId) => ({ call: "delete", messageId }) as const);
    return this.#deliver(
      "delete",
      target,
      { actions },
      check(callOptionsSchema, options, "Invalid options for delete"),
    );
  }

  /** Reacts to a message. Where the channel lacks the emoji, it goes as a reply. */
  async react(
    target: Target,
    messageId: string | number,
    emoji: string,
    options: CallOptions = {},
  ): Promise<Receipt> {
    const action = {
      call: "react",
      messageId: check(identifier, messageId, "Invalid message id"),
      emoji: check(emojiSchema, emoji, "Invalid emoji"),
    } as const;
    return this.#deliver(
      "react",
      target,
      { actions: [action] },
      check(callOptionsSchema, options, "Invalid options for react"),
    );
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
    await this.#tasks.done();
    await this.#parts.outbox?.drain(this.channels);
  }

  /** Refuses new replies, finishes those in memory, and lets go of everything. Stored ones stay for the next start. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    const { outbox, store, routes, preparer, observer } = this.#parts;
    await this.#tasks.done();
    await outbox?.stop();
    const adapters = [...routes.values()].map(({ adapter }): Adapter<unknown> => adapter);
    const closed = await Promise.allSettled([
      preparer.media.close(),
      ...adapters.map(async (adapter) => adapter.close?.()),
    ]);
    for (const result of closed)
      if (result.status === "rejected") observer.failed("closing a channel", result.reason);
    await store?.close();
  }

  #deliver(name: string, target: Target, request: Request, options: SendOptions): Promise<Receipt> {
    const { dispatcher, observer } = this.#parts;
    const [address, route] = this.#resolve(target);
    const checked = "payload" in request ? { ...request, payload: checkPayload(request.payload) } : request;
    const handOver = async (delivery: Delivery, onOrdered: () => void): Promise<Receipt> =>
      receiptOf(await dispatcher.deliver(delivery, { signal: options.signal, onOrdered }));
    return observer.trace(
      `reply.${name}`,
      address,
      () => this.#queue(address, route, checked, options, handOver),
      describe,
    );
  }

  /** Waits for the conversation's turn, prepares the request, and hands it over. */
  async #queue<T>(
    target: Address,
    route: Route,
    request: Request,
    { source = "final", signal }: SendOptions,
    handOver: (delivery: Delivery, onOrdered: () => void) => Promise<T>,
  ): Promise<T> {
    const { preparer, clock } = this.#parts;
    const place = this.#lanes.join(conversationOf(target));
    const finish = this.#tasks.start();
    let prepared: Prepared | undefined;
    try {
      if (!place.isFirst) await place.reached(signal);
      let order: Order;
      if (signal?.aborted) order = refusal(ABORTED);
      else if ("payload" in request) {
        const preparing = preparer.prepare(route, target, checkPayload(request.payload), source, signal);
        const result = preparing instanceof Promise ? await preparing : preparing;
        order = isStopped(result) ? result : orderOrRefusal(request.toOrder, (prepared = result), route);
      } else order = request;
      return await handOver(newDelivery(newId(clock.now()), target, order), () => place.leave());
    } finally {
      place.leave();
      if (prepared?.files.length) await closeFiles(prepared);
      finish();
    }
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

function sendOrder(reply: Prepared, route: Route): Order {
  return orderFor(reply, route.planner);
}

/** A plugin's renderer may throw, and that is no fault of the caller's. */
function orderOrRefusal(
  toOrder: (reply: Prepared, route: Route) => Order,
  reply: Prepared,
  route: Route,
): Order {
  try {
    return toOrder(reply, route);
  } catch (error) {
    return refusal({
      code: "render-failed",
      message: `The channel could not render the reply: ${messageOf(error)}`,
    });
  }
}

function describe({ id, status, parts }: Receipt): [Record<string, string | number>, string?] {
  return [
    { "replywire.id": id, "replywire.status": status, "replywire.parts": parts.length },
    status === "sent" || status === "skipped" ? undefined : status,
  ];
}
