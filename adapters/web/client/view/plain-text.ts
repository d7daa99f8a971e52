import type { Block, Inline } from "../read-markdown.js";

/** The words of some nodes, less those of the kinds that `skips` names. */
export function plainText(nodes: readonly (Block | Inline)[], skips?: RegExp, separator = " "): string {
  const words = nodes.map((node): string => {
    if (typeof node === "string") return node;
    if (skips?.test(node.type)) return " ";
    if ("text" in node) return node.text;
    if (node.type === "list")
      return plainText(
        node.items.flatMap(({ children }) => children),
        skips,
      );
    if (node.type === "table") return plainText([node.header, ...node.rows].flat(2), skips);
    return "children" in node ? plainText(node.children, skips, node.type === "quote" ? " " : "") : "";
  });
  return words.join(separator);
}
