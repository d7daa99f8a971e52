import { type Block, type Heading, type ListItem, MarkdownWriter } from "replywire";

/** Opens a mention or another of Chat's own tags, in either of its syntaxes. */
const CHAT_TAG = /<(?=\/?(?:users\/|chat-|customEmojis\/))/gi;
const WORD_JOINER = "\u2060";

/** Chat's Markdown, less what it is not known to show. */
class ChatWriter extends MarkdownWriter {
  /** Chat joins lines that do not end in two spaces, and indented ones would lose their indent or become code. */
  protected override escape(text: string): string {
    const startsLine = this.output === "";
    return super
      .escape(text)
      .replace(/(^|\n)([ \t]+)/g, (found, lineBreak: string, indent: string) =>
        lineBreak || startsLine ? lineBreak + "\u00a0".repeat(indent.length) : found,
      )
      .replaceAll("\n", "  \n");
  }

  protected override heading({ children }: Heading): void {
    this.styled({ type: "strong", children });
  }

  protected override rule(): void {
    this.put("──────────");
  }

  protected override checkbox({ checked }: ListItem): string {
    return checked === undefined ? "" : checked ? "☑ " : "☐ ";
  }
}

/** Chat has no syntax without markup, so plain text too is escaped Markdown. The length is in bytes. */
export function renderGoogleChat(blocks: readonly Block[]): { body: string; length: number } {
  // A mention's tag notifies wherever it stands: neither a backslash nor a code span is known to stop it.
  const body = new ChatWriter().write(blocks).replace(CHAT_TAG, `<${WORD_JOINER}`);
  return { body, length: Buffer.byteLength(JSON.stringify(body)) - 2 };
}

/** Text for a card. Some of a card's fields read HTML and others do not, and this looks the same in both. */
export function cardText(text: string): string {
  return text.replace(/<(?=[a-z/!])|&(?=#?\w+;)/gi, `$&${WORD_JOINER}`);
}
