import type { StreamOptions } from "../engine/engine-options.js";
import type { Clock } from "../runtime/clock.js";
import type { ReadOptions } from "../protocol/directives.js";
import { BlockSender } from "./block-sender.js";
import { Committer, type ProbeImages } from "./committer.js";
import { HookGate, type Screen } from "./hook-gate.js";
import { LiveText } from "./live-text.js";
import type { Presenter } from "./presenter.js";
import { Preview } from "./preview.js";
import type { Said } from "./subtract.js";
import type { TurnSender } from "./turn-sender.js";

/** What a passage needs of its turn. */
export interface PassageContext {
  readonly sender: TurnSender;
  readonly reading: ReadOptions;
  readonly screen: Screen | undefined;
  readonly probeImages: ProbeImages;
  readonly options: Required<StreamOptions>;
  readonly clock: Clock;
  /** Asks for {@link Passage.look} to be called. */
  onDue(): void;
}

const MIN_LOOK_MS = 25;
/** An open block up to this long is parsed again at every look. */
const CHEAP_BACKLOG = 4096;
/** About how long a model takes to write a character. */
const MS_PER_CHARACTER = 4;

/** One run of streamed text. It decides when the text is worth another look. */
export class Passage {
  readonly text: LiveText;
  readonly presenter: Presenter;
  readonly gate: HookGate | undefined;
  /** All of it, as it was written. */
  written = "";
  readonly #context: PassageContext;
  readonly #committer: Committer;
  #arrived = 0;
  #lookedAt = -Infinity;
  #timer: { readonly at: number; stop(): void } | undefined;

  constructor(context: PassageContext) {
    const { sender, reading, screen, probeImages, options, clock } = context;
    this.#context = context;
    this.text = new LiveText(reading);
    this.gate = screen && new HookGate(reading, screen);
    this.#committer = new Committer(this.text, sender, probeImages);
    this.presenter =
      sender.route.streaming === "preview"
        ? new Preview(this.text, sender, clock)
        : new BlockSender(this.#committer, options, clock);
  }

  /** What has been delivered of it for good. */
  get said(): Said[] {
    return this.#committer.said;
  }

  /** Whether it could end here: it is not in the middle of a sentence, a directive or any markup. */
  get isAtRest(): boolean {
    return (this.gate ?? this.text).segmenter.isAtRest();
  }

  get #isLive(): boolean {
    return this.#context.sender.route.streaming !== "off" && !this.#committer.hasFailed;
  }

  push(text: string): void {
    (this.gate ?? this.text).segmenter.push(text);
    this.written += text;
    this.#arrived += text.length;
    this.#schedule(0, "wait");
  }

  async look(): Promise<void> {
    this.stop();
    if (!this.#isLive) return;
    if (this.presenter.delay() > 0) return this.#schedule(0, "wait");
    this.#arrived = 0;
    this.#lookedAt = this.#context.clock.now();
    await this.#advance();
    const again = await this.presenter.look();
    if (again) this.#schedule(again.afterMs, again.kind);
  }

  /** Ends a step, or the whole passage. */
  async finish(isCutShort: boolean): Promise<void> {
    if (this.gate) this.text.segmenter.push(await this.gate.end(isCutShort));
    this.text.finish(isCutShort && !this.gate, this.presenter.onGlimpse);
    this.#schedule(0, "wait");
  }

  /** Delivers for good what can be, as other messages are about to follow it. The rest will come below them. */
  async pause(mayBeInWord: boolean): Promise<void> {
    this.stop();
    if (!this.#isLive) return;
    const committer = this.#committer;
    await this.#advance();
    await committer.gather();
    const unfinished = committer.isCaughtUp ? this.text.unfinished(mayBeInWord) : [];
    await committer.commit(unfinished, (parts) => this.presenter.conclude(parts));
    this.presenter.resumeAfter?.(committer.said.flatMap(({ blocks }) => blocks));
  }

  stop(): void {
    this.#timer?.stop();
    this.#timer = undefined;
  }

  async #advance(): Promise<void> {
    if (this.gate) this.text.segmenter.push(await this.gate.pass());
    this.text.advance(this.presenter.onGlimpse);
  }

  #schedule(afterMs: number, kind: "wait" | "watch"): void {
    const { clock, onDue } = this.#context;
    const now = clock.now();
    // A look at a long open block waits until that has grown by an eighth, which keeps the total work linear.
    const { backlog } = (this.gate ?? this.text).segmenter;
    const worthwhile = Math.max(this.presenter.worthwhile, (backlog - CHEAP_BACKLOG) / 8);
    const restMs =
      this.#arrived < worthwhile ? Math.max(MIN_LOOK_MS, worthwhile * MS_PER_CHARACTER) : MIN_LOOK_MS;
    const soonest = Math.max(now + afterMs, this.#lookedAt + restMs);
    if (!this.#isLive || (this.#timer && this.#timer.at <= soonest)) return;

    this.stop();
    const ms = Math.max(soonest - now, this.presenter.delay());
    // Even the first look waits for the event loop, so a stream that is already whole goes as one message.
    if (ms < Infinity)
      this.#timer = { at: soonest, stop: clock.after(ms, onDue, restMs > MIN_LOOK_MS ? "watch" : kind) };
  }
}
