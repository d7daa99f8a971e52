import { skipTags, tagAt } from "./tags.js";

/** What a `MEDIA:` line names. Whatever follows `end` on the line is ordinary text. */
export interface MediaLine {
  /** The keyword as it was written, with the spaces after it. */
  readonly keyword: string;
  readonly sources: readonly string[];
  readonly end: number;
}

interface Found {
  readonly source: string;
  readonly end: number;
}

export const KEYWORD = "MEDIA:";

const KEYWORD_AT = /media:[^\S\n]*/iy;
const BETWEEN_SOURCES = /(?:[ \t,;，、]|\.(?![./\\\w])|(?<= )(?:and|&) )*/y;
const WRAPPED =
  /"([^"\n]+)"|'([^'\n]+)'|`+([^`\n]+)`+|<([^<>\n]+)>|“([^“”\n]+)”|‘([^‘’\n]+)’|\*+([^*\n]+)\*+|(?:!?\[[^[\]\n]*\])?\(([^()\n]+)\)(?![\w.]\w)/y;
const URL_START = /^(?:[a-z][a-z\d+.-]+:\/|data:\w+\/)/i;
const PATH_START = /^(?:~|\.{1,2}|[a-z]:)?[\\/]\S|^file:/i;

const USUAL =
  "png|jpe?g|gif|webp|svg|hei[cf]|avif|bmp|tiff?|mp[34]|m4[av]|og[ag]|opus|wav|flac|aac|mov|webm|mkv|avi|3gp|" +
  "pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|epub|[ct]sv|txt|md|json|xml|ya?ml|html?|log|ics|zip|tar|t?gz|7z|rar|py|sh|sql|ipynb";
export const USUAL_NAME = new RegExp(String.raw`[^./\\]\.(?:${USUAL})$`, "i");
const ANY_NAME = /[^\s./\\]\.[a-z][a-z\d]{1,9}$/i;
/** A site or a product, where there is no folder to show otherwise. */
const NOT_A_NAME = /^[^/\\]*\.(?:com|org|net|edu|gov|io|ai|co|tv|js)$/i;
/** A word ends at a space, at the next keyword or tag, and at a comma between two sources. */
const WORD = new RegExp(
  String.raw`(?:(?!MEDIA:|<[|｜/]|<e\w+>|\[\[\s*(?:reply|audio)_|,https:|(?<=\.(?:${USUAL}))[,;，、])[^ \t\n])+`,
  "y",
);
const BARE_NAME = /MEDIA: ?([\p{L}\d_][\p{L}\d_./+-]{0,300})(?=[ \t]*(?:\n|$|<[|｜/]))/uy;
const CLAUSE_END = /(?<!\.)[.,;!。！]$/;
/** As in "scan.pdf (1).pdf". */
const COPY_NUMBER = /^\(\d+\)\.\w+$/;
/** More words than a file name has. It also bounds the work on a line that is only prose. */
const MAX_WORDS = 30;

/** Reads the `MEDIA:` line at `at`, which tags may share. One that names no URL or file is prose, and gives nothing. */
export function mediaLineAt(text: string, at: number): MediaLine | undefined {
  let next = skipTags(text, at, " \t");
  const keyword = keywordAt(text, next);
  if (!keyword) return undefined;
  // "Media: " also starts ordinary sentences, so it needs a clearer source than "MEDIA:" or "media:x" does.
  const isPlain = keyword.startsWith(KEYWORD) || keyword.length === KEYWORD.length;

  const sources: string[] = [];
  let end = next;
  for (;;) {
    const announced = keywordAt(text, next);
    const start = skipTags(text, next + announced.length, " \t");
    const isLenient = isPlain && announced !== "";
    const found = wrappedAt(text, start, isPlain) ?? unwrappedAt(text, start, isLenient);
    if (!found) break;
    sources.push(found.source);
    BETWEEN_SOURCES.lastIndex = end = found.end + (CLAUSE_END.test(text.charAt(found.end)) ? 1 : 0);
    BETWEEN_SOURCES.test(text);
    next = skipTags(text, BETWEEN_SOURCES.lastIndex, " \t");
  }
  return sources.length > 0 ? { keyword, sources, end } : undefined;
}

/** The word of a `MEDIA:` line that holds nothing else, which may be the name of a file with no extension. */
export function bareNameAt(text: string, at: number): Found | undefined {
  BARE_NAME.lastIndex = at;
  const source = BARE_NAME.exec(text)?.[1];
  return source ? { source, end: BARE_NAME.lastIndex } : undefined;
}

function keywordAt(text: string, at: number): string {
  KEYWORD_AT.lastIndex = at;
  return KEYWORD_AT.exec(text)?.[0] ?? "";
}

function wrappedAt(text: string, at: number, isLenient: boolean): Found | undefined {
  WRAPPED.lastIndex = at;
  const match = WRAPPED.exec(text);
  if (!match) return undefined;
  const source = match.slice(1).join("").trim();
  // Brackets after a source more often hold a remark, which may end in a file's name.
  const isName = !(match[0].startsWith("(") && source.includes(" ")) && namesFile(source, isLenient);
  return isName || startsSource(source) ? { source, end: WRAPPED.lastIndex } : undefined;
}

/** A path may hold spaces, so it runs to the first word that looks like the end of a file name. */
function unwrappedAt(text: string, at: number, isLenient: boolean): Found | undefined {
  const first = wordAt(text, at);
  if (!first) return undefined;
  const isPath = PATH_START.test(first.source);
  if (!isPath && URL_START.test(first.source)) return first;

  const upTo = (end: number): Found => ({ source: text.slice(at, end), end });
  let likely: Found | undefined;
  let word = first;
  for (let count = 1; ; count++) {
    const next = wordAfter(text, word);
    if (USUAL_NAME.test(word.source) && !COPY_NUMBER.test(next?.source ?? "")) return upTo(word.end);
    const mayEndHere = isPath || (isLenient && (count === 1 || first.source.includes("/")));
    if (mayEndHere && namesFile(text.slice(at, word.end), true)) likely = upTo(word.end);
    const isAnother = !next || startsSource(next.source) || (likely && /^["'`]/.test(next.source));
    if (isAnother || count >= (isPath || isLenient ? MAX_WORDS : 3)) break;
    word = next;
  }
  return likely ?? (isPath && (isLenient || word === first) ? upTo(word.end) : undefined);
}

/** The word at `at`, less the punctuation that ends a clause. */
function wordAt(text: string, at: number): Found | undefined {
  WORD.lastIndex = at;
  const word = WORD.exec(text)?.[0];
  const source = word && word.length > 1 ? word.replace(CLAUSE_END, "") : word;
  return source ? { source, end: at + source.length } : undefined;
}

function wordAfter(text: string, word: Found): Found | undefined {
  let at = word.end + (CLAUSE_END.test(text.charAt(word.end)) ? 1 : 0);
  while (text[at] === " ") at++;
  return keywordAt(text, at) || tagAt(text, at) ? undefined : wordAt(text, at);
}

function namesFile(text: string, isLenient: boolean): boolean {
  return USUAL_NAME.test(text) || (isLenient && ANY_NAME.test(text) && !NOT_A_NAME.test(text));
}

function startsSource(text: string): boolean {
  return URL_START.test(text) || PATH_START.test(text);
}
