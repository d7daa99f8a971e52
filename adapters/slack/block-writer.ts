import {
  type Block,
  type Heading,
  type Inline,
  layoutTable,
  type List,
  type ListItem,
  type Table,
  textOf,
} from "replywire";
import {
  plainText,
  type Quote,
  type RichList,
  type RichText,
  type Run,
  type Section,
  type SlackBlock,
  type Style,
} from "./block-kit.js";
import { MAX_HEADER_LENGTH, MAX_LIST_INDENT } from "./capabilities.js";
import type { Mentions } from "./mentions.js";
import { addInlines, addText, BOLD } from "./runs.js";
import { findEmoji } from "./shortcodes.js";
import { tableBlock } from "./table.js";

/** A header is much larger than the text, so the lower levels are bold lines. */
const MAX_HEADER_LEVEL = 2;

/**
 * Lays a document out as Block Kit. Rich text does not nest, so what a list item or a quote holds follows it
 * as siblings, with an indent or a border to show where it belongs. A writer serves one document.
 */
export class BlockWriter {
  readonly #blocks: SlackBlock[] = [];
  readonly #mentions: Mentions;
  /** The runs that the next paragraph joins. */
  #open: Run[] | undefined;
  /** Whether that paragraph starts a new line, as an item's first does not. */
  #isLineUsed = false;
  #listDepth = 0;
  #quoteDepth = 0;

  constructor(mentions: Mentions) {
    this.#mentions = mentions;
  }

  write(blocks: readonly Block[]): SlackBlock[] {
    for (const block of blocks) this.#block(block);
    return this.#blocks;
  }

  #block(block: Block): void {
    switch (block.type) {
      case "paragraph":
        return this.#paragraph(block.children);
      case "heading":
        return this.#heading(block);
      case "list":
        return this.#list(block);
      case "code-block":
        return this.#code(block.text, block.language);
      case "math-block":
        return this.#code(block.text);
      case "quote":
        return this.#quote(block.children);
      case "table":
        return this.#table(block);
      case "rule":
        return this.#addBlock({ type: "divider" });
    }
  }

  #paragraph(inlines: readonly Inline[], style?: Style): void {
    const runs = this.#open ?? this.#startSection();
    if (this.#isLineUsed) addText(runs, this.#listDepth > 0 ? "\n" : "\n\n");
    if (this.#quoteDepth > 1) addText(runs, "> ".repeat(this.#quoteDepth - 1));
    addInlines(runs, inlines, this.#mentions, style);
    this.#isLineUsed = true;
    if (runs.length === 0) addText(runs, " ");
  }

  #heading({ level, children }: Heading): void {
    const isOutermost = level <= MAX_HEADER_LEVEL && this.#listDepth + this.#quoteDepth === 0;
    const text = isOutermost && children.every(survivesAsPlainText) ? textOf(children).trim() : "";
    if (text === "" || text.length > MAX_HEADER_LENGTH) this.#paragraph(children, BOLD);
    else this.#addBlock({ type: "header", text: plainText(text) });
  }

  #code(text: string, language?: string): void {
    this.#addElement({
      type: "rich_text_preformatted",
      elements: [{ type: "text", text: text || " " }],
      language: language || undefined,
      border: this.#border,
    });
  }

  #quote(children: readonly Block[]): void {
    this.#open = undefined;
    this.#quoteDepth++;
    if (children.length === 0) this.#paragraph([]);
    this.write(children);
    this.#quoteDepth--;
    this.#open = undefined;
  }

  #table(table: Table): void {
    const native = tableBlock(table, this.#mentions);
    if (native) this.#addBlock(native);
    else this.write(layoutTable(table));
  }

  #list({ items }: List): void {
    const depth = this.#listDepth++;
    let list: RichList | undefined;
    for (const item of items) {
      this.#open = undefined;
      if (!item.continued) list = this.#startItem(item, depth, list);
      const runs = this.#open as Run[] | undefined;
      this.write(item.children);
      if (runs?.length === 0) addText(runs, " ");
    }
    this.#listDepth--;
    this.#open = undefined;
  }

  /** Opens an item's line, in the list of the item before it unless something has come between them. */
  #startItem({ number, checked }: ListItem, depth: number, before: RichList | undefined): RichList {
    // Slack counts from 1, so an item 0 has its number written out.
    const offset = number ? number - 1 : undefined;
    const style = offset === undefined ? "bullet" : "ordered";
    const continues =
      before?.style === style &&
      before === this.#lastElement &&
      (offset === undefined || offset === (before.offset ?? 0) + before.elements.length);
    const list: RichList = continues
      ? before
      : this.#addElement({
          type: "rich_text_list",
          style,
          elements: [],
          indent: Math.min(depth, MAX_LIST_INDENT) || undefined,
          offset: offset || undefined,
          border: this.#border,
        });

    const runs = this.#openIn(list.elements, "rich_text_section");
    if (number === 0) addText(runs, "0. ");
    if (checked !== undefined) addText(runs, checked ? "☑ " : "☐ ");
    return list;
  }

  #startSection(): Run[] {
    const isAfterList = this.#lastElement?.type === "rich_text_list";
    if (this.#quoteDepth > 0) return this.#openIn(this.#elements, "rich_text_quote");
    const runs = this.#openIn(this.#elements, "rich_text_section");
    // Slack leaves no gap under a list.
    if (isAfterList && this.#listDepth === 0) addText(runs, "\n");
    return runs;
  }

  #openIn(parent: RichText["elements"], type: (Section | Quote)["type"]): Run[] {
    this.#open = [];
    this.#isLineUsed = false;
    parent.push({ type, elements: this.#open });
    return this.#open;
  }

  #addElement<Element extends RichText["elements"][number]>(element: Element): Element {
    this.#open = undefined;
    this.#elements.push(element);
    return element;
  }

  #addBlock(block: SlackBlock): void {
    this.#open = undefined;
    this.#blocks.push(block);
  }

  /** The elements of the last block, if it is rich text, and otherwise of a new one. */
  get #elements(): RichText["elements"] {
    const last = this.#blocks.at(-1);
    if (last?.type === "rich_text") return last.elements;
    const elements: RichText["elements"] = [];
    this.#blocks.push({ type: "rich_text", elements });
    return elements;
  }

  get #lastElement(): RichText["elements"][number] | undefined {
    const last = this.#blocks.at(-1);
    return last?.type === "rich_text" ? last.elements.at(-1) : undefined;
  }

  get #border(): 1 | undefined {
    return this.#quoteDepth > 0 ? 1 : undefined;
  }
}

/** A header has no links, code, mentions, emoji by name or line breaks, and Slack may decode entities in it. */
function survivesAsPlainText(inline: Inline): boolean {
  if (typeof inline === "string") return !/[<\n]|&\w+;/.test(inline) && findEmoji(inline).length === 1;
  return (
    (inline.type === "strong" || inline.type === "emphasis") && inline.children.every(survivesAsPlainText)
  );
}
