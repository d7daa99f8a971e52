import {
  type Block,
  type CodeBlock,
  type Heading,
  type Inline,
  type Link,
  type ListItem,
  type Row,
  type Styled,
  type Table,
  textOf,
} from "../contract/document.js";
import { showsTarget } from "../markdown/links.js";
import { TextWriter } from "./text-writer.js";

const MARKS = { strong: "**", emphasis: "*", strike: "~~" };
const DELIMITERS = { left: "---", center: ":-:", right: "--:" };
// A URL is matched only to be left alone: a backslash in it would break it.
const MARKUP = /https?:\/\/[^\s<>*`[\]\\|]+|[\\`*_~[\]<|]|&(?=#?\w+;)/g;
/** As most cells and labels are. One test of these costs far less than two replacements. */
const ONLY_WORDS = /^[A-Za-z\d ,:]*$/;
const BLOCK_MARKER = /^([ \t]*)(?:(\d{1,9})([.)])(?= |$)|([#>=+-]))/gm;

/** Writes a document as GitHub-flavoured Markdown in which text stays text. Extend it for a dialect. */
export class MarkdownWriter extends TextWriter {
  /** What stands on each side of a style. */
  protected readonly marks: Readonly<Record<Styled["type"], string>> = MARKS;
  /** Whether a bare URL goes in angle brackets. Otherwise it is written as its own label. */
  protected readonly autolinks: boolean = true;
  readonly #openStyles = new Set<Styled["type"]>();
  #inCell = false;

  /** Escapes whatever the platform would read as markup. */
  protected escape(text: string): string {
    if (ONLY_WORDS.test(text)) return text;
    return text
      .replace(MARKUP, (found) => (found.length > 1 ? found : `\\${found}`))
      .replace(BLOCK_MARKER, "$1$2\\$3$4");
  }

  protected override put(raw: string): void {
    super.put(this.#inCell ? raw.replaceAll("\n", "<br>") : raw);
  }

  protected override inlines(inlines: readonly Inline[]): void {
    inlines.forEach((inline, index) => {
      const next = inlines[index + 1];
      // An exclamation mark before a link's bracket would make it an image.
      const opensImage =
        typeof next === "object" &&
        next.type === "link" &&
        typeof inline === "string" &&
        inline.endsWith("!");
      super.inlines([opensImage ? inline.slice(0, -1) : inline]);
      if (opensImage) this.put("\\!");
    });
  }

  protected override text(text: string): void {
    this.put(this.escape(text));
  }

  protected override code(text: string): void {
    const ticks = "`".repeat(longestTickRun(text) + 1);
    const pad = ticks.length > 1 ? " " : "";
    this.put(ticks + pad + (this.#inCell ? text.replaceAll("|", "\\|") : text) + pad + ticks);
  }

  protected override styled({ type, children }: Styled): void {
    // A heading that is written in bold may hold bold, whose marks would end it.
    if (this.#openStyles.has(type)) return this.inlines(children);
    // Marks next to a space do not count as marks, and a split may have left one at either end.
    const inner = [...children];
    const first = typeof inner[0] === "string" ? inner[0] : "";
    if (first) inner[0] = first.trimStart();
    const end = inner.at(-1);
    const last = typeof end === "string" ? end : "";
    if (last) inner[inner.length - 1] = last.trimEnd();

    const mark = inner.some((inline) => inline !== "") ? this.marks[type] : "";
    this.put(first.slice(0, first.length - first.trimStart().length) + mark);
    this.#openStyles.add(type);
    this.inlines(inner);
    this.#openStyles.delete(type);
    this.put(mark + last.slice(last.trimEnd().length));
  }

  protected override link({ url, children }: Link): void {
    const target = url.replace(/[\s()<>|\\]/g, percentEncode);
    if (this.autolinks && showsTarget(textOf(children), url))
      return this.put(`<${target.replace(/^mailto:/, "")}>`);
    this.put("[");
    this.inlines(children);
    this.put(`](${target})`);
  }

  protected override heading({ level, children }: Heading): void {
    if (textOf(children).includes("\n")) return this.styled({ type: "strong", children });
    this.put(`${"#".repeat(level)} `);
    this.inlines(children);
  }

  protected override codeBlock({ language, text }: CodeBlock): void {
    const fence = "`".repeat(Math.max(3, longestTickRun(text) + 1));
    this.put(`${fence}${language}\n${text}\n${fence}`);
  }

  protected override table({ header, rows, align }: Table): void {
    const columns = rows.reduce((most, row) => Math.max(most, row.length), header.length);
    this.#row(Array.from({ length: columns }, (_, column) => header[column] ?? []));
    this.newline();
    this.put(
      `|${Array.from({ length: columns }, (_, column) => DELIMITERS[align[column] ?? "left"]).join("|")}|`,
    );
    for (const row of rows) {
      this.newline();
      this.#row(row);
    }
  }

  protected override rule(): void {
    this.put("***");
  }

  protected override item(item: ListItem, depth: number): void {
    // Indented text with no item above it would be read as code.
    if (item.continued) return this.blocks(item.children, true);
    const marker = this.marker(item, depth);
    this.put(marker + this.checkbox(item));
    const isTight = item.children.slice(1).every(({ type }) => type === "list" || type === "code-block");
    this.indented(" ".repeat(marker.length), () => this.blocks(item.children, isTight));
  }

  protected override marker({ number }: ListItem, _depth: number): string {
    return number === undefined ? "- " : `${number}. `;
  }

  /** What marks a task, with the space after it. */
  protected checkbox({ checked }: ListItem): string {
    return checked === undefined ? "" : checked ? "[x] " : "[ ] ";
  }

  #row(row: Row): void {
    this.#inCell = true;
    this.put("|");
    for (const cell of row) {
      this.put(" ");
      this.inlines(cell);
      this.put(" |");
    }
    this.#inCell = false;
  }
}

/** A document as GitHub-flavoured Markdown. */
export function renderMarkdown(blocks: readonly Block[]): string {
  return new MarkdownWriter().write(blocks);
}

function longestTickRun(text: string): number {
  return text.match(/`+/g)?.reduce((most, run) => Math.max(most, run.length), 0) ?? 0;
}

function percentEncode(character: string): string {
  return character === "(" ? "%28" : character === ")" ? "%29" : encodeURIComponent(character);
}
