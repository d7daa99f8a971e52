const SCHEME = /(?<![a-z\d])https?$/i;
// CJK punctuation ends a URL, as those scripts put no space after one. So does a directive or a link.
const URL_BODY = /(?:[^\s<>"`[!\u3000-\u303f\uff00-\uff65“”…]+|!(?!\[)|\[(?=[\w:]{0,45}\](?!\()))*/y;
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
  URL_BODY.lastIndex = from;
  URL_BODY.test(text);
  let body = text.slice(from, Math.min(URL_BODY.lastIndex, limit));
  if (body.includes("**") && isOpen("*")) body = body.slice(0, body.indexOf("**"));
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
