import { indentOf, lineStart, lineText, type StateBlock } from "./library.js";

// Each form stops at the next opener, so that text full of unclosed ones is still read in linear time.
const PARENTHESES = /\\\((?:[^\\]|\\[^()]){1,4000}\\\)/y;
const BRACKETS = /\\\[(?:[^\\]|\\[^[\]]){1,4000}\\\]/y;
const DOUBLE_DOLLARS = /\$\$[^$`]{1,4000}\$\$/y;
// "$5 and $7" and "$A/$B" fail here: a closing dollar follows a non-space and no word follows it.
const DOLLARS = /(?<![\w$])\$(?![\s$])[^$`\n]{1,400}(?<![\s\\(])\$(?![\w${(])/y;

/** Tells a formula from brackets that were merely escaped, as in `\[sic\]`. */
const FORMULA = /^\s|[\\^_=]/;
/** Markdown or a directive between two dollars means that they are prices. */
const MARKUP = /\*\*|\]\(|\[\[|\[embed /i;

/** Where the LaTeX that starts at `at` ends, or -1 if none starts there. */
export function endOfMath(text: string, at: number): number {
  const next = text[at + 1];
  const isDollar = text[at] === "$";
  const form = isDollar ? (next === "$" ? DOUBLE_DOLLARS : DOLLARS) : next === "(" ? PARENTHESES : BRACKETS;
  form.lastIndex = at;
  const written = form.exec(text)?.[0];
  if (!written || (isDollar && MARKUP.test(written))) return -1;
  if (form === BRACKETS && (written[2] === "[" || !FORMULA.test(written.slice(2, -2)))) return -1;
  return at + written.length;
}

/** Display maths over several lines, which may start with `-`, `+` or `=` and must not become lists. */
export function mathBlock(state: StateBlock, first: number, endLine: number, silent: boolean): boolean {
  const start = lineStart(state, first);
  const opener = state.src.slice(start, start + 2);
  if ((opener !== "$$" && opener !== "\\[") || indentOf(state, first) >= 4) return false;
  const closer = opener === "$$" ? "$$" : "\\]";

  let last = first;
  let text = lineText(state, first).slice(2);
  while (!text.includes(closer)) {
    if (++last >= endLine || state.isEmpty(last)) return false;
    text = lineText(state, last);
    if (text.startsWith("\\[") || text.startsWith("```")) return false;
  }
  if (text.indexOf(closer) !== text.trimEnd().length - 2) return false;
  if (last === first && endOfMath(state.src, start) < 0) return false;
  if (silent) return true;

  const token = state.push("math_block", "", 0);
  token.content = state.getLines(first, last + 1, state.sCount[first]!, false).trim();
  token.map = [first, last + 1];
  state.line = last + 1;
  return true;
}
