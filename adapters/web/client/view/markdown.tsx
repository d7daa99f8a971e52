import { Component, type ComponentChildren, h, type JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Block, Inline } from "../read-markdown.js";
import { Code } from "./code.js";
import { Link } from "./link.js";

type Of<Type> = Extract<Block, { type: Type }>;

const TAGS = { strong: "strong", emphasis: "em", strike: "del" };
/** A table cell up to this long is never wrapped. */
const SHORT_CELL = 20;
/** A long text that arrives at once is laid out over several frames, so that the page keeps answering. */
const BLOCKS_PER_FRAME = 200;

export function Markdown({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  const [count, setCount] = useState(BLOCKS_PER_FRAME);
  const drawn = useMemo(
    () => blocks.map((node) => <Settled json={JSON.stringify(node)} draw={() => block(node)} />),
    [blocks],
  );
  useEffect(() => {
    if (count < blocks.length) setCount(count + BLOCKS_PER_FRAME);
  });
  return (
    <div class="text" part="text">
      {drawn.slice(0, count)}
    </div>
  );
}

/** Streamed text is parsed afresh each time, and nearly all of its blocks come out the same. */
class Settled extends Component<{ json: string; draw: () => ComponentChildren }> {
  override shouldComponentUpdate({ json }: { json: string }): boolean {
    return json !== this.props.json;
  }

  override render(): ComponentChildren {
    return this.props.draw();
  }
}

/** The words of some blocks, for a quote. */
export function plainText(nodes: readonly (Block | Inline)[], separator = " "): string {
  const words = nodes.map((node): string => {
    if (typeof node === "string") return node;
    if ("text" in node) return node.text;
    if (node.type === "list") return plainText(node.items.flatMap(({ children }) => children));
    if (node.type === "table") return plainText(node.header.flat());
    return "children" in node ? plainText(node.children, node.type === "quote" ? " " : "") : "";
  });
  return words.join(separator);
}

function block(node: Block): ComponentChildren {
  switch (node.type) {
    case "paragraph":
      return <p dir="auto">{node.children.map(inline)}</p>;
    case "heading":
      return h(`h${node.level}`, { dir: "auto" }, node.children.map(inline));
    case "code-block":
      return <Code language={node.language} text={node.text} />;
    case "math-block":
      return <Code language="LaTeX" text={node.text} />;
    case "quote":
      return <blockquote dir="auto">{node.children.map(block)}</blockquote>;
    case "list":
      return h(node.items[0]?.number === undefined ? "ul" : "ol", { dir: "auto" }, node.items.map(item));
    case "table":
      return table(node);
    case "rule":
      return <hr />;
    case "slot":
      return null;
  }
}

function item({ number, checked, children }: Of<"list">["items"][number]): JSX.Element {
  const [first] = children;
  const isTight = first?.type === "paragraph";
  const isTask = checked !== undefined;
  return (
    <li value={number} class={isTask ? "task" : undefined}>
      {isTask && <input type="checkbox" checked={checked} disabled aria-label={checked ? "Done" : "To do"} />}
      {isTight && first.children.map(inline)}
      {children.slice(isTight ? 1 : 0).map(block)}
    </li>
  );
}

function table({ header, rows, align }: Of<"table">): JSX.Element {
  // Left alone, a narrow screen squeezes every column to its longest word before it scrolls.
  const classOf = (cell: readonly Inline[], column: number): string =>
    `${align[column] ?? ""} ${plainText(cell, "").length > SHORT_CELL ? "long" : ""}`;
  const row = (cells: typeof header, tag: string): JSX.Element => (
    <tr>{cells.map((cell, column) => h(tag, { class: classOf(cell, column) }, cell.map(inline)))}</tr>
  );
  return (
    <div class="table" role="group" aria-label="Table" tabIndex={0}>
      <table>
        <thead>{row(header, "th")}</thead>
        <tbody>{rows.map((cells) => row(cells, "td"))}</tbody>
      </table>
    </div>
  );
}

function inline(node: Inline): ComponentChildren {
  if (typeof node === "string") return node;
  if (node.type === "code" || node.type === "math") return <code>{node.text}</code>;
  if (node.type === "link") return <Link url={node.url}>{node.children.map(inline)}</Link>;
  return h(TAGS[node.type], null, node.children.map(inline));
}
