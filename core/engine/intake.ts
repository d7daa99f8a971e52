import type { SendOptions } from "./call-options.js";
import { ABORTED, type Delivery, newDelivery, newId, type Order, refusal } from "../delivery/delivery.js";
import type { Dispatcher, Handover } from "../pipeline/dispatcher.js";
import { Lanes } from "../runtime/keyed-queue.js";
import type { PartReceipt, Receipt } from "../contract/receipt.js";
import type { Address } from "../contract/target.js";
import { Tasks } from "../runtime/tasks.js";
import type { StreamOptions } from "./engine-options.js";
import type { Opened } from "../media/resolver.js";
import type { Planner } from "../plan/planner.js";
import { messageOf } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import { isStopped, type Preparer } from "../pipeline/preparer.js";
import type { CheckedPayload } from "../contract/payload.js";
import type { Reply } from "../protocol/reply.js";
import type { Route } from "../pipeline/route.js";
import { feed } from "../stream/pipe-to-turn.js";
import { openStream, type ReplyStream } from "../stream/model-events.js";
import { OpenTurn, type TurnContext } from "../stream/turn.js";

/** A reply to prepare and how to turn it into calls, or calls that need no preparing. */
export type Request =
  | Order
  | {
      readonly payload: CheckedPayload;
      toOrder(reply: Reply, planner: Planner): Order;
      /** For an edit: the messages that stay as they are if it is stopped, and that its receipt must still name. */
      readonly unchanged?: readonly PartReceipt[];
    };

const CLOSED = { code: "engine-closed", message: "The engine was closed before the turn had ended." };

/** Where replies and turns get their places in their conversations' queues, and are counted until they end. */
export class Intake {
  readonly #context: TurnContext;
  readonly #tasks = new Tasks();
  /** Turns that only their caller can end. */
  readonly #driven = new Set<OpenTurn>();

  constructor(preparer: Preparer, dispatcher: Dispatcher, options: Required<StreamOptions>, clock: Clock) {
    this.#context = { lanes: new Lanes(), preparer, dispatcher, options, clock };
  }

  /** Takes a place at once, waits for it, prepares the request, and hands it over. */
  async queue<T>(
    target: Address,
    route: Route,
    request: Request,
    { source = "final", signal, key }: SendOptions,
    handOver: (delivery: Delivery, handover: Handover) => Promise<T>,
  ): Promise<T> {
    const { lanes, preparer, clock } = this.#context;
    const place = lanes.join(route.conversationOf(target));
    const finish = this.#tasks.start();
    const opened: Opened = new Map();
    try {
      if (!place.isFirst) await place.reached(signal);
      let order: Order;
      if (signal?.aborted) order = refusal(ABORTED);
      else if ("payload" in request) {
        const preparing = preparer.prepare(route, target, request.payload, source, opened, signal);
        const reply = preparing instanceof Promise ? await preparing : preparing;
        order = isStopped(reply) ? reply : orderOrRefusal(() => request.toOrder(reply, route.planner));
      } else order = request;
      if ("payload" in request && request.unchanged && !order.actions) {
        order = { ...order, settled: request.unchanged.map((part) => ({ ...part, status: "failed" })) };
      }
      return await handOver(newDelivery(newId(clock.now()), target, order), {
        signal,
        key,
        onOrdered: () => place.leave(),
      });
    } finally {
      place.leave();
      if (opened.size > 0) await preparer.media.release(opened);
      finish();
    }
  }

  turn(target: Address, route: Route, options: SendOptions): OpenTurn {
    const turn = this.#open(target, route, options);
    this.#driven.add(turn);
    void turn.ended.then(() => this.#driven.delete(turn));
    return turn;
  }

  stream(target: Address, route: Route, stream: ReplyStream, options: SendOptions): Promise<Receipt> {
    const source = openStream(stream);
    return feed(
      this.#open(target, route, options),
      source,
      this.#context.options.stallMs,
      this.#context.clock,
    );
  }

  /** Ends each turn that nobody has ended, with what it has. */
  cutTurns(): void {
    for (const turn of this.#driven) turn.cut(CLOSED);
  }

  /** Resolves once everything taken in has ended. */
  done(): Promise<void> {
    return this.#tasks.done();
  }

  #open(target: Address, route: Route, { source = "final", signal }: SendOptions): OpenTurn {
    const turn = new OpenTurn(target, route, source, signal, this.#context);
    void turn.ended.then(this.#tasks.start());
    return turn;
  }
}

/** A plugin's renderer may throw, and that is no fault of the caller's. */
function orderOrRefusal(plan: () => Order): Order {
  try {
    return plan();
  } catch (error) {
    return refusal({
      code: "render-failed",
      message: `The channel could not render the reply: ${messageOf(error)}`,
    });
  }
}
