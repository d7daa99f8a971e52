import type { Stopped } from "../contract/hooks.js";
import type { ReadOptions } from "../protocol/directives.js";
import type { CheckedPayload } from "../contract/payload.js";
import { Segmenter, withoutOpenWord } from "./segmenter.js";

/** Runs the hooks on some text. */
export type Screen = (text: string) => Promise<CheckedPayload | Stopped>;

/** Lets a growing text through a finished block at a time, each as the hooks leave it. */
export class HookGate {
  /** Why nothing more will pass, once a hook has cancelled or thrown. */
  stopped: Stopped | undefined;
  readonly segmenter: Segmenter;
  readonly #screen: Screen;

  constructor(options: ReadOptions, screen: Screen) {
    this.segmenter = new Segmenter(options);
    this.#screen = screen;
  }

  /** The blocks that have finished since the last call. */
  pass(): Promise<string> {
    return this.#rewrite(
      this.segmenter
        .cut()
        .map(({ finished = "" }) => finished)
        .join(""),
    );
  }

  /** All the rest. */
  end(isCutShort: boolean): Promise<string> {
    const { finished = "" } = this.segmenter.end(isCutShort);
    // The last word of a text that broke off may be half of something that a hook would have known whole.
    return this.#rewrite(isCutShort ? withoutOpenWord(finished) : finished);
  }

  async #rewrite(source: string): Promise<string> {
    const text = source.trimEnd();
    if (this.stopped || text === "") return "";
    const result = await this.#screen(text);
    if (!("notices" in result)) return result.text + source.slice(text.length);
    this.stopped = result;
    return "";
  }
}
