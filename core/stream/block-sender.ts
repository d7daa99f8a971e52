import { type Action, revise } from "../plan/steps.js";
import type { StreamOptions } from "../engine/engine-options.js";
import type { AnyPart } from "../plan/part-builder.js";
import type { Clock } from "../runtime/clock.js";
import type { Committer } from "./committer.js";
import type { Presenter } from "./presenter.js";

/** Shows a growing text as messages of finished blocks, gathered until there are enough or they have waited. */
export class BlockSender implements Presenter {
  readonly hasMessages = false;
  readonly worthwhile = 0;
  readonly #committer: Committer;
  readonly #options: Required<StreamOptions>;
  readonly #clock: Clock;
  #waitingSince: number | undefined;

  constructor(committer: Committer, options: Required<StreamOptions>, clock: Clock) {
    this.#committer = committer;
    this.#options = options;
    this.#clock = clock;
  }

  delay(): number {
    return 0;
  }

  async look(): ReturnType<Presenter["look"]> {
    const ready = await this.#committer.gather();
    const last = ready.findLast(({ reading }) => reading.blocks.length > 0)?.reading.blocks.at(-1);
    // A heading would be parted from its text.
    if (!last || last.type === "heading") return undefined;

    const now = this.#clock.now();
    const afterMs = (this.#waitingSince ??= now) + this.#options.blockIdleMs - now;
    const size = ready.reduce((sum, { source }) => sum + source.length, 0);
    const isFirst = this.#committer.said.length === 0;
    if (!isFirst && size < this.#options.blockChars && afterMs > 0) return { afterMs, kind: "wait" };
    await this.#committer.commit([], (parts) => this.conclude(parts));
    return undefined;
  }

  async conclude(parts: readonly AnyPart[]): Promise<Action[]> {
    this.#waitingSince = undefined;
    return revise([], parts);
  }
}
