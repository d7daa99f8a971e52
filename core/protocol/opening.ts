import { endOfSpaces } from "../markdown/gaps.js";
import type { Notice } from "./notice.js";
import { endOfShortTag, skipTags } from "./tags.js";

const REASONING = /<(think(?:ing)?)>/iy;

/** A reply less what may only open it: reasoning sections, and a tag short of its last bracket. */
export function stripOpening(reply: string, notices: Notice[]): string {
  let kept = "";
  let from = 0;
  for (;;) {
    const start = skipTags(reply, from, " \t\n");
    const end = endOfOpener(reply, start, notices);
    if (end < 0) return from === 0 ? reply : kept + reply.slice(from);
    kept += reply.slice(from, start).trim();
    from = endOfSpaces(reply, end);
  }
}

function endOfOpener(reply: string, at: number, notices: Notice[]): number {
  if (reply[at] === "[") {
    const end = endOfShortTag(reply, at);
    if (end >= 0 && notices.length === 0) {
      const message = `The tag ${reply.slice(at, end)} lacks its last bracket, so it had no effect.`;
      notices.push({ code: "tag-malformed", message });
    }
    return end;
  }
  REASONING.lastIndex = at;
  const name = REASONING.exec(reply)?.[1];
  if (!name) return -1;
  const closer = new RegExp(`</${name}>`, "gi");
  closer.lastIndex = at;
  if (closer.test(reply)) return closer.lastIndex;
  notices.push({
    code: "reasoning-unclosed",
    message: `<${name}> was never closed, so what follows it was not sent.`,
  });
  return reply.length;
}
