import { type Block, paragraph } from "../contract/document.js";
import { linkTo } from "../markdown/links.js";
import { findCut } from "../plan/boundary.js";
import { linksOf } from "../plan/nodes.js";
import { readText } from "../protocol/read-text.js";
import { isPublicLink, withoutCredentials } from "../protocol/url-rules.js";
import { renderMarkdown } from "../render/markdown-writer.js";
import { renderPlain } from "../render/text-writer.js";

const MAX_SOURCES = 10;
const MAX_TITLE = 200;
/** More than this many are not even remembered. */
const MAX_CITED = 1000;

/** The pages that a model has cited. */
export class Sources {
  readonly #titles = new Map<string, string>();
  #ofEarlierSteps = 0;

  /** Marks the end of a finished step, to which {@link takeBack} goes back. */
  markStep(): void {
    this.#ofEarlierSteps = this.#titles.size;
  }

  takeBack(): void {
    for (const url of [...this.#titles.keys()].slice(this.#ofEarlierSteps)) this.#titles.delete(url);
  }

  add(url: string, title = ""): void {
    if (!isPublicLink(url) || this.#titles.size >= MAX_CITED) return;
    const link = withoutCredentials(url);
    if (!this.#titles.get(link)) this.#titles.set(link, oneLine(title, MAX_TITLE));
  }

  /** A list, as Markdown, of those that the text does not link already. It is empty if there are none. */
  list(text: readonly Block[], verbatim: boolean | undefined): string {
    if (this.#titles.size === 0) return "";
    const linked = new Set(
      linksOf(verbatim ? readText(renderPlain(text), { source: "tool" }).blocks : text).map(pageOf),
    );
    const unlinked = [...this.#titles].filter(([url]) => !linked.has(pageOf(url)) && linked.add(pageOf(url)));
    const items = unlinked
      .slice(0, MAX_SOURCES)
      .map(([url, title]) => ({ children: [paragraph(...linkTo(url, [title]))] }));
    return items.length > 0 ? renderMarkdown([paragraph("Sources:"), { type: "list", items }]) : "";
  }
}

/** Text from elsewhere as one line of at most this length. */
export function oneLine(text: string, maxLength: number): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > maxLength ? `${line.slice(0, findCut(line, 0, maxLength - 3).end)}...` : line;
}

/** A URL less what does not change the page that it leads to. */
function pageOf(url: string): string {
  return url.replace(/#.*|[?&]utm_\w+=[^&#]*/g, "").replace(/\/$/, "");
}
