import { type Block, layoutTable, type ListItem, type Table, TextWriter } from "replywire";

/** Plain text whose layout keeps to GSM-7. One character outside it cuts each billed segment from 153 to 67. */
class SmsWriter extends TextWriter {
  protected override marker({ number, checked }: ListItem): string {
    const box = checked === undefined ? "" : checked ? "[x] " : "[ ] ";
    return number === undefined ? box || "- " : `${number}. ${box}`;
  }

  protected override rule(): void {
    this.put("---");
  }

  protected override table(table: Table): void {
    // Columns would not line up in a phone's font, so no width is allowed for them.
    this.blocks(layoutTable(table, 0));
  }
}

/** A document as the text of an SMS. */
export function renderSms(blocks: readonly Block[]): string {
  return new SmsWriter().write(blocks);
}
