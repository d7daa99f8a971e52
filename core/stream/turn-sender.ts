import type { Outcome } from "../delivery/adapter-client.js";
import { newDelivery } from "../delivery/delivery.js";
import type { Dispatcher } from "../pipeline/dispatcher.js";
import type { Action } from "../plan/steps.js";
import type { Address } from "../contract/target.js";
import type { AnyPart } from "../plan/part-builder.js";
import { SendError } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import type { Findings } from "../protocol/findings.js";
import type { MediaRequest } from "../protocol/media-source.js";
import type { Route } from "../pipeline/route.js";
import type { Ledger } from "./ledger.js";
import type { Said } from "./subtract.js";

/** A disposable call: one that shows unfinished text. */
export type PreviewCall =
  | { readonly call: "send" | "draft"; readonly part: AnyPart }
  | { readonly call: "edit"; readonly part: AnyPart; readonly messageId: string; readonly caption: false };

/** Everything that one turn sends passes through here, which gives each message its key and its reply target. */
export class TurnSender {
  readonly route: Route;
  readonly target: Address;
  readonly ledger: Ledger;
  readonly #id: string;
  readonly #dispatcher: Dispatcher;
  readonly #clock: Clock;
  #pieces = 0;
  #replyTo: string | undefined;
  #isExplicit = false;
  #quoted: string | undefined;
  #stopTyping: (() => void) | undefined;
  #hasSpoken = false;

  constructor(
    id: string,
    target: Address,
    route: Route,
    dispatcher: Dispatcher,
    ledger: Ledger,
    clock: Clock,
  ) {
    this.#id = id;
    this.target = target;
    this.route = route;
    this.#dispatcher = dispatcher;
    this.ledger = ledger;
    this.#clock = clock;
    this.#replyTo = route.unaskedReplyTo(target);
  }

  /** Shows the typing indicator, unless text has been shown. */
  startTyping(): void {
    if (!this.#hasSpoken)
      this.#stopTyping ??= this.route.caller.showActivity("text", this.target, `${this.#id}.typing`, 0);
  }

  stopTyping(): void {
    this.#stopTyping?.();
    this.#stopTyping = undefined;
  }

  /** Makes the messages not yet sent answer what a tag or a payload names. */
  answer(tag: Partial<Pick<Findings, "replyToId" | "replyToCurrent">> | undefined): void {
    if (tag?.replyToId !== undefined) [this.#replyTo, this.#isExplicit] = [tag.replyToId, true];
    else if (tag?.replyToCurrent && !this.#isExplicit) this.#replyTo = this.target.currentMessageId;
  }

  /** A key that no other call of this turn has. */
  newKey(): string {
    return `${this.#id}-${++this.#pieces}`;
  }

  /** Makes one paced attempt, and never a second. */
  async attempt(call: PreviewCall, key: string): Promise<Outcome> {
    const { pacer, caller } = this.route;
    const part = call.call === "edit" ? call.part : { ...call.part, replyTo: this.#nextQuote() };
    const slot = await pacer.take(this.target.to, call.call);
    this.#speak();
    const outcome = await caller.call({ ...call, part, key }, this.target);
    if (slot) slot.at = this.#clock.now();
    if (outcome instanceof SendError) return outcome;
    if (call.call === "send") this.#quoted = part.replyTo ?? this.#quoted;
    this.ledger.note(outcome.notices ?? []);
    return outcome;
  }

  /** Delivers for good, as a one-shot send is delivered. Gives the text that arrived, if only some did. */
  async deliver(
    given: readonly Action[],
    media: readonly MediaRequest[] = [],
    incomplete = false,
  ): Promise<Said[] | undefined> {
    const quoted = this.#quoted;
    const actions = given.map((action): Action => {
      if (action.call !== "send") return action;
      const replyTo = this.#nextQuote();
      this.#quoted = replyTo ?? this.#quoted;
      return { ...action, part: { ...action.part, replyTo } };
    });
    if (actions.some(({ part }) => part?.blocks.length)) this.#speak();

    const piece = newDelivery(this.newKey(), this.target, { actions, incomplete }, true);
    const ended = actions.length > 0 ? await this.#dispatcher.deliver(piece, {}) : piece;
    if (ended.progress.results.every(({ status }) => status === "failed")) this.#quoted = quoted;
    return this.ledger.record(ended, media, this.route.adapter.capabilities.media !== undefined);
  }

  #speak(): void {
    this.#hasSpoken = true;
    this.stopTyping();
  }

  #nextQuote(): string | undefined {
    return this.route.planner.quotesAll || this.#quoted !== this.#replyTo ? this.#replyTo : undefined;
  }
}
