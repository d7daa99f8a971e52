import { type Block, type Inline, renderHtml, textOf } from "replywire";

const STYLES = { "*": "strong", _: "emphasis", "~": "strike" } as const;
const MONOSPACE = /```\n?([^]+?)\n?```/g;
/** A mark must stand outside a word, touch its text, and be closed on its line. */
const CODE = /(?<![\p{L}\p{N}])`(?=\S)([^`\n]+)(?<=\S)`(?![\p{L}\p{N}])/gu;
const STYLE = /(?<![\p{L}\p{N}])([*_~])(?=\S)(.+?)(?<=\S)\1(?![\p{L}\p{N}])/gu;
/** Stands in for code while the styles around it are read. */
const HELD = /\uffff(\d+)\uffff/;

/** What WhatsApp's apps show of a text, as far as their rules are known. Lists and quotes keep their markers. */
export function clientView(body: string): { text: string; html: string } {
  const codes: string[] = [];
  const hold = (_: string, code: string): string => `\uffff${codes.push(code) - 1}\uffff`;
  const withCode = (text: string): Inline[] =>
    text
      .split(HELD)
      .map((piece, at) => (at % 2 ? { type: "code", text: codes[Number(piece)] ?? "" } : piece));
  const read = (text: string): Inline[] => {
    const inlines: Inline[] = [];
    let end = 0;
    for (const { 0: whole, 1: mark, 2: inner, index } of text.matchAll(STYLE)) {
      inlines.push(...withCode(text.slice(end, index)), {
        type: STYLES[mark as "*"],
        children: read(inner!),
      });
      end = index + whole.length;
    }
    return [...inlines, ...withCode(text.slice(end))];
  };
  const inlines = read(body.replace(MONOSPACE, hold).replace(CODE, hold));
  return { text: textOf(inlines).replaceAll("\u200b", ""), html: renderHtml(asBlocks(inlines)) };
}

/** Code of several lines is drawn as a block. */
function asBlocks(inlines: readonly Inline[]): Block[] {
  let children: Inline[] = [];
  const blocks: Block[] = [{ type: "paragraph", children }];
  for (const inline of inlines) {
    if (typeof inline === "string" || inline.type !== "code" || !inline.text.includes("\n"))
      children.push(inline);
    else
      blocks.push(
        { type: "code-block", language: "", text: inline.text },
        { type: "paragraph", children: (children = []) },
      );
  }
  return blocks.filter((block) => block.type !== "paragraph" || textOf(block.children).trim());
}
