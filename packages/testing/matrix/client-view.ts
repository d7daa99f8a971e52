import { textOfHtml } from "../html-text.js";

/** The elements that the specification lets a client show, less images, with the attributes of each. */
const ALLOWED = new Map<string, RegExp | undefined>([
  ..."del h1 h2 h3 h4 h5 h6 blockquote p ul sup sub li b i u strong em s hr br table thead tbody tr th td caption pre details summary"
    .split(" ")
    .map((name) => [name, undefined] as const),
  ["a", /^ href="(?:https?|ftp|mailto|magnet):/i],
  ["ol", /^ start="\d+"/],
  ["code", /^ class="language-/],
  ["span", /^ data-mx-(?:maths|spoiler|color|bg-color)=/],
  ["div", /^ data-mx-maths=/],
]);

/** What a client makes of a `formatted_body`: the HTML that it keeps, and the text that a reader sees. */
export function clientView(formatted: string): { readonly text: string; readonly html: string } {
  const html = formatted.replace(/<(\/?)(\w+)([^<>]*)>|</g, (_, slash, name = "", attributes = "") => {
    if (!ALLOWED.has(name)) return name ? "" : "&lt;";
    const kept = attributes
      .match(/ [\w-]+="[^"]*"/g)
      ?.filter((each: string) => ALLOWED.get(name)?.test(each));
    return `<${slash}${name}${kept?.join("") ?? ""}>`;
  });
  const spaced = html
    .replace(/(?:<\/(?:p|h\d|li|tr|pre|div|blockquote|[ou]l|table)>|<[ou]l\b[^>]*>|<hr>)+|<br>/g, "\n")
    .replace(/<\/t[hd]>(?=<t[hd]>)/g, "\t");
  return { html, text: textOfHtml(spaced).replace(/^\n+|\n+$/g, "") };
}
