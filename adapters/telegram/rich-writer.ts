import type { Opts, RichBlockTableCell, RichText } from "grammy/types";
import {
  type Block,
  type Inline,
  layoutTable,
  type Link,
  type ListItem,
  renderPlain,
  type Table,
} from "replywire";
import { keepable, keepableCode } from "./characters.js";
import { defuse, isHarmless } from "./defuse.js";
import { STYLES } from "./entity-writer.js";
import { isLinkable, MENTION_URL, spelledTarget } from "./links.js";

/** A block of a rich message that uploads nothing, which is the only kind that a draft takes. */
export type RichBlock = NonNullable<Opts<"sendRichMessageDraft">["rich_message"]["blocks"]>[number];
type RichItem = Extract<RichBlock, { type: "list" }>["items"][number];

const MAX_COLUMNS = 20;
/** Of Telegram's 16 levels, this leaves room for a table's cell with every inline style at once. */
const MAX_DEPTH = 8;
const DELIMITED_MATH =
  /^\s*(?:\$\$([^]+)\$\$|\$([^]+)\$|\\\[([^]+)\\\]|\\\(([^]+)\\\)|(\\begin\{[^]+\}))\s*$/;

/** Builds the blocks of a rich message, and counts what they spend of its limits. */
export class RichWriter {
  length = 0;
  /** Telegram counts list items and table rows among the blocks. */
  readonly usage = { blocks: 0, stringBytes: 0 };
  /** Whether there is more than rules, markers and white space. */
  hasText = false;
  readonly #keepMentions: boolean;

  constructor(keepMentions: boolean) {
    this.#keepMentions = keepMentions;
  }

  write(blocks: readonly Block[], depth = 0): RichBlock[] {
    const written: RichBlock[] = [];
    for (const block of blocks) for (const rich of this.#block(block, depth)) written.push(rich);
    return written;
  }

  #block(block: Block, depth: number): RichBlock[] {
    if (depth >= MAX_DEPTH && (block.type === "list" || block.type === "quote"))
      return this.#paragraph([renderPlain([block])]);
    switch (block.type) {
      case "paragraph":
        return this.#paragraph(block.children);
      case "heading":
        return block.children.length === 0
          ? []
          : this.#count({ type: "heading", size: block.level as 1, text: this.#inlines(block.children) });
      case "code-block":
        return this.#pre(block.text, block.language);
      case "math-block": {
        const expression = this.#expression(block.text);
        return expression
          ? this.#count({ type: "mathematical_expression", expression })
          : this.#pre(block.text, "");
      }
      case "quote": {
        const blocks = this.write(block.children, depth + 1);
        return blocks.length > 0 ? this.#count({ type: "blockquote", blocks }) : [];
      }
      case "list":
        return this.#list(block.items, depth);
      case "table":
        return this.#table(block, depth);
      case "rule":
        return this.#count({ type: "divider" });
      case "slot":
        return [];
    }
  }

  #paragraph(inlines: readonly Inline[]): RichBlock[] {
    return inlines.length > 0 ? this.#count({ type: "paragraph", text: this.#inlines(inlines) }) : [];
  }

  #pre(code: string, language: string): RichBlock[] {
    if (code === "") return [];
    return this.#count({
      type: "pre",
      text: this.#spend(keepableCode(code)),
      language: language || undefined,
    });
  }

  #list(items: readonly ListItem[], depth: number): RichBlock[] {
    // Every item of a list shows a marker, so the rest of one that began in the last message stands before it.
    const carried = items[0]?.continued ? this.write(items[0].children, depth + 1) : [];
    const fresh = items.filter(({ continued }) => !continued).map((item) => this.#item(item, depth));
    return fresh.length > 0 ? [...carried, ...this.#count({ type: "list", items: fresh })] : carried;
  }

  #item({ number, checked, children }: ListItem, depth: number): RichItem {
    this.usage.blocks++;
    const blocks = this.write(children, depth + 2);
    return {
      blocks: blocks.length > 0 ? blocks : this.#paragraph([" "]),
      ...(number !== undefined && { value: number, type: "1" }),
      ...(checked !== undefined && { has_checkbox: true }),
      ...(checked && { is_checked: true }),
    };
  }

  #table(table: Table, depth: number): RichBlock[] {
    const rows = [table.header, ...table.rows];
    const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
    if (columns > MAX_COLUMNS) return this.write(layoutTable(table), depth);
    this.usage.blocks += rows.length;
    const cells = rows.map((row, index) =>
      Array.from({ length: columns }, (_, column): RichBlockTableCell => ({
        // A cell with no text at all is drawn without its borders.
        text: this.#inlines(row[column]?.length ? row[column] : [" "]),
        is_header: index === 0 || undefined,
        align: table.align[column] ?? "left",
        valign: "top",
      })),
    );
    return this.#count({ type: "table", cells, is_bordered: true });
  }

  #inlines(inlines: readonly Inline[]): RichText {
    return inlines.length === 1 ? this.#inline(inlines[0]!) : inlines.map((inline) => this.#inline(inline));
  }

  #inline(inline: Inline): RichText {
    if (typeof inline === "string") {
      if (isHarmless(inline)) return this.#spend(inline);
      return defuse(inline, this.#keepMentions).map((run) =>
        typeof run === "string" ? this.#spend(run) : this.#inline(run),
      );
    }
    switch (inline.type) {
      case "code":
        return { type: "code", text: this.#spend(keepable(inline.text)) };
      case "math": {
        const expression = this.#expression(inline.text);
        return expression
          ? { type: "mathematical_expression", expression }
          : this.#inline({ type: "code", text: inline.text });
      }
      case "link":
        return this.#link(inline);
      default:
        return { type: STYLES[inline.type], text: this.#inlines(inline.children) };
    }
  }

  #link(link: Link): RichText {
    const text = this.#inlines(link.children);
    if (isLinkable(link.url)) return { type: "url", text, url: this.#spend(link.url) };
    const id = this.#keepMentions && MENTION_URL.exec(link.url)?.[1];
    // The type asks for a whole user, but the id is all that we know.
    if (id) return { type: "text_mention", text, user: { id: Number(id), is_bot: false, first_name: "" } };
    return [text, this.#spend(spelledTarget(link))];
  }

  /** LaTeX without its delimiters. A formula that was split over two messages has none, and cannot be typeset. */
  #expression(written: string): string | undefined {
    const expression = DELIMITED_MATH.exec(written)?.slice(1).join("").trim();
    return expression && this.#spend(keepable(expression));
  }

  #count(block: RichBlock): RichBlock[] {
    this.usage.blocks++;
    return [block];
  }

  #spend(text: string): string {
    this.length += text.length;
    this.hasText ||= /\S/.test(text);
    this.usage.stringBytes = Math.max(this.usage.stringBytes, Buffer.byteLength(text));
    return text;
  }
}
