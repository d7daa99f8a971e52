import type { Block, Inline, Link, ListItem, Paragraph, Row, Table } from "../contract/document.js";
import { contentOf, MARK, type Node, typeOf, VISIBLE } from "./nodes.js";

/** A node, and the stretch of the flat text that it covers. */
interface Span {
  readonly node: Node;
  readonly depth: number;
  readonly start: number;
  readonly end: number;
  /** Worked out only for the few nodes that a cut goes through. */
  children?: readonly Span[];
}

/** What stands between siblings in a flat text, from the best place to cut to the worst. */
export const SEAMS = { block: "\x1c", item: "\x1d", inner: "\x1e", cell: "\x1f" } as const;
/** Every seam in one string, as a character class needs them. */
export const SEAM_CHARACTERS: string = Object.values(SEAMS).join("");
const SEAM_BY_DEPTH = [SEAMS.block, SEAMS.item];

/**
 * A document as one line of text, so that it can be cut at any offset. A slice is a document again: the
 * code, quotes, styles and lists around the cut are open on both sides of it, and a table keeps its header.
 */
export class FlatText {
  readonly text: string;
  /** The length of the longest link target, which the text does not hold. */
  readonly longestUrl: number;
  readonly #root: Span;

  constructor(blocks: readonly Block[]) {
    const node: Block = { type: "quote", children: blocks };
    const written: Written = { pieces: [], longestUrl: 0 };
    const end = blocks.length > 0 ? measure(node, 0, written) : 0;
    this.#root = { node, depth: 0, start: 0, end };
    this.text = written.pieces.join("");
    this.longestUrl = written.longestUrl;
  }

  slice(from: number, to: number): Block[] {
    return sliceInside(this.#root, from, to) as Block[];
  }

  /** The same text as bare paragraphs, for when the structure around it would leave it no room. */
  bareSlice(from: number, to: number): Block[] {
    const blocks: Block[] = [];
    addLeaves(blocks, this.#root, from, to);
    return blocks;
  }

  /** The top-level block that covers exactly this stretch, give or take the spacing at its ends. */
  blockAt(from: number, to: number): Block | undefined {
    const [span] = overlapping(this.#root, from, from + 1);
    if (!span || span.end < to) return undefined;
    const margins = this.text.slice(span.start, from) + this.text.slice(to, span.end);
    return VISIBLE.test(margins) ? undefined : (span.node as Block);
  }
}

interface Written {
  readonly pieces: string[];
  longestUrl: number;
}

/** The length of a node's text, which is also added to `written` if that is given. */
function measure(node: Node, depth: number, written?: Written): number {
  const content = contentOf(node);
  if (typeof content === "string") {
    written?.pieces.push(content);
    return content.length;
  }
  if (written && typeOf(node) === "link")
    written.longestUrl = Math.max(written.longestUrl, (node as Link).url.length);
  let length = 0;
  for (let index = 0; index < content.length; index++) {
    const seam = seamBefore(node, content, index, depth);
    if (seam) written?.pieces.push(seam);
    length += seam.length + measure(content[index]!, depth + 1, written);
  }
  return length;
}

function seamBefore(parent: Node, siblings: readonly Node[], index: number, depth: number): string {
  if (index === 0) return "";
  if (Array.isArray(parent)) return Array.isArray(siblings[0]) ? SEAMS.cell : "";
  const type = typeOf(parent);
  if (type !== undefined && type !== "list" && type !== "quote" && type !== "table") return "";
  const isPoor = type === "table" ? index === 1 : leadsIn(siblings[index - 1]!);
  return isPoor ? SEAMS.cell : (SEAM_BY_DEPTH[depth] ?? SEAMS.inner);
}

/** A heading, a bold label or a line that ends in a colon belongs with what follows it. */
function leadsIn(node: Node): boolean {
  const type = typeOf(node);
  if (type !== "paragraph") return type === "heading";
  const { children } = node as Paragraph;
  const last = children.at(-1);
  return typeof last === "string"
    ? last.endsWith(":") || last.endsWith("：")
    : children.length === 1 && last?.type === "strong";
}

function childrenOf(span: Span): readonly Span[] {
  const { node, depth } = span;
  if (span.children) return span.children;
  const content = contentOf(node);
  let end = span.start;
  return (span.children = (typeof content === "string" ? [] : content).map((child, index, siblings) => {
    const start = end + seamBefore(node, siblings, index, depth).length;
    end = start + measure(child, depth + 1);
    return { node: child, depth: depth + 1, start, end };
  }));
}

function overlapping(parent: Span, from: number, to: number): Span[] {
  const spans = childrenOf(parent);
  let [first, high] = [0, spans.length];
  while (first < high) {
    const middle = (first + high) >> 1;
    if (spans[middle]!.end > from) high = middle;
    else first = middle + 1;
  }
  let end = first;
  while (end < spans.length && spans[end]!.start < to) end++;
  return spans.slice(first, end);
}

function sliceInside(parent: Span, from: number, to: number): Node[] {
  return overlapping(parent, from, to).map((span) => sliceOne(span, from, to));
}

function sliceOne(span: Span, from: number, to: number): Node {
  const { node, start, end } = span;
  if (from <= start && end <= to) return node;
  const cut = (text: string): string => text.slice(Math.max(0, from - start), to - start);
  if (typeof node === "string") return cut(node);
  if ("text" in node) return { ...node, text: cut(node.text) };

  const type = typeOf(node);
  if (type === "table") return sliceTable(span, from, to);
  const inner = sliceInside(span, from, to);
  if (Array.isArray(node)) return inner as Inline[];
  if (type === "list") return { type, items: inner as ListItem[] };
  const continued = type === undefined && from > start ? { continued: true } : undefined;
  return { ...(node as ListItem), ...continued, children: inner as Block[] };
}

function sliceTable(span: Span, from: number, to: number): Table {
  const head = childrenOf(span)[0]!;
  const cells = (row: Span, start: number): Row => {
    if (start <= row.start && row.end <= to) return row.node as Row;
    // Cells before the slice stay as empty ones, so that the rest keep their columns.
    return childrenOf(row)
      .filter((cell) => cell.start <= to)
      .map((cell) => sliceOne(cell, start, to) as Inline[]);
  };
  const rows = overlapping(span, Math.max(from, head.end), to).map((row) => cells(row, from));
  return { ...(span.node as Table), header: cells(head, from < head.end ? from : 0), rows };
}

function addLeaves(blocks: Block[], span: Span, from: number, to: number): void {
  const { node } = span;
  const type = typeOf(node);
  const holdsText = Array.isArray(node)
    ? !Array.isArray(node[0])
    : type === "paragraph" || type === "heading" || typeof contentOf(node) === "string";
  if (holdsText) blocks.push({ type: "paragraph", children: unstyled(sliceOne(span, from, to), []) });
  else for (const child of overlapping(span, from, to)) addLeaves(blocks, child, from, to);
}

function unstyled(node: Node, inlines: Inline[]): Inline[] {
  const content = contentOf(node);
  if (typeof content === "string") inlines.push(content === MARK ? "-" : content);
  else if (typeOf(node) === "link") inlines.push(node as Link);
  else for (const child of content) unstyled(child, inlines);
  return inlines;
}
