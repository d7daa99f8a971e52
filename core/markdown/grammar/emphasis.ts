import cjkFriendly from "markdown-it-cjk-friendly";
import { markdown } from "./library.js";

// The plugin is typed for markdown-it, whose plugin interface markdown-exit shares.
cjkFriendly(markdown as unknown as Parameters<typeof cjkFriendly>[0]);

const ENDS_OPERAND = /[A-Za-z\p{sc=Greek}\d)\]]/u;
const STARTS_OPERAND = /[A-Za-z\p{sc=Greek}\d(]/u;
/** `COUNT(*)`, and the stars of a glob such as `src/*.ts`. */
const WILDCARD = /(?<=\()\*\)|(?<=\/)\*(?:\*?\/|\.\w)|(?<!\S)(?:\*\*\/\*|\*\.\w)/y;
const CLOSES_IN_WORD = /[A-Za-z]{1,40}\*/y;
const ENDS_LABEL = /[:.,;!?%)\]"'`”’]/;
const STARTS_QUOTATION = /["“‘[`]/;

/** Emphasis as models mean it, where CommonMark would show the asterisks or swallow them. */
markdown.inline.State = class extends markdown.inline.State {
  /** Whether a lone `*` could have anything to close but half of a `**`. */
  #hasOddOpener = false;

  override scanDelims(start: number, canSplitWord: boolean) {
    const run = super.scanDelims(start, canSplitWord);
    if (this.src[start] !== "*") return run;
    const end = start + run.length;
    const before = this.src.charAt(start - 1);
    const after = this.src.charAt(end);

    WILDCARD.lastIndex = start;
    if (WILDCARD.test(this.src)) return { ...run, can_open: false, can_close: false };
    if (run.can_open && isArithmetic(this.src, before, end, run.length)) run.can_open = false;
    // "**Sagittarius A* is near**"
    if (run.length === 1 && !this.#hasOddOpener) run.can_close = false;
    this.#hasOddOpener ||= run.can_open && run.length !== 2;
    if (run.length < 2) return run;
    // "**Disk:**81%" and "said**"no"**": punctuation inside the asterisks, a word outside.
    if (!run.can_close && ENDS_LABEL.test(before) && this.#awaitsCloser()) run.can_close = true;
    else if (!run.can_open && STARTS_QUOTATION.test(after)) run.can_open = true;
    return run;
  }

  #awaitsCloser(): boolean {
    return this.delimiters.at(-1)?.open === true;
  }
};

/** `2*3*4`, `a*b + c*d` and `x**2 + y**2` would change their meaning by losing the asterisks. */
function isArithmetic(text: string, before: string, end: number, length: number): boolean {
  const after = text.charAt(end);
  if (!ENDS_OPERAND.test(before) || !STARTS_OPERAND.test(after)) return false;
  if (/\d/.test(after) || /\d/.test(before)) return true;
  CLOSES_IN_WORD.lastIndex = end;
  return length === 1 && !CLOSES_IN_WORD.test(text);
}
