import { endOfSpaces } from "../markdown/gaps.js";
import type { Notice } from "./notice.js";
import { endOfShortTag, skipTags } from "./tags.js";

/** A reply less what may only open it: reasoning sections, and a tag short of its last bracket. */
export interface Opening {
  readonly body: string;
  readonly notices: readonly Notice[];
  /** The opening tag of a reasoning section that is never closed, and so takes all the rest with it. */
  readonly unclosed?: string;
}

const REASONING = /<(think(?:ing)?)>/iy;

export function stripOpening(reply: string): Opening {
  const notices: Notice[] = [];
  let kept = "";
  for (let from = 0; ;) {
    const start = skipTags(reply, from, " \t\n");
    REASONING.lastIndex = start;
    const [opener, name] = REASONING.exec(reply) ?? [];
    let end = opener ? -1 : endOfShortTag(reply, start);
    if (!opener && end < 0) return { body: kept + reply.slice(from), notices };
    kept += reply.slice(from, start).trim();

    if (opener) {
      const closer = new RegExp(`</${name}>`, "gi");
      closer.lastIndex = start;
      if (!closer.test(reply)) {
        notices.push({
          code: "reasoning-unclosed",
          message: `${opener} was never closed, so what follows it was not sent.`,
        });
        return { body: kept, notices, unclosed: opener };
      }
      end = closer.lastIndex;
    } else if (notices.length === 0) {
      notices.push({
        code: "tag-malformed",
        message: `The tag ${reply.slice(start, end)} lacks its last bracket, so it had no effect.`,
      });
    }
    from = endOfSpaces(reply, end);
  }
}
