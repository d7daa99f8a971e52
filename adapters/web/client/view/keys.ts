/** A block's content, and the key of the elements that show it. */
export interface Keyed {
  readonly json: string;
  readonly key: number;
}

let lastKey = 0;

/**
 * Keys for the blocks of a text that has changed. An unchanged block keeps its elements wherever it has moved to, so
 * that a reader's place holds. The others take over what is left in order, so that a growing block keeps its own.
 */
export function rekey(earlier: readonly Keyed[], blocks: readonly string[]): Keyed[] {
  const byContent = Map.groupBy(earlier.toReversed(), ({ json }) => json);
  const unchanged = blocks.map((json) => byContent.get(json)?.pop());
  const taken = new Set(unchanged);
  const left = earlier.filter((block) => !taken.has(block)).reverse();
  return blocks.map((json, at) => unchanged[at] ?? { json, key: left.pop()?.key ?? ++lastKey });
}
