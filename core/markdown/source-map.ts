import type { Range } from "./dialect.js";

/**
 * Finds where a block's inline text stands in the source. That text is the source less its indentation,
 * quote markers and pipe escapes, so every other character appears in both, in the same order.
 * Positions must be asked for in rising order, which keeps the whole walk linear.
 */
export class SourceMap {
  readonly source: string;
  readonly content: string;
  #inContent = 0;
  #inSource: number;

  constructor(source: string, content: string, start: number) {
    this.source = source;
    this.content = content;
    this.#inSource = start;
  }

  /** The source position of the character at `offset`, which must not be a space or `>`. */
  locate(offset: number): number {
    for (; this.#inContent < offset; this.#inContent++) {
      const character = this.content.charAt(this.#inContent);
      if (!" \t>".includes(character)) this.#inSource = this.source.indexOf(character, this.#inSource) + 1;
    }
    return this.source.indexOf(this.content.charAt(offset), this.#inSource);
  }

  range(start: number, end: number): Range {
    return { start: this.locate(start), end: this.locate(end - 1) + 1 };
  }
}

/** Whether nothing but indentation stands before `at` on its line. */
export function startsLine(source: string, at: number): boolean {
  let before = at - 1;
  while (source[before] === " " || source[before] === "\t") before--;
  return before < 0 || source[before] === "\n";
}
