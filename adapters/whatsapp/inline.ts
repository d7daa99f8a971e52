import { type Inline, renderPlain, type Styled, textOf } from "replywire";

const MARKS: Readonly<Record<Styled["type"], string>> = { strong: "*", emphasis: "_", strike: "~" };
const ANY_MARK = /[*_~`]/;
/** A mark counts only at the edge of a word, so `snake_case` and `2 * 3` are safe as they are. */
const OPENER = /(?<![\p{L}\p{N}])[*_~`](?=\S)/gu;
const CLOSER = /(?<=\S)[*_~`](?![\p{L}\p{N}])/gu;
const STARTS_WORD = /^[\p{L}\p{N}]/u;
const ENDS_WORD = /[\p{L}\p{N}]$/u;
const EACH_LINE = /\S(?:.*\S)?/g;

/** What stands around some runs. */
interface Surroundings {
  /** The marks that would find a partner in this paragraph, and so vanish from its text. */
  readonly paired: string;
  /** The marks of the styles that are open. */
  readonly open: string;
  readonly isAfterWord: boolean;
  readonly isBeforeWord: boolean;
}

/** One paragraph's runs in WhatsApp's markup. */
export function writeInlines(inlines: readonly Inline[]): string {
  return write(inlines, { paired: pairedMarks(inlines), open: "", isAfterWord: false, isBeforeWord: false });
}

/** Text between triple backticks. Nothing can escape three of its own, so a zero-width space parts them. */
export function fenced(text: string, padding: string): string {
  return `\`\`\`${padding}${text.replace(/``(?=`)/g, "``\u200b")}${padding}\`\`\``;
}

function write(inlines: readonly Inline[], outer: Surroundings): string {
  const written = inlines.map((inline, at) => {
    if (typeof inline === "string") return literal(inline, outer.paired);
    if (!("children" in inline)) return code(inline.text);
    const around = {
      ...outer,
      isAfterWord: at > 0 ? ENDS_WORD.test(textOf([inlines[at - 1]!]).slice(-2)) : outer.isAfterWord,
      isBeforeWord:
        at < inlines.length - 1 ? STARTS_WORD.test(textOf([inlines[at + 1]!])) : outer.isBeforeWord,
    };
    if (inline.type !== "link") return styled(inline, around);
    const label = textOf(inline.children);
    const target = renderPlain([{ type: "paragraph", children: [{ ...inline, children: [label] }] }]);
    return target === label ? label : write(inline.children, around) + target.slice(label.length);
  });
  return written.join("");
}

function styled({ type, children }: Styled, around: Surroundings): string {
  const mark = MARKS[type];
  // Inside a word the marks would be shown. Struck-out text keeps them, or it would say the opposite of what was meant.
  const isInWord = (around.isAfterWord || around.isBeforeWord) && type !== "strike";
  if (isInWord || around.open.includes(mark)) return write(children, around);
  // A style ends with its line.
  return write(children, { ...around, open: around.open + mark }).replace(EACH_LINE, `${mark}$&${mark}`);
}

/** WhatsApp has no escape, so a word whose own marks would be read as a style goes as code. */
function literal(text: string, paired: string): string {
  if (!paired || !ANY_MARK.test(text)) return text;
  return text.replace(/\S+/g, (word) => {
    const edges = [...(word.match(OPENER) ?? []), ...(word.match(CLOSER) ?? [])];
    return edges.some((mark) => paired.includes(mark)) ? code(word) : word;
  });
}

function code(text: string): string {
  if (/[`\n]/.test(text)) return fenced(text, /^`|`$/.test(text) ? " " : "");
  return text.replace(EACH_LINE, "`$&`");
}

function pairedMarks(inlines: readonly Inline[]): string {
  const text = outline(inlines);
  if (!ANY_MARK.test(text)) return "";
  const firstOpener = new Map<string, number>();
  for (const { 0: mark, index } of text.matchAll(OPENER))
    firstOpener.set(mark, firstOpener.get(mark) ?? index);
  const paired = new Set<string>();
  for (const { 0: mark, index } of text.matchAll(CLOSER))
    if (index > (firstOpener.get(mark) ?? Infinity)) paired.add(mark);
  // A word that goes as code brings backticks, which one in the text could pair with.
  return paired.size > 0 ? `${[...paired].join("")}\`` : "";
}

/** The paragraph with the marks that we add, and without what is safe in code. */
function outline(inlines: readonly Inline[]): string {
  const outlines = inlines.map((inline) => {
    if (typeof inline === "string") return inline;
    if (!("children" in inline)) return "`code`";
    const mark = inline.type === "link" ? "" : MARKS[inline.type];
    return mark + outline(inline.children) + mark;
  });
  return outlines.join("");
}
