import {
  type Block,
  type Format,
  HtmlWriter,
  type Inline,
  type ListItem,
  type Rendered,
  renderPlain,
} from "replywire";

/** The text of an event: plain for notifications and simple clients, and as HTML for the rest. */
export interface MatrixText {
  readonly body: string;
  readonly format?: "org.matrix.custom.html";
  readonly formatted_body?: string;
}

const MATH_DELIMITERS = /^(?:\$\$?|\\[([])|(?:\$\$?|\\[)\]])$/g;

/** The HTML that the specification lets clients show. */
class MatrixWriter extends HtmlWriter {
  protected override element(
    name: string,
    html: string | undefined,
    attributes?: Readonly<Record<string, string | undefined>>,
  ): string {
    // Clients drop a cell's `align` and an item's `value`.
    return super.element(name, html, /^(?:t[hd]|li)$/.test(name) ? undefined : attributes);
  }

  protected override block(block: Block): string {
    if (block.type === "math-block") return this.#math("div", block.text, super.block(block));
    if (block.type !== "list" || block.items[0]?.number === undefined) return super.block(block);
    return consecutiveRuns(block.items)
      .map((run) => {
        const items = run.map((item) => this.item(item)).join("");
        return this.element("ol", items, { start: run[0]!.number === 1 ? undefined : `${run[0]!.number}` });
      })
      .join("");
  }

  protected override inline(inline: Inline): string {
    const html = super.inline(inline);
    return typeof inline === "object" && inline.type === "math"
      ? this.#math("span", inline.text, html)
      : html;
  }

  /** A client that draws no formulas shows the `fallback`. */
  #math(name: string, written: string, fallback: string): string {
    return this.element(name, fallback, { "data-mx-maths": written.replace(MATH_DELIMITERS, "").trim() });
  }
}

const writer = new MatrixWriter();

/** A document as an event's text, measured in the bytes that it adds to the event. */
export function renderMatrix(blocks: readonly Block[], format: Format): Rendered<MatrixText> {
  const body = renderPlain(blocks);
  const text: MatrixText =
    format === "plain" || blocks.length === 0
      ? { body }
      : { body, format: "org.matrix.custom.html", formatted_body: writer.write(blocks) };
  return { body: text, length: Buffer.byteLength(JSON.stringify(text)) };
}

/** A list can only say where it starts, so each jump in its numbers starts another. */
function consecutiveRuns(items: readonly ListItem[]): ListItem[][] {
  const runs: ListItem[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && item.number === items[index - 1]!.number! + 1) runs.at(-1)!.push(item);
    else runs.push([item]);
  });
  return runs;
}
