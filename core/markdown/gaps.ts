/** Stands where a directive was taken out. */
export const GAP = null;

/**
 * Joins what stood around each gap as if the directive had never been written: one space stays between
 * words, and a line that held nothing else goes. Indentation and all other spacing are left alone.
 */
export function closeGaps<Node extends object>(
  pieces: readonly (string | Node | typeof GAP)[],
): (string | Node)[] {
  const joined: (string | Node)[] = [];
  let afterGap = false;
  for (const piece of pieces) {
    if (piece === GAP) {
      afterGap = true;
      continue;
    }
    const rest: string | Node = afterGap && typeof piece === "string" ? closeBefore(piece, joined) : piece;
    if (rest === "") continue;
    // Spaces between two directives belong to the gap, and the next piece decides whether they stay.
    afterGap &&= typeof rest === "string" && endOfSpaces(rest, 0) === rest.length;
    joined.push(rest);
  }
  if (afterGap) trimEnd(joined, " \t");
  return joined;
}

/** Takes the given characters off the end of a list of pieces. */
export function trimEnd(pieces: unknown[], characters: string): void {
  for (let last = pieces.at(-1); typeof last === "string"; last = pieces.at(-1)) {
    let end = last.length;
    while (end > 0 && characters.includes(last.charAt(end - 1))) end--;
    if (end > 0) {
      pieces[pieces.length - 1] = last.slice(0, end);
      return;
    }
    pieces.pop();
  }
}

function closeBefore(next: string, joined: unknown[]): string {
  const start = endOfSpaces(next, 0);
  if (next[start] !== "\n") return /[ \t\n]$/.test(lastCharacters(joined)) ? next.slice(start) : next;

  trimEnd(joined, " \t");
  const before = lastCharacters(joined);
  if (!before.endsWith("\n")) return next.slice(start);
  const nextLine = endOfSpaces(next, start + 1);
  return next.slice(before === "\n\n" && next[nextLine] === "\n" ? nextLine + 1 : start + 1);
}

/** The last two characters so far. The start of the text counts as following a blank line. */
function lastCharacters(pieces: readonly unknown[]): string {
  let tail = "";
  for (let i = pieces.length - 1; tail.length < 2; i--) {
    const piece = i < 0 ? "\n" : pieces[i];
    tail = (typeof piece === "string" ? piece.slice(-2) : "x") + tail;
  }
  return tail.slice(-2);
}

/** The first position at or after `at` that holds neither a space nor a tab. */
export function endOfSpaces(text: string, at: number): number {
  let end = at;
  while (text[end] === " " || text[end] === "\t") end++;
  return end;
}
