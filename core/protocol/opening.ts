import { addNotice, type Notice } from "../contract/notice.js";
import { endOfSpaces } from "../markdown/gaps.js";
import { MARKUP_REMOVED, ModelMarkup } from "./model-markup.js";
import { endOfShortTag, skipTags } from "./tags.js";

/** A reply less the markup and the broken tag that open it, so that any block may follow those on their line. */
export interface Opening {
  readonly body: string;
  readonly notices: readonly Notice[];
  /** Where a section starts that is never closed, and so takes all the rest with it. */
  readonly unclosedAt?: number;
}

/** What may stand before a reply's first word and not be seen. */
export const BLANKS = " \t\n\u00a0\u200b\ufeff";
const UNCLOSED = {
  code: "reasoning-unclosed",
  message: "The reasoning that opens the reply was never closed, so what follows it was not sent.",
};

export function stripOpening(reply: string, isGrowing = false): Opening {
  const notices: Notice[] = [];
  let markup: ModelMarkup | undefined;
  let kept = "";
  for (let from = 0; ;) {
    const start = skipTags(reply, from, BLANKS);
    const found =
      /[<[◁]/.test(reply.charAt(start)) && (markup ??= new ModelMarkup(reply, isGrowing)).at(start, true);
    const end = found ? found.end : endOfShortTag(reply, start);
    if (end < 0) return { body: kept + reply.slice(from), notices };
    kept += reply.slice(from, start).trim();

    if (!found) {
      const message = `The tag ${reply.slice(start, end)} lacks its last bracket, so it had no effect.`;
      if (!notices.some(({ code }) => code === "tag-malformed"))
        notices.push({ code: "tag-malformed", message });
    } else {
      addNotice(notices, found.isUnclosed && found.isReasoning ? UNCLOSED : MARKUP_REMOVED);
      if (found.isUnclosed) return { body: kept, notices, unclosedAt: start };
    }
    from = endOfSpaces(reply, end);
  }
}
