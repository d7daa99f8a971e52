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
