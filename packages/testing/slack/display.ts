import { type Block, type Button, type Inline, renderHtml, textOf } from "replywire";
import type { Element, KitBlock, Run } from "./block-schema.js";

/** What a message shows, and whom it notifies. */
export interface Display {
  readonly text: string;
  readonly html: string;
  readonly buttons: readonly (readonly Button[])[] | undefined;
  /** The IDs of users and groups, and `here`, `channel` or `everyone`. */
  readonly pings: readonly string[];
}

const LIVE_TOKEN = /<(?:@|!subteam\^|!)(\w+)(?:\|[^>]*)?>/g;
const BARE_BROADCAST = /(?<!\w)@(here|channel|everyone)\b/g;
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
const STYLES = [
  ["bold", "strong"],
  ["italic", "emphasis"],
  ["strike", "strike"],
] as const;

/** Shows a message as a Slack client would. With `linksNames`, a bare `@channel` in its text is live too. */
export function display(text: string, blocks: readonly KitBlock[], linksNames: boolean): Display {
  const tokens = [...text.matchAll(LIVE_TOKEN), ...(linksNames ? text.matchAll(BARE_BROADCAST) : [])];
  const pings = new Set(tokens.map(([, name]) => name!));
  const decoded = text.replace(LIVE_TOKEN, "@$1").replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity]!);
  const document: Block[] =
    blocks.length > 0 ? blocks.flatMap((block) => readBlock(block, pings)) : [paragraph([decoded])];
  const buttons = blocks
    .filter((block) => block.type === "actions")
    .map(({ elements }) =>
      elements.map(({ text: { text: label }, value = "", url }): Button =>
        url ? { label, url } : { label, value },
      ),
    );
  return {
    text: document.map(visibleText).join("\n"),
    html: renderHtml(document),
    buttons: buttons.length > 0 ? buttons : undefined,
    pings: [...pings],
  };
}

function readBlock(block: KitBlock, pings: Set<string>): Block[] {
  switch (block.type) {
    case "rich_text":
      return block.elements.map((element) => readElement(element, pings));
    case "header":
      return [{ type: "heading", level: 2, children: [block.text.text] }];
    case "divider":
      return [{ type: "rule" }];
    case "actions":
      return [];
    case "table": {
      const [header = [], ...rows] = block.rows.map((row) =>
        row.map((cell) =>
          cell.type === "raw_text"
            ? [cell.text]
            : cell.elements.flatMap((element) =>
                element.type === "rich_text_list" ? [] : readRuns(element.elements, pings),
              ),
        ),
      );
      const align = block.column_settings?.map((column) => column.align ?? "left") ?? [];
      return [{ type: "table", header, rows, align }];
    }
  }
}

function readElement(element: Element, pings: Set<string>): Block {
  if (element.type === "rich_text_section") return paragraph(readRuns(element.elements, pings));
  if (element.type === "rich_text_quote") return quote(paragraph(readRuns(element.elements, pings)));

  let block: Block;
  if (element.type === "rich_text_preformatted") {
    const text = textOf(readRuns(element.elements, pings));
    block = { type: "code-block", language: element.language ?? "", text };
  } else {
    const { style, offset = 0, indent = 0 } = element;
    const items = element.elements.map(({ elements }, index) => ({
      number: style === "ordered" ? offset + index + 1 : undefined,
      children: [paragraph(readRuns(elements, pings))],
    }));
    block = { type: "list", items };
    for (let level = 0; level < indent; level++)
      block = { type: "list", items: [{ continued: true, children: [block] }] };
  }
  return element.border ? quote(block) : block;
}

function readRuns(runs: readonly Run[], pings: Set<string>): Inline[] {
  return runs.map((run): Inline => {
    if (run.type === "emoji") return `:${run.name}:`;
    if (run.type === "channel") return `#${run.channel_id}`;
    if (run.type !== "text" && run.type !== "link") {
      const name =
        run.type === "user" ? run.user_id : run.type === "usergroup" ? run.usergroup_id : run.range;
      pings.add(name);
      return `@${name}`;
    }
    const text = run.type === "link" ? (run.text ?? run.url) : run.text;
    let inline: Inline = run.style?.code ? { type: "code", text } : text;
    for (const [flag, type] of STYLES) if (run.style?.[flag]) inline = { type, children: [inline] };
    const isClickable = run.type === "link" && /^(?:https?|mailto):/i.test(run.url);
    return isClickable ? { type: "link", url: run.url, children: [inline] } : inline;
  });
}

function visibleText(block: Block): string {
  switch (block.type) {
    case "paragraph":
    case "heading":
      return textOf(block.children);
    case "code-block":
      return block.text;
    case "quote":
      return block.children.map(visibleText).join("\n");
    case "list":
      return block.items
        .map(({ number, continued, children }) => {
          const text = children.map(visibleText).join("\n");
          return continued
            ? text.replace(/^/gm, "  ")
            : `${number === undefined ? "•" : `${number}.`} ${text}`;
        })
        .join("\n");
    case "table":
      return [block.header, ...block.rows].map((row) => row.map(textOf).join("\t")).join("\n");
    default:
      return "";
  }
}

function paragraph(children: Inline[]): Block {
  return { type: "paragraph", children };
}

function quote(child: Block): Block {
  return { type: "quote", children: [child] };
}
