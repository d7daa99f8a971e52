import * as v from "valibot";
import { newDelivery, newId, type Order, receiptOf } from "../delivery/delivery.js";
import type { Dispatcher } from "../pipeline/dispatcher.js";
import type { Lanes, Place } from "../runtime/keyed-queue.js";
import type { Receipt } from "../contract/receipt.js";
import type { Address } from "../contract/target.js";
import { deferred, onAbort, untilAborted } from "../runtime/waiting.js";
import type { StreamOptions } from "../engine/engine-options.js";
import { check, fields, UsageError } from "../runtime/check.js";
import { messageOf } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import type { Preparer } from "../pipeline/preparer.js";
import type { Notice } from "../contract/notice.js";
import { type CheckedPayload, checkPayload, type Payload } from "../contract/payload.js";
import { tooLarge } from "../protocol/reply.js";
import type { Source } from "../contract/source.js";
import type { Route } from "../pipeline/route.js";
import { Ledger } from "./ledger.js";
import { TurnSender } from "./turn-sender.js";
import { TurnWriter } from "./turn-writer.js";
import { Watchdog } from "../runtime/watchdog.js";

/** One answer of an assistant, given piece by piece. Calls return at once and take effect in order. */
export interface Turn {
  /** Adds text to the answer. It may be cut anywhere. */
  write(delta: string): void;
  /** Delivers a finished piece as its own message, with its structured media. */
  block(payload: Payload): void;
  /** Delivers a tool result's media, never its text. Only a `trusted` tool may attach by `MEDIA:`. */
  tool(payload: Payload, options?: { readonly trusted?: boolean }): void;
  /** Ends the turn. A final payload corrects what was written, and adds only what has not been delivered. */
  end(finalPayload?: Payload): Promise<Receipt>;
}

/** What a turn needs of its engine. */
export interface TurnContext {
  readonly lanes: Lanes;
  readonly dispatcher: Dispatcher;
  readonly preparer: Preparer;
  readonly options: Required<StreamOptions>;
  readonly clock: Clock;
}

const toolOptionsSchema = fields({ trusted: v.optional(v.boolean(), false) });

/** A turn in progress. It runs its calls one at a time, and holds its conversation until others have waited enough. */
export class OpenTurn implements Turn {
  /** Resolves when the turn has ended, however it was ended. */
  readonly ended: Promise<Receipt>;
  /** Called as soon as the turn takes no more text. */
  onOver: (() => void) | undefined;
  readonly #id: string;
  readonly #target: Address;
  readonly #context: TurnContext;
  readonly #sender: TurnSender;
  readonly #writer: TurnWriter;
  readonly #outcome = deferred<Receipt>();
  readonly #idle: Watchdog;
  readonly #stall: Watchdog;
  readonly #stopListening: (() => void) | undefined;
  #work: Promise<void> = Promise.resolve();
  /** The place in which the next call will run. */
  #place: Place | undefined;
  #stopYieldTimer: (() => void) | undefined;
  /** Text waiting for its turn, to which more is added while nothing has been queued behind it. */
  #queuedText: { text: string } | undefined;
  /** The start of what has been written, by which a final text is known to be the same answer. */
  #opening = "";
  #bytes = 0;
  #hasContent = false;
  /** A turn that is cut with nothing to deliver need not wait for the conversation. */
  readonly #giveUp = new AbortController();
  #state: "open" | "cut" | "ended" = "open";

  constructor(
    target: Address,
    route: Route,
    source: Source,
    signal: AbortSignal | undefined,
    context: TurnContext,
  ) {
    const { clock, dispatcher, preparer } = context;
    this.#id = newId(clock.now());
    this.#target = target;
    this.#context = context;
    this.ended = this.#outcome.promise;
    this.#sender = new TurnSender(this.#id, target, route, dispatcher, new Ledger(preparer.media), clock);
    this.#writer = new TurnWriter(preparer, source, {
      sender: this.#sender,
      options: context.options,
      clock,
      onDue: () => this.#look(),
    });
    this.#idle = new Watchdog(clock, context.options.yieldAfterIdleMs, () => this.#yield());
    // A tool may run for longer than this, so a silent turn is not ended. It only stops looking busy.
    this.#stall = new Watchdog(clock, context.options.stallMs, () => this.#yield());
    this.#join();
    this.#stopListening = onAbort(signal, () =>
      this.cut({ code: "aborted", message: "The reply was aborted before it was finished." }),
    );
  }

  /** Whether the turn takes no more text. */
  get isOver(): boolean {
    return this.#state !== "open";
  }

  write(delta: string): void {
    if (typeof delta !== "string")
      throw new UsageError(
        "turn.write takes a string. Give a stream to engine.send, and a payload to turn.block.",
      );
    if (!this.#admit("write", delta) || delta === "") return;
    if (this.#opening.length < 20) this.#opening += delta.slice(0, 20);
    if (this.#queuedText) {
      this.#queuedText.text += delta;
      return;
    }
    const queued = { text: delta };
    this.#queue(() => {
      if (this.#queuedText === queued) this.#queuedText = undefined;
      this.#writer.write(queued.text);
    });
    this.#queuedText = queued;
  }

  block(payload: Payload): void {
    const checked = checkPayload(payload);
    if (!this.#admit("block", checked.text)) return;
    this.#followOthers();
    this.#queue(() => this.#writer.block(checked));
  }

  tool(payload: Payload, options: { readonly trusted?: boolean } = {}): void {
    const { trusted } = check(toolOptionsSchema, options, "Invalid options for turn.tool");
    const checked = checkPayload(payload);
    if (this.#admit("tool", "")) this.#queue(() => this.#writer.tool(checked, trusted));
  }

  async end(finalPayload?: Payload): Promise<Receipt> {
    const payload = finalPayload === undefined ? undefined : checkPayload(finalPayload);
    if (this.#state === "ended" && payload)
      throw new UsageError("The turn has ended. Start another with engine.turn.");
    if (this.#state === "open") {
      // Another text is another message, and takes its place after whatever was sent meanwhile.
      const text = payload?.text.trim();
      if (text && !(this.#opening.trim() && text.startsWith(this.#opening.trim()))) this.#followOthers();
      this.#finish(payload, false);
    }
    this.#state = "ended";
    return this.ended;
  }

  /** Shows that the model is at work on something that is not text. */
  touch(): void {
    if (this.isOver) return;
    this.#stall.touch();
    if (this.#place?.isFollowed) this.#idle.touch();
  }

  /** Ends one step of the answer. The next starts a new paragraph. */
  step(): void {
    if (!this.isOver && this.#opening !== "") this.#queue(() => this.#writer.step());
  }

  /** Ends the turn early, with what has been written. Later calls are ignored. */
  cut(why: Notice | undefined): void {
    if (this.isOver) return;
    if (why) this.#sender.ledger.note([why], true);
    if (!this.#hasContent) this.#giveUp.abort();
    this.#finish(undefined, true);
    this.#state = "cut";
  }

  #admit(method: string, text: string): boolean {
    if (this.#state === "ended")
      throw new UsageError(`turn.${method} was called after turn.end. Start another turn with engine.turn.`);
    if (this.#state === "cut") return false;
    const { maxReplyBytes } = this.#context.preparer;
    this.#bytes += Buffer.byteLength(text);
    if (this.#bytes > maxReplyBytes) this.cut(tooLarge(maxReplyBytes));
    this.#hasContent = true;
    this.touch();
    return !this.isOver;
  }

  /** Runs a job once those before it have, in the conversation's order. */
  #queue(job: () => void | Promise<void>): void {
    if (!this.#place) this.#join();
    this.#then(job);
  }

  #then(job: () => void | Promise<void>): void {
    this.#queuedText = undefined;
    this.#work = this.#work.then(job).catch((error: unknown) => {
      // Only a plugin's renderer or a store can throw here. The turn ends with what it can still deliver.
      const notice = {
        code: "turn-failed",
        message: `The reply could not be completed: ${messageOf(error)}`,
      };
      this.#sender.ledger.note([notice]);
      this.cut(notice);
    });
  }

  #join(): void {
    const { lanes, dispatcher, clock, options } = this.#context;
    const place = (this.#place = lanes.join(this.#sender.route.conversationOf(this.#target)));
    place.onFollowed = () => {
      if (this.isOver || this.#place !== place) return;
      this.#idle.touch();
      this.#stopYieldTimer ??= clock.after(options.yieldAfterMs, () => this.#yield(), "watch");
    };
    this.#stall.touch();
    this.#then(async () => {
      const { signal } = this.#giveUp;
      await place.reached(signal);
      await untilAborted(dispatcher.caughtUp(this.#target), signal).catch(
        (error: unknown) => signal.aborted || Promise.reject(error),
      );
      if (!signal.aborted) this.#sender.startTyping();
    });
  }

  #look(): void {
    if (this.isOver) return;
    this.#queue(async () => {
      // The end makes any preview still waiting here pointless.
      if (!this.isOver) await this.#writer.look();
      if (this.#writer.isStopped) this.cut(undefined);
    });
  }

  #followOthers(): void {
    if (this.#place?.isFollowed) this.#yield();
  }

  #yield(): void {
    const place = this.#place;
    this.#stopTimers();
    this.#place = undefined;
    if (!place) return;
    this.#then(() => this.#writer.pause());
    this.#then(() => {
      this.#sender.stopTyping();
      place.leave();
    });
  }

  #stopTimers(): void {
    this.#idle.stop();
    this.#stall.stop();
    this.#stopYieldTimer?.();
    this.#stopYieldTimer = undefined;
  }

  #finish(payload: CheckedPayload | undefined, isCutShort: boolean): void {
    let summary: Order | undefined;
    this.#queue(async () => void (summary = await this.#writer.end(payload, isCutShort)));
    const place = this.#place!;
    this.#stopTimers();
    this.#stopListening?.();
    this.onOver?.();
    this.#then(() => this.#writer.close());
    this.#then(async () => {
      const whole = newDelivery(
        this.#id,
        this.#target,
        summary ?? { ...this.#sender.ledger.summary(), incomplete: true },
      );
      place.leave();
      this.#outcome.resolve(receiptOf(await this.#context.dispatcher.deliver(whole, {})));
    });
  }
}
