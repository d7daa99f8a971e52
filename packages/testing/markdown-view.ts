import { createMarkdownExit } from "markdown-exit";

const CHARACTERS: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/**
 * How a client shows CommonMark, if it lacks these rules of the parser. Like the real ones it joins lines that end
 * plainly and swallows tags and images, so text that was not escaped goes missing.
 */
export function markdownView(
  lacking: readonly string[],
): (markdown: string) => { text: string; html: string } {
  const parser = createMarkdownExit({ html: true }).disable(["html_block", ...lacking]);
  const { rules } = parser.renderer;
  rules.softbreak = () => " ";
  rules.image = () => "";
  rules.html_inline = (tokens, at) => (/^<br ?\/?>$/.test(tokens[at]!.content) ? "<br>\n" : "");
  return (markdown) => {
    const html = parser.render(markdown);
    const text = html
      .replace(/<\/p>\n/g, "\n\n")
      .replace(/<(?!\/li>)\/?(?:[uo]l|blockquote|table|thead|tbody|tr)\b[^>]*>\n|<[^>]*>/g, "")
      .replace(/&(amp|lt|gt|quot);/g, (_, name: string) => CHARACTERS[name]!);
    return { text: text.trimEnd(), html };
  };
}
