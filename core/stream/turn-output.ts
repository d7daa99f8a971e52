import type { Block } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import type { PartReceipt, Receipt } from "../contract/receipt.js";
import { SendError } from "../contract/send-error.js";
import type { Address } from "../contract/target.js";
import type { Call, Outcome } from "../delivery/adapter-client.js";
import { abandon, newDelivery, nextStep, receiptOf } from "../delivery/delivery.js";
import type { CallKind, Slot } from "../delivery/scheduler.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import type { DeliverOptions, Dispatcher, TurnRecord } from "../pipeline/dispatcher.js";
import type { AnyPart } from "../plan/part-builder.js";
import { type Plan, revise, shownBy, type Step } from "../plan/steps.js";
import { mergeTags, NO_TAGS, type ReplyTags, replyTargetOf } from "../protocol/findings.js";
import type { Delivered } from "./subtract.js";
import type { TurnLog } from "./turn-log.js";

/** What holds for every message of a turn. */
export interface TurnSettings
  extends Pick<AnyPart, "replyTo" | "silent" | "linkPreview" | "subject">, Pick<Plan, "extras" | "metadata"> {
  readonly id: string;
  readonly target: Address;
  readonly priority: "high" | "low";
  /** Aborts once the turn has given up on delivering, with the notice that says why. */
  readonly signal: AbortSignal;
  /** Called whenever some of the answer has been shown. */
  onShown(): void;
}

/** A call that shows something unfinished. It is tried once, and its place is soon taken by a newer one. */
export type PreviewCall = Call extends infer Each ? (Each extends Call ? Omit<Each, "key"> : never) : never;

/** Everything that one turn sends passes through here, which gives each message its key, its flags and its reply target. */
export class TurnOutput {
  readonly channel: ChannelPipeline;
  readonly settings: TurnSettings;
  readonly log: TurnLog;
  /** Absent until the turn has begun, and if the store would not take it. */
  record: TurnRecord | undefined;
  readonly #dispatcher: Dispatcher;
  readonly #conversation: string;
  #keys = 0;
  #tags: ReplyTags = NO_TAGS;
  #chosenReplyTo: string | undefined;
  #quoted: string | undefined;

  constructor(channel: ChannelPipeline, dispatcher: Dispatcher, log: TurnLog, settings: TurnSettings) {
    this.channel = channel;
    this.settings = settings;
    this.log = log;
    this.#dispatcher = dispatcher;
    this.#conversation = channel.conversationOf(settings.target);
    this.#chosenReplyTo = settings.replyTo;
  }

  /** The message that the rest of the turn answers. A payload's `replyTo` beats any tag. */
  get replyTo(): string | undefined {
    const { target } = this.settings;
    return (
      this.#chosenReplyTo ??
      replyTargetOf(this.#tags, target.currentMessageId) ??
      this.channel.unaskedReplyTo(target)
    );
  }

  /** How many more messages the written text may take. */
  get partsLeft(): number {
    const used = this.log.arrived.filter(({ isStreamed, result }) => isStreamed && !result.kind).length;
    return Math.max(1, this.channel.planner.maxParts - used);
  }

  /** What stands for the turn's subject, until a message has shown it. */
  get heading(): readonly Block[] {
    const { subject } = this.settings;
    return subject === undefined || this.log.arrived.length > 0 ? [] : this.channel.planner.heading(subject);
  }

  /** Sets the reply target for the rest of the turn. */
  answer(tags: ReplyTags, chosen?: string): void {
    this.#tags = mergeTags(this.#tags, tags);
    this.#chosenReplyTo = chosen ?? this.#chosenReplyTo;
  }

  /** A key that no other call of this turn has. */
  newKey(): string {
    return `${this.settings.id}-${++this.#keys}`;
  }

  /** A part with the turn's own flags and subject. */
  flagged(part: AnyPart): AnyPart {
    return this.channel.planner.address([part], { ...this.settings, replyTo: undefined })[0]!;
  }

  acquire(call: CallKind, isUrgent: boolean, signal: AbortSignal): Promise<Slot | SendError | undefined> {
    const { target, priority } = this.settings;
    const request = { to: target.to, conversation: this.#conversation, call };
    return this.channel.client.acquire(
      { ...request, priority: isUrgent && priority === "high" ? "high" : "preview" },
      signal,
    );
  }

  /** Makes one attempt, and never a second. */
  async attempt(call: PreviewCall, key: string, slot: Slot): Promise<Outcome> {
    const isNew = call.call === "send" || (call.call === "draft" && !call.growth?.messageId);
    const quoting = isNew ? { ...call, part: { ...call.part, replyTo: this.#nextQuote() } } : call;
    const outcome = await this.channel.client.call(
      { ...quoting, key },
      this.settings,
      slot,
      this.settings.signal,
    );
    if (outcome instanceof SendError) return outcome;
    if (outcome.messageIds.length > 0) this.#quoted = quoting.part?.replyTo ?? this.#quoted;
    this.log.note(outcome.notices ?? []);
    return outcome;
  }

  /** Says that the message that quoted is gone, so that the next one quotes again. */
  unquote(): void {
    if (this.log.arrived.length === 0) this.#quoted = undefined;
  }

  /** Delivers a piece for good, as a one-shot send is delivered. Gives the text that arrived, if only some did. */
  async deliver(steps: readonly Step[], isStreamed: boolean): Promise<Delivered[] | undefined> {
    if (steps.length === 0) return undefined;
    const { target, priority, signal, extras, metadata } = this.settings;
    const quoted = this.#quoted;
    const piece = newDelivery(
      this.newKey(),
      target,
      { steps: this.#quoting(steps), notices: [], incomplete: false, extras, metadata },
      true,
    );
    const previews = shownBy(steps).flatMap(({ messageId }) =>
      this.log.has(messageId) ? [] : sentPart(messageId),
    );
    await this.record?.save(() => this.recovery(revise([], this.cutParts()), previews), piece.id);
    const needsCall = nextStep(piece) >= 0;
    const ended = needsCall
      ? await this.#dispatcher.deliver(this.channel, piece, { priority, signal })
      : piece;
    if (ended.progress.results.every(({ status }) => status === "failed")) this.#quoted = quoted;
    this.#noteShown(ended.progress.results);
    return this.log.record(ended, isStreamed);
  }

  /** Delivers the turn's last steps, and gives the receipt of all of it. */
  async finish(last: Plan, ticket: DeliverOptions["ticket"]): Promise<Receipt> {
    const { id, target, priority, signal } = this.settings;
    const { extras = this.settings.extras, metadata = this.settings.metadata } = last;
    this.log.note(last.notices, last.incomplete);
    const { stale, madeGood, ...account } = this.log.account(last.steps.flatMap(({ part }) => part ?? []));
    await Promise.all(madeGood.map((piece) => this.#dispatcher.dismiss(piece)));
    const removals = stale.map((messageId): Step => ({ call: "delete", messageId, optional: true }));
    const steps = [...this.#quoting(last.steps), ...removals];
    const delivery = newDelivery(id, target, {
      ...last,
      ...account,
      extras,
      metadata,
      settled: [...account.settled, ...(last.settled ?? [])],
      steps,
    });
    if (signal.aborted) abandon(delivery, signal.reason as Notice);
    const options = { priority, signal, ticket };
    const receipt = await (this.record?.finish(delivery, options) ??
      this.#dispatcher.deliver(this.channel, delivery, options).then(receiptOf));
    this.#noteShown(receipt.parts);
    return receipt;
  }

  /** What to do if the process dies: these steps, after all that has been delivered and these `previews`. */
  recovery(steps: readonly Step[], previews: readonly PartReceipt[]): Plan {
    const { settled, notices } = this.log.account();
    const isPreviewed = steps.some((step) => step.call === "edit");
    const { extras, metadata } = this.settings;
    return {
      steps,
      settled: [...settled, ...previews],
      notices,
      extras,
      metadata,
      addressExtras: extras && this.channel.planner.addressIn(extras),
      incomplete: true,
      turn: { isPreviewed },
    };
  }

  /** The parts of some text with the cut line after it. */
  cutParts(blocks: readonly Block[] = []): AnyPart[] {
    const { planner } = this.channel;
    const replyTo = planner.quotesAll ? this.replyTo : undefined;
    return planner.address(planner.builder.text([...blocks, ...planner.cutLine]), {
      ...this.settings,
      replyTo,
    });
  }

  #noteShown(parts: readonly PartReceipt[]): void {
    if (parts.some(({ status, kind }) => status === "sent" && kind !== "deletion")) this.settings.onShown();
  }

  #quoting(steps: readonly Step[]): Step[] {
    return steps.map((step) => {
      if (step.call !== "send") return step;
      const replyTo = this.#nextQuote();
      this.#quoted = replyTo ?? this.#quoted;
      return { ...step, part: { ...step.part, replyTo } };
    });
  }

  #nextQuote(): string | undefined {
    const { replyTo } = this;
    return this.channel.planner.quotesAll || this.#quoted !== replyTo ? replyTo : undefined;
  }
}

/** The receipt of a text message that is in the chat. */
export function sentPart(messageId: string): PartReceipt {
  return { status: "sent", messageIds: [messageId] };
}
