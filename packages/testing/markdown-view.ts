import { createMarkdownExit } from "markdown-exit";
import { textOfHtml } from "./html-text.js";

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
    const spaced = html
      .replace(/<\/p>\n/g, "\n\n")
      .replace(/<\/?(?:[uo]l|blockquote|table|thead|tbody|tr)\b[^>]*>\n/g, "");
    return { text: textOfHtml(spaced).trimEnd(), html };
  };
}
