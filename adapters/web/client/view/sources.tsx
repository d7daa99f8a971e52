import type { JSX } from "preact";
import type { Block } from "../read-markdown.js";
import { hostOf, Link } from "./link.js";
import { plainText } from "./plain-text.js";
import { useLabels } from "./use-labels.js";

/** The pages that an answer cites. */
export interface SourceList {
  readonly type: "sources";
  readonly links: readonly { readonly url: string; readonly title: string }[];
}

/** The engine lists a turn's sources as Markdown: the line "Sources:", and bullets that are each one link. */
export function withSourceLists(blocks: readonly Block[]): (Block | SourceList)[] {
  const lists = blocks.map((block, index) => sourcesOf(blocks[index - 1], block));
  return blocks.flatMap((block, index) => (lists[index + 1] ? [] : (lists[index] ?? block)));
}

function sourcesOf(lead: Block | undefined, list: Block): SourceList | undefined {
  if (list.type !== "list" || lead?.type !== "paragraph" || plainText([lead]) !== "Sources:")
    return undefined;
  const links = list.items.flatMap(({ number, checked, children: [line, ...more] }) => {
    const [link, ...rest] = line?.type === "paragraph" ? line.children : [];
    const isAlone = more.length + rest.length === 0 && number === undefined && checked === undefined;
    return isAlone && typeof link === "object" && link.type === "link"
      ? { url: link.url, title: plainText([link]) }
      : [];
  });
  return links.length === list.items.length ? { type: "sources", links } : undefined;
}

export function Sources({ links }: Pick<SourceList, "links">): JSX.Element {
  const { sources } = useLabels();
  return (
    <div class="sources" part="sources">
      <small>{sources}</small>
      <ul>
        {links.map(({ url, title }) => (
          <li>
            <Link url={url}>
              <bdi>{title}</bdi> <small>{hostOf(url)}</small>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
