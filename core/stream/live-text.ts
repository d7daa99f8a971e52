import type { References } from "../markdown/dialect.js";
import { type Block, paragraph } from "../contract/document.js";
import type { ReadOptions } from "../protocol/directives.js";
import { type Findings, mergeFindings } from "../protocol/findings.js";
import { readBody, type Reading } from "../protocol/read-text.js";
import { type Cutting, type Fragment, Segmenter } from "./segmenter.js";

/** Blocks for a preview, and whether the first carries on the last of those before. */
export interface Glimpse {
  readonly blocks: readonly Block[];
  readonly continues: boolean;
}

/** Finished blocks, as read so far. */
export interface Segment {
  readonly source: string;
  readonly reading: Reading;
  /** The labels that it asked for and that had no definition. */
  readonly missing: ReadonlySet<string>;
}

/** A text that is read as it grows. A finished block is read once, and again only if a definition changes it. */
export class LiveText {
  readonly segments: Segment[] = [];
  readonly #options: ReadOptions;
  readonly segmenter: Segmenter;
  readonly #references: References = {};
  readonly #failedImages = new Set<string>();
  /** The last tail's findings, in which a reply tag is seen before its block has finished. */
  #earlyTag: Findings | undefined;
  #replyTag: Findings | undefined;

  constructor(options: ReadOptions) {
    this.#options = { ...options, failedImages: this.#failedImages };
    this.segmenter = new Segmenter(options);
  }

  /** The findings that hold the reply tag that counts so far, if there is one. */
  get replyTag(): Findings | undefined {
    return strongerTag(this.#replyTag, this.#earlyTag);
  }

  /** Reads what has finished. `onGlimpse` gets, in order, everything that will not be in the {@link tail} again. */
  advance(onGlimpse?: (glimpse: Glimpse) => void): void {
    for (const cutting of this.segmenter.cut()) this.#add(cutting, onGlimpse);
  }

  /** Reads all the rest as the end of a reply. More may follow, as another step of the same answer. */
  finish(isCutShort: boolean, onGlimpse?: (glimpse: Glimpse) => void): void {
    const { fragment, finished } = this.segmenter.end(isCutShort);
    // Written Markdown needs the blank line between two steps that a tree has by itself.
    const gap = this.#options.verbatim && !fragment.source.endsWith("\n\n") ? "\n\n" : "";
    this.#add(
      { fragment: { ...fragment, source: fragment.source + gap }, finished: finished + gap },
      onGlimpse,
    );
  }

  /** What may be shown of the text that is not finished. */
  tail(): Glimpse {
    return this.#glimpse(this.segmenter.tail());
  }

  /** The segment at an index, if nothing written later can change it. */
  final(index: number): Segment | undefined {
    const segment = this.#current(index);
    return segment?.missing.size === 0 && !segment.reading.found.hasDefinitions ? segment : undefined;
  }

  /** Leaves these images in the text from now on, as their alt text. */
  failImages(sources: Iterable<string>): void {
    for (const source of sources) this.#failedImages.add(source);
  }

  /** The blocks of everything that has left the tail. */
  glimpsed(): Block[] {
    const open = this.#glimpse({ source: this.segmenter.givenUp, reopened: 0, continues: false });
    return [...this.segments.flatMap(({ reading }) => reading.blocks), ...open.blocks];
  }

  /** The unfinished block, if the words that it has so far can no longer change. */
  unfinished(mayBeInWord: boolean): readonly Block[] {
    // Written Markdown cannot be cut inside a block, as neither half would read as the whole does.
    if (this.#options.verbatim && !this.segmenter.isAtRest()) return [];
    const source = this.segmenter.unfinished(mayBeInWord);
    const { reading, missing } = this.#read(source, Object.create(this.#references) as References);
    const { hasDefinitions, media } = reading.found;
    return missing.size > 0 || hasDefinitions || media.some(({ alt }) => alt !== undefined)
      ? []
      : reading.blocks;
  }

  /** The whole text as one reading. Call it after {@link finish}. */
  whole(): { blocks: Block[]; found: Findings } {
    const readings = this.segments.map((_, index) => this.#current(index)!);
    // Only now is it known which definitions were used.
    const settled = readings.map(({ source, reading }) =>
      reading.found.hasDefinitions ? readBody(source, this.#options, this.#references) : reading,
    );
    return {
      blocks: settled.flatMap(({ blocks }) => blocks),
      found: mergeFindings(settled.map(({ found }) => found)),
    };
  }

  #add({ fragment, finished }: Cutting, onGlimpse: ((glimpse: Glimpse) => void) | undefined): void {
    const segment = finished === undefined ? undefined : this.#read(finished);
    if (segment) {
      this.segments.push(segment);
      this.#replyTag = strongerTag(this.#replyTag, segment.reading.found);
    }
    const isSame = segment?.source === fragment.source;
    onGlimpse?.(isSame ? { blocks: segment.reading.blocks, continues: false } : this.#glimpse(fragment));
  }

  #current(index: number): Segment | undefined {
    const segment = this.segments[index];
    if (!segment) return undefined;
    const isDefined = (label: string): boolean => label in this.#references;
    const isStale =
      [...segment.missing].some(isDefined) ||
      segment.reading.found.media.some(
        ({ source, alt }) => alt !== undefined && this.#failedImages.has(source),
      );
    return isStale ? (this.segments[index] = this.#read(segment.source)) : segment;
  }

  #read(source: string, references = this.#references): Segment {
    const missing = new Set<string>();
    const watched = new Proxy(references, {
      get: (_, label: string) => references[label] ?? void missing.add(label),
    });
    const reading = readBody(source, { ...this.#options, unfinished: true }, watched);
    for (const label of missing) if (label in references) missing.delete(label);
    return { source, reading, missing };
  }

  #glimpse({ source, reopened, continues }: Fragment): Glimpse {
    // Its definitions may be half written, so they must not join the real ones.
    const references = Object.create(this.#references) as References;
    const { blocks, found } = readBody(source, { ...this.#options, unfinished: true }, references);
    this.#earlyTag = strongerTag(this.#earlyTag, found);
    const [first, ...rest] = blocks;
    if (!this.#options.verbatim || first?.type !== "paragraph") return { blocks, continues };
    return { blocks: [paragraph(first.children.join("").slice(reopened)), ...rest], continues: false };
  }
}

/** An explicit id beats "current", and a later id an earlier one. */
function strongerTag(earlier: Findings | undefined, later: Findings | undefined): Findings | undefined {
  return later?.replyToId !== undefined || (later?.replyToCurrent && !earlier) ? later : earlier;
}
