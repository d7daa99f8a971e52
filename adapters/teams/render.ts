import {
  type Block,
  type Format,
  type Heading,
  type Inline,
  layoutTable,
  type List,
  MarkdownWriter,
  renderPlain,
  type Table,
} from "replywire";

const INDENT = "\u00a0".repeat(4);
const RESPELLED: Readonly<Record<string, string>> = { "\\<": "&lt;", "\\&": "&amp;", "\n": "  \n" };

/** What both of Teams' kinds of Markdown need. */
class TeamsWriter extends MarkdownWriter {
  /** A URL in angle brackets may be taken for a tag. */
  protected override readonly autolinks = false;

  /** Teams reads HTML, where only an entity is sure to stay text, and joins lines that do not end in two spaces. */
  protected override escape(text: string): string {
    return super.escape(text).replace(/\\.|\n/g, (found) => RESPELLED[found] ?? found);
  }
}

/** Teams' `extendedmarkdown`, in which dollar signs would open a formula. */
class RichWriter extends TeamsWriter {
  protected override escape(text: string): string {
    return super.escape(text).replaceAll("$", "&#36;");
  }
}

/** Teams' `markdown`, which has no headings, rules or tables, and shows lists only on a desktop. */
class BasicWriter extends TeamsWriter {
  /** Android shows no strike, and with no marks the words would say the opposite of what was meant. */
  protected override readonly marks = { strong: "**", emphasis: "*", strike: "\\~" };

  protected override heading({ children }: Heading): void {
    this.styled({ type: "strong", children });
  }

  protected override table(table: Table): void {
    this.blocks(layoutTable(table));
  }

  protected override rule(): void {
    this.put("──────────");
  }

  protected override list(list: List): void {
    this.blocks(listAsLines(list));
  }
}

/** A list as lines of text, between which stand the items' other blocks, such as code. */
function listAsLines(top: List): Block[] {
  const blocks: Block[] = [];
  let lines: Inline[] | undefined;
  const addLine = (start: string, runs: readonly Inline[]): void => {
    if (lines) lines.push("\n");
    else blocks.push({ type: "paragraph", children: (lines = []) });
    for (const run of [start, ...runs]) lines.push(run);
  };
  const addList = ({ items }: List, indent: string): void => {
    for (const { number, checked, continued, children } of items) {
      const box = checked === undefined ? "" : checked ? "☑ " : "☐ ";
      const marker = indent + (number === undefined ? box || "• " : `${number}. ${box}`);
      if (!continued && children[0]?.type !== "paragraph") addLine(marker, []);
      children.forEach((child, index) => {
        if (child.type === "list") return addList(child, indent + INDENT);
        if (child.type === "paragraph")
          return addLine(index === 0 && !continued ? marker : indent + INDENT, child.children);
        blocks.push(child);
        lines = undefined;
      });
    }
  };
  addList(top, "");
  return blocks;
}

/** The length is that of the text inside the activity's JSON, which is what Teams measures. */
export function renderTeams(blocks: readonly Block[], format: Format): { body: string; length: number } {
  const body =
    format === "plain"
      ? renderPlain(blocks)
      : (format === "rich" ? new RichWriter() : new BasicWriter()).write(blocks);
  return { body, length: JSON.stringify(body).length - 2 };
}
