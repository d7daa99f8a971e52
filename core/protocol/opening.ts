import type { Notice } from "../contract/notice.js";
import { endOfSpaces } from "../markdown/gaps.js";
import { endOfShortTag, skipTags } from "./tags.js";

/** A reply less what may only open it: reasoning sections, and a tag short of its last bracket. */
export interface Opening {
  readonly body: string;
  readonly notices: readonly Notice[];
  /** The opening tag of a reasoning section that is never closed, and so takes all the rest with it. */
  readonly unclosed?: string;
}

/** What may stand before a reply's first word and not be seen. */
export const BLANKS = " \t\n\u00a0\u200b\ufeff";
const REASONING = /<think(?:ing)?>/iy;
const REASONING_END = /<\/think(?:ing)?>/gi;

export function stripOpening(reply: string): Opening {
  const notices: Notice[] = [];
  let kept = "";
  for (let from = 0; ;) {
    const start = skipTags(reply, from, BLANKS);
    REASONING.lastIndex = start;
    const opener = REASONING.exec(reply)?.[0];
    let end = opener ? -1 : endOfShortTag(reply, start);
    if (!opener && end < 0) return { body: kept + reply.slice(from), notices };
    kept += reply.slice(from, start).trim();

    if (opener) {
      REASONING_END.lastIndex = start;
      if (!REASONING_END.test(reply)) {
        notices.push({
          code: "reasoning-unclosed",
          message: `${opener} was never closed, so what follows it was not sent.`,
        });
        return { body: kept, notices, unclosed: opener };
      }
      end = REASONING_END.lastIndex;
    } else if (notices.length === 0) {
      notices.push({
        code: "tag-malformed",
        message: `The tag ${reply.slice(start, end)} lacks its last bracket, so it had no effect.`,
      });
    }
    from = endOfSpaces(reply, end);
  }
}
