import { MarkdownExit } from "markdown-exit";

const reference = new MarkdownExit({ html: false });
/** TeX between any of its delimiters, within one paragraph and outside code. */
const FORMULA =
  /(?:\$\$(?:[^`$\n]|\n(?!\n))+?\$\$|\\[[(](?:[^`\n]|\n(?!\n))+?\\[\])]|\$[^\s$`][^$`\n]*(?<=\S)\$)/g;

/** Only letters and digits, which no layout adds to or takes from. */
export function letters(text: string): string {
  return text.normalize().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The letters that a stock Markdown parser, with none of our rules, says a reader sees. */
export function visibleLetters(markdown: string): string {
  const textOf = (tokens: any[]): string =>
    tokens.map((token) => (token.children ? textOf(token.children) : token.content)).join("");
  return letters(textOf(reference.parse(markdown)).replace(/<br ?\/?>/gi, ""));
}

/**
 * What of a reply's visible text did not arrive, from the first missing letter on, or "" if all of it did.
 * What arrived may hold more, such as list numbers and link targets. A table may be shown as labelled rows,
 * which reorders its header, so there each word need only be present. A formula is judged by tests of its own.
 */
export function missingFrom(received: string, reply: string): string {
  const markdown = reply.replace(FORMULA, (formula) => (/[\\^_]/.test(formula.slice(1, -2)) ? "·" : formula));
  const got = letters(received);
  const wanted = visibleLetters(markdown);
  if (/^[ \t>]*\|? *:?-+:? *\|/m.test(markdown)) {
    const cells = reference.parse(markdown).flatMap((token: any) => token.children ?? [token]);
    const words = cells.flatMap((token: any) =>
      token.content.replace(/<br ?\/?>/gi, " ").split(/[^\p{L}\p{N}]+/u),
    );
    return words.filter((word: string) => !got.includes(letters(word))).join(" ");
  }
  let at = 0;
  for (let index = 0; index < wanted.length; index++) {
    at = got.indexOf(wanted[index]!, at) + 1;
    if (at === 0) return wanted.slice(index, index + 80);
  }
  return "";
}
