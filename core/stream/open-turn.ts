import * as v from "valibot";
import type { Notice } from "../contract/notice.js";
import { type CheckedPayload, checkPayload, checkToolResult, type Payload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import { QueueFullError } from "../contract/store.js";
import type { Address } from "../contract/target.js";
import { ABORTED, newId } from "../delivery/delivery.js";
import type { OpenFiles } from "../media/open-files.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import type { Plan } from "../plan/steps.js";
import { MARKUP_REMOVED } from "../protocol/model-markup.js";
import { PERMISSIONS } from "../protocol/permissions.js";
import { PromptedReasoning } from "../protocol/prompted-reasoning.js";
import { tooLarge } from "../protocol/reply.js";
import { check, fields, UsageError } from "../runtime/check.js";
import { deferred, onAbort } from "../runtime/waiting.js";
import { Watchdog } from "../runtime/watchdog.js";
import { ConversationHold } from "./conversation-hold.js";
import { NOW, Preview } from "./preview.js";
import type { ReaderEvent } from "./readers/reader.js";
import { type Ending, TurnContent } from "./turn-content.js";
import { TurnDisplay } from "./turn-display.js";
import { TurnLog } from "./turn-log.js";
import { TurnOutput } from "./turn-output.js";
import { checkDelta, type OpenTurnOptions, type Turn, type TurnContext } from "./turn.js";
import { WordGate } from "./word-gate.js";

/** How long an aborted turn may still take to put its text in order. */
const ABORT_GRACE_MS = 5000;
const ABANDONED_AFTER_MS = 3_600_000;
/** A message ends the indicator, and the next may be close behind. */
const TYPE_AGAIN_MS = 1000;
const STOPPED = { code: ABORTED.code, message: "The reply was aborted before it was finished." };
const ABANDONED = {
  code: "stream-stalled",
  message: "The turn was silent for an hour and never ended, so it is unfinished.",
};
const ALREADY_SHOWN = {
  code: "duplicate-possible",
  message: "This channel cannot edit, so the text of the turn that was cut off stays above this one's.",
};
const RETRIED_LATE = {
  code: "duplicate-possible",
  message: "The model started a step again after some of its text had been delivered, and that stays.",
};
const REASONING_SHOWN = {
  code: "reasoning-shown",
  message: "Text that had been delivered turned out to be reasoning, whose opening tag was in the prompt.",
};
const toolOptionsSchema = fields({ trusted: v.optional(v.boolean(), false) });

/** A turn in progress. It checks each call, and queues what that does behind the calls before it. */
export class OpenTurn implements Turn {
  /** Resolves when the turn has ended, however it was ended. */
  readonly ended: Promise<Receipt>;
  /** Whether it has been given anything but a status. */
  hasContent = false;
  readonly #context: TurnContext;
  readonly #output: TurnOutput;
  readonly #files: OpenFiles;
  readonly #content: TurnContent;
  readonly #display: TurnDisplay;
  readonly #hold: ConversationHold;
  readonly #gate: WordGate;
  readonly #silence: Watchdog;
  readonly #outcome = deferred<Receipt>();
  readonly #giveUp = new AbortController();
  readonly #whenOver: (() => void)[] = [];
  /** Text waiting to be read, to which more is added while nothing has been queued behind it. */
  #queuedText: { text: string } | undefined;
  /** The start of what has been written, by which a final text is known to be the same answer. */
  #opening = "";
  /** A paragraph or a step has ended. It is closed only once more follows, as the text may have broken off there. */
  #boundary: "break" | "step" | undefined;
  /** When the first text was written, until it has been shown. */
  #unshownSince: number | undefined;
  /** For the step that is being written. */
  #reasoning: PromptedReasoning | undefined;
  #bytes = 0;
  /** The receipt of a finished turn with the same key, which makes this one send nothing. */
  #repeats: Receipt | undefined;
  #state: "open" | "cut" | "ended" = "open";

  constructor(channel: ChannelPipeline, target: Address, options: OpenTurnOptions, context: TurnContext) {
    const { clock, dispatcher, conversations } = context;
    const {
      source: given = "final",
      key,
      priority = "high",
      replyTo,
      silent,
      linkPreview,
      subject,
      metadata,
    } = options;
    const extras = channel.checkExtras(options.extras);
    const onShown = (): void => this.#noteShown();
    const { signal } = this.#giveUp;
    const settings = {
      id: newId(clock.now()),
      target,
      priority,
      replyTo,
      silent,
      linkPreview,
      subject,
      extras,
      metadata,
      signal,
      onShown,
    };
    const files = (this.#files = channel.openFiles(target));
    const output = (this.#output = new TurnOutput(channel, dispatcher, new TurnLog(files), settings));
    const preview = new Preview(output, clock);
    // A turn defers what its text attaches, which is all that sets a streamed block apart from a final reply.
    const source = given === "block" ? "final" : given;
    const hookContext = {
      target,
      source:
        source === "final" && channel.streaming !== "off" && channel.streaming !== "whole" ? "block" : source,
    } as const;
    const screen = channel.screen.hasHooks
      ? (text: string) => channel.screen.pass({ text }, hookContext, signal)
      : undefined;
    const reading = { ...channel.reading, source };
    const conversation = channel.conversationOf(target);

    this.ended = this.#outcome.promise;
    this.#context = context;
    if (PERMISSIONS[source].assistant) this.#reasoning = new PromptedReasoning();
    this.#content = new TurnContent({
      output,
      preview,
      files,
      reading,
      screen,
      options: context.options,
      clock,
    });
    this.#display = new TurnDisplay(output, preview, this.#content, clock, () => this.#refresh());
    this.#gate = new WordGate((text) => this.#queueText(text), clock);
    this.#silence = new Watchdog(clock, ABANDONED_AFTER_MS, () => this.cut(ABANDONED));
    const holder = {
      onReached: () => this.#catchUp(preview),
      beforeYield: () => this.#gate.stopWaiting(),
      onYield: () => this.#pause(),
      onStall: () => this.#display.stopTyping(),
      onError: (error: unknown) => this.#fail(error),
    };
    this.#hold = new ConversationHold(
      () => conversations.occupy(conversation),
      holder,
      context.options,
      clock,
      signal,
    );
    this.#hold.start(() => this.#begin(key, preview));
    this.#silence.touch();
    const notice = channel.noticeOf(target);
    if (notice) this.note(notice);

    if (priority === "high") void this.ended.then(channel.scheduler.hurry(conversation));
    void this.ended.then(onAbort(options.signal, () => this.#abort()));
  }

  /** Whether the turn takes no more text. */
  get isOver(): boolean {
    return this.#state !== "open";
  }

  /** Calls back as soon as the turn takes no more text. */
  whenOver(listener: () => void): void {
    if (this.isOver) listener();
    else this.#whenOver.push(listener);
  }

  write(delta: string): void {
    checkDelta(delta);
    if (!this.#admit("write", delta) || delta === "") return;
    if (this.#opening === "") this.#unshownSince = this.#context.clock.now();
    if (this.#opening.length < 20) this.#opening += delta.slice(0, 20);
    this.#closeBoundary();
    const answer = this.#reasoning?.push(delta);
    if (answer !== undefined) {
      this.note(MARKUP_REMOVED);
      this.#takeBack(REASONING_SHOWN);
    }
    this.#gate.write(answer ?? delta);
  }

  block(payload: Payload): void {
    const checked = this.#check(payload);
    if (!this.#admit("block", checked.text)) return;
    this.#interject((mayBeInWord) => this.#content.block(checked, mayBeInWord), true);
  }

  tool(result: unknown, options: { readonly trusted?: boolean } = {}): void {
    const { trusted } = check(toolOptionsSchema, options, "Invalid options for turn.tool");
    const payload = checkToolResult(result);
    if (this.#admit("tool", ""))
      this.#interject((mayBeInWord) => this.#content.tool(payload, trusted, mayBeInWord), false);
  }

  status(text: string | null): void {
    if (typeof text !== "string" && text !== null)
      throw new UsageError("turn.status takes a string, or null.");
    if (!this.#admit("status")) return;
    this.#closeBoundary();
    this.#run(() => this.#display.setStatus(text ?? ""));
  }

  async end(finalPayload?: Payload): Promise<Receipt> {
    const payload = finalPayload === undefined ? undefined : this.#check(finalPayload);
    if (this.#state === "ended" && payload)
      throw new UsageError("The turn has ended. Start another with engine.turn.");
    if (this.#state === "open") {
      this.#gate.open();
      // Another text is another message, and takes its place after whatever was sent meanwhile.
      const text = payload?.text.trim();
      if (text && !(this.#opening.trim() && text.startsWith(this.#opening.trim()))) this.#hold.followOthers();
      this.#finish({ payload, isCutShort: false, showsCutLine: false });
    }
    this.#state = "ended";
    return this.ended;
  }

  /** Does what an event of a model's stream means for the answer. */
  apply(event: Exclude<ReaderEvent, { type: "whole" }>): void {
    if (event.type === "text") this.write(event.text);
    else if (event.type === "file") this.tool({ attachments: [event.file] });
    else if (event.type === "source") this.#content.sources.add(event.url, event.title);
    else if (event.type === "break") this.#boundary ??= "break";
    else if (event.type === "step" || event.type === "finish") {
      this.#boundary = "step";
      this.#content.sources.markStep();
    } else if (event.type === "retry") {
      this.#content.sources.takeBack();
      if (this.#boundary === "step") this.#closeBoundary();
      this.#boundary = undefined;
      this.#takeBack(RETRIED_LATE);
      this.#reasoning &&= new PromptedReasoning();
    } else if (event.type !== "start" && event.type !== "doubt") {
      if (event.type !== "reasoning") this.#boundary ??= "break";
      this.#closeBoundary();
      if (this.#hold.isHolding) this.#display.showWork();
    }
  }

  /** Shows that the model is not silent. */
  touch(): void {
    if (this.isOver) return;
    this.#silence.touch();
    this.#hold.touch();
  }

  note(notice: Notice): void {
    this.#output.log.note([notice]);
  }

  /** Ends the turn early, with what has been written and the rest of its payload. Later calls are ignored. */
  cut(why: Notice | undefined, payload?: CheckedPayload): void {
    if (this.isOver) return;
    if (why) this.#output.log.note([why], true);
    if (!this.hasContent && !this.#display.hasHadStatus && !payload) this.#giveUp.abort(why ?? ABORTED);
    this.#gate.open();
    this.#finish({ payload, isCutShort: true, showsCutLine: why !== STOPPED });
  }

  /** Ends the turn, and sends nothing more of it. */
  withdraw(why: Notice): void {
    this.#giveUp.abort(why);
    this.cut(why);
  }

  /** `text` is absent for a call that adds nothing to the answer. */
  #admit(method: string, text?: string): boolean {
    if (this.#state === "ended")
      throw new UsageError(`turn.${method} was called after turn.end. Start another turn with engine.turn.`);
    const { maxReplyBytes } = this.#output.channel.screen;
    if (text && (this.#bytes += Buffer.byteLength(text)) > maxReplyBytes) this.cut(tooLarge(maxReplyBytes));
    this.hasContent ||= text !== undefined;
    this.touch();
    return !this.isOver;
  }

  /** Queues a job, after which what is shown may be out of date. */
  #run(job: () => void | Promise<void>): void {
    this.#queuedText = undefined;
    this.#hold.run(async () => {
      if (this.#repeats) return;
      await job();
      if (!this.isOver) this.#display.schedule(NOW);
    });
  }

  #queueText(text: string): void {
    if (this.#queuedText && this.#hold.isHolding) return void (this.#queuedText.text += text);
    const queued = { text };
    this.#run(() => this.#readText(queued));
    this.#queuedText = queued;
  }

  #readText(queued: { text: string }): void {
    if (this.#queuedText === queued) this.#queuedText = undefined;
    this.#display.write(queued.text);
  }

  #takeBack(ifLate: Notice): void {
    this.#gate.open();
    this.#run(() => this.#content.stream?.takeBack(ifLate));
  }

  #closeBoundary(): void {
    const boundary = this.#boundary;
    this.#boundary = undefined;
    if (!boundary || this.#opening === "") return;
    if (boundary === "step") this.#reasoning &&= new PromptedReasoning();
    this.#gate.open();
    this.#run(async () => {
      await this.#content.stream?.finish(false);
      if (boundary === "step") this.#content.stream?.markStep();
    });
  }

  /** Queues a message of its own, between two words of the written text. */
  #interject(send: (mayBeInWord: boolean) => Promise<void>, followsOthers: boolean): void {
    this.#closeBoundary();
    // Its place is taken now, so that nothing sent while it waits for the word goes ahead of it.
    if (followsOthers) this.#hold.followOthers();
    if (!this.#hold.isHolding) this.#run(() => {});
    this.#gate.atWordEnd((mayBeInWord) => {
      this.#run(async () => {
        await send(mayBeInWord);
        if (!this.isOver) this.#display.showWork(TYPE_AGAIN_MS, true);
      });
    });
  }

  /** Text that arrives while a refresh waits for its slot is read by that refresh, and does not interrupt it. */
  #refresh(): void {
    if (this.isOver || !this.#hold.isHolding) return;
    const queued = { text: "" };
    this.#hold.runInterruptibly(async (signal) => {
      const takeText = (): void => {
        this.#display.write(queued.text);
        queued.text = "";
      };
      try {
        // The end makes any refresh that is still waiting here pointless.
        if (!this.isOver) await this.#display.refresh(takeText, signal);
      } finally {
        this.#readText(queued);
      }
      if (this.#content.stream?.text.stopped) this.cut(undefined);
    });
    this.#queuedText = queued;
  }

  async #begin(key: string | undefined, preview: Preview): Promise<void> {
    const { channel, settings, log } = this.#output;
    const begun = await this.#context.dispatcher
      .beginTurn(channel, settings.target, settings.id, {
        key,
        signal: settings.signal,
        metadata: settings.metadata,
      })
      .catch((error: unknown) => {
        // Its key may have been used before, or be used again, so whatever it showed could be there twice.
        if (key !== undefined) this.#giveUp.abort(this.#noticeOf(error));
        throw error;
      });
    if ("status" in begun) {
      this.#repeats = begun;
      this.#giveUp.abort(ABORTED);
      return this.cut(undefined);
    }
    this.#output.record = begun;
    log.note(begun.notices);
    const texts = channel.adapter.edit
      ? begun.earlier.filter(({ kind }) => !kind || kind === "deletion")
      : [];
    preview.adopt(texts.flatMap(({ messageIds }) => messageIds));
    for (const result of begun.earlier)
      if (!texts.includes(result)) log.add({ result: { ...result, status: "sent" }, part: undefined });
    if (!channel.adapter.edit && begun.earlier.length > 0) this.note(ALREADY_SHOWN);
  }

  /** A preview is not stored, so it must wait for the stored replies that are ahead of it. */
  async #catchUp(preview: Preview): Promise<void> {
    const { channel, settings } = this.#output;
    const obstacle = await this.#context.dispatcher
      .caughtUp(channel, settings.target, settings.signal)
      .catch(() => true);
    if (obstacle) preview.stop();
    else if (!this.isOver && !preview.hasText) this.#display.showWork();
  }

  async #pause(): Promise<void> {
    if (this.#repeats) return;
    this.#display.hide();
    await this.#content.pause();
    void this.#display.clearStatus();
  }

  #noteShown(): void {
    const { clock, observer } = this.#context;
    if (this.#unshownSince === undefined) return;
    observer.firstText({ target: this.#output.settings.target, waitMs: clock.now() - this.#unshownSince });
    this.#unshownSince = undefined;
  }

  /** A payload of the turn's own caller. */
  #check(payload: Payload): CheckedPayload {
    const checked = checkPayload(payload);
    return checked.extras
      ? { ...checked, extras: this.#output.channel.checkExtras(checked.extras) }
      : checked;
  }

  #abort(): void {
    this.cut(STOPPED);
    void this.ended.then(
      this.#context.clock.after(ABORT_GRACE_MS, () => this.#giveUp.abort(ABORTED), "watch"),
    );
  }

  /** Only a plugin's renderer or a store can throw. The turn ends with what it can still deliver. */
  #fail(error: unknown): void {
    const notice = this.#noticeOf(error);
    this.#output.log.note([notice], true);
    this.cut(notice);
  }

  #noticeOf(error: unknown): Notice {
    return {
      code: error instanceof QueueFullError ? "queue-full" : "turn-failed",
      message: `The reply could not be completed: ${this.#output.channel.describe(error)}`,
    };
  }

  #finish(ending: Ending): void {
    this.#state = "cut";
    this.#silence.stop();
    this.#hold.end(async (place) => {
      this.#display.hide();
      const nothing: Plan = { steps: [], notices: [], incomplete: true };
      const plan = this.#repeats
        ? nothing
        : await this.#content.end(ending).catch((error: unknown) => (this.#fail(error), nothing));
      const receipt = this.#repeats ?? (await this.#output.finish(plan, place));
      const cleared = this.#display.clearStatus();
      place.leave();
      await Promise.all([cleared, this.#files.close()]);
      this.#outcome.resolve(receipt);
    });
    for (const listener of this.#whenOver) listener();
  }
}
