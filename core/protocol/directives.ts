import { unescape } from "node:querystring";
import type { Embed, Inline, Slot } from "../contract/document.js";
import type { LostMedia } from "../contract/lost-media.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { Source } from "../contract/source.js";
import {
  type Definition,
  type Dialect,
  type Directive,
  type Image,
  isLinkable,
  type Range,
} from "../markdown/dialect.js";
import { linkTo } from "../markdown/links.js";
import { embedAsText, embedAt, type EmbedOptions } from "./embed.js";
import type { Findings } from "./findings.js";
import { startsLine } from "../markdown/source-map.js";
import { setFormula } from "./formulas.js";
import { type Markup, MARKUP_REMOVED, mayHoldMarkup, ModelMarkup } from "./model-markup.js";
import { bareNameAt, type MediaLine, mediaLineAt } from "./media-line.js";
import { isDataUrl, isUrl, judgeSource, type MediaRequest, nameOf } from "./media-source.js";
import { PERMISSIONS, type Permissions } from "./permissions.js";
import { type Tag, tagAt } from "./tags.js";
import { withoutCredentials } from "./url-rules.js";

/** How to read a text. */
export interface ReadOptions {
  readonly source: Source;
  readonly markdownImages?: boolean;
  /** Tentative media that turned out not to be attachable, and so stays in the text. */
  readonly unattachable?: ReadonlySet<string>;
  /** Files will be opened, so a `MEDIA:` line with a bare word can be tried as one. */
  readonly opensFiles?: boolean;
  /** Formulas are written as Unicode. */
  readonly setsFormulas?: boolean;
  /** Raised and lowered text is not written in Unicode's letters. */
  readonly ascii?: boolean;
  /** The text is the start of a longer one. */
  readonly isGrowing?: boolean;
  /** The text itself will be shown, so it must not keep the paths of images. */
  readonly verbatim?: boolean;
  /** Hides definitions, as text still to come may use them. */
  readonly unfinished?: boolean;
  readonly embeds?: EmbedOptions;
  readonly linkTargets?: RegExp;
}

/** A change to the source text: a directive taken out, and what stands in its place. */
export interface Edit extends Range {
  readonly text: string;
  readonly slots: readonly Slot[];
}

const NOT_ATTACHED = {
  code: "media-not-attached",
  message:
    'A MEDIA: line attaches nothing in text with source "block". Repeat it in the final reply, or use a turn.',
};
const NOT_A_SOURCE = /^(?:#|\/\/|$)/;

/** The output protocol as rules for the parser. One instance reads one text and holds what it found. */
export class Directives implements Dialect, Findings {
  readonly media: MediaRequest[] = [];
  readonly lost: LostMedia[] = [];
  readonly embeds: Embed[] = [];
  readonly notices: Notice[] = [];
  readonly edits: Edit[] = [];
  hasRefusal = false;
  hasDefinitions = false;
  /** A formula was left as it is, because `loadFormulas` has not been awaited. */
  awaitsFormulas = false;
  replyToId: string | undefined;
  replyToCurrent = false;
  voice = false;

  readonly #source: string;
  readonly #options: ReadOptions;
  readonly #may: Permissions;
  /** For each text that was asked about: the source, a paragraph or an alt text. Absent if the source holds no markup. */
  readonly #markup: Map<string, ModelMarkup> | undefined;

  constructor(source: string, options: ReadOptions) {
    this.#source = source;
    this.#options = options;
    this.#may = PERMISSIONS[options.source];
    if (this.#may.assistant && mayHoldMarkup(source)) this.#markup = new Map();
  }

  get keepsTags(): boolean {
    return !this.#may.assistant;
  }

  get isGrowing(): boolean {
    return this.#options.isGrowing === true;
  }

  markup(text: string, at: number, opensLine: () => boolean): Directive | undefined {
    const found = this.#markup && this.#markupAt(text, at, opensLine());
    if (!found) return undefined;
    const apply = (range: Range | undefined): Inline[] => {
      addNotice(this.notices, MARKUP_REMOVED);
      this.#edit(range, found.shown);
      return found.shown ? [found.shown] : [];
    };
    return { end: found.end, isOpen: found.isUnclosed, apply };
  }

  reach(start: number, end: number): number {
    if (!this.#markup) return end;
    const source = this.#source;
    let isInCode = false;
    for (let from = start, at; (at = this.#markupOf(source).nextStart(from)) < end;) {
      if (source.slice(from, at).split("`").length % 2 === 0) isInCode = !isInCode;
      const found: Markup | false | undefined =
        !isInCode && this.#markupAt(source, at, startsLine(source, at));
      from = found ? found.end : at + 1;
      if (from > end) return from;
    }
    return end;
  }

  formula(tex: string, isTouched: boolean): string | undefined {
    if (!this.#options.setsFormulas || !this.#may.assistant) return undefined;
    this.awaitsFormulas = !setFormula;
    return setFormula?.(tex, isTouched);
  }

  get ascii(): boolean | undefined {
    return this.#options.ascii;
  }

  get linkTargets(): RegExp | undefined {
    return this.#options.linkTargets;
  }

  tag(text: string, at: number): Directive | undefined {
    const tag = tagAt(text, at);
    if (!tag || !this.#allows(tag)) return undefined;
    const apply = (range: Range | undefined): Inline[] => {
      this.#obey(tag);
      this.#edit(range);
      return [];
    };
    return { end: tag.end, apply };
  }

  shortcode(text: string, at: number): Directive | undefined {
    const found = this.#may.assistant ? embedAt(text, at, this.#options.embeds) : undefined;
    if (!found) return undefined;
    const { embed, end } = found;
    const apply = (range: Range | undefined): readonly Inline[] => {
      this.embeds.push(embed);
      this.#edit(range, "", [{ type: "slot", embed }]);
      return embedAsText(embed, this.#options.embeds);
    };
    return { end, apply };
  }

  line(text: string, at: number): Directive | undefined {
    const first = text[at];
    if (!this.#may.mediaLines || (first !== "M" && first !== "m" && first !== "[")) return undefined;
    const line = mediaLineAt(text, at);
    if (!line) return this.#guessFile(text, at);
    const apply = (range: Range | undefined): Inline[] => {
      const ignored: string[] = [];
      for (const { tag, written } of tagsIn(text.slice(at, line.end))) {
        if (this.#allows(tag)) this.#obey(tag);
        else ignored.push(written);
      }
      return this.#attachLine(line, ignored, range);
    };
    return { end: line.end, apply };
  }

  image({ url, alt, range, reference, insideLink }: Image): readonly Inline[] {
    const isLiftable = this.#options.markdownImages && this.#may.images && !insideLink && range;
    const isLocal = !isUrl(url) && !NOT_A_SOURCE.test(url);
    if (isLiftable && (isLocal || isUrl(url))) {
      const source = judgeSource(isLocal && !/^file:/i.test(url) ? unescape(url) : url);
      if (typeof source !== "string") addNotice(this.notices, source);
      else if (!this.#options.unattachable?.has(source)) {
        if (reference) reference.attached = true;
        this.media.push({ source, alt });
        this.#edit(range, "", [{ type: "slot", source }]);
        return [];
      }
    }
    if (reference && /^https?:/i.test(url) && !isLinkable(reference)) return [`[${alt}]`];
    if (reference) reference.pictured = true;
    if (isLocal && range && !reference) this.#hidePath(range, url);
    if (isDataUrl(url) && !reference && this.#options.verbatim) this.#edit(range, alt || "image");
    if (/^https?:\/\//i.test(url)) return linkTo(withoutCredentials(url), [alt]);
    return [alt || (isLocal ? nameOf({ source: url }) : "image")];
  }

  definition({ label, url, range, reference }: Definition): boolean {
    this.hasDefinitions = true;
    if (this.#options.unfinished || (reference?.attached && !reference.linked && !reference.pictured)) {
      this.#edit(range);
      return false;
    }
    if (reference?.pictured && !isUrl(url)) this.#hidePath(range, url);
    if (reference?.pictured || reference?.attached) return false;
    // Numbered definitions are a list of sources, which a reader wants to see even where they are cited.
    return !reference?.linked || /^\d+$/.test(label);
  }

  #markupOf(text: string): ModelMarkup {
    const known = this.#markup!;
    const markup = known.get(text) ?? new ModelMarkup(text, this.isGrowing);
    // Filed anew under this very string. A paragraph may be a copy of the source, and would be compared in full each time.
    known.delete(text);
    known.set(text, markup);
    return markup;
  }

  #markupAt(text: string, at: number, opensLine: boolean): Markup | undefined {
    const found = this.#markupOf(text).at(at, opensLine);
    return found?.isUnclosed && found.isReasoning && !this.isGrowing ? undefined : found;
  }

  /** `MEDIA:Makefile` is a directive if there is such a file, and prose if there is not. */
  #guessFile(text: string, at: number): Directive | undefined {
    const found = this.#options.opensFiles && this.#may.attach ? bareNameAt(text, at) : undefined;
    const { source = "", end = 0 } = found ?? {};
    if (!found || judgeSource(source) !== source || this.#options.unattachable?.has(source)) return undefined;
    const apply = (range: Range | undefined): Inline[] => {
      this.media.push({ source, isGuess: true });
      this.#edit(range, "", [{ type: "slot", source }]);
      return [];
    };
    return { end, apply };
  }

  #allows(tag: Tag): boolean {
    return tag.kind === "voice" ? this.#may.voice : this.#may.assistant;
  }

  #obey(tag: Tag): void {
    if (tag.kind === "reply") this.replyToId = tag.id;
    else if (tag.kind === "current") this.replyToCurrent = true;
    else this.voice = true;
  }

  #attachLine({ keyword, sources }: MediaLine, ignoredTags: string[], range: Range | undefined): Inline[] {
    const slots: Slot[] = [];
    const refusedUrls: string[] = [];
    for (const written of sources) {
      const source = judgeSource(written);
      if (typeof source === "string" && !this.#may.attach) addNotice(this.notices, NOT_ATTACHED);
      else if (typeof source === "string") {
        this.media.push({ source });
        slots.push({ type: "slot", source });
      } else if (isUrl(written)) {
        refusedUrls.push(withoutCredentials(written));
        addNotice(this.notices, source);
        this.hasRefusal = true;
      } else if (this.#may.attach) this.lost.push(source);
    }
    const refused = refusedUrls.length > 0 ? [keyword + refusedUrls.join(" ")] : [];
    const text = [...ignoredTags, ...refused].join(" ");
    this.#edit(range, text, slots);
    return text ? [text] : [];
  }

  #hidePath({ start, end }: Range, path: string): void {
    if (!this.#options.verbatim) return;
    const text = this.#source
      .slice(start, end)
      .replaceAll(path, () => encodeURI(nameOf({ source: unescape(path) })));
    this.#edit({ start, end }, text);
  }

  #edit(range: Range | undefined, text = "", slots: readonly Slot[] = []): void {
    if (range) this.edits.push({ start: range.start, end: range.end, text, slots });
  }
}

function tagsIn(text: string): { tag: Tag; written: string }[] {
  return [...text.matchAll(/\[(?=\[)/g)].flatMap(({ index }) => {
    const tag = tagAt(text, index);
    return tag ? { tag, written: text.slice(index, tag.end) } : [];
  });
}
