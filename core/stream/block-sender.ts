import { type Action, revise } from "../delivery/steps.js";
import type { StreamOptions } from "../engine-options.js";
import type { AnyPart } from "../plan/typesetter.js";
import { withoutEmptySlots } from "../plan/written.js";
import type { Clock } from "../plugins/services.js";
import type { MediaRequest } from "../protocol/media-source.js";
import type { LiveText, Segment } from "./live-text.js";
import type { Presenter } from "./presenter.js";
import type { TurnSender } from "./turn-sender.js";

/** Opens images ahead of the turn's end, and gives the sources of those that cannot be attached. */
export type ProbeImages = (images: readonly MediaRequest[]) => Promise<string[]>;

/** Shows a growing text as messages of finished blocks, gathered until there are enough or they have waited. */
export class BlockSender implements Presenter {
  readonly hasMessages = false;
  readonly worthwhile = 0;
  readonly #text: LiveText;
  readonly #sender: TurnSender;
  readonly #probeImages: ProbeImages;
  readonly #options: Required<StreamOptions>;
  readonly #clock: Clock;
  #ready: Segment[] = [];
  #readySince = 0;
  #next = 0;
  #hasSent = false;
  /** After a failure the rest waits for the end, as what failed must go before it. */
  #hasFailed = false;

  constructor(
    text: LiveText,
    sender: TurnSender,
    probeImages: ProbeImages,
    options: Required<StreamOptions>,
    clock: Clock,
  ) {
    this.#text = text;
    this.#sender = sender;
    this.#probeImages = probeImages;
    this.#options = options;
    this.#clock = clock;
  }

  delay(): number {
    return this.#hasFailed ? Infinity : 0;
  }

  async look(): ReturnType<Presenter["look"]> {
    await this.#gather();
    const size = this.#ready.reduce((sum, { source }) => sum + source.length, 0);
    const blocks = this.#ready.flatMap(({ reading }) => reading.blocks);
    // A heading would be parted from its text.
    if (blocks.length === 0 || blocks.at(-1)!.type === "heading") return undefined;
    const afterMs = this.#readySince + this.#options.blockIdleMs - this.#clock.now();
    if (this.#hasSent && size < this.#options.blockChars && afterMs > 0) return { afterMs, kind: "wait" };
    await this.#send();
    return undefined;
  }

  finish(isCutShort: boolean): void {
    this.#text.finish(isCutShort);
  }

  async pause(): Promise<void> {
    if (this.#hasFailed) return;
    await this.#gather();
    await this.#send();
  }

  async conclude(parts: readonly AnyPart[]): Promise<Action[]> {
    return revise([], parts);
  }

  async #gather(): Promise<void> {
    const text = this.#text;
    text.advance();
    for (let segment; (segment = text.final(this.#next)); this.#next++) {
      // An image that cannot be attached shows its alt text in place, so that must be known before the block goes.
      const images = segment.reading.found.media.filter(({ alt }) => alt !== undefined);
      if (images.length > 0) text.failImages(await this.#probeImages(images));
      if (this.#ready.push(text.final(this.#next)!) === 1) this.#readySince = this.#clock.now();
    }
  }

  async #send(): Promise<void> {
    const blocks = withoutEmptySlots(this.#ready.flatMap(({ reading }) => reading.blocks));
    const parts = this.#sender.route.planner.typesetter.text(blocks);
    this.#ready = [];
    this.#hasSent ||= parts.length > 0;
    this.#sender.answer(this.#text.replyTag);
    this.#hasFailed = !(await this.#sender.deliver({ blocks, media: [] }, revise([], parts)));
  }
}
