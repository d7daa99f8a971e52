import type { DraftGrowth } from "../contract/adapter.js";
import { paragraph } from "../contract/document.js";
import type { PartReceipt } from "../contract/receipt.js";
import { SendError } from "../contract/send-error.js";
import { backoff, MAY_SHOW_TWICE, policyAt, repeatOf } from "../delivery/retry.js";
import type { CallKind, Slot } from "../delivery/scheduler.js";
import { sizeOf } from "../plan/nodes.js";
import type { AnyPart } from "../plan/part-builder.js";
import { looksAlike, type Plan, revise, type Shown, type Step } from "../plan/steps.js";
import { renderMarkdown } from "../render/markdown-writer.js";
import type { Clock } from "../runtime/clock.js";
import { sleep } from "../runtime/waiting.js";
import { type PreviewCall, sentPart, type TurnOutput } from "./turn-output.js";

/** What a preview is to show. */
export interface Picture {
  readonly parts: readonly AnyPart[];
  /** The parts before this one no longer change. */
  readonly sealed: number;
  /** A passing line, below the text. */
  readonly status?: string;
}

/** When to refresh again, even if nothing new has arrived by then. */
export interface Again {
  readonly afterMs: number;
  readonly kind: "wait" | "watch";
}

export const NOW: Again = { afterMs: 0, kind: "wait" };

/** A message of the preview. Its `part` is absent if what it shows is not known. */
interface Message extends Shown {
  /** What an append-only draft has been given. */
  readonly growth?: DraftGrowth;
  readonly isStatusOnly?: boolean;
}

/** A call, and the index of the message that it is for. */
interface Update {
  readonly index: number;
  readonly call: Exclude<PreviewCall, { call: "status" | "react" }>;
}

/** After this many failures the text is simply delivered when it is whole. */
const MAX_FAILURES = 3;
/** Between edits on a channel that declares no rates, which is no promise that it has none. */
const UNRATED_EDIT_MS = 500;
/** Drafts fade unless they are shown again. */
const DRAFT_REFRESH_MS = 15_000;
/** A draft may change many times a second, and is saved for a crash only this often. */
const SAVE_DRAFT_MS = 250;
/** What closes the markup that is open at the end of a text. The next words would go before it. */
const CLOSERS = /[\s*~`|\\]/;

/** Shows unfinished text in messages that are edited as it grows, and that the finished text then takes over. */
export class Preview {
  /** Called when a message got no answer and must not be sent again. */
  onLost: ((index: number) => void) | undefined;
  readonly #output: TurnOutput;
  readonly #clock: Clock;
  #messages: Message[] = [];
  /** Messages that refused an edit, and may still be in the chat. */
  #abandoned: string[] = [];
  /** The messages before this one are sealed and right. */
  #settled = 0;
  #picture: Picture = { parts: [], sealed: 0 };
  #usesDrafts: boolean;
  #draft: { readonly part: AnyPart; readonly at: number } | undefined;
  #key: string;
  /** A send that may have arrived. A repeat of its key may then find a message with older text. */
  #doubt: { readonly update: Update; readonly since: number } | undefined;
  #dropsSurplus = false;
  #failures = 0;
  #repeats = 0;
  #notBefore = 0;
  #saveAt = 0;

  constructor(output: TurnOutput, clock: Clock) {
    this.#output = output;
    this.#clock = clock;
    this.#usesDrafts = output.channel.adapter.draft !== undefined;
    this.#key = output.newKey();
  }

  get hasMessages(): boolean {
    return this.#messages.length > 0;
  }

  /** Whether some of the answer is in its messages. */
  get hasText(): boolean {
    return this.#messages.some(({ isStatusOnly }) => !isStatusOnly);
  }

  /** Whether it can show a line and take it away again. */
  get canShowStatus(): boolean {
    const { edit, delete: remove, capabilities } = this.#output.channel.adapter;
    return this.#usesDrafts ? !capabilities.appendDrafts : edit !== undefined && remove !== undefined;
  }

  /** How long until a refresh could show something new. */
  get delay(): number {
    return this.#failures >= MAX_FAILURES ? Infinity : Math.max(0, this.#notBefore - this.#clock.now());
  }

  /** Takes over the messages of an earlier attempt at the same answer. */
  adopt(messageIds: readonly string[]): void {
    this.#messages = messageIds.map((messageId) => ({ messageId, isPreview: true }));
    this.#usesDrafts &&= messageIds.length === 0;
  }

  /** Says that the platform has refused its own status. An append-only draft could not show one in its place. */
  makeRoomForStatus(): void {
    if (this.#output.channel.adapter.capabilities.appendDrafts && !this.hasMessages) this.#usesDrafts = false;
  }

  stop(): void {
    this.#failures = MAX_FAILURES;
  }

  /** Says that the text has shrunk, so that any message may be wrong or left over. */
  shrink(): void {
    this.#settled = 0;
    this.#dropsSurplus = true;
  }

  /** Makes at most one call. `paint` is called only once that may go, so that nothing stale is sent. */
  async refresh(paint: () => Promise<Picture>, signal: AbortSignal): Promise<Again | undefined> {
    if (this.delay > 0) return this.delay < Infinity ? { afterMs: this.delay, kind: "wait" } : undefined;
    let kind: CallKind =
      this.#nextUpdate()?.call.call ?? (this.#usesDrafts ? "draft" : this.hasMessages ? "edit" : "send");
    for (;;) {
      const slot = await this.#output.acquire(kind, !this.hasText && !this.#draft, signal);
      if (!slot) return NOW;
      if (slot instanceof SendError) return void this.stop();
      let update: Update | undefined;
      try {
        this.#picture = await paint();
        update = this.#nextUpdate();
      } finally {
        if (update?.call.call !== kind) slot.release();
      }
      if (update?.call.call === kind) await this.#make(update, slot);
      else if (update) {
        kind = update.call.call;
        continue;
      }
      if (this.#nextUpdate()) return NOW;
      return this.#draft && { afterMs: DRAFT_REFRESH_MS, kind: "watch" };
    }
  }

  /** Repeats a send that got no answer, where that is safe. It is the one way to learn its id, and so to finish it in place. */
  async settleDoubt(): Promise<void> {
    const { settings } = this.#output;
    for (; this.#repeat() === "safe" && this.#repeats < MAX_FAILURES; this.#repeats++) {
      await sleep(this.#clock, Math.max(0, this.#notBefore - this.#clock.now()), settings.signal);
      await this.#makeNow(this.#doubt!.update);
    }
  }

  /** The calls that turn what is shown into these parts, after which the messages are no longer the preview's. */
  async conclude(parts: readonly AnyPart[]): Promise<Step[]> {
    const { channel, log } = this.#output;
    await this.settleDoubt();
    const steps = revise(this.#shown(), parts);
    if (this.#draft && !steps.some(({ call }) => call === "send"))
      await this.#makeNow({ index: 0, call: { call: "draft", part: channel.planner.builder.blank() } });
    if (this.#doubt) log.note([MAY_SHOW_TWICE]);
    if (!this.hasText && !steps.some(({ call }) => call === "edit")) this.#output.unquote();

    const removals = this.#abandoned.map((messageId): Step => ({
      call: "delete",
      messageId,
      optional: true,
    }));
    this.#abandoned = [];
    this.release();
    return [...steps, ...removals];
  }

  /** Lets go of its messages as they are, and gives them. */
  release(): Shown[] {
    const shown = this.#shown();
    this.#messages = [];
    this.#picture = { parts: [], sealed: 0 };
    this.#settled = this.#repeats = 0;
    this.#draft = this.#doubt = undefined;
    this.#key = this.#output.newKey();
    return shown;
  }

  #shown(): Shown[] {
    return this.#messages.map(({ messageId, part, endsDraft }) => ({
      messageId,
      part,
      endsDraft,
      isPreview: true,
    }));
  }

  /** The picture's parts, with its status in the last if it fits there. */
  #parts(): readonly AnyPart[] {
    const { parts, status } = this.#picture;
    if (status === undefined) return parts;
    const { builder } = this.#output.channel.planner;
    const line = builder.own([paragraph({ type: "emphasis", children: [status] })]);
    const joined = builder.text([...(parts.at(-1)?.blocks ?? []), ...line]);
    return joined.length === 1
      ? [...parts.slice(0, -1), ...joined]
      : [...parts, ...builder.text(line).slice(0, 1)];
  }

  /** The call for the first message that is out of date. */
  #nextUpdate(): Update | undefined {
    const { adapter } = this.#output.channel;
    const parts = this.#parts();
    // A message that could never be corrected is not posted early.
    for (
      let index = adapter.edit ? this.#settled : Math.max(0, parts.length - 1);
      index < parts.length;
      index++
    ) {
      const part = this.#output.flagged(parts[index]!);
      const message = this.#messages[index];
      const isDraft = this.#usesDrafts && index === parts.length - 1;
      if (message?.part && looksAlike(message.part, part)) {
        if (index === this.#settled && index < this.#picture.sealed) this.#settled++;
        continue;
      }
      const growth =
        isDraft &&
        adapter.capabilities.appendDrafts &&
        (!message || message.growth) &&
        growthOf(part, message);
      if (growth) return growth.added ? { index, call: { call: "draft", part, growth } } : undefined;
      if (message) {
        const { messageId, endsDraft } = message;
        return { index, call: { call: "edit", part, messageId, caption: false, endsDraft } };
      }
      if (!isDraft) return { index, call: { call: "send", part } };
      if (!this.#isDrafted(part)) return { index, call: { call: "draft", part } };
    }
    return this.#dropsSurplus ? this.#nextRemoval(parts.length) : undefined;
  }

  #nextRemoval(index: number): Update | undefined {
    const { adapter, planner } = this.#output.channel;
    const surplus = this.#messages[index];
    if (surplus && adapter.delete) return { index, call: { call: "delete", messageId: surplus.messageId } };
    if (index === 0 && this.#draft) return { index, call: { call: "draft", part: planner.builder.blank() } };
    this.#dropsSurplus = false;
    return undefined;
  }

  #isDrafted(part: AnyPart): boolean {
    const draft = this.#draft;
    return (
      draft !== undefined && this.#clock.now() - draft.at < DRAFT_REFRESH_MS && looksAlike(draft.part, part)
    );
  }

  async #makeNow(update: Update): Promise<void> {
    const slot = await this.#output.acquire(update.call.call, true, this.#output.settings.signal);
    if (slot && !(slot instanceof SendError)) await this.#make(update, slot);
  }

  async #make(update: Update, slot: Slot): Promise<void> {
    const { index, call } = update;
    const { channel, settings } = this.#output;
    if ((await this.#saveAhead(update)) === false) {
      this.#backOff();
      return slot.release();
    }
    const outcome = await this.#output.attempt(
      call,
      postsMessage(call) || call.call === "draft" ? this.#key : this.#output.newKey(),
      slot,
    );
    if (outcome instanceof SendError) return this.#fail(update, outcome);

    const now = this.#clock.now();
    if (index < this.#picture.parts.length) settings.onShown();
    const isDraft = call.call === "draft" && !call.growth;
    const isUnrated =
      !isDraft && !channel.adapter.capabilities.rates?.length && channel.options.rateLimit !== false;
    // Spread evenly, previews never use up a minute's allowance and leave the final text waiting.
    this.#notBefore =
      now +
      (isUnrated
        ? UNRATED_EDIT_MS
        : channel.scheduler.gap(settings.target.to, call.call === "draft" ? "draft" : "edit"));
    if (call.call === "delete") return void this.#messages.splice(index, 1);
    if (isDraft)
      return void (this.#draft = call.part.blocks.length > 0 ? { part: call.part, at: now } : undefined);

    const { messageId = outcome.messageIds[0] ?? "" } = this.#messages[index] ?? {};
    const isStatusOnly = index >= this.#picture.parts.length;
    if (call.call === "draft") this.#messages[index] = { messageId, endsDraft: true, growth: call.growth };
    else
      this.#messages[index] = {
        messageId,
        isStatusOnly,
        part: this.#repeat() === "safe" ? undefined : call.part,
      };
    if (!postsMessage(call)) return;
    if (this.#repeat() === "safe") this.#doubt = undefined;
    this.#draft = undefined;
    this.#key = this.#output.newKey();
    await this.#output.record?.save(() => this.#recovery());
  }

  /** Saved before it is shown, so that the text that a crash leaves is never less than what was read. */
  async #saveAhead({ index, call }: Update): Promise<boolean | undefined> {
    const { record } = this.#output;
    if (postsMessage(call)) return record?.save(() => this.#recovery(index));
    if (call.call !== "draft") return record?.save(() => this.#recovery());
    if (!record || this.#clock.now() < this.#saveAt) return true;
    this.#saveAt = this.#clock.now() + Math.max(SAVE_DRAFT_MS, sizeOf(call.part.blocks) / 100);
    void record.save(() => this.#recovery());
    return true;
  }

  /** What closes the turn off as it stands. `inFlight` is the index of a message whose id a crash would not learn. */
  #recovery(inFlight?: number): Plan {
    const output = this.#output;
    const done = this.#messages
      .slice(0, inFlight ?? this.#settled)
      .map(({ messageId }) => sentPart(messageId));
    if (inFlight !== undefined) return output.recovery(revise([], output.cutParts()), [...done, LOST]);
    const parts = this.#picture.parts.slice(this.#settled);
    const isEmpty = parts.length === 0 && output.log.arrived.length === 0;
    const ending = isEmpty ? [] : output.cutParts(parts.at(-1)?.blocks);
    return output.recovery(
      revise(this.#shown().slice(this.#settled), [...parts.slice(0, -1), ...ending]),
      done,
    );
  }

  #repeat(): ReturnType<typeof repeatOf> | undefined {
    return (
      this.#doubt &&
      repeatOf(
        { call: "send" },
        this.#clock.now() - this.#doubt.since,
        policyAt(this.#output.channel.policy, 0, this.#output.settings.extras),
      )
    );
  }

  #backOff(): void {
    this.#notBefore = this.#clock.now() + backoff(++this.#failures + 1);
  }

  #fail(update: Update, { kind, refused, maybeDelivered, message }: SendError): void {
    const { index, call } = update;
    const mayHaveArrived = kind === "uncertain" || maybeDelivered;
    if (kind === "rate-limited") return;
    // Nothing can be added to a draft whose end is not known, so an edit takes over there too.
    const endsDrafts = kind === "unsupported" || (mayHaveArrived && this.#messages[index]?.growth);
    if (call.call === "draft" && endsDrafts && this.#output.channel.adapter.edit)
      return void (this.#usesDrafts = false);

    this.#backOff();
    if (call.call === "edit" && refused === "message")
      this.#abandoned.push(this.#messages.splice(index, 1)[0]!.messageId);
    else if (kind === "rejected" || kind === "unsupported") this.stop();
    else if (call.call === "edit" && mayHaveArrived)
      this.#messages[index] = { ...this.#messages[index]!, part: undefined };
    else if (postsMessage(call) && mayHaveArrived) {
      this.#doubt ??= { update, since: this.#clock.now() };
      const repeat = this.#repeat();
      if (repeat !== "safe") this.stop();
      if (repeat !== "never" || kind !== "uncertain" || index >= this.#picture.parts.length) return;
      this.#output.log.note([{ code: kind, message }]);
      this.onLost?.(index);
    }
  }
}

/** The receipt of a message that got no answer. */
export const LOST: PartReceipt = { status: "uncertain", messageIds: [] };

function postsMessage(call: Update["call"]): boolean {
  return call.call === "send" || (call.call === "draft" && call.growth?.sequence === 1);
}

/** What a part adds to an append-only draft. Nothing, if the text has changed so that only an edit can show it. */
function growthOf({ blocks, body }: AnyPart, draft: Message | undefined): DraftGrowth | undefined {
  const { markdown: earlier = "", sequence = 0 } = draft?.growth ?? {};
  const whole = typeof body === "string" ? body : renderMarkdown(blocks);
  let end = whole.length;
  while (CLOSERS.test(whole.charAt(end - 1))) end--;
  const markdown = whole.slice(0, end);
  if (!markdown.startsWith(earlier) && !earlier.startsWith(markdown)) return undefined;
  return {
    messageId: draft?.messageId,
    sequence: sequence + 1,
    markdown,
    added: markdown.slice(earlier.length),
  };
}
