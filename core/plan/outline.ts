import type { Block, Inline, Link, ListItem, Paragraph, Row, Table } from "../markdown/document.js";

type Node = Block | ListItem | Row | Row[number] | Inline;

/** A node, and the stretch of the outline's text that it covers. */
interface Span {
  readonly node: Node;
  readonly start: number;
  readonly end: number;
  readonly children?: readonly Span[];
}

/** What stands between siblings in an outline's text, from the best place to cut to the worst. */
export const SEAMS = { block: "\x1c", item: "\x1d", inner: "\x1e", cell: "\x1f" } as const;
const SEAM_BY_DEPTH = [SEAMS.block, SEAMS.item];
/** Stands for what is seen but has no text: a rule, a slot or an empty item. */
const MARK = "\ufffc";
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u030a\u0333\u033f\u2800\ufffc]/u;

/**
 * A document as one line of text, so that it can be cut at any offset. A slice is a document again: the
 * code, quotes, styles and lists around the cut are open on both sides of it, and a table keeps its header.
 */
export class Outline {
  readonly text: string;
  readonly #spans: readonly Span[];
  readonly #pieces: string[] = [];
  readonly #rewriteLink: ((link: Link) => Inline | readonly Inline[]) | undefined;
  #length = 0;

  constructor(blocks: readonly Block[], rewriteLink?: (link: Link) => Inline | readonly Inline[]) {
    this.#rewriteLink = rewriteLink;
    this.#spans = this.#measureAll(blocks, SEAMS.block, 0);
    this.text = this.#pieces.join("");
  }

  slice(from: number, to: number): Block[] {
    return sliceAll(this.#spans, from, to) as Block[];
  }

  /** The same text as bare paragraphs, for when the structure around it would leave it no room. */
  bareSlice(from: number, to: number): Block[] {
    return overlapping(this.#spans, from, to).flatMap((span) => leaves(span, from, to));
  }

  /** The top-level block that covers exactly this stretch, give or take the spacing at its ends. */
  blockAt(from: number, to: number): Block | undefined {
    const span = this.#spans[firstEndingAfter(this.#spans, from)];
    if (!span || span.end < to) return undefined;
    const margins = this.text.slice(span.start, from) + this.text.slice(to, span.end);
    return VISIBLE.test(margins) ? undefined : (span.node as Block);
  }

  #measureAll(nodes: readonly Node[], seam: string, depth: number): Span[] {
    const spans: Span[] = [];
    let seamBefore = "";
    for (const node of nodes) {
      this.#append(seamBefore);
      const type = typeOf(node);
      const rewritten = type === "link" && this.#rewriteLink ? this.#rewriteLink(node as Link) : node;
      if (rewritten === node) spans.push(this.#measure(node, depth));
      else for (const inline of [rewritten as Inline].flat()) spans.push(this.#measure(inline, depth));
      seamBefore = seam && leadsIn(node) ? SEAMS.cell : seam;
    }
    return spans;
  }

  #measure(node: Node, depth: number): Span {
    const start = this.#length;
    const content = contentOf(node);
    if (typeof content === "string") {
      this.#append(content);
      return { node, start, end: this.#length };
    }
    const type = typeOf(node);
    const children =
      type === "table"
        ? this.#measureTable(node as Table, depth + 1)
        : this.#measureAll(content, holdsBlocks(node) ? seamAt(depth + 1) : "", depth + 1);
    return { node, start, end: this.#length, children };
  }

  #measureTable({ header, rows }: Table, depth: number): Span[] {
    return [header, ...rows].map((row, index) => {
      if (index > 0) this.#append(index === 1 ? SEAMS.cell : seamAt(depth));
      const start = this.#length;
      const children = this.#measureAll(row, SEAMS.cell, depth);
      return { node: row, start, end: this.#length, children };
    });
  }

  #append(text: string): void {
    if (text === "") return;
    this.#pieces.push(text);
    this.#length += text.length;
  }
}

/** About how many characters a node has, without building its outline. */
export function sizeOf(node: Node | readonly Block[]): number {
  const content = contentOf(node as Node);
  if (typeof content === "string") return content.length;
  let size = 0;
  for (const child of content) size += typeof child === "string" ? child.length : sizeOf(child);
  return size;
}

/** Whether a reader would see anything. Platforms refuse a message of nothing but invisible characters. */
export function isVisible(node: Node | readonly Block[]): boolean {
  const content = contentOf(node as Node);
  if (typeof content !== "string") return content.some(isVisible);
  return typeof node !== "string" && !("text" in node) ? true : VISIBLE.test(content);
}

function typeOf(node: Node): string | undefined {
  return (node as { type?: string }).type;
}

function contentOf(node: Node): string | readonly Node[] {
  if (typeof node === "string" || Array.isArray(node)) return node;
  const { children, text, items, header, rows } = node as Partial<
    ListItem & Table & { text: string; items: ListItem[] }
  >;
  if (children) return children.length > 0 ? children : MARK;
  return text ?? items ?? (header ? [header, ...rows!] : MARK);
}

/** A heading, a bold label or a line that ends in a colon belongs with what follows, so is a poor place to cut. */
function leadsIn(node: Node): boolean {
  const type = typeOf(node);
  if (type !== "paragraph") return type === "heading";
  const { children } = node as Paragraph;
  const last = children.at(-1);
  return typeof last === "string"
    ? /[:：]$/.test(last.slice(-1))
    : children.length === 1 && last?.type === "strong";
}

function holdsBlocks(node: Node): boolean {
  const type = typeOf(node);
  return type === "quote" || type === "list" || (type === undefined && !Array.isArray(node));
}

function seamAt(depth: number): string {
  return SEAM_BY_DEPTH[depth] ?? SEAMS.inner;
}

function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle]!.end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

function overlapping(spans: readonly Span[], from: number, to: number): Span[] {
  const first = firstEndingAfter(spans, from);
  let end = first;
  while (end < spans.length && spans[end]!.start < to) end++;
  return spans.slice(first, end);
}

function sliceAll(spans: readonly Span[], from: number, to: number): Node[] {
  return overlapping(spans, from, to).map((span) => sliceOne(span, from, to));
}

/** Nodes are rebuilt from their spans even when whole, since a link inside may have been rewritten. */
function sliceOne({ node, start, children }: Span, from: number, to: number): Node {
  if (!children) {
    const cut = (text: string): string => text.slice(Math.max(0, from - start), to - start);
    return typeof node === "string" ? cut(node) : "text" in node ? { ...node, text: cut(node.text) } : node;
  }
  const type = typeOf(node);
  if (type === "table") return sliceTable(node as Table, children, from, to);
  const inner = sliceAll(children, from, to);
  if (Array.isArray(node)) return inner as Inline[];
  if (type === "list") return { type, items: inner as ListItem[] };
  const continued = type === undefined && from > start ? { continued: true } : undefined;
  return { ...(node as ListItem), ...continued, children: inner as Block[] };
}

function sliceTable(table: Table, rows: readonly Span[], from: number, to: number): Table {
  const head = rows[0]!;
  // Cells outside the slice stay as empty ones, so that the rest keep their columns.
  const cells = (row: Span, start: number): Row =>
    row.children!.filter((cell) => cell.start <= to).map((cell) => sliceOne(cell, start, to) as Inline[]);
  const body = overlapping(rows, Math.max(from, head.end), to).map((row) => cells(row, from));
  return { ...table, header: cells(head, from < head.end ? from : 0), rows: body };
}

function leaves(span: Span, from: number, to: number): Block[] {
  const type = typeOf(span.node);
  const isCell = Array.isArray(span.node) && !Array.isArray(span.node[0]);
  if (span.children && !isCell && type !== "paragraph" && type !== "heading") {
    return overlapping(span.children, from, to).flatMap((child) => leaves(child, from, to));
  }
  const nodes = span.children ? sliceAll(span.children, from, to) : [sliceOne(span, from, to)];
  return [{ type: "paragraph", children: nodes.flatMap(unstyled) }];
}

function unstyled(node: Node): Inline[] {
  if (typeOf(node) === "link") return [node as Link];
  const content = contentOf(node);
  return typeof content === "string" ? [content === MARK ? "-" : content] : content.flatMap(unstyled);
}
