import { indentOf, lineStart, lineText, type StateBlock } from "./library.js";

// Each form stops at the next opener, so that text full of unclosed ones is still read in linear time.
const PARENTHESES = /\\\((?:[^\\]|\\[^()]){1,4000}\\\)/y;
const BRACKETS = /\\\[(?:[^\\]|\\[^[\]]){1,4000}\\\]/y;
const DOUBLE_DOLLARS = /\$\$[^$`]{1,4000}\$\$/y;
// "$5 and $7" and "$A/$B" fail here: a closing dollar follows a non-space and no word follows it.
const DOLLARS = /(?<![\w$])\$(?![\s$])[^$`\n]{1,400}(?<![\s\\(])\$(?![\w${(])/y;

const PADDED_DOLLARS = /(?<![\w$])\$ (?=[^$\n]{0,400}[\\^])[^$`\n]{1,400} \$(?!\w)/y;
/** An environment, or a command with arguments such as `\boxed{\{1\}}`, written with no delimiters. */
const COMMAND =
  /\\begin\{([a-zA-Z*]{1,20})\}(?:(?!\\begin\{\1\})[^]){1,4000}?\\end\{\1\}|\\[a-z]{3,20}(?:\{(?:[^{}\n]|\{(?:[^{}\n]|\{[^{}\n]{0,200}\}){0,200}\}){1,400}\}){1,3}/y;

const FORMS: Record<string, RegExp> = {
  $$: DOUBLE_DOLLARS,
  "$ ": PADDED_DOLLARS,
  "\\(": PARENTHESES,
  "\\[": BRACKETS,
};

const OPENS_BLOCK = /\$\$|\\\[|\\begin\{[a-zA-Z*]{1,20}\}/y;
const MAX_BLOCK_LINES = 100;

/** Tells a formula from brackets that were merely escaped, as in `\[sic\]`. */
const FORMULA = /^\s|[\\^_=]/;
/** Markdown or a directive between two dollars means that they are prices. */
const MARKUP = /\*\*|\]\(|\[\[|\[embed /i;

/** Where the LaTeX that starts at `at` ends, or -1 if none starts there. */
export function endOfMath(text: string, at: number): number {
  const isDollar = text[at] === "$";
  const form = FORMS[text.slice(at, at + 2)] ?? (isDollar ? DOLLARS : COMMAND);
  form.lastIndex = at;
  const written = form.exec(text)?.[0];
  if (!written || (isDollar && MARKUP.test(written))) return -1;
  if (form === BRACKETS && (written[2] === "[" || !FORMULA.test(written.slice(2, -2)))) return -1;
  return at + written.length;
}

/** Display maths over several lines, which may start with `-`, `+` or `=` and must not become lists. */
export function mathBlock(state: StateBlock, first: number, endLine: number, silent: boolean): boolean {
  const start = lineStart(state, first);
  OPENS_BLOCK.lastIndex = start;
  const opener = OPENS_BLOCK.exec(state.src)?.[0];
  if (!opener || indentOf(state, first) >= 4) return false;
  const closer = opener === "\\[" ? "\\]" : opener.replace("begin", "end");

  let last = first;
  let text = lineText(state, first).slice(opener.length);
  while (!text.includes(closer)) {
    if (++last >= Math.min(endLine, first + MAX_BLOCK_LINES) || state.isEmpty(last)) return false;
    text = lineText(state, last);
    if (text.startsWith("\\[") || text.startsWith("```")) return false;
  }
  if (text.indexOf(closer) !== text.trimEnd().length - closer.length) return false;
  if (last === first && endOfMath(state.src, start) < 0) return false;
  if (silent) return true;

  const token = state.push("math_block", "", 0);
  token.content = state.getLines(first, last + 1, state.sCount[first]!, false).trim();
  token.map = [first, last + 1];
  state.line = last + 1;
  return true;
}
