import { endOfSpaces } from "../markdown/gaps.js";

/** What a `MEDIA:` line names, and any words that follow the last source. */
export interface MediaLine {
  readonly sources: readonly string[];
  readonly prose: string;
}

export const KEYWORD = "MEDIA:";

const KEYWORD_AT = /media:/iy;
const QUOTES: Record<string, string> = { '"': '"', "'": "'", "`": "`", "<": ">", "“": "”", "‘": "’" };
const URL_START = /^(?:[a-z][a-z\d+.-]+:\/|data:\w+\/)/i;
const PATH_START = /^(?:~|\.{1,2}|[a-z]:)?[\\/]\S|^file:/i;
const ANY_EXTENSION = /[^\s./\\]\.[a-z][a-z\d]{0,9}$/i;
const KNOWN_EXTENSION =
  /[^./\\]\.(?:png|jpe?g|gif|webp|svg|hei[cf]|avif|bmp|tiff?|mp[34]|m4[av]|og[ag]|opus|wav|flac|aac|mov|webm|mkv|avi|pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|epub|csv|tsv|txt|md|json|xml|ya?ml|html?|log|ics|zip|tar|t?gz|7z|rar)$/i;
const WORD = /(?:(?!MEDIA:)\S)+/y;
/** More words than a file name has. It also bounds the work on a line that is only prose. */
const MAX_WORDS = 30;

export function hasKeywordAt(text: string, at: number): boolean {
  KEYWORD_AT.lastIndex = at;
  return KEYWORD_AT.test(text);
}

/** Reads a line that starts with the keyword. One that names no URL or file is prose, and gives nothing. */
export function readMediaLine(line: string): MediaLine | undefined {
  // "Media:" also starts ordinary sentences, so it needs a clearer source than "MEDIA:" does.
  const isCapitals = line.startsWith(KEYWORD);
  const sources: string[] = [];
  let at = 0;
  while (at < line.length) {
    const isAnnounced = hasKeywordAt(line, at);
    const start = endOfSpaces(line, isAnnounced ? at + KEYWORD.length : at);
    const found = quotedAt(line, start, isCapitals) ?? unquotedAt(line, start, isCapitals && isAnnounced);
    if (!found) break;
    sources.push(found.source);
    at = found.end;
    while (at < line.length && " \t,;.".includes(line.charAt(at)) && !PATH_START.test(line.slice(at, at + 4)))
      at++;
  }
  return sources.length > 0 ? { sources, prose: line.slice(at) } : undefined;
}

interface Found {
  readonly source: string;
  readonly end: number;
}

function quotedAt(line: string, at: number, isLenient: boolean): Found | undefined {
  const closer = QUOTES[line.charAt(at)];
  const end = closer ? line.indexOf(closer, at + 1) : -1;
  if (end < 0) return undefined;
  const source = line.slice(at + 1, end).trim();
  const isFile = (isLenient ? ANY_EXTENSION : KNOWN_EXTENSION).test(source);
  return isFile || startsSource(source) ? { source, end: end + 1 } : undefined;
}

/** An unquoted path may hold spaces, so it runs to the first word that looks like the end of a file name. */
function unquotedAt(line: string, at: number, isLenient: boolean): Found | undefined {
  const first = wordAt(line, at);
  if (!first) return undefined;
  const isPath = PATH_START.test(first.source);
  if (!isPath && URL_START.test(first.source)) return first;

  const maxWords = isPath || isLenient ? MAX_WORDS : 3;
  let best: number | undefined;
  let end = at;
  let word: Found | undefined = first;
  for (let count = 1; word && count <= maxWords; count++) {
    end = word.end;
    if (KNOWN_EXTENSION.test(word.source)) return { source: line.slice(at, end), end };
    const isName = isPath || (isLenient && (count === 1 || first.source.includes("/")));
    if (isName && ANY_EXTENSION.test(word.source)) best = end;
    const next = endOfSpaces(line, word.end + (".,;".includes(line.charAt(word.end)) ? 1 : 0));
    word = hasKeywordAt(line, next) ? undefined : wordAt(line, next);
    if (word && (startsSource(word.source) || QUOTES[word.source.charAt(0)])) break;
  }
  if (isPath) best ??= end;
  return best === undefined ? undefined : { source: line.slice(at, best), end: best };
}

/** The word at `at`, less the punctuation that ends a clause. */
function wordAt(line: string, at: number): Found | undefined {
  WORD.lastIndex = at;
  const word = WORD.exec(line)?.[0];
  if (!word) return undefined;
  const source = word.length > 1 && !word.endsWith("..") ? word.replace(/[.,;]$/, "") : word;
  return { source, end: at + source.length };
}

function startsSource(text: string): boolean {
  return URL_START.test(text) || PATH_START.test(text);
}
