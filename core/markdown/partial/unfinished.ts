import type { Dialect } from "../dialect.js";
import { OPEN_PAIR } from "../grammar/html-tags.js";
import { anyInline } from "../grammar/inlines.js";
import { markdown, type StateInline, type Token } from "../grammar/library.js";
import type { RawCell } from "../grammar/table.js";
import { SourceMap, startsLine } from "../source-map.js";
import { tokensOf } from "./finished.js";

/** What a protocol holds back, besides unfinished Markdown. */
export interface HoldBack {
  /** Whether a line that has not ended may still become a directive. */
  line(line: string): boolean;
  /** Whether the text from some character to the end may still become one. */
  rest(rest: string): boolean;
}

const LABEL = String.raw`(?:[^[\]]|\[[^[\]]*(?:\]|$))`;
const TARGET = String.raw`\((?:[^()]|\([^()]*(?:\)|$))*`;
/** An image is held back even when the text ends for good, as its target may be a path. */
const OPEN_IMAGE = new RegExp(String.raw`^!\[${LABEL}*(?:\](?:${TARGET}|\[[^\]]*)?)?$`);
const OPEN_MARKUP = new RegExp(
  String.raw`^(?:\[${LABEL}{0,300}(?:\](?:${TARGET}|\[[^\]]*)?)?|!|\\|\\[([](?:(?!\\[)\]])[^])*|\$\$[^$]*\$?|\$(?:(?:[^\s\d$]|\d[^\s$]*[\\^=])[^$\n]{0,80}\$?)?|<[^\s>]*|&#?\w*)$`,
);
/** A link or image that has not parsed, on a line that has not ended. */
const BROKEN_LINK = /^!?\[([^[\]]*)\]\([^\n]*$/;
const AWAITS_DELIMITER_ROW = /(?:^|\n)\|[^\n]*\n$/;
/** Nothing longer is one piece of inline markup, and the bound keeps the search linear. */
const MAX_MARKUP = 5000;
const ONLY_MARKERS = /^[\s>#*+=_~`|:$-]*(?:\d{1,9}[.)]?[ \t]*)?$/;
const ROW_OR_DEFINITION = /^[\s>]*(?:\||\[[^\]^][^\]]*\]:)/;
const PART_OF_FENCE = /^[\s>]*[`~]+(?:<\S*)?$/;

/**
 * The part of a growing text that is safe to show, with its open styles closed. With `isOver`, no more will
 * come, so only what would expose a directive or a path is left out.
 */
export function showable(growing: string, dialect: Dialect, hold: HoldBack, isOver: boolean): string {
  let source = growing;
  // Each cut can uncover something else that is unfinished, such as the bullet before a held-back link.
  for (let round = 0; ; round++) {
    const leaf = tokensOf(source, dialect).findLast(({ nesting }) => nesting === 0);
    const lineStart = source.lastIndexOf("\n") + 1;
    const line = source.slice(lineStart);
    if (leaf?.type === "fence" || leaf?.type === "code_block") {
      // Until its line ends, an opening fence may yet turn out to be a code span.
      const isFenceLine =
        PART_OF_FENCE.test(line) || (!isOver && leaf.type === "fence" && leaf.content === "");
      if (!isFenceLine || line === "") return source;
      source = source.slice(0, lineStart);
      continue;
    }

    const text = openText(leaf, source);
    let mended: string | undefined;
    if (line !== "" && (hold.line(line) || (!isOver && isUnreadyLine(line, leaf))))
      mended = source.slice(0, lineStart);
    else if (!text) return source;
    else if (!isOver && line === "" && AWAITS_DELIMITER_ROW.test(text.content))
      mended = source.slice(0, source.lastIndexOf("\n", lineStart - 2) + 1);
    else mended = mendFirst(text, dialect, hold, isOver);

    if (mended === undefined || round >= 8) return text ? closeStyles(source, text, dialect, hold) : source;
    source = mended;
  }
}

function isUnreadyLine(line: string, leaf: Token | undefined): boolean {
  return (
    (line.length < 200 && ONLY_MARKERS.test(line)) ||
    ROW_OR_DEFINITION.test(line) ||
    leaf?.type === "table_row"
  );
}

/** The paragraph, heading or table cell at the end of the source, unless something has closed it. */
function openText(leaf: Token | undefined, source: string): SourceMap | undefined {
  const written = source.trimEnd();
  const trailing = source.slice(written.length);
  const newlines = trailing.split("\n").length - 1;
  const cell = leaf?.type === "table_row" ? (leaf.meta as RawCell[]).at(-1) : undefined;
  const { content, start } = cell ?? { content: leaf?.content ?? "", start: leaf?.meta as number };
  const isOpen =
    leaf?.type === "text_block" ? newlines < 2 : (cell || leaf?.type === "inline") && newlines === 0;
  // An empty item or a closing mark may follow the last text, which is then not at the end.
  const lastLine = content
    .slice(Math.max(content.lastIndexOf("\n"), content.lastIndexOf("|")) + 1)
    .trimStart();
  return isOpen && content && written.endsWith(lastLine)
    ? new SourceMap(source, content + trailing, start)
    : undefined;
}

/** The source with the first markup that more text could complete cut off, or with `isOver` made presentable. */
function mendFirst(text: SourceMap, dialect: Dialect, hold: HoldBack, isOver: boolean): string | undefined {
  const { content, source } = text;
  const before = (offset: number): string => source.slice(0, text.locate(offset));
  const state = stateFor(content, dialect);
  while (state.pos < content.length) {
    const at = state.pos;
    const first = content.charAt(at);
    const rest =
      "[!\\$<&【\ue200◁".includes(first) && content.length - at < MAX_MARKUP ? content.slice(at) : "";
    if (
      rest &&
      (hold.rest(rest) ||
        OPEN_IMAGE.test(rest) ||
        (!isOver && (OPEN_MARKUP.test(rest) || (!dialect.keepsTags && OPEN_PAIR.test(rest)))))
    )
      return before(at);

    if ("<[◁".includes(first) && dialect.markup?.(content, at, () => startsLine(content, at))?.isOpen)
      return before(at);

    const count = state.tokens.length;
    if (!anyInline(state, false)) state.pos++;
    const made = state.tokens.length > count ? state.tokens.at(-1)!.type : undefined;
    const label = rest && !made ? BROKEN_LINK.exec(rest)?.[1] : undefined;
    if (label !== undefined && (isOver || first === "!")) return before(at) + (first === "!" ? "" : label);
    if (first === "`" && made !== "code_inline")
      return isOver && state.pos < content.length
        ? source.trimEnd() + content.slice(at, state.pos)
        : before(at);
    if (isOver || state.pos < content.length) continue;
    // A closing run of backticks may still grow and then close nothing. Half a URL would be fetched for a preview.
    if (first === "`") return before(at);
    if (first === ":" && made === "nodes") return before(content.lastIndexOf("http", at));
  }
  return undefined;
}

function closeStyles(source: string, { content }: SourceMap, dialect: Dialect, hold: HoldBack): string {
  const written = content.trimEnd();
  // A closing mark would turn a line that is to be hidden into one that is shown.
  const kept = source.trimEnd();
  if (hold.line(kept.slice(kept.lastIndexOf("\n") + 1))) return source;
  // Marks at the very end may be half of a closer, so they are taken off and put back whole.
  let end = written.length;
  while (end > 0 && "*_~ \t".includes(written.charAt(end - 1)) && written[end - 2] !== "\\") end--;

  const state = stateFor(written.slice(0, end), dialect);
  markdown.inline.tokenize(state);
  const [balancePairs] = markdown.inline.ruler2.getRules("");
  balancePairs!(state);
  const open = state.delimiters.filter((mark) => mark.open && mark.end < 0).slice(-6);
  if (end === written.length && open.length === 0) return source;
  const closers = open.reverse().map(({ token }) => state.tokens[token]!.content);
  return kept.slice(0, kept.length - (written.length - end)) + closers.join("");
}

function stateFor(content: string, dialect: Dialect): StateInline {
  return new markdown.inline.State(
    content,
    markdown,
    { dialect, references: {} },
    [],
  ) as unknown as StateInline;
}
