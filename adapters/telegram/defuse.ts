import type { Code } from "replywire";
import { ALTERED, keepable } from "./characters.js";

/** File extensions that are also top-level domains, and far more often meant as the former. */
const EXTENSIONS = "md|py|sh|rs|pl|pm|so|cc|ml|mk|mm|tf|ps|sv|zip|mov|pub|java|properties";
/** The same for the names of methods and fields, as in `Date.now` and `sys.stdin.read`. */
const MEMBERS = "call|compare|data|map|new|next|now|open|post|read|save|search|select|style|target";
const CODE_ENDING = `\\.(?:${EXTENSIONS}|${MEMBERS})`;
const CODE_NAME = new RegExp(`[^./\\\\]${CODE_ENDING}$`, "i");
const ADDRESS = /^www\.|^\/\/|^[\w-]+\.[\w.-]+\/|@|:\//i;
const MENTION = /(?<![\p{L}\p{N}_])@(?=\w{3})/gu;
const WORD = new RegExp(
  [
    /https?:\/\/[a-z\d-]+\.[^\s)]*/.source,
    `${MENTION.source}\\w+(?:[./-]\\w+)*`,
    /(?:[A-Z]:(?=\\))?[\w\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}./\\~+-]+(?:(?<=\w)@[\w.-]+)?/u.source,
  ].join("|"),
  "gu",
);
const NEEDS_CARE = new RegExp(`[@${ALTERED}]|${CODE_ENDING}\\b`, "i");

/** Whether {@link defuse} would leave this text alone, which is quick to tell and nearly always so. */
export function isHarmless(text: string): boolean {
  return !NEEDS_CARE.test(text);
}

/** Sets as code what Telegram would otherwise make a link to a stranger's site, or a mention that notifies. */
export function defuse(written: string, keepMentions: boolean): (string | Code)[] {
  const text = keepable(written);
  const runs: (string | Code)[] = [];
  let done = 0;
  for (const { 0: match, index } of text.matchAll(WORD)) {
    let end = match.length;
    while (match[end - 1] === "." || match[end - 1] === "-") end--;
    const word = match.slice(0, end);
    if (word.startsWith("@") ? keepMentions : !CODE_NAME.test(word) || ADDRESS.test(word)) continue;
    if (index > done) runs.push(text.slice(done, index));
    runs.push({ type: "code", text: word });
    done = index + end;
  }
  if (done < text.length) runs.push(text.slice(done));
  return runs;
}

/** For text that can have no entities: an invisible word joiner after the `@` ends a mention. */
export function withoutMentions(text: string): string {
  return text.replace(MENTION, "@\u2060");
}
