import { type Block, type Format, type Inline, type Rendered, type Table, TextWriter } from "replywire";
import type { SlackBlock } from "./block-kit.js";
import { BlockWriter } from "./block-writer.js";
import type { budgets } from "./capabilities.js";
import { Mentions, type SlackMentions } from "./mentions.js";
import { withWrittenLinks } from "./written-links.js";

/** A rendered Slack message. */
export interface SlackBody {
  /** The whole message as escaped plain text. Beside blocks, it is for notifications and screen readers. */
  readonly text: string;
  /** Empty in the plain format. */
  readonly blocks: readonly SlackBlock[];
}

class FallbackWriter extends TextWriter {
  protected override inlines(inlines: readonly Inline[]): void {
    super.inlines(withWrittenLinks(inlines));
  }

  /** Labelled rows would repeat the header, and use up the message on text that few ever see. */
  protected override table({ header, rows }: Table): void {
    [header, ...rows].forEach((row, index) => {
      if (index > 0) this.newline();
      row.forEach((cell, column) => {
        if (column > 0) this.put(" | ");
        this.inlines(cell);
      });
    });
  }
}

/** A document as a message, with what it spends of each of Slack's limits. */
export function render(
  document: readonly Block[],
  format: Format,
  allowed: SlackMentions | undefined,
): Rendered<SlackBody> {
  const mentions = new Mentions(allowed);
  const written = new FallbackWriter().write(document);
  const blocks = format === "plain" ? [] : new BlockWriter(mentions).write(document);
  if (format === "plain") mentions.find(written);
  const text = mentions.escape(written);

  const tables = blocks.filter((block) => block.type === "table");
  const usage: typeof budgets = {
    blocks: blocks.length,
    size: JSON.stringify(blocks).length,
    tables: tables.length,
    tableRows: tables[0]?.rows.length ?? 0,
  };
  return { body: { text, blocks }, length: Buffer.byteLength(text), usage };
}
