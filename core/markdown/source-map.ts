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
    let last = end - 1;
    while (last > start && " \t>".includes(this.content.charAt(last))) last--;
    const range = { start: this.locate(start), end: this.locate(last) + 1 };
    // What ends in a tag's bracket has that right after its last other character, or after spaces.
    while (++last < end) if (this.content[last] === ">") range.end = this.source.indexOf(">", range.end) + 1;
    return range;
  }
}

/** Whether nothing but indentation stands before `at` on its line. */
export function startsLine(source: string, at: number): boolean {
  let before = at - 1;
  while (source[before] === " " || source[before] === "\t") before--;
  return before < 0 || source[before] === "\n";
}
