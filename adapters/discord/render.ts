import {
  type Block,
  type CodeBlock,
  type Heading,
  type Inline,
  layoutTable,
  type Link,
  type List,
  type ListItem,
  MarkdownWriter,
  type Quote,
  type Styled,
  type Table,
  textOf,
} from "replywire";
import { SERVER_PLACE } from "./capabilities.js";
import { escapeMarkup } from "./escape.js";

const MARKS = { strong: "**", emphasis: "*", strike: "~~" };
const QUOTE = "> ";
/** A zero-width space. It keeps marks apart where a backslash would show, or would not help. */
const GAP = "\u200b";

const MAY_BE_MARKUP = /[\\`*_[~|<]|:\S|[#>-](?!\S)|\d\.(?!\S)/;
/** Discord reads no markup in a URL, a custom emoji or a command, so a backslash there would show. */
const VERBATIM =
  /(https?:\/\/[^\s<>]+[^\s<>.,:;"')\]]|<a?:\w+:\d+>|<\/[-\p{L}\p{M}\p{N}_]{1,32}(?: [-\p{L}\p{M}\p{N}_]{1,32}){0,2}:\d+>)/u;
/** A URL of which Discord finds the end by itself. */
const SELF_ENDING = /^https?:\/\/.*[^.,:;"')\]*~\\]$/;
/** Discord takes a URL to run up to a space, less this punctuation. */
const AFTER_URL = /^[.,:;"')\]]*(.?)/s;
/** Backslashes in a link's label are shown, and a URL or an emoji there undoes the link. */
const UNFIT_LABEL = /[\\`*[\]<\n]|[~|]{2}|\b_|_\b|__|:\/\/|\p{Emoji_Presentation}|\ufe0f/u;

/** Writes Discord's dialect of Markdown, which is read by patterns and not by CommonMark's rules. */
class DiscordWriter extends MarkdownWriter {
  readonly #isOpen = { strong: false, emphasis: false, strike: false };
  #isQuoted = false;
  #isLabel = false;
  #listDepth = 0;
  #hasOwnNumbers = false;
  /** The last character of the code span, link or style that the output ends with, if it ends with one. */
  #closedWith = "";
  /** The URL that the output ends with, and the punctuation since, while more text could run into it. */
  #url = "";
  #afterUrl = "";

  protected override put(raw: string): void {
    if (raw === "") return;
    if (this.#url) this.#delimitUrlBefore(raw);
    this.#closedWith = "";
    super.put(raw);
  }

  protected override newline(blank = false): void {
    this.#url = this.#closedWith = "";
    // A `>` with no space after it is shown, and ends the quote.
    if (blank) this.output += this.#isQuoted && this.prefix ? `\n${QUOTE}` : "\n";
    super.newline();
  }

  protected override escape(text: string): string {
    return escapeMarkup(text, this.#closedWith !== "");
  }

  protected override text(text: string): void {
    if (this.#isLabel || !MAY_BE_MARKUP.test(text)) return this.put(text);
    for (const [index, piece] of text.split(VERBATIM).entries()) {
      if (index % 2 === 0) super.text(piece);
      else if (piece.startsWith("<")) this.#close(piece);
      else this.#bareUrl(piece);
    }
  }

  protected override code(text: string): void {
    if (this.#closedWith === "`") this.put(GAP);
    if (!text.includes("`")) return this.#close(text && `\`${text}\``);
    // Three backticks would open a block, so a span has two and holds only single ones.
    const inner = text.replace(/`(?=`)/g, `\`${GAP}`);
    const [before, after] = [inner.trimStart().startsWith("`"), inner.trimEnd().endsWith("`")];
    this.#close(`\`\`${before ? " " : ""}${inner}${after ? " " : ""}\`\``);
  }

  protected override styled({ type, children }: Styled): void {
    if (this.#isOpen[type]) return this.inlines(children);
    // Discord finds a style's end before it looks for code or URLs, so one that holds the mark stands outside.
    let from = 0;
    for (let index = 0; index < children.length; index++) {
      if (!holdsUnescaped(children[index]!, MARKS[type])) continue;
      this.#marked(type, children.slice(from, index));
      this.inlines([children[index]!]);
      from = index + 1;
    }
    this.#marked(type, from === 0 ? children : children.slice(from));
  }

  protected override link({ url, children, bracketed }: Link): void {
    const label = textOf(children);
    if (SERVER_PLACE.test(url)) {
      if (label !== url) this.inlines([...children, " "]);
      this.#close(`<${url}>`);
    } else if (/^mailto:/i.test(url)) {
      // Discord masks only links to the web.
      const address = url.slice("mailto:".length);
      this.inlines(children);
      if (label !== url && label !== address) this.text(` (${address})`);
    } else if (label === url) this.#bareUrl(url.replace(/[\s<>]/g, encodeURIComponent), bracketed);
    else if (UNFIT_LABEL.test(label)) {
      this.inlines(children);
      this.put(" (");
      this.#bareUrl(url.replace(/[\s<>]/g, encodeURIComponent));
      this.put(")");
    } else {
      this.#isLabel = true;
      super.link({ type: "link", url, children });
      this.#isLabel = false;
      this.#closedWith = ")";
    }
  }

  protected override heading(heading: Heading): void {
    const { level, children } = heading;
    // Discord has three levels, none inside a list, and takes a `#` at either end for markup.
    const isShown = level <= 3 && this.#listDepth === 0 && /^[^#](?:.*[^#])?$/.test(textOf(children).trim());
    if (isShown) super.heading(heading);
    else this.styled({ type: "strong", children });
  }

  protected override codeBlock({ language, text }: CodeBlock): void {
    // A fence cannot be longer than three backticks, and any three end it.
    const code = /[^\n]/.test(text) ? text.replace(/``(?=`)/g, `\`\`${GAP}`) : " ";
    this.put(`\`\`\`${language}\n${code}\n\`\`\``);
  }

  protected override quote(quote: Quote): void {
    if (this.#isQuoted) return this.blocks(quote.children);
    this.#isQuoted = true;
    super.quote(quote);
    this.#isQuoted = false;
  }

  protected override table(table: Table): void {
    this.blocks(layoutTable(table));
  }

  protected override rule(): void {
    this.put("──────────");
  }

  protected override list(list: List): void {
    const outer = this.#hasOwnNumbers;
    this.#hasOwnNumbers = hasOwnNumbers(list);
    this.#listDepth++;
    super.list(list);
    this.#listDepth--;
    this.#hasOwnNumbers = outer;
  }

  protected override marker(item: ListItem, depth: number): string {
    return this.#hasOwnNumbers ? `${item.number}\\. ` : super.marker(item, depth);
  }

  protected override item(item: ListItem, depth: number): void {
    const children = item.children.flatMap((block) => (block.type === "table" ? layoutTable(block) : block));
    // A marker with nothing after it would take in the next line.
    if (!item.continued && (!children[0] || startsAtMargin(children[0])))
      children.unshift({ type: "paragraph", children: [GAP] });
    super.item({ ...item, children }, depth);
  }

  protected override blocks(blocks: readonly Block[], tight = false): void {
    if (this.#listDepth === 0) return super.blocks(blocks, tight);
    const indented = this.prefix;
    for (const [index, block] of blocks.entries()) {
      this.prefix = startsAtMargin(block) ? (this.#isQuoted ? QUOTE : "") : indented;
      if (index > 0) this.newline(!tight);
      this.block(block);
    }
    this.prefix = indented;
  }

  protected override checkbox({ checked }: ListItem): string {
    return checked === undefined ? "" : checked ? "☑ " : "☐ ";
  }

  /** Writes runs between a style's marks, and leaves the spaces at either end outside them. */
  #marked(type: Styled["type"], children: readonly Inline[]): void {
    const inner = this.#apart(type, children);
    const text = inner.trim();
    if (text === "") return this.put(inner);
    const mark = MARKS[type];
    const start = inner.length - inner.trimStart().length;
    this.put(inner.slice(0, start));
    if (this.#closedWith === mark[0]) this.put(GAP);
    // The end of a strike is looked for with no regard for backslashes.
    this.#close(mark + text + (type === "strike" && text.endsWith("~") ? GAP : "") + mark);
    this.put(inner.slice(start + text.length));
  }

  /** Renders the inside of a style on its own, which is how Discord reads it. */
  #apart(type: Styled["type"], children: readonly Inline[]): string {
    const outer = [this.output, this.prefix, this.#closedWith, this.#url, this.#afterUrl] as const;
    this.output = this.prefix = this.#closedWith = this.#url = "";
    this.#isOpen[type] = true;
    this.inlines(children);
    this.#isOpen[type] = false;
    const inner = this.output;
    [this.output, this.prefix, this.#closedWith, this.#url, this.#afterUrl] = outer;
    return inner;
  }

  /** Angle brackets mark a URL's end, but also hide its preview, so they are used only where written or needed. */
  #bareUrl(url: string, bracketed = false): void {
    if (bracketed || !SELF_ENDING.test(url)) return this.#close(`<${url}>`);
    this.#close(url);
    this.#url = url;
    this.#afterUrl = "";
  }

  #delimitUrlBefore(raw: string): void {
    const next = AFTER_URL.exec(raw)![1]!;
    if (next === "") return void (this.#afterUrl += raw);
    if (/\S/.test(next)) {
      const before = this.output.slice(0, -(this.#url + this.#afterUrl).length);
      this.output = `${before}<${this.#url}>${this.#afterUrl}`;
    }
    this.#url = "";
  }

  /** Writes a whole code span, link or style. */
  #close(raw: string): void {
    this.put(raw);
    this.#closedWith = raw.slice(-1);
  }
}

/** A document as the `content` of a Discord message. Discord reads markup in every message, so plain text is escaped too. */
export function renderDiscord(blocks: readonly Block[]): string {
  return new DiscordWriter().write(blocks);
}

/** Indented under a list item, a code block would gain spaces, and a quote would not be one. */
function startsAtMargin({ type }: Block): boolean {
  return type === "code-block" || type === "math-block" || type === "quote";
}

/** Discord counts up from a list's first number, and never from 0, so any other numbers must be written as text. */
function hasOwnNumbers({ items }: List): boolean {
  const first = items[0]?.number;
  return first !== undefined && (first === 0 || items.some(({ number }, index) => number !== first + index));
}

/** Whether a run would put a mark in the output with no backslash before it. */
function holdsUnescaped(inline: Inline, mark: string): boolean {
  if (typeof inline === "string") return inline.includes(mark) && VERBATIM.test(inline);
  if (!("children" in inline)) return inline.text.includes(mark);
  if (inline.type === "link" && inline.url.includes(mark)) return true;
  return inline.children.some((child) => holdsUnescaped(child, mark));
}
