import type { InputRichBlock, InputRichBlockListItem, InputRichMessage, RichText } from "grammy/types";
import { cleaned, isBlank } from "./formatted-text.js";
import { escaped, tagged } from "./html.js";
import { badRequest } from "./refuse.js";
import { checkUrl } from "./urls.js";

/** A block of a rich message, as it was sent. */
export type TelegramRichBlock = InputRichBlock;

interface Shown {
  readonly text: string;
  readonly html: string;
}

const MAX_STRING_BYTES = 35_000;

/** Checks a rich message against Telegram's limits, and gives what it shows. */
export function richMessage({
  blocks,
  markdown,
  html,
}: InputRichMessage): Shown & { blocks: TelegramRichBlock[] } {
  if (markdown !== undefined || html !== undefined)
    badRequest("this fake takes rich messages only as blocks");
  if (!blocks?.length) badRequest("rich message must be non-empty");
  const reader = new RichReader();
  const shown = reader.blocks(blocks, 1);
  if (reader.blockCount > 500) badRequest("RICH_MESSAGE_BLOCKS_TOO_MANY");
  if (reader.characters > 32_768) badRequest("RICH_MESSAGE_TEXT_TOO_LONG");
  if (isBlank(shown.text)) badRequest("RICH_MESSAGE_CONTENT_REQUIRED");
  return { ...shown, blocks };
}

class RichReader {
  blockCount = 0;
  characters = 0;

  blocks(blocks: readonly TelegramRichBlock[], depth: number): Shown {
    this.blockCount += blocks.length;
    return joined(
      blocks.map((block) => this.#block(block, depth)),
      "\n",
    );
  }

  #block(block: TelegramRichBlock, depth: number): Shown {
    switch (block.type) {
      case "paragraph":
        return within("p", this.#text(block.text, depth));
      case "heading":
        if (![1, 2, 3, 4, 5, 6].includes(block.size)) badRequest("invalid rich message heading size");
        return within(`h${block.size}`, this.#text(block.text, depth));
      case "pre":
        return styled(block, this.#text(block.text, depth));
      case "mathematical_expression":
        return styled({ type: "pre" }, this.#text(block.expression, depth));
      case "divider":
        return { text: "", html: "<hr>" };
      case "blockquote":
        return within("blockquote", this.blocks(block.blocks, depth + 1));
      case "list": {
        const kinds = new Set(block.items.map(({ value }) => (value === undefined ? "ul" : "ol")));
        if (kinds.size !== 1)
          badRequest("a rich message list must be non-empty, and all ordered or all unordered");
        this.blockCount += block.items.length;
        return within(
          [...kinds][0]!,
          joined(
            block.items.map((item) => this.#item(item, depth + 1)),
            "\n",
          ),
        );
      }
      case "table": {
        if (block.cells.some((row) => row.length > 20)) badRequest("RICH_MESSAGE_TABLE_COLS_TOO_MANY");
        this.blockCount += block.cells.length;
        const rows = block.cells.map((row) => {
          const cells = row.map(({ text = "", is_header }) =>
            within(is_header ? "th" : "td", this.#text(text, depth + 2)),
          );
          return within("tr", joined(cells, " | "));
        });
        return within("table", joined(rows, "\n"));
      }
      default:
        return badRequest(`this fake does not know the rich message block "${block.type}"`);
    }
  }

  #item({ blocks, value, has_checkbox, is_checked }: InputRichBlockListItem, depth: number): Shown {
    const { text, html } = this.blocks(blocks, depth + 1);
    const box = has_checkbox ? (is_checked ? "☑ " : "☐ ") : "";
    const number = value === undefined ? undefined : Number(value);
    return {
      text: `${number === undefined ? "" : `${number}. `}${box}${text}`,
      html: `<li${number === undefined ? "" : ` value="${number}"`}>${box}${html.replace(/^<p>(.*?)<\/p>/s, "$1")}</li>`,
    };
  }

  #text(node: RichText, depth: number): Shown {
    if (depth > 16) badRequest("RICH_MESSAGE_DEPTH_INVALID");
    if (typeof node === "string") {
      const text = Buffer.from(cleaned(node)).toString("utf8", 0, MAX_STRING_BYTES);
      this.characters += [...text].length;
      return { text, html: escaped(text) };
    }
    if (Array.isArray(node))
      return joined(
        node.map((child) => this.#text(child, depth)),
        "",
      );
    if (node.type === "mathematical_expression")
      return styled({ type: "code" }, this.#text(node.expression, depth + 1));
    if (!("text" in node)) badRequest(`this fake does not know the rich message text "${node.type}"`);
    const style = node.type === "url" ? { type: "text_link", url: checkUrl(node.url, "entity") } : node;
    return styled(style, this.#text(node.text, depth + 1));
  }
}

function joined(pieces: readonly Shown[], separator: string): Shown {
  return {
    text: pieces.map(({ text }) => text).join(separator),
    html: pieces.map(({ html }) => html).join(""),
  };
}

function within(tag: string, { text, html }: Shown): Shown {
  return { text, html: `<${tag}>${html}</${tag}>` };
}

function styled(style: Parameters<typeof tagged>[0], { text, html }: Shown): Shown {
  return { text, html: tagged(style, html) };
}
