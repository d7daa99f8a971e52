import "./emphasis.js";
import { type Inline, textOf } from "../../contract/document.js";
import type { Range } from "../dialect.js";
import { endOfSpaces } from "../gaps.js";
import { SourceMap, startsLine } from "../source-map.js";
import { bareUrlAt } from "./bare-url.js";
import { footnoteKey, footnoteLabel } from "./footnote.js";
import { inlineTree, labelOf } from "./inline-tree.js";
import { formattingTags } from "./html-tags.js";
import { emit, type Env, envOf, markdown, type StateInline, stockInlineRule } from "./library.js";
import { endOfMath } from "./math.js";
import { endOfPlain, readPlainRuns } from "./plain-runs.js";

const stock = {
  escape: stockInlineRule("escape"),
  code: stockInlineRule("backticks"),
  strike: stockInlineRule("strikethrough"),
  emphasis: stockInlineRule("emphasis"),
  link: stockInlineRule("link"),
  image: stockInlineRule("image"),
  autolink: stockInlineRule("autolink"),
  entity: stockInlineRule("entity"),
};

/** Marks inside the path of a URL that has no scheme. */
const IN_ADDRESS = /(?<=\bwww\.[\w.-]{1,100}\/\S{0,100})[_*]+(?![_*])(?=[_/.-]*[a-z\d])/iy;
/** Not an image by CommonMark, for the spaces in its path, but written as one. */
const SPACED_IMAGE = /!\[([^[\]\n]{0,300})\]\(((?:~|\.)?\/[^()[\]"\n]{1,300}\.\w{2,5})\)/y;
/** An image whose bytes were cut off, or broken over lines. */
const BROKEN_DATA_IMAGE =
  /!\[([^[\]\n]{0,300})\]\((data:image\/[\w+.-]+;base64,(?:[\w+/=]+(?:\n(?=[\w+/=]{20}|[\w+/=]*\)))?)*)\)?/y;
/** From the first backslash of a path: after a drive, a variable or a word, or at the start of a UNC name. */
const WINDOWS_PATH = new RegExp(
  String.raw`(?:(?<=(?<!\w)[A-Za-z]:|%\w{1,40}%|(?<![\w.\\])\.\.?|(?<!\S)~(?=\\\.?\w)|\$env:\w{1,40})(?=\\(?:[^\\_*]|_+[A-Za-z\d]|\*\.|\*\*|$))|(?<=\w)(?=\\[A-Za-z])|(?<![\w\\])\\(?=\\[\w.$?-]{1,100}\\[^\\]))` +
    String.raw`(?:\\[^\s\\/:*"<>|\x60]{1,100}(?: [^\s\\/:*"<>|\x60]{1,100}){0,4}(?=\\))*\\(?:\*(?=\.\w)|__\w+__|_+(?=[A-Za-z\d]))?`,
  "y",
);
const LINE_BREAK = /<br ?\/?>/iy;
const PYTHON_NAME =
  /__(?:(?:init|main|name|str|repr|file|dict|class|pycache|proto)__|[a-z]+__(?=\(|\.[a-z]))/y;

markdown.inline.ruler.push("any", anyInline);
markdown.inline.ruler.enableOnly(["any"]);
markdown.inline.ruler2.disable("fragments_join");

/** Reads the text of one block, which stands at `start` in the `source`. */
export function readInlines(content: string, source: string, start: number, env: Env): Inline[] {
  const { inlines, end } = readPlainRuns(content, env.dialect);
  if (end === content.length) return inlines;
  env.sourceMap = new SourceMap(source, content, start);
  env.lastLabelEnd = content.lastIndexOf(env.hasReferences ? "]" : "](");
  const state = new markdown.inline.State(content, markdown, env, []) as unknown as StateInline;
  state.pos = end;
  markdown.inline.tokenize(state);
  for (const pairMarks of markdown.inline.ruler2.getRules("")) pairMarks(state);
  return inlineTree(state.tokens, env, inlines);
}

/** Reads one piece of inline syntax. With `silent` it only skips it, to find where a link's label ends. */
export function anyInline(state: StateInline, silent: boolean): boolean {
  switch (state.src[state.pos]) {
    case "\n":
      return !silent && newline(state);
    case "*":
      return !silent && (literal(state, false, IN_ADDRESS) || stock.emphasis(state, false));
    case "_":
      return (
        literal(state, silent, PYTHON_NAME) ||
        literal(state, silent, IN_ADDRESS) ||
        stock.emphasis(state, silent)
      );
    case "~":
      return stock.strike(state, silent);
    case "`":
      return stock.code(state, silent);
    case "\\":
      return (
        math(state, silent) ||
        literal(state, silent, WINDOWS_PATH) ||
        (!silent && escapedNewline(state)) ||
        stock.escape(state, silent)
      );
    case "$":
      return math(state, silent);
    case "[":
      // Skipped silently, a directive would count as a nested link and break the link around it.
      return (
        (!silent && (directive(state) || markup(state) || footnoteMark(state))) ||
        (state.pos < envOf(state).lastLabelEnd! && stock.link(state, silent))
      );
    case "!":
      return image(state, silent) || plain(state, silent);
    case "<":
      return (
        literal(state, silent, LINE_BREAK, "\n") ||
        (!silent && (markup(state) || formattingTags(state))) ||
        stock.autolink(state, silent)
      );
    case "【":
    case "\ue200":
    case "◁":
      return !silent && markup(state);
    case "&":
      return stock.entity(state, silent);
    case ":":
      return plain(state, silent) || (!silent && bareUrl(state));
    default:
      return plain(state, silent);
  }
}

function plain(state: StateInline, silent: boolean): boolean {
  const end = Math.min(endOfPlain(state.src, state.pos), state.posMax);
  if (end === state.pos) return false;
  if (!silent) state.pending += state.src.slice(state.pos, end);
  state.pos = end;
  return true;
}

function literal(state: StateInline, silent: boolean, pattern: RegExp, shown?: string): boolean {
  pattern.lastIndex = state.pos;
  const written = pattern.exec(state.src)?.[0];
  if (!written || pattern.lastIndex > state.posMax) return false;
  if (!silent) state.pending += shown ?? written;
  state.pos += written.length;
  return true;
}

function rangeOf(state: StateInline, start: number, end: number): Range | undefined {
  const { sourceMap } = envOf(state);
  return sourceMap?.content === state.src ? sourceMap.range(start, end) : undefined;
}

function newline(state: StateInline): true {
  if (state.src[state.pos - 1] === " ") {
    // Trimming flattens the string, so it is handed over at once and never trimmed again.
    state.pending = state.pending.trimEnd();
    state.pushPending();
  }
  const lineStart = state.pos + 1;
  state.pos = endOfSpaces(state.src, lineStart);
  // Models write code without fences, and its indentation is its meaning. One space is only a slip.
  const indent = state.pos > lineStart ? state.src.slice(lineStart, state.pos).replaceAll("\t", "    ") : "";
  state.pending += indent.length > 1 ? `\n${indent}` : "\n";

  const { dialect, sourceMap } = envOf(state);
  const found = sourceMap?.content === state.src && dialect.line(state.src, state.pos);
  if (!found || found.end > state.posMax) return true;
  const start = sourceMap.locate(state.pos);
  if (!startsLine(sourceMap.source, start)) return true;
  return emit(state, found.apply({ start, end: start + found.end - state.pos }), found.end);
}

function escapedNewline(state: StateInline): boolean {
  if (state.src[state.pos + 1] !== "\n") return false;
  state.pos++;
  return newline(state);
}

function math(state: StateInline, silent: boolean): boolean {
  const end = endOfMath(state.src, state.pos);
  if (end < 0 || end > state.posMax) return false;
  if (silent) {
    state.pos = end;
    return true;
  }
  const text = state.src.slice(state.pos, end);
  const isTouched =
    /[\w)/×÷]/.test(state.src.charAt(state.pos - 1)) || /[\w(/×÷^²³]/.test(state.src.charAt(end));
  return emit(state, [envOf(state).dialect.formula?.(text, isTouched) ?? { type: "math", text }], end);
}

function markup(state: StateInline): boolean {
  const { dialect, sourceMap } = envOf(state);
  const { src, pos } = state;
  const opensLine = (): boolean => {
    if (sourceMap?.content !== src) return startsLine(src, pos);
    const at = sourceMap.locate(pos);
    // A paragraph that starts right after a word follows a directive.
    return startsLine(sourceMap.source, at) || (pos === 0 && /\w/.test(sourceMap.source.charAt(at - 1)));
  };
  const found = dialect.markup?.(src, pos, opensLine);
  if (!found || found.end > state.posMax) return false;
  return emit(state, found.apply(rangeOf(state, pos, found.end)), found.end);
}

function directive(state: StateInline): boolean {
  const { dialect } = envOf(state);
  const found = dialect.tag(state.src, state.pos) ?? dialect.shortcode(state.src, state.pos);
  if (!found || found.end > state.posMax) return false;
  return emit(state, found.apply(rangeOf(state, state.pos, found.end)), found.end);
}

function footnoteMark(state: StateInline): boolean {
  const label = footnoteLabel(state.src, state.pos);
  if (label === undefined || !envOf(state).references[footnoteKey(label)]) return false;
  state.pending += `[${label}]`;
  state.pos += label.length + "[^]".length;
  return true;
}

function image(state: StateInline, silent: boolean): boolean {
  const start = state.pos;
  if (!stock.image(state, silent))
    return !silent && (looseImage(state, SPACED_IMAGE) || looseImage(state, BROKEN_DATA_IMAGE));
  if (silent) return true;
  const { dialect, references } = envOf(state);
  const token = state.tokens.at(-1)!;
  const label = labelOf(token);
  token.type = "nodes";
  token.meta = dialect.image({
    url: token.attrGet("src")!,
    alt: textOf(inlineTree(token.children!, envOf(state))),
    range: rangeOf(state, start, state.pos),
    reference: label === undefined ? undefined : references[label],
    insideLink: state.linkLevel > 0,
  });
  return true;
}

function looseImage(state: StateInline, pattern: RegExp): boolean {
  pattern.lastIndex = state.pos;
  const [, alt = "", url] = pattern.exec(state.src) ?? [];
  const end = pattern.lastIndex;
  if (!url || end > state.posMax) return false;
  const range = rangeOf(state, state.pos, end);
  return emit(
    state,
    envOf(state).dialect.image({ url, alt, range, reference: undefined, insideLink: state.linkLevel > 0 }),
    end,
  );
}

function bareUrl(state: StateInline): boolean {
  const last = state.delimiters.at(-1);
  const isOpen = (marker: string): boolean => last?.open === true && last.marker === marker.charCodeAt(0);
  const found = bareUrlAt(state.src, state.pos, state.posMax, isOpen);
  const scheme = found && state.src.slice(found.start, state.pos);
  if (!scheme || !state.pending.endsWith(scheme)) return false;
  state.pending = state.pending.slice(0, -scheme.length);
  const url = state.src.slice(found.start, found.end).replaceAll("\\_", "_");
  return emit(state, [{ type: "link", url, children: [url] }], found.end);
}
