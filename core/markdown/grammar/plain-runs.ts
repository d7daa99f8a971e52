import type { Inline } from "../../contract/document.js";
import type { Dialect } from "../dialect.js";

/** The characters at which a rule can start. A colon and an exclamation mark are found by what must follow them. */
const MARKS = String.raw`\n\\\x60*_~[\]<&$【\ue200◁`;
const NEXT_MARK = new RegExp(String.raw`[${MARKS}]|:\/\/|!\[`, "g");
/** Bold around plain words, with space or punctuation outside it. */
const BOLD = new RegExp(String.raw`(?<![^\s(])\*\*(?!\s)[^${MARKS}/]+(?<!\s)\*\*(?![^\s:.,;)])`, "y");
/** A code span with nothing to trim. */
const CODE = /`(?! )[^`\n]+`(?!`)/y;

/** The start of a block's text that needs no parser. */
export interface PlainRuns {
  readonly inlines: Inline[];
  readonly end: number;
}

/** Where the text that starts at `at` first has a character at which a rule can start. */
export function endOfPlain(text: string, at: number): number {
  NEXT_MARK.lastIndex = at;
  if (!NEXT_MARK.test(text)) return text.length;
  const last = NEXT_MARK.lastIndex - 1;
  if (text[last] === "/") return last - ":/".length;
  return last > at && text[last] === "[" && text[last - 1] === "!" ? last - 1 : last;
}

/**
 * Reads words, line breaks, and the bold and code that nothing else can affect, up to the first thing that is none
 * of these. Nine blocks in ten of a real answer hold nothing more, and so cost no tokens.
 */
export function readPlainRuns(text: string, dialect: Dialect): PlainRuns {
  const inlines: Inline[] = [];
  for (let from = 0, at = 0; ;) {
    at = endOfPlain(text, at);
    if (text[at] === "\n" && isBareBreak(text, at, dialect)) {
      at++;
      continue;
    }
    if (at === text.length) {
      // An array that is pushed to takes room for seventeen.
      if (from === 0) return { inlines: text ? [text] : [], end: at };
      if (at > from) inlines.push(text.slice(from));
      return { inlines, end: at };
    }
    const pattern = text[at] === "*" ? BOLD : CODE;
    pattern.lastIndex = at;
    // The parser gets the words before its mark too, as a rule may take some of them back.
    if (!pattern.test(text)) return { inlines, end: from };
    if (at > from) inlines.push(text.slice(from, at));
    from = pattern.lastIndex;
    inlines.push(
      pattern === BOLD
        ? { type: "strong", children: [text.slice(at + 2, from - 2)] }
        : { type: "code", text: text.slice(at + 1, from - 1) },
    );
    at = from;
  }
}

function isBareBreak(text: string, at: number, dialect: Dialect): boolean {
  return text[at - 1] !== " " && text[at + 1] !== " " && text[at + 1] !== "\t" && !dialect.line(text, at + 1);
}
