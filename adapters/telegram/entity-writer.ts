import type { MessageEntity } from "grammy/types";
import { type CodeBlock, type Link, type Quote, type Styled, TextWriter } from "replywire";
import { keepable, keepableCode } from "./characters.js";
import { defuse, isHarmless } from "./defuse.js";
import { isLinkable, MENTION_URL, spelledTarget } from "./links.js";

/** Telegram's names for our styles. */
export const STYLES = { strong: "bold", emphasis: "italic", strike: "strikethrough" } as const;
type Style = (typeof STYLES)[keyof typeof STYLES];

const NESTED_QUOTE = "│ ";

/**
 * Writes text with entities. They come out as Telegram's own repair would leave them, with touching runs of a
 * style merged and no style over code, so their number is the one that Telegram counts.
 */
export class EntityWriter extends TextWriter {
  readonly entities: MessageEntity[] = [];
  /** The bytes of the entities' URLs and languages. */
  linkBytes = 0;
  readonly #keepMentions: boolean;
  readonly #styles: Style[] = [];
  readonly #latest: Record<Style, MessageEntity | undefined> = {
    bold: undefined,
    italic: undefined,
    strikethrough: undefined,
  };
  #isInLink = false;
  #isInQuote = false;

  constructor(keepMentions: boolean) {
    super();
    this.#keepMentions = keepMentions;
  }

  protected override text(text: string): void {
    if (isHarmless(text)) return this.#styledText(text);
    for (const run of defuse(text, this.#keepMentions)) {
      if (typeof run === "string") this.#styledText(run);
      else this.code(run.text);
    }
  }

  protected override code(text: string): void {
    // Telegram cannot have both, and would keep the code and drop the link.
    if (this.#isInLink) return this.#styledText(keepable(text));
    const entity = this.#open({ type: "code", offset: this.output.length, length: 0 });
    this.put(keepable(text));
    this.#close(entity);
  }

  protected override styled({ type, children }: Styled): void {
    const isNew = !this.#styles.includes(STYLES[type]);
    if (isNew) this.#styles.push(STYLES[type]);
    this.inlines(children);
    if (isNew) this.#styles.pop();
  }

  protected override link(link: Link): void {
    const { url, children } = link;
    if (this.#isInLink) return this.inlines(children);
    if (!isLinkable(url) && !(this.#keepMentions && MENTION_URL.test(url))) {
      this.inlines(children);
      return this.#styledText(spelledTarget(link));
    }
    const entity = this.#open({ type: "text_link", offset: this.output.length, length: 0, url });
    this.linkBytes += Buffer.byteLength(url);
    this.#isInLink = true;
    this.inlines(children);
    this.#isInLink = false;
    this.#close(entity);
  }

  protected override codeBlock({ text, language }: CodeBlock): void {
    this.#atMargin(() => {
      const pre = { type: "pre", offset: this.output.length, length: 0 } as const;
      const entity = this.#open(language ? { language, ...pre } : pre);
      this.linkBytes += language.length;
      this.put(keepableCode(text));
      this.#close(entity);
    });
  }

  protected override quote({ children }: Quote): void {
    if (this.#isInQuote) {
      // Telegram drops a quote inside a quote.
      this.put(NESTED_QUOTE);
      return this.indented(NESTED_QUOTE, () => this.blocks(children));
    }
    this.#atMargin(() => {
      const entity = this.#open({ type: "blockquote", offset: this.output.length, length: 0 });
      this.#isInQuote = true;
      this.blocks(children);
      this.#isInQuote = false;
      this.#close(entity);
    });
  }

  #styledText(text: string): void {
    const offset = this.output.length;
    this.put(text);
    for (const type of this.#styles) {
      const latest = this.#latest[type];
      if (latest && latest.offset + latest.length === offset) this.#close(latest);
      else if (text.trim()) this.#close((this.#latest[type] = this.#open({ type, offset, length: 0 })));
    }
  }

  /** Clients draw code and quotes as boxes of their own, where a list's indent would become part of the content. */
  #atMargin(write: () => void): void {
    const { prefix } = this;
    if (prefix && this.output.endsWith(`\n${prefix}`)) this.output = this.output.slice(0, -prefix.length);
    this.prefix = "";
    write();
    this.prefix = prefix;
  }

  #open(entity: MessageEntity): MessageEntity {
    this.entities.push(entity);
    return entity;
  }

  #close(entity: MessageEntity): void {
    entity.length = this.output.length - entity.offset;
    // Nothing can have been opened inside an empty entity, so it is the last in the list.
    if (entity.length === 0) this.entities.pop();
  }
}
