import type { Block } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import type { OpenFiles } from "../media/open-files.js";
import { isVisible } from "../plan/nodes.js";
import { splitText } from "../plan/split-text.js";
import { withoutEmptySlots } from "../plan/verbatim.js";
import type { ReadOptions } from "../protocol/directives.js";
import { isTentative, type MediaRequest } from "../protocol/media-source.js";
import type { Clock } from "../runtime/clock.js";
import { LiveText, type ScreenText, type Segment, type Stretch } from "./live-text.js";
import type { StreamOptions } from "./options.js";
import { PreviewLayout } from "./preview-layout.js";
import { type Again, LOST, type Picture, type Preview } from "./preview.js";
import { type Delivered, squash, subtract } from "./subtract.js";
import { sentPart, type TurnOutput } from "./turn-output.js";

/** What a text stream needs of its turn. */
export interface TextStreamContext {
  readonly output: TurnOutput;
  readonly preview: Preview;
  readonly files: OpenFiles;
  readonly reading: ReadOptions;
  readonly screen: ScreenText | undefined;
  readonly options: Required<StreamOptions>;
  readonly clock: Clock;
}

/** Up to this much open text is parsed, or laid out, again at every refresh. */
const CHEAP_BACKLOG = 4096;
const CHEAP_LAYOUT = 8192;

/** One run of written text. It is laid out for a preview, and its start can be delivered for good before it ends. */
export class TextStream {
  readonly text: LiveText;
  /** What has been delivered of it for good, in order. */
  readonly delivered: Delivered[] = [];
  /** All of it as it was written, until some is taken back. */
  written: string | undefined = "";
  readonly #context: TextStreamContext;
  readonly #layout: PreviewLayout | undefined;
  readonly #onStretch: ((stretch: Stretch) => void) | undefined;
  /** Finished blocks that nothing can change any more, and that have not been delivered. */
  #ready: Segment[] = [];
  #gathered = 0;
  #waitingSince: number | undefined;
  /** How many segments came before the step that is being written, and whether any of that step has been delivered. */
  #step = { start: 0, hasGone: false };
  /** The rest waits for the end, as it does after a failure, since what failed must go before it. */
  #isHeld = false;

  constructor(context: TextStreamContext) {
    const { channel, log } = context.output;
    this.#context = context;
    this.text = new LiveText(context.reading, context.screen);
    const layout = (this.#layout =
      channel.streaming === "preview" ? new PreviewLayout(channel.planner.builder) : undefined);
    this.#onStretch = layout && ((stretch) => layout.add(stretch));
    context.preview.onLost = (index) => this.#keepLost(index);
    log.delivered.push(this.delivered);
  }

  /** How it is being shown, if it still is. */
  get shownAs(): "preview" | "blocks" | undefined {
    const { streaming } = this.#context.output.channel;
    return this.#isHeld || streaming === "off" || streaming === "whole" ? undefined : streaming;
  }

  /** How many characters must arrive for another refresh to be worth its cost, which keeps the total work linear. */
  get worthwhile(): number {
    const size = this.#layout?.size ?? 0;
    // With no length limit each refresh goes through all the text, if only to copy it.
    const ofLayout = this.#context.reading.verbatim ? size / 200 : (size - CHEAP_LAYOUT) / 8;
    return Math.max(ofLayout, (this.text.backlog - CHEAP_BACKLOG) / 8);
  }

  push(text: string): void {
    this.text.push(text);
    if (this.written !== undefined) this.written += text;
  }

  /** Ends a paragraph, or all the text. */
  finish(isCutShort: boolean): Promise<void> {
    return this.text.finish(isCutShort, this.#onStretch);
  }

  /** Marks the end of a finished step, to which {@link takeBack} goes back. */
  markStep(): void {
    this.#step = { start: this.text.segments.length, hasGone: false };
  }

  /** Takes back the text of the step that is being written. `ifLate` is the notice for when some of it has gone for good. */
  takeBack(ifLate: Notice): void {
    const { start, hasGone } = this.#step;
    this.text.rewind(start);
    this.written = undefined;
    this.#ready.length = Math.max(0, this.#ready.length - Math.max(0, this.#gathered - start));
    this.#gathered = Math.min(this.#gathered, start);
    this.#restartLayout();
    this.#context.preview.shrink();
    if (!hasGone) return;
    this.#isHeld = true;
    this.#context.output.log.note([ifLate]);
  }

  /** The text so far as a preview's parts. One message is left for what does not fit in the others. */
  async paint(): Promise<Picture> {
    const { output } = this.#context;
    const layout = this.#layout!;
    const maxParts = Math.max(1, output.partsLeft - 1);
    await this.text.advance(this.#onStretch);
    if (layout.sealed < maxParts) layout.update(this.text.tail(), maxParts);
    output.answer(this.text.tags);
    const parts = layout.parts.slice(0, maxParts);
    const { heading } = output;
    const headed =
      heading.length > 0 && parts[0]
        ? output.channel.planner.builder.text([...heading, ...parts[0].blocks])
        : [];
    return { parts: headed.length === 1 ? parts.with(0, headed[0]!) : parts, sealed: layout.sealed };
  }

  /** Delivers the finished blocks once there are enough or they have waited. Gives the time until they will have. */
  async sendBlocks(): Promise<Again | undefined> {
    const { clock, options } = this.#context;
    await this.#gather();
    const last = this.#ready.findLast(({ reading }) => reading.blocks.length > 0)?.reading.blocks.at(-1);
    // A heading would be parted from its text.
    if (!last || last.type === "heading") return undefined;

    const afterMs = (this.#waitingSince ??= clock.now()) + options.blockIdleMs - clock.now();
    const size = this.#ready.reduce((sum, { source }) => sum + source.length, 0);
    if (this.delivered.length > 0 && size < options.blockChars && afterMs > 0)
      return { afterMs, kind: "wait" };
    await this.#commit([]);
    return undefined;
  }

  /** Delivers for good what can be, as other messages are about to follow it. The rest will come below them. */
  async pause(mayBeInWord: boolean): Promise<void> {
    if (this.#isHeld) return;
    await this.#gather();
    // A block that may still change holds up those after it.
    await this.#commit(this.#gathered === this.text.segments.length ? this.text.unfinished(mayBeInWord) : []);
    this.#restartLayout();
  }

  async #gather(): Promise<void> {
    const { text } = this;
    await text.advance(this.#onStretch);
    for (let segment; (segment = text.final(this.#gathered)); this.#gathered++) {
      // An image that cannot be attached shows its alt text in place, so that must be known before the block goes.
      const images = segment.reading.found.media.filter(isTentative);
      if (images.length > 0) text.leaveInText(await this.#probe(images));
      this.#ready.push(text.final(this.#gathered)!);
    }
  }

  /** Delivers what has been gathered, and then the start of the unfinished block. */
  async #commit(unfinished: readonly Block[]): Promise<void> {
    const { output, preview, reading } = this.#context;
    const { builder } = output.channel.planner;
    const finished = this.#ready.flatMap((segment) => segment.reading.blocks);
    // The unfinished start of these very blocks may have gone last time.
    const cut = this.delivered.at(-1)?.isCut ? this.delivered.slice(-1) : [];
    const cutBefore = cut[0]?.blocks.slice(finished.length) ?? [];
    const cutNow = squash(unfinished).length > squash(cutBefore).length ? unfinished : cutBefore;
    const unsent = withoutEmptySlots(subtract([...finished, ...cutNow], cut, reading.verbatim));
    const { pieces, rest } = splitText(
      isVisible(unsent) ? [...output.heading, ...unsent] : [],
      builder.gauge(),
      output.partsLeft,
    );
    if (rest || (pieces.length > 0 && pieces.length >= output.partsLeft)) return void (this.#isHeld = true);

    this.#ready = [];
    this.#waitingSince = undefined;
    this.#step.hasGone ||= this.#gathered > this.#step.start || cutNow.length > 0;
    this.text.freeze(this.#gathered);
    output.answer(this.text.tags);
    const parts = pieces.map((piece) => output.flagged(builder.part(piece, builder.formats[0])));
    const partly = await output.deliver(await preview.conclude(parts), true);
    this.#isHeld = partly !== undefined;
    if (partly) return void this.delivered.push(...partly);
    this.delivered.length -= cut.length;
    if (finished.length > 0) this.delivered.push({ blocks: finished, isCut: false });
    if (cutNow.length > 0) this.delivered.push({ blocks: cutNow, isCut: true });
  }

  /** A preview that got no answer may be in the chat, so only an unfinished last sentence of it is written again. */
  #keepLost(index: number): void {
    const { output, preview } = this.#context;
    const layout = this.#layout!;
    const tail = this.text.tail();
    const isOpen = index === layout.parts.length - 1 && isVisible(tail.blocks);
    const { start, own } = layout.upTo(index, this.text.blocksSoFar(), tail, isOpen);
    for (const { messageId, part } of preview.release())
      output.log.add({ result: sentPart(messageId), part, isStreamed: true });
    output.log.add({ result: LOST, part: { ...layout.parts[index]!, blocks: own }, isStreamed: true });
    this.delivered.splice(0, Infinity, { blocks: start, isCut: true });
    this.#step.hasGone = this.#isHeld = true;
  }

  #restartLayout(): void {
    this.#layout?.restart(
      this.text.blocksSoFar(),
      this.delivered.flatMap(({ blocks }) => blocks),
    );
  }

  /** Opens images ahead of the turn's end, and gives the sources of those that cannot be attached. */
  async #probe(images: readonly MediaRequest[]): Promise<string[]> {
    const { output, files } = this.#context;
    if (!output.channel.adapter.capabilities.media) return [];
    const { lost } = await files.resolve(await output.log.unsent(images), false, output.settings.signal);
    const notices = lost.flatMap(({ request, why }) => (request.isGuess ? [] : why));
    output.log.note(notices, notices.length > 0);
    return lost.map(({ request }) => request.source);
  }
}
