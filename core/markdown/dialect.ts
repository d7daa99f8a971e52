import type { Inline } from "../contract/document.js";

/** A stretch of the source text. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Something in the text that is an instruction and not content. */
export interface Directive {
  readonly end: number;
  /** It runs to the end of the text, and more text may belong to it. */
  readonly isOpen?: boolean;
  /** Carries it out and gives what to show in its place. There is no range inside an image's alt text. */
  apply(range: Range | undefined): readonly Inline[];
}

/** A link definition or footnote, and what the text has done with it so far. */
export interface Reference {
  readonly href: string;
  readonly title: string;
  linked?: boolean;
  pictured?: boolean;
  attached?: boolean;
}

/** Each use of a definition repeats its URL, so a very long one is shown once, as written, and not linked. */
export function isLinkable({ href }: Reference): boolean {
  return href.length <= 500;
}

/** Definitions by normalized label. A footnote's label starts with `^`. */
export type References = Record<string, Reference>;

/** A Markdown image. */
export interface Image {
  readonly url: string;
  readonly alt: string;
  readonly range: Range | undefined;
  readonly reference: Reference | undefined;
  readonly insideLink: boolean;
}

/** A `[label]: url` line. It has no `reference` if an earlier line took its label. */
export interface Definition {
  readonly label: string;
  readonly url: string;
  readonly range: Range;
  readonly reference: Reference | undefined;
}

/** The rules that a protocol adds to Markdown. The parser asks only outside code and escapes. */
export interface Dialect {
  /** Link targets that stay links, besides those of the web and mail. */
  readonly linkTargets?: RegExp;
  /** HTML tags stay text, even those that only format. */
  readonly keepsTags?: boolean;
  /** Raised and lowered text is not written in Unicode's letters. */
  readonly ascii?: boolean;
  /** More text may follow, so what has been opened and not closed runs to the end. */
  readonly isGrowing?: boolean;
  /** A directive that can start anywhere in a paragraph. `opensLine` says that nothing stands before it in the source. */
  markup?(text: string, at: number, opensLine: () => boolean): Directive | undefined;
  /** How far such directives run that start in this stretch of the source. A paragraph does not end inside one. */
  reach?(start: number, end: number): number;
  /** A formula as text, unless it is to stay TeX. `isTouched` says that a word runs right up to it. */
  formula?(tex: string, isTouched: boolean): string | undefined;
  /** A tag, which may lead a line without changing what block that line is. */
  tag(text: string, at: number): Directive | undefined;
  /** Any other directive that starts with `[`. */
  shortcode(text: string, at: number): Directive | undefined;
  /** A directive that counts only at the start of a line, which `at` is. */
  line(text: string, at: number): Directive | undefined;
  /** What to show for an image. */
  image(image: Image): readonly Inline[];
  /** Whether to show a definition. Asked once all the text has been read. */
  definition(definition: Definition): boolean;
}
