import { Component, type ComponentChildren, h, type JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Block, Inline } from "../read-markdown.js";
import { Code } from "./code.js";
import { directionOf } from "./direction.js";
import { Formula } from "./formula.js";
import { type Keyed, rekey } from "./keys.js";
import { Link } from "./link.js";
import { plainText } from "./plain-text.js";
import { type SourceList, Sources, withSourceLists } from "./sources.js";
import { useLabels } from "./use-labels.js";

type Of<Type> = Extract<Block, { type: Type }>;

const TAGS = { strong: "strong", emphasis: "em", strike: "del" };
/** A table cell up to this long is never wrapped. */
const SHORT_CELL = 20;
/** A long text that arrives at once is laid out over several frames, so that the page keeps answering. */
const BLOCKS_PER_FRAME = 200;
/** A line that draws boxes or arrows, or lines up columns with spaces. */
const DRAWN_LINE = /[\u2500-\u259f]|[+|]--|--[+|]|^ *\|(?: |$)|\S {3,}\S/;
/** A line longer than this is prose, and must be free to wrap. */
const LONGEST_DRAWN_LINE = 120;
const NOT_PROSE = /code|math/;

export function Markdown({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  const [count, setCount] = useState(BLOCKS_PER_FRAME);
  const keys = useRef<Keyed[]>([]);
  const drawn = useMemo(() => {
    const nodes = withSourceLists(blocks);
    keys.current = rekey(
      keys.current,
      nodes.map((node) => JSON.stringify(node)),
    );
    return keys.current.map(({ key, json }, at) => (
      <Settled key={key} json={json} draw={() => block(nodes[at]!)} />
    ));
  }, [blocks]);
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

function block(node: Block | SourceList): ComponentChildren {
  switch (node.type) {
    case "paragraph":
      return isDiagram(node) ? (
        <p class="diagram" dir="ltr" tabIndex={0}>
          {node.children.map(inline)}
        </p>
      ) : (
        <p dir={dirOf(node)}>{node.children.map(inline)}</p>
      );
    case "heading":
      return h(`h${node.level}`, { dir: dirOf(node) }, node.children.map(inline));
    case "code-block":
      return <Code language={node.language} text={node.text} />;
    case "math-block":
      return <Formula written={node.text} />;
    case "quote":
      return <blockquote dir={dirOf(node)}>{node.children.map(block)}</blockquote>;
    case "list":
      return h(node.items[0]?.number === undefined ? "ul" : "ol", { dir: dirOf(node) }, node.items.map(item));
    case "table":
      return <Table node={node} />;
    case "sources":
      return <Sources links={node.links} />;
    case "rule":
      return <hr />;
    case "slot":
      return null;
  }
}

function dirOf(node: Block): ReturnType<typeof directionOf> {
  return directionOf(plainText([node], NOT_PROSE));
}

/** Models draw with characters and no fence, which only a font of one width keeps in line. */
function isDiagram(node: Of<"paragraph">): boolean {
  const lines = plainText([node], NOT_PROSE).split("\n");
  return (
    lines.filter((line) => DRAWN_LINE.test(line)).length > 1 &&
    lines.every(({ length }) => length <= LONGEST_DRAWN_LINE) &&
    dirOf(node) !== "rtl"
  );
}

function item({ number, checked, children }: Of<"list">["items"][number]): JSX.Element {
  const [first] = children;
  const isTight = first?.type === "paragraph" && !isDiagram(first);
  const isTask = checked !== undefined;
  return (
    <li value={number} class={isTask ? "task" : undefined}>
      {isTask && <Checkbox checked={checked} />}
      {isTight && first.children.map(inline)}
      {children.slice(isTight ? 1 : 0).map(block)}
    </li>
  );
}

function Checkbox({ checked }: { checked: boolean }): JSX.Element {
  return (
    <input type="checkbox" checked={checked} disabled aria-label={useLabels()[checked ? "done" : "toDo"]} />
  );
}

function Table({ node }: { node: Of<"table"> }): JSX.Element {
  const { header, rows, align } = node;
  // Left alone, a narrow screen squeezes every column to its longest word before it scrolls.
  const classOf = (cell: readonly Inline[], column: number): string =>
    `${align[column] ?? ""} ${plainText(cell, undefined, "").length > SHORT_CELL ? "long" : ""}`;
  const row = (cells: typeof header, tag: string): JSX.Element => (
    <tr>{cells.map((cell, column) => h(tag, { class: classOf(cell, column) }, cell.map(inline)))}</tr>
  );
  // The cells are often names and figures, so the header has the first say.
  const dir = dirOf({ ...node, rows: [] }) === "rtl" ? "rtl" : dirOf(node);
  return (
    <div dir={dir}>
      <div class="table" role="group" aria-label={useLabels().table} tabIndex={0}>
        <table>
          <thead>{row(header, "th")}</thead>
          <tbody>{rows.map((cells) => row(cells, "td"))}</tbody>
        </table>
      </div>
    </div>
  );
}

function inline(node: Inline): ComponentChildren {
  if (typeof node === "string") return node;
  if (node.type === "code") return <code dir="auto">{node.text}</code>;
  if (node.type === "math") return <Formula written={node.text} />;
  if (node.type === "link") return <Link url={node.url}>{node.children.map(inline)}</Link>;
  return h(TAGS[node.type], null, node.children.map(inline));
}
