import type { Action } from "../plan/steps.js";
import type { Block } from "../contract/document.js";
import type { AnyPart } from "../plan/part-builder.js";
import { withoutEmptySlots } from "../plan/verbatim.js";
import type { MediaRequest } from "../protocol/media-source.js";
import type { LiveText, Segment } from "./live-text.js";
import { type Said, squash, subtract } from "./subtract.js";
import type { TurnSender } from "./turn-sender.js";

/** Opens images ahead of the turn's end, and gives the sources of those that cannot be attached. */
export type ProbeImages = (images: readonly MediaRequest[]) => Promise<string[]>;

/** Delivers the start of a growing text for good, before the rest of it is written. */
export class Committer {
  /** What it has delivered, in order. */
  readonly said: Said[] = [];
  /** After a failure the rest waits for the end, as what failed must go before it. */
  hasFailed = false;
  readonly #text: LiveText;
  readonly #sender: TurnSender;
  readonly #probeImages: ProbeImages;
  #ready: Segment[] = [];
  #next = 0;

  constructor(text: LiveText, sender: TurnSender, probeImages: ProbeImages) {
    this.#text = text;
    this.#sender = sender;
    this.#probeImages = probeImages;
  }

  /** Whether every finished block has been gathered. One that may still change holds up those after it. */
  get isCaughtUp(): boolean {
    return this.#next === this.#text.segments.length;
  }

  /** The blocks that nothing can change any more, and that have not been delivered. */
  async gather(): Promise<readonly Segment[]> {
    const text = this.#text;
    for (let segment; (segment = text.final(this.#next)); this.#next++) {
      // An image that cannot be attached shows its alt text in place, so that must be known before the block goes.
      const images = segment.reading.found.media.filter(({ alt }) => alt !== undefined);
      if (images.length > 0) text.failImages(await this.#probeImages(images));
      this.#ready.push(text.final(this.#next)!);
    }
    return this.#ready;
  }

  /** Delivers what has been gathered, and then the start of the unfinished block. */
  async commit(
    unfinished: readonly Block[],
    toActions: (parts: AnyPart[]) => Promise<Action[]>,
  ): Promise<void> {
    const { route } = this.#sender;
    const finished = this.#ready.flatMap(({ reading }) => reading.blocks);
    this.#ready = [];
    // The unfinished start of these very blocks may have gone last time.
    const cut = this.said.at(-1)?.isCut ? this.said.slice(-1) : [];
    const cutBefore = cut[0]?.blocks.slice(finished.length) ?? [];
    const cutNow = squash(unfinished).length > squash(cutBefore).length ? unfinished : cutBefore;
    const unsaid = withoutEmptySlots(subtract([...finished, ...cutNow], cut, route.reading.verbatim));

    this.#sender.answer(this.#text.replyTag);
    const partly = await this.#sender.deliver(await toActions(route.planner.typesetter.text(unsaid)));
    this.hasFailed = partly !== undefined;
    if (partly) this.said.push(...partly);
    else {
      this.said.length -= cut.length;
      if (finished.length > 0) this.said.push({ blocks: finished, isCut: false });
      if (cutNow.length > 0) this.said.push({ blocks: cutNow, isCut: true });
    }
  }
}
