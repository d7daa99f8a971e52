import {
  type Block,
  type CodeBlock,
  type Heading,
  type Inline,
  type Link,
  type List,
  type ListItem,
  type Quote,
  type Styled,
  type Table,
  textOf,
} from "../contract/document.js";
import { showsTarget } from "../markdown/links.js";
import { layoutTable } from "./table-layout.js";

const BULLETS = ["•", "◦", "▪"];

/**
 * Lays a document out as readable plain text. Extend it for a platform whose messages are text with markup or
 * with ranges: override the nodes that the platform can show, and the spacing and list layout come for free.
 */
export class TextWriter {
  /** What has been written so far. */
  protected output = "";
  /** What each new line starts with. */
  protected prefix = "";
  #listDepth = 0;

  /** Writes a document and gives the text. A writer serves one document. */
  write(blocks: readonly Block[]): string {
    this.blocks(blocks);
    return this.output;
  }

  /** Appends to the output, starting each new line with the prefix. */
  protected put(raw: string): void {
    this.output += this.prefix && raw.includes("\n") ? raw.replaceAll("\n", `\n${this.prefix}`) : raw;
  }

  /** Runs `write` with more prefix. */
  protected indented(prefix: string, write: () => void): void {
    const outer = this.prefix;
    this.prefix += prefix;
    write();
    this.prefix = outer;
  }

  /** Ends the line, and leaves a blank one if asked. */
  protected newline(blank = false): void {
    this.output += blank ? `\n${this.prefix.trimEnd()}\n${this.prefix}` : `\n${this.prefix}`;
  }

  protected blocks(blocks: readonly Block[], tight = false): void {
    let isFirst = true;
    for (const block of blocks) {
      if (block.type === "slot") continue;
      if (!isFirst) this.newline(!tight);
      isFirst = false;
      this.block(block);
    }
  }

  protected block(block: Block): void {
    switch (block.type) {
      case "paragraph":
        return this.inlines(block.children);
      case "heading":
        return this.heading(block);
      case "list":
        return this.list(block);
      case "code-block":
        return this.codeBlock(block);
      case "math-block":
        return this.codeBlock({ type: "code-block", language: "", text: block.text });
      case "quote":
        return this.quote(block);
      case "table":
        return this.table(block);
      case "rule":
        return this.rule();
    }
  }

  protected inlines(inlines: readonly Inline[]): void {
    for (const inline of inlines) {
      if (typeof inline === "string") this.text(inline);
      else if (inline.type === "link") this.link(inline);
      else if (inline.type === "code" || inline.type === "math") this.code(inline.text);
      else this.styled(inline);
    }
  }

  /** Ordinary text. This is the place to escape it. */
  protected text(text: string): void {
    this.put(text);
  }

  /** A code span, or LaTeX in a sentence. */
  protected code(text: string): void {
    this.put(text);
  }

  protected styled({ type, children }: Styled): void {
    // Struck-out text would say the opposite of what was meant if it lost its marks.
    if (type === "strike") this.put("~");
    this.inlines(children);
    if (type === "strike") this.put("~");
  }

  protected link({ url, children }: Link): void {
    this.inlines(children);
    if (!showsTarget(textOf(children), url)) this.text(` (${url})`);
  }

  protected heading({ children }: Heading): void {
    this.styled({ type: "strong", children });
  }

  protected codeBlock({ text }: CodeBlock): void {
    this.put(text);
  }

  protected quote({ children }: Quote): void {
    this.put("> ");
    this.indented("> ", () => this.blocks(children));
  }

  protected table(table: Table): void {
    this.blocks(layoutTable(table));
  }

  protected rule(): void {
    this.put("──────────");
  }

  protected list({ items }: List): void {
    const depth = this.#listDepth++;
    for (let index = 0; index < items.length; index++) {
      if (index > 0) this.newline();
      this.item(items[index]!, depth);
    }
    this.#listDepth--;
  }

  protected item(item: ListItem, depth: number): void {
    const marker = this.marker(item, depth);
    const indent = " ".repeat(marker.length);
    this.put(item.continued ? indent : marker);
    this.indented(indent, () => this.blocks(item.children, true));
  }

  /** What stands before an item, with the space after it. */
  protected marker({ number, checked }: ListItem, depth: number): string {
    const box = checked === undefined ? "" : checked ? "☑ " : "☐ ";
    return number === undefined ? box || `${BULLETS[depth % BULLETS.length]} ` : `${number}. ${box}`;
  }
}

/** A document as readable plain text. */
export function renderPlain(blocks: readonly Block[]): string {
  return new TextWriter().write(blocks);
}
