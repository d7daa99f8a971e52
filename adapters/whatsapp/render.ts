import {
  type Block,
  type CodeBlock,
  type Format,
  type Heading,
  type Inline,
  type ListItem,
  renderPlain,
  TextWriter,
} from "replywire";
import { fenced, writeInlines } from "./inline.js";

class WhatsAppWriter extends TextWriter {
  protected override inlines(inlines: readonly Inline[]): void {
    this.put(writeInlines(inlines));
  }

  protected override heading({ children }: Heading): void {
    this.inlines([{ type: "strong", children }]);
  }

  protected override codeBlock({ text }: CodeBlock): void {
    // A list's indent or a quote's mark would become part of the code.
    this.output += fenced(text, "\n");
  }

  protected override marker(item: ListItem, depth: number): string {
    // WhatsApp draws one level of bullets itself.
    return super.marker(item, depth).replace("•", "-");
  }
}

/** A document in WhatsApp's markup. */
export function renderWhatsApp(blocks: readonly Block[], format: Format): string {
  return format === "plain" ? renderPlain(blocks) : new WhatsAppWriter().write(blocks);
}
