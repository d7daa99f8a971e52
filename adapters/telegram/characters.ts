/** What Telegram deletes or turns into a space, as the inside of a character class. */
export const ALTERED = "\\0-\\t\\v-\\x1f\\u030a\\u0333\\u033f\\u2028-\\u202e";

const ANY_ALTERED = new RegExp(`[${ALTERED}]`);
const EACH_ALTERED = new RegExp(`[${ALTERED}]`, "g");
const TAB_WIDTH = 4;

/** The nearest thing that Telegram keeps. */
const STAND_INS: Record<string, string> = {
  "\r": "",
  "\u030a": "\u02da",
  "\u0333": "\u0332",
  "\u033f": "\u0305",
  "\u2028": "\n",
  "\u2029": "\n",
};

/** Text that Telegram will leave as it is, but for a run of direction marks, which keeps its length. */
export function keepable(text: string): string {
  if (!ANY_ALTERED.test(text)) return text;
  return text
    .replace(/.\u030a/gu, (ringed) => ringed.normalize())
    .replace(EACH_ALTERED, (character) => STAND_INS[character] ?? (character < " " ? " " : ""));
}

/** The same for code. Telegram makes a tab one space, so each becomes spaces up to the next tab stop. */
export function keepableCode(code: string): string {
  if (!code.includes("\t")) return keepable(code);
  return keepable(
    code.replace(/([^\t\n]*)(\t|\n|$)/g, (_, before: string, end: string) =>
      end === "\t" ? before + " ".repeat(TAB_WIDTH - (before.length % TAB_WIDTH)) : before + end,
    ),
  );
}
