import { type Block, paragraph } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import type { CheckedPayload } from "../contract/payload.js";
import type { References } from "../markdown/dialect.js";
import { normalizeLabel } from "../markdown/parse.js";
import type { Fragment } from "../markdown/partial/finished.js";
import type { ReadOptions } from "../protocol/directives.js";
import { type Findings, mergeFindings, mergeTags, NO_TAGS, type ReplyTags } from "../protocol/findings.js";
import { loadFormulas } from "../protocol/formulas.js";
import { isTentative } from "../protocol/media-source.js";
import { awaitsFormulas, readBody, type Reading } from "../protocol/read-text.js";
import { Stopped } from "../protocol/reply.js";
import { type Cutting, Segmenter, withoutOpenWord } from "./segmenter.js";

/** Blocks for a preview, and whether the first carries on the last of those before. */
export interface Stretch {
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

/** Runs the hooks on some text. */
export type ScreenText = (text: string) => Promise<CheckedPayload | Stopped>;

/** A reference that its writer must mean to define. `[1]`, `[1][2]` and `list[i][j]` are more often just text. */
const FULL_REFERENCE =
  /\[(\^[^[\]]+)\]|!\[([^[\]]+)\](?![[(])|(?<![\w\])])\[(?!\d+\])((?:[^[\]]|\[[^[\]]*\])+)\]\[([^[\]]*)\]/g;

/**
 * A text that is read as it grows. A finished block is read once, and again only if a definition changes it.
 * If there are hooks, it is read only a finished block at a time, each as the hooks leave it.
 */
export class LiveText {
  readonly segments: Segment[] = [];
  /** The reply tags so far, of which one may be in a block that has not finished. */
  tags: ReplyTags = NO_TAGS;
  /** Why nothing more will pass, once a hook has cancelled or thrown. */
  stopped: Stopped | undefined;
  readonly #options: ReadOptions;
  readonly #screen: ScreenText | undefined;
  readonly #references: References = {};
  readonly #unattachable = new Set<string>();
  #segmenter: Segmenter;
  /** What is written to. With hooks it is a segmenter of its own, which finds the blocks to give them. */
  #input: Segmenter;
  /** The segments before this one are in the chat for good, so no definition may change them. */
  #frozen = 0;

  constructor(options: ReadOptions, screen: ScreenText | undefined) {
    this.#options = { ...options, unattachable: this.#unattachable };
    this.#screen = screen;
    this.#segmenter = new Segmenter(options);
    this.#input = screen ? new Segmenter(options) : this.#segmenter;
  }

  get notices(): Notice[] {
    return [
      ...this.#input.notices,
      ...this.#segmenter.notices,
      ...(this.stopped ? [this.stopped.notice] : []),
    ];
  }

  /** About how many characters the next refresh will have to parse. */
  get backlog(): number {
    return this.#input.backlog;
  }

  /** Whether it could end here: it is not in the middle of a sentence, a directive or any markup. */
  get isAtRest(): boolean {
    return this.#input.isAtRest();
  }

  push(text: string): void {
    this.#input.push(text);
  }

  /** Reads what has finished. `onStretch` gets, in order, everything that will not be in the {@link tail} again. */
  async advance(onStretch?: (stretch: Stretch) => void): Promise<void> {
    if (this.#screen)
      await this.#pass(
        this.#input
          .cut()
          .map(({ finished = "" }) => finished)
          .join(""),
      );
    if (awaitsFormulas(this.#segmenter.unread, this.#options)) await loadFormulas();
    for (const cutting of this.#segmenter.cut()) this.#add(cutting, onStretch);
  }

  /** Reads all the rest as the end of a reply. More may follow, as another step of the same answer. */
  async finish(isCutShort: boolean, onStretch?: (stretch: Stretch) => void): Promise<void> {
    if (this.#screen) {
      const { finished = "" } = this.#input.end(isCutShort);
      // The last word of a text that broke off may be half of something that a hook would have known whole.
      await this.#pass(isCutShort ? withoutOpenWord(finished) : finished);
    }
    if (awaitsFormulas(this.#segmenter.unread, this.#options)) await loadFormulas();
    const { fragment, finished } = this.#segmenter.end(isCutShort && !this.#screen);
    // Written Markdown needs the blank line between two steps that a tree has by itself.
    const gap = this.#options.verbatim && !fragment.source.endsWith("\n\n") ? "\n\n" : "";
    this.#add(
      { fragment: { ...fragment, source: fragment.source + gap }, finished: finished + gap },
      onStretch,
    );
  }

  /** Forgets all but the first `count` segments. */
  rewind(count: number): void {
    this.segments.length = count;
    this.#frozen = Math.min(this.#frozen, count);
    this.#segmenter = new Segmenter(this.#options);
    this.#input = this.#screen ? new Segmenter(this.#options) : this.#segmenter;
  }

  /** Says that the first `count` segments have been delivered as they are now. */
  freeze(count: number): void {
    this.#frozen = count;
  }

  /** What may be shown of the text that is not finished. */
  tail(): Stretch {
    return this.#stretch(this.#segmenter.tail());
  }

  /** The segment at an index, if nothing written later can change it. */
  final(index: number): Segment | undefined {
    const segment = this.#current(index);
    return segment && !awaitsDefinition(segment) ? segment : undefined;
  }

  /** Leaves this tentative media in the text from now on. */
  leaveInText(sources: Iterable<string>): void {
    for (const source of sources) this.#unattachable.add(source);
  }

  /** The blocks of everything that has left the tail. */
  blocksSoFar(): Block[] {
    const open = this.#stretch({ source: this.#segmenter.openStart, reopened: 0, continues: false });
    return [...this.segments.flatMap(({ reading }) => reading.blocks), ...open.blocks];
  }

  /** The unfinished block, if the words that it has so far can no longer change. */
  unfinished(mayBeInWord: boolean): readonly Block[] {
    // Written Markdown cannot be cut inside a block, as neither half would read as the whole does.
    if (this.#options.verbatim && !this.#segmenter.isAtRest()) return [];
    const source = this.#segmenter.unfinished(mayBeInWord);
    const segment = this.#read(source, Object.create(this.#references) as References);
    const { found, blocks } = segment.reading;
    return awaitsDefinition(segment) || found.media.some(isTentative) ? [] : blocks;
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

  async #pass(source: string): Promise<void> {
    const text = source.trimEnd();
    if (this.stopped || text === "") return;
    const result = await this.#screen!(text);
    if (result instanceof Stopped) this.stopped = result;
    else this.#segmenter.push(result.text + source.slice(text.length));
  }

  #add({ fragment, finished }: Cutting, onStretch: ((glimpse: Stretch) => void) | undefined): void {
    const segment = finished === undefined ? undefined : this.#read(finished);
    if (segment) {
      this.segments.push(segment);
      this.tags = mergeTags(this.tags, segment.reading.found);
    }
    const isSame = segment?.source === fragment.source;
    onStretch?.(isSame ? { blocks: segment.reading.blocks, continues: false } : this.#stretch(fragment));
  }

  #current(index: number): Segment | undefined {
    const segment = this.segments[index];
    if (!segment) return undefined;
    const isDefined = (label: string): boolean => label in this.#references;
    const isStale =
      (index >= this.#frozen && [...segment.missing].some(isDefined)) ||
      segment.reading.found.media.some(
        (request) => isTentative(request) && this.#unattachable.has(request.source),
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

  #stretch({ source, reopened, continues }: Fragment): Stretch {
    // Its definitions may be half written, so they must not join the real ones.
    const references = Object.create(this.#references) as References;
    const { blocks, found } = readBody(
      source,
      { ...this.#options, unfinished: true, isGrowing: true },
      references,
    );
    this.tags = mergeTags(this.tags, found);
    const [first, ...rest] = blocks;
    if (!this.#options.verbatim || first?.type !== "paragraph") return { blocks, continues };
    return { blocks: [paragraph(first.children.join("").slice(reopened)), ...rest], continues: false };
  }
}

/** Whether a definition that is still to come, or a later use of one of its own, could change what a segment shows. */
function awaitsDefinition({ source, reading, missing }: Segment): boolean {
  if (reading.found.hasDefinitions) return true;
  if (missing.size === 0) return false;
  return [...source.matchAll(FULL_REFERENCE)].some(([, footnote, image, text, label]) =>
    missing.has(normalizeLabel(footnote ?? image ?? (label || text!))),
  );
}
