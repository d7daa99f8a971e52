/** A message's `content` as a Discord client shows it. */
export interface View {
  readonly text: string;
  readonly html: string;
}

interface Place {
  /** No text precedes on this line. The inside of a style counts as a new line. */
  readonly isLineStart: boolean;
  readonly isQuoted: boolean;
  readonly isLabel: boolean;
}

interface Rule {
  readonly pattern: RegExp;
  readonly when?: (place: Place) => boolean;
  show(match: RegExpExecArray, place: Place): View;
}

const startsBlock = ({ isLineStart, isLabel }: Place): boolean => isLineStart && !isLabel;
const startsQuote = (place: Place): boolean => startsBlock(place) && !place.isQuoted;
const outsideLabel = ({ isLabel }: Place): boolean => !isLabel;
const styled = (tag: string, pattern: RegExp): Rule => ({
  pattern,
  show: (match, place) => wrap(tag, read(match[1]!, place)),
});

/** The client reads by patterns, with no regard for CommonMark. Of those that match, the longest wins. */
const RULES: readonly Rule[] = [
  { pattern: /\\([^\da-z\s])/iy, when: outsideLabel, show: ([, character]) => plain(character!) },
  {
    pattern: /```(?:[\w+.#-]+\n)?\n*([^\n][^]*?)\n*```/y,
    show: ([, code]) => wrap("pre", wrap("code", { text: code!, html: escape(code!) })),
  },
  {
    pattern: /(?!```)(``?)([^]*?[^`])\1(?!`)/y,
    show: ([, , code]) => wrap("code", plain(code!.replace(/^ (?= *`)|(` *) $/g, "$1"))),
  },
  {
    pattern: / *>>> ([^]*)/y,
    when: startsQuote,
    show: ([, rest], place) => wrap("blockquote", read(rest!, { ...place, isQuoted: true })),
  },
  {
    pattern: / *> [^\n]*(?:\n *> [^\n]*)*/y,
    when: startsQuote,
    show: ([lines], place) =>
      wrap("blockquote", read(lines.replace(/(^|\n) *> /g, "$1"), { ...place, isQuoted: true })),
  },
  {
    pattern: / *(#{1,3}) +(?!#)([^\n]+?)#* *(?=\n|$)/y,
    when: startsBlock,
    show: ([, marks, title], place) => wrap(`h${marks!.length}`, read(title!, place)),
  },
  { ...styled("small", / *-# +([^\n]+)/y), when: startsBlock },
  { pattern: /( *)[*-] +(?=\S)/y, when: startsBlock, show: ([, indent]) => plain(`${indent}• `) },
  { pattern: / *\d+\. +(?=\S)/y, when: startsBlock, show: ([marker]) => plain(marker) },
  {
    pattern: /\[((?:\[[^\]]*\]|[^[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/iy,
    when: outsideLabel,
    show: ([, label, url], place) => link(url!, read(label!, { ...place, isLabel: true })),
  },
  { pattern: /<(https?:\/\/[^\s>]+)>/iy, show: ([, url]) => link(url!, plain(url!)) },
  { pattern: /https?:\/\/[^\s<]+[^\s<.,:;"')\]]/y, show: ([url]) => link(url, plain(url)) },
  { pattern: /<a?(:\w+:)\d+>/y, show: ([, name]) => plain(name!) },
  { pattern: /<(\/[^\n:<>]+):\d+>/y, show: ([, command]) => plain(command!) },
  styled("strong", /\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y),
  styled("u", /__((?:\\[^]|[^\\])+?)__(?!_)/y),
  styled("em", /\*(?=\S)((?:\*\*|\\[^]|\s+(?:\\[^]|[^\s*\\]|\*\*)|[^\s*\\])+?)\*(?!\*)/y),
  styled("em", /_((?:__|\\[^]|[^\\_])+?)_\b/y),
  styled("del", /~~([^]+?)~~(?!_)/y),
  styled("mark", /\|\|([^]+?)\|\|/y),
];

/** Text at which no rule can start, or else one character. */
const TEXT = /[^\\`*_~|[<\nh]+|[^]/y;
const LIST_MARKER = /^ *(?:[*-]|\d+\.) +$/;

/** What a client shows for a message's content. A mention stays as written, as the fake knows no names. */
export function clientView(content: string): View {
  const { text, html } = read(content, { isLineStart: true, isQuoted: false, isLabel: false });
  return { text: text.replaceAll("\u200b", ""), html };
}

function read(source: string, outer: Place): View {
  let [text, html] = ["", ""];
  for (let at = 0, isLineStart = true; at < source.length;) {
    const place = { ...outer, isLineStart };
    let best: { rule: Rule; match: RegExpExecArray } | undefined;
    for (const rule of RULES) {
      rule.pattern.lastIndex = at;
      const match = rule.when?.(place) === false ? null : rule.pattern.exec(source);
      if (match && match[0].length > (best?.match[0].length ?? 0)) best = { rule, match };
    }
    TEXT.lastIndex = at;
    const [taken] = best?.match ?? TEXT.exec(source)!;
    const view = best ? best.rule.show(best.match, place) : plain(taken);
    text += view.text;
    html += view.html;
    at += taken.length;
    isLineStart = taken === "\n" || (best !== undefined && LIST_MARKER.test(taken));
  }
  return { text, html };
}

function plain(text: string): View {
  return { text, html: escape(text).replaceAll("\n", "<br>") };
}

function wrap(tag: string, { text, html }: View): View {
  return { text, html: `<${tag}>${html}</${tag}>` };
}

function link(url: string, { text, html }: View): View {
  return { text, html: `<a href="${escape(url)}">${html}</a>` };
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
