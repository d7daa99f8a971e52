import { parse } from "../markdown/parse.js";
import { Directives } from "./directives.js";
import { REASONING_TAG } from "./model-markup.js";

const LONGEST_TAG = 16;
/** With nothing after it but a token, a closing tag more likely ends the answer than the reasoning. */
const NOTHING_YET = /^\s{0,100}(?:<[^\s>]{0,40}>?\s{0,100})?$/;

/**
 * Watches for the end of reasoning whose opening tag was in the prompt. Only the first reasoning tag of a text can be
 * that: after an opening one, or one that is talked about, the text is known to be an answer.
 */
export class PromptedReasoning {
  /** All the text so far, until the question is settled. */
  #text: string | undefined = "";
  #last = "";
  #hasTag = false;

  /** If this shows that all before it was reasoning, gives the start of the answer. */
  push(more: string): string | undefined {
    if (this.#text === undefined) return undefined;
    const text = (this.#text += more);
    const recent = this.#last + more;
    this.#last = recent.slice(-LONGEST_TAG);
    if (!(this.#hasTag ||= REASONING_TAG.test(recent))) return undefined;

    const { index, 0: tag } = REASONING_TAG.exec(text)!;
    const end = index + tag.length;
    const rest = text.slice(end);
    const isCloser = tag[1] === "/";
    if (isCloser && NOTHING_YET.test(rest)) return undefined;
    this.#text = undefined;
    return isCloser && rest.trim() && isMarkup(text.slice(0, end) + /^.{0,500}/.exec(rest)![0], index)
      ? rest
      : undefined;
  }
}

/** What {@link PromptedReasoning} gives for a whole text. */
export function answerAfterReasoning(text: string): string | undefined {
  const mayClose = text.includes("</") || text.includes("[/") || text.includes("◁");
  return mayClose ? new PromptedReasoning().push(text) : undefined;
}

/** The parser knows what is code, and what a sentence only mentions. */
function isMarkup(text: string, at: number): boolean {
  const found = new Directives(text, { source: "final" });
  parse(text, found);
  return found.edits.some(({ start }) => start === at);
}
