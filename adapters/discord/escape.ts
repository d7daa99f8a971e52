/**
 * Marks; a `~` or `|` that is or may become one of a pair; a `<` that opens no mention or timestamp; and a
 * colon that would make an emoji of the middle of `std::map::at`.
 */
const MARKUP =
  /[\\`*_[]|[~|](?:(?=[~|]|$)|(?<=[~|].|^.))|<(?!\s|[@#][!&]?\d+>|t:\d+(?::\w)?>)|:(?<=[\w:]:)(?=[a-z]\w*:)/g;
/** Matches up to where the backslash goes, in a heading, subtext, quote or list item. */
const LINE_MARKER = /(^|\n)[^\S\n]*(?:\d+(?=\.(?:\s|$))|(?=(?:#{1,3}|-#?|>|>>>)(?:\s|$)))/g;

/** Escapes what Discord would read as markup. Text that follows other text on its line starts no block. */
export function escapeMarkup(text: string, isMidLine: boolean): string {
  return text
    .replace(MARKUP, "\\$&")
    .replace(LINE_MARKER, (start, lineBreak) => (isMidLine && !lineBreak ? start : `${start}\\`));
}
