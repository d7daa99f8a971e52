import type { Block, Inline, ListItem, Row, Table } from "../contract/document.js";

const TAGS = { strong: "strong", emphasis: "em", strike: "del" };
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** A document as HTML in which text stays text. It makes no request: an image is a link. */
export function renderHtml(blocks: readonly Block[]): string {
  return blocks.map(block).join("");
}

function block(node: Block): string {
  switch (node.type) {
    case "paragraph":
      return `<p>${inlines(node.children)}</p>`;
    case "heading":
      return `<h${node.level}>${inlines(node.children)}</h${node.level}>`;
    case "code-block":
      return `<pre><code${node.language && ` class="language-${escape(node.language)}"`}>${escape(node.text)}</code></pre>`;
    case "math-block":
      return `<pre><code>${escape(node.text)}</code></pre>`;
    case "quote":
      return `<blockquote>${renderHtml(node.children)}</blockquote>`;
    case "list": {
      const tag = node.items[0]?.number === undefined ? "ul" : "ol";
      return `<${tag}>${node.items.map(item).join("")}</${tag}>`;
    }
    case "table":
      return table(node);
    case "rule":
      return "<hr>";
    case "slot":
      return "";
  }
}

function item({ number, checked, continued, children }: ListItem): string {
  const box = checked === undefined || continued ? "" : checked ? "☑ " : "☐ ";
  const [first] = children;
  const content =
    first?.type === "paragraph"
      ? inlines(first.children) + renderHtml(children.slice(1))
      : renderHtml(children);
  return `<li${number === undefined ? "" : ` value="${number}"`}>${box}${content}</li>`;
}

function table({ header, rows, align }: Table): string {
  const row = (cells: Row, tag: string): string => {
    const written = cells.map(
      (cell, column) => `<${tag} align="${align[column] ?? "left"}">${inlines(cell)}</${tag}>`,
    );
    return `<tr>${written.join("")}</tr>`;
  };
  return `<table><thead>${row(header, "th")}</thead><tbody>${rows.map((cells) => row(cells, "td")).join("")}</tbody></table>`;
}

function inlines(nodes: readonly Inline[]): string {
  return nodes.map(inline).join("");
}

function inline(node: Inline): string {
  if (typeof node === "string") return escape(node).replaceAll("\n", "<br>");
  if (node.type === "code" || node.type === "math") return `<code>${escape(node.text)}</code>`;
  if (node.type === "link") return `<a href="${escape(node.url)}">${inlines(node.children)}</a>`;
  return `<${TAGS[node.type]}>${inlines(node.children)}</${TAGS[node.type]}>`;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character]!);
}
