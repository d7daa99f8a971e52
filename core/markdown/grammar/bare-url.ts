const SCHEME = /(?<![a-z\d])https?$/i;
// CJK punctuation ends a URL, as those scripts put no space after one. So does a directive or a link.
const PIECE = String.raw`[^\s<>"\x60[!*\u3000-\u303f\uff00-\uff65“”…]+|!(?!\[)|\[(?=[\w:]{0,45}\](?!\())`;
const URL_BODY = new RegExp(String.raw`(?:${PIECE}|\*)*`, "y");
const URL_BODY_IN_BOLD = new RegExp(String.raw`(?:${PIECE}|\*(?!\*))*`, "y");
const TRAILING = ".,:;!?'*~’";
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/** A URL written with no link syntax, found from the colon of its `://`. */
export function bareUrlAt(
  text: string,
  colon: number,
  limit: number,
  isOpen: (marker: string) => boolean,
): { start: number; end: number } | undefined {
  const scheme = SCHEME.exec(text.slice(Math.max(0, colon - 6), colon))?.[0];
  if (!scheme) return undefined;
  const from = colon + "://".length;
  const pattern = isOpen("*") ? URL_BODY_IN_BOLD : URL_BODY;
  pattern.lastIndex = from;
  pattern.test(text);
  const body = text.slice(from, Math.min(pattern.lastIndex, limit));
  const length = lengthWithoutPunctuation(body, isOpen("_") ? `${TRAILING}_` : TRAILING);
  return length > 0 ? { start: colon - scheme.length, end: from + length } : undefined;
}

function lengthWithoutPunctuation(url: string, punctuation: string): number {
  const surplus: Record<string, number> = {};
  let end = url.length;
  for (; end > 0; end--) {
    const last = url.charAt(end - 1);
    const opener = OPENERS[last];
    if (opener) {
      surplus[last] = (surplus[last] ?? url.split(last).length - url.split(opener).length) - 1;
      if (surplus[last] < 0) break;
    } else if (!punctuation.includes(last)) break;
  }
  return end;
}
