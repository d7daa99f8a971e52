import type { Block, Inline, ListItem, Row, Table } from "../contract/document.js";

const TAGS = { strong: "strong", emphasis: "em", strike: "del" };
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Writes a document as HTML in which text stays text. It makes no request: an image is a link. Extend it for a dialect. */
export class HtmlWriter {
  write(blocks: readonly Block[]): string {
    return blocks.map((block) => this.block(block)).join("");
  }

  /** Every element passes through here, which is the place to add styles. `html` is absent for an empty element. */
  protected element(
    name: string,
    html: string | undefined,
    attributes: Readonly<Record<string, string | undefined>> = {},
  ): string {
    const written = Object.entries(attributes).map(([key, value]) =>
      value === undefined ? "" : ` ${key}="${this.escape(value)}"`,
    );
    return `<${name}${written.join("")}>${html === undefined ? "" : `${html}</${name}>`}`;
  }

  protected escape(text: string): string {
    return text.replace(/[&<>"']/g, (character) => ENTITIES[character]!);
  }

  protected block(block: Block): string {
    switch (block.type) {
      case "paragraph":
        return this.element("p", this.inlines(block.children));
      case "heading":
        return this.element(`h${block.level}`, this.inlines(block.children));
      case "code-block":
      case "math-block": {
        const language =
          block.type === "code-block" && block.language ? `language-${block.language}` : undefined;
        return this.element("pre", this.element("code", this.escape(block.text), { class: language }));
      }
      case "quote":
        return this.element("blockquote", this.write(block.children));
      case "list":
        return this.element(
          block.items[0]?.number === undefined ? "ul" : "ol",
          block.items.map((item) => this.item(item)).join(""),
        );
      case "table":
        return this.table(block);
      case "rule":
        return this.element("hr", undefined);
      case "slot":
        return "";
    }
  }

  protected item({ number, checked, continued, children }: ListItem): string {
    const box = checked === undefined || continued ? "" : checked ? "☑ " : "☐ ";
    const [first] = children;
    const html =
      first?.type === "paragraph"
        ? this.inlines(first.children) + this.write(children.slice(1))
        : this.write(children);
    return this.element("li", box + html, { value: number?.toString() });
  }

  protected table({ header, rows, align }: Table): string {
    const row = (cells: Row, name: string): string =>
      this.element(
        "tr",
        cells
          .map((cell, column) => this.element(name, this.inlines(cell), { align: align[column] ?? "left" }))
          .join(""),
      );
    const body = rows.map((cells) => row(cells, "td")).join("");
    return this.element("table", this.element("thead", row(header, "th")) + this.element("tbody", body));
  }

  protected inlines(inlines: readonly Inline[]): string {
    return inlines.map((inline) => this.inline(inline)).join("");
  }

  protected inline(inline: Inline): string {
    if (typeof inline === "string") return this.escape(inline).replaceAll("\n", "<br>");
    if (inline.type === "code" || inline.type === "math")
      return this.element("code", this.escape(inline.text));
    if (inline.type === "link") return this.element("a", this.inlines(inline.children), { href: inline.url });
    return this.element(TAGS[inline.type], this.inlines(inline.children));
  }
}

/** A document as escaped HTML that loads nothing. */
export function renderHtml(blocks: readonly Block[]): string {
  return new HtmlWriter().write(blocks);
}
