import { type Block, type CodeBlock, type Heading, type Inline, type ListItem, TextWriter } from "replywire";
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

/** A document in WhatsApp's markup. Nothing turns that off, so the plain format is guarded in the same way. */
export function renderWhatsApp(blocks: readonly Block[]): string {
  return new WhatsAppWriter().write(blocks);
}
