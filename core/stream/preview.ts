import { backoff, isRepeatable } from "../delivery/retry.js";
import { type Action, looksAlike, revise, type Shown } from "../plan/steps.js";
import { sleep } from "../runtime/waiting.js";
import type { Block } from "../contract/document.js";
import type { AnyPart } from "../plan/part-builder.js";
import { SendError } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import type { Glimpse, LiveText } from "./live-text.js";
import type { Presenter } from "./presenter.js";
import { PreviewLayout } from "./preview-layout.js";
import type { PreviewCall, TurnSender } from "./turn-sender.js";

/** After this many failures the text is simply delivered when it is whole. */
const MAX_FAILURES = 3;
/** Between edits on a channel that declares no rates, which is no promise that it has none. */
const UNRATED_EDIT_MS = 500;
/** Up to this much open text is laid out again at every look. */
const CHEAP_LAYOUT = 8192;
/** Drafts fade unless they are shown again. */
const DRAFT_REFRESH_MS = 15_000;

/** Shows a growing text in messages that are edited as it grows. Every call is disposable: none is retried as it was. */
export class Preview implements Presenter {
  readonly onGlimpse = (glimpse: Glimpse): void => this.#layout.add(glimpse);
  readonly #text: LiveText;
  readonly #sender: TurnSender;
  readonly #clock: Clock;
  readonly #layout: PreviewLayout;
  #shown: Shown[] = [];
  /** Messages that refused an edit, and may still be in the chat. */
  #abandoned: string[] = [];
  /** The messages before this one are sealed and right. */
  #settled = 0;
  #usesDrafts: boolean;
  #draft: { readonly part: AnyPart; readonly at: number } | undefined;
  #key: string;
  /** A send that may have arrived. A repeat of its key may then find a message with older text. */
  #doubt: { readonly call: PreviewCall; readonly since: number } | undefined;
  #failures = 0;
  #notBefore = 0;

  constructor(text: LiveText, sender: TurnSender, clock: Clock) {
    this.#text = text;
    this.#sender = sender;
    this.#clock = clock;
    this.#layout = new PreviewLayout(sender.route.planner.typesetter);
    this.#usesDrafts = sender.route.adapter.draft !== undefined;
    this.#key = sender.newKey();
  }

  get hasMessages(): boolean {
    return this.#shown.length > 0;
  }

  /** Each look goes through all the open messages. With no length limit that is all the text, if only to copy it. */
  get worthwhile(): number {
    const { size } = this.#layout;
    return this.#sender.route.adapter.capabilities.verbatim ? size / 200 : (size - CHEAP_LAYOUT) / 8;
  }

  delay(): number {
    if (this.#failures >= MAX_FAILURES) return Infinity;
    const { route, target } = this.#sender;
    const call = this.#usesDrafts ? "draft" : this.hasMessages ? "edit" : "send";
    return Math.max(this.#notBefore - this.#clock.now(), route.pacer.delay(target.to, call));
  }

  async look(): ReturnType<Presenter["look"]> {
    this.#layout.update(this.#text.tail());
    this.#sender.answer(this.#text.replyTag);
    const [index, call] = this.#nextCall() ?? [];
    const { route, target } = this.#sender;
    // Waiting inside the call would send text that had gone stale meanwhile.
    const waitMs = call ? route.pacer.delay(target.to, call.call) : 0;
    if (call && waitMs === 0) await this.#make(call, index!);
    if (this.#failures >= MAX_FAILURES) return undefined;
    if (this.#nextCall()) return { afterMs: waitMs, kind: "wait" };
    return this.#draft && { afterMs: DRAFT_REFRESH_MS, kind: "watch" };
  }

  resumeAfter(delivered: readonly Block[]): void {
    this.#layout.restart(this.#text.glimpsed(), delivered);
  }

  async conclude(parts: readonly AnyPart[]): Promise<Action[]> {
    const { typesetter } = this.#sender.route.planner;
    // Repeating a send that got no answer is the one way to learn its id, and so to finish it in place.
    for (let tries = 0; this.#doubt && this.#canRepeat() && tries < MAX_FAILURES; tries++) {
      await sleep(this.#clock, Math.max(0, this.#notBefore - this.#clock.now()));
      await this.#make(this.#doubt.call, this.#shown.length);
    }
    const actions = revise(this.#shown, parts);
    if (this.#draft && !actions.some(({ call }) => call === "send")) {
      await this.#sender.attempt({ call: "draft", part: typesetter.blank() }, this.#key);
    }
    if (this.#doubt) {
      this.#sender.ledger.note([
        {
          code: "duplicate-possible",
          message: "A preview got no answer, so the start of the reply may show twice.",
        },
      ]);
    }
    const removals = this.#abandoned.map((messageId): Action => ({
      call: "delete",
      messageId,
      optional: true,
    }));
    this.#shown = [];
    this.#abandoned = [];
    this.#settled = 0;
    this.#draft = this.#doubt = undefined;
    this.#key = this.#sender.newKey();
    return [...actions, ...removals];
  }

  /** The call for the first message that is out of date, and that message's index. */
  #nextCall(): [number, PreviewCall] | undefined {
    const { parts, sealed } = this.#layout;
    const canEdit = this.#sender.route.adapter.edit !== undefined;
    // A message that could never be corrected is not posted early.
    for (let index = canEdit ? this.#settled : Math.max(0, parts.length - 1); index < parts.length; index++) {
      const part = parts[index]!;
      const shown = this.#shown[index];
      if (shown?.part && looksAlike(shown.part, part)) {
        if (index === this.#settled && index < sealed) this.#settled++;
      } else if (shown) return [index, { call: "edit", part, messageId: shown.messageId, caption: false }];
      else if (!this.#usesDrafts || index < parts.length - 1) return [index, { call: "send", part }];
      else if (!this.#isDrafted(part)) return [index, { call: "draft", part }];
    }
    return undefined;
  }

  #isDrafted(part: AnyPart): boolean {
    return (
      this.#draft !== undefined &&
      this.#clock.now() - this.#draft.at < DRAFT_REFRESH_MS &&
      looksAlike(this.#draft.part, part)
    );
  }

  async #make(call: PreviewCall, index: number): Promise<void> {
    const { route, target } = this.#sender;
    const outcome = await this.#sender.attempt(
      call,
      call.call === "edit" ? this.#sender.newKey() : this.#key,
    );
    const now = this.#clock.now();
    if (outcome instanceof SendError) return this.#fail(call, index, outcome);

    const isUnrated =
      call.call !== "draft" && !route.adapter.capabilities.rates?.length && route.options.rateLimit !== false;
    // Spread evenly, previews never use up a minute's allowance and leave the final text waiting.
    this.#notBefore =
      now +
      (isUnrated
        ? UNRATED_EDIT_MS
        : route.pacer.spacing(target.to, call.call === "draft" ? "draft" : "edit"));
    if (call.call === "draft") this.#draft = { part: call.part, at: now };
    else if (call.call === "edit") this.#shown[index] = { messageId: call.messageId, part: call.part };
    else {
      const [messageId = ""] = outcome.messageIds;
      const mayBeOlder = this.#canRepeat();
      this.#shown[index] = { messageId, part: mayBeOlder ? undefined : call.part };
      if (mayBeOlder) this.#doubt = undefined;
      this.#draft = undefined;
      this.#key = this.#sender.newKey();
    }
  }

  #canRepeat(): boolean {
    const { idempotent } = this.#sender.route.adapter.capabilities;
    return (
      this.#doubt !== undefined &&
      isRepeatable({ call: "send" }, this.#clock.now() - this.#doubt.since, { idempotent })
    );
  }

  #fail(failed: PreviewCall, index: number, { kind, refused, maybeDelivered }: SendError): void {
    const { call } = failed;
    const { adapter } = this.#sender.route;
    if (kind === "rate-limited") return;
    if (call === "draft" && kind === "unsupported" && adapter.edit) {
      this.#usesDrafts = false;
      return;
    }
    this.#notBefore = this.#clock.now() + backoff(++this.#failures + 1);
    const mayHaveArrived = kind === "uncertain" || maybeDelivered;
    if (call === "edit" && refused === "message")
      this.#abandoned.push(this.#shown.splice(index, 1)[0]!.messageId);
    else if (kind === "rejected" || kind === "unsupported") this.#failures = MAX_FAILURES;
    else if (call === "edit" && mayHaveArrived)
      this.#shown[index] = { messageId: this.#shown[index]!.messageId };
    else if (call === "send" && mayHaveArrived) {
      this.#doubt ??= { call: failed, since: this.#clock.now() };
      if (!this.#canRepeat()) this.#failures = MAX_FAILURES;
    }
  }
}
