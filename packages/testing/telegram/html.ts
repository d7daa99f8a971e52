import { renderHtml } from "replywire";
import { endOf, type FormattedText, type TelegramEntity } from "./formatted-text.js";

/** From the outermost to the innermost. */
const TAGS: Record<string, string> = {
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
  pre: "pre",
  text_link: "a",
  bold: "strong",
  italic: "em",
  underline: "u",
  strikethrough: "del",
  code: "code",
};
const ORDER = Object.keys(TAGS);

/** Text as HTML in which it stays text, with a `<br>` for each line break. */
export function escaped(text: string): string {
  return renderHtml([{ type: "paragraph", children: [text] }]).slice("<p>".length, -"</p>".length);
}

/** Wraps HTML in the tag of an entity, or of the like style in a rich message. */
export function tagged(
  { type, url = "", language }: Omit<TelegramEntity, "offset" | "length">,
  html: string,
): string {
  const tag = TAGS[type];
  if (tag === "a") return /^https?:\/\//i.test(url) ? `<a href="${escaped(url)}">${html}</a>` : html;
  if (tag !== "pre") return tag ? `<${tag}>${html}</${tag}>` : html;
  const attribute = language ? ` class="language-${escaped(language)}"` : "";
  return `<pre><code${attribute}>${html.replaceAll("<br>", "\n")}</code></pre>`;
}

/** A text with entities as safe HTML. */
export function entitiesAsHtml({ text, entities }: FormattedText): string {
  const write = (from: number, to: number, level: number): string => {
    if (level === ORDER.length) return escaped(text.slice(from, to));
    let html = "";
    let at = from;
    for (const entity of entities) {
      if (entity.type !== ORDER[level] || entity.offset >= to || endOf(entity) <= from) continue;
      const start = Math.max(from, entity.offset);
      html += write(at, start, level + 1);
      at = Math.min(to, endOf(entity));
      html += tagged(entity, write(start, at, level + 1));
    }
    return html + write(at, to, level + 1);
  };
  return write(0, text.length, 0);
}
