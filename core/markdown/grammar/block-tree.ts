import {
  type Block,
  type Inline,
  type ListItem,
  paragraph,
  type Row,
  type Table,
} from "../../contract/document.js";
import { linkTo } from "../links.js";
import type { BlockDirective } from "./block-directives.js";
import type { RawDefinition } from "./blocks.js";
import { readInlines } from "./inlines.js";
import type { Env, Token } from "./library.js";
import type { RawCell } from "./table.js";

const TASK = /^\[([ xX])\](?:[ \t]+|$)/;
const ALERT = /^\[!(note|tip|important|warning|caution)\]/i;
const LANGUAGE = /^[\w+#.-]{1,32}$/;
const FENCE_ATTRIBUTES = /^[\w+#.-]*(?=\s*\{|\s+[\w-]+=["'\w]|:\S+$)/;

/** A run of definition lines, whose paragraph is filled in once it is known which of them were used. */
interface Definitions {
  readonly tokens: Token[];
  readonly block: Block;
  readonly children: Inline[];
  readonly siblings: Block[];
}

/** Builds the document from block tokens, reading each block's text on the way. */
export class BlockTree {
  readonly #source: string;
  readonly #tokens: readonly Token[];
  readonly #env: Env;
  readonly #definitions: Definitions[] = [];
  #next = 0;

  constructor(source: string, tokens: readonly Token[], env: Env) {
    this.#source = source;
    this.#tokens = tokens;
    this.#env = env;
  }

  build(): Block[] {
    const blocks = this.#blocks();
    if (this.#definitions.length > 0) this.#showDefinitions();
    return blocks;
  }

  /** The next token inside the current container, or nothing once that closes. */
  #take(): Token | undefined {
    const token = this.#tokens[this.#next++];
    return token?.nesting === -1 ? undefined : token;
  }

  #blocks(): Block[] {
    const blocks: Block[] = [];
    for (let token = this.#take(); token; token = this.#take()) {
      const block = this.#block(token, blocks);
      if (block) blocks.push(block);
    }
    return blocks;
  }

  #block(token: Token, siblings: Block[]): Block | undefined {
    switch (token.type) {
      case "text_block":
        return this.#text(token, token.tag);
      case "heading_open":
        this.#next += 2;
        return this.#text(this.#tokens[this.#next - 2]!, token.tag);
      case "bullet_list_open":
      case "ordered_list_open":
        return this.#list();
      case "fence":
      case "code_block":
        return codeBlock(token);
      case "math_block": {
        const text = this.#env.dialect.formula?.(token.content, false);
        return text ? paragraph(text) : { type: "math-block", text: token.content };
      }
      case "hr":
        return { type: "rule" };
      case "table_open":
        return this.#table(token);
      case "blockquote_open": {
        const children = withAlertLabel(this.#tokens[this.#next]!, this.#blocks());
        return children.length > 0 ? { type: "quote", children } : undefined;
      }
      case "footnote_open":
        return this.#footnote(token.info, siblings);
      case "reference_definition":
        return this.#definition(token, siblings);
      default: {
        const children = apply(token);
        return children.length > 0 ? { type: "paragraph", children } : undefined;
      }
    }
  }

  #inlines(content: string, start: number): Inline[] {
    return readInlines(content, this.#source, start, this.#env);
  }

  #text(token: Token, headingTag: string): Block | undefined {
    const children = this.#inlines(token.content, token.meta as number);
    if (children.length === 0) return undefined;
    return headingTag
      ? { type: "heading", level: Number(headingTag[1]), children }
      : { type: "paragraph", children };
  }

  #list(): Block | undefined {
    const items: ListItem[] = [];
    let firstWritten: string | undefined;
    let number: number | undefined;
    for (let open = this.#take(); open; open = this.#take()) {
      // "1. 1. 1." counts upwards. Any other numbers were chosen on purpose and stay.
      if (open.info) number = open.info === firstWritten ? number! + 1 : Number(open.info);
      firstWritten ??= open.info;
      const first = this.#tokens[this.#next]!;
      const checked = takeCheckbox(first);
      const children = this.#blocks();
      const heldOnlyDirectives = children.length === 0 && first.nesting !== -1 && checked === undefined;
      if (!heldOnlyDirectives) items.push({ number, checked, children });
    }
    return items.length > 0 ? { type: "list", items } : undefined;
  }

  #table(open: Token): Table {
    const { align, header } = open.meta as { align: Table["align"]; header: RawCell[] };
    const read = (cells: RawCell[]): Row => {
      const row = cells.map(({ content, start }) => this.#inlines(content, start));
      while (row.length > align.length && row.at(-1)!.length === 0) row.pop();
      return row;
    };
    const table = { type: "table", align, header: read(header), rows: [] as Row[] } as const;
    for (let token = this.#take(); token; token = this.#take()) {
      if (token.type === "table_row") table.rows.push(read(token.meta as RawCell[]));
      else apply(token);
    }
    return table;
  }

  #footnote(label: string, siblings: Block[]): undefined {
    const blocks = this.#blocks();
    const first = blocks[0];
    if (first?.type === "paragraph") blocks[0] = { ...first, children: [`[${label}] `, ...first.children] };
    else blocks.unshift(paragraph(`[${label}]`));
    for (const block of blocks) siblings.push(block);
  }

  #definition(token: Token, siblings: Block[]): Block | undefined {
    const run = this.#definitions.at(-1);
    if (run && run.block === siblings.at(-1) && run.tokens.at(-1)!.map![1] === token.map![0]) {
      run.tokens.push(token);
      return undefined;
    }
    const children: Inline[] = [];
    const block: Block = { type: "paragraph", children };
    this.#definitions.push({ tokens: [token], block, children, siblings });
    return block;
  }

  #showDefinitions(): void {
    for (const { tokens, children } of this.#definitions) {
      for (const { content, meta } of tokens) {
        const { label, href: url, range } = meta as RawDefinition;
        const first = this.#env.references[label];
        const reference = first?.href === url ? first : undefined;
        if (!this.#env.dialect.definition({ label, url, range, reference })) continue;
        if (children.length > 0) children.push("\n");
        const at = url ? content.indexOf(url, content.indexOf("]:")) : -1;
        if (at < 0) children.push(content);
        else children.push(content.slice(0, at), ...linkTo(url, [url]), content.slice(at + url.length));
      }
    }
    for (const siblings of new Set(this.#definitions.map((run) => run.siblings))) {
      const shown = siblings.filter((block) => block.type !== "paragraph" || block.children.length > 0);
      siblings.length = 0;
      for (const block of shown) siblings.push(block);
    }
  }
}

function apply(token: Token): readonly Inline[] {
  const { directive, range } = token.meta as BlockDirective;
  return directive.apply(range);
}

/** A quote that opens with `[!WARNING]` shows that as a word. */
function withAlertLabel(opener: Token, blocks: Block[]): Block[] {
  const [first] = blocks;
  const [marker, kind = ""] = ALERT.exec(opener.content) ?? [];
  if (!marker || first?.type !== "paragraph" || typeof first.children[0] !== "string") return blocks;
  const label: Inline = {
    type: "strong",
    children: [`${kind[0]!.toUpperCase()}${kind.slice(1).toLowerCase()}:`],
  };
  const rest = [first.children[0].slice(marker.length), ...first.children.slice(1)];
  return blocks.with(0, { type: "paragraph", children: [label, ...rest.filter((inline) => inline !== "")] });
}

function takeCheckbox(token: Token): boolean | undefined {
  const box = token.type === "text_block" && token.content[0] === "[" && TASK.exec(token.content);
  if (!box) return undefined;
  token.content = token.content.slice(box[0].length);
  token.meta = (token.meta as number) + box[0].length;
  return box[1] !== " ";
}

function codeBlock({ info: rawInfo, content }: Token): Block | undefined {
  const info = rawInfo.trim();
  const named = LANGUAGE.test(info) ? info : FENCE_ATTRIBUTES.exec(info)?.[0].slice(0, 32);
  // Words after the fence that name no language are the start of the code, written on the wrong line.
  const code = named === undefined && info ? `${info}\n${content}` : content;
  const text = code.endsWith("\n") ? code.slice(0, -1) : code;
  return text.trim() === "" ? undefined : { type: "code-block", language: named ?? "", text };
}
