import type { Block, Inline, Link, ListItem, Row, Table } from "../contract/document.js";

/** Anything in a document: a block, an item, a row, a cell or a run of text. */
export type Node = Block | ListItem | Row | Row[number] | Inline;

/** Stands for what is seen but has no text: a rule, a slot or an empty item. */
export const MARK = "\ufffc";

/** Matches a character that a platform does not count as blank. */
export const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u030a\u0333\u033f\u2800\ufffc]/u;

/** Nothing for text, items, rows and cells. */
export function typeOf(node: Node): string | undefined {
  return (node as { type?: string }).type;
}

/** A node's text, or the nodes inside it. */
export function contentOf(node: Node): string | readonly Node[] {
  if (typeof node === "string" || Array.isArray(node)) return node;
  const { children, text, items, header, rows } = node as Partial<
    ListItem & Table & { text: string; items: ListItem[] }
  >;
  if (children) return children.length > 0 ? children : MARK;
  return text ?? items ?? (header ? [header, ...rows!] : MARK);
}

/** About how many characters a node has. */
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

/** The targets of the links in a node, in order. */
export function linksOf(node: Node | readonly Block[]): string[] {
  if (typeOf(node as Node) === "link") return [(node as Link).url];
  const content = contentOf(node as Node);
  return typeof content === "string" ? [] : content.flatMap(linksOf);
}

/** The block of which these are the start and the rest, if they are of one kind. */
export function joinHalves(start: Block | undefined, rest: Block | undefined): Block | undefined {
  if (start?.type === "paragraph" && rest?.type === "paragraph") {
    const [last, first] = [start.children.at(-1), rest.children[0]];
    const isOneRun = typeof last === "string" && typeof first === "string";
    const children = isOneRun
      ? [...start.children.with(-1, last + first), ...rest.children.slice(1)]
      : [...start.children, ...rest.children];
    return { ...start, children };
  }
  if (start?.type === "code-block" && rest?.type === "code-block")
    return { ...start, text: `${start.text}\n${rest.text}` };
  if (start?.type === "table" && rest?.type === "table")
    return { ...start, rows: [...start.rows, ...rest.rows] };
  if (start?.type !== "list" || rest?.type !== "list") return undefined;
  // A list written "1. 1. 1." starts from 1 again in each fragment.
  const shift = Math.max(0, (start.items.at(-1)?.number ?? 0) + 1 - (rest.items[0]?.number ?? Infinity));
  const items =
    shift > 0 ? rest.items.map((item) => ({ ...item, number: item.number! + shift })) : rest.items;
  return { ...start, items: [...start.items, ...items] };
}
