import { UsageError } from "replywire";

/** Parses JSON that a person typed. The error starts with `what`, and gives the line and column of the fault. */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const at = faultIn(text);
    const lines = text.slice(0, at).split("\n");
    const found = at < text.length ? JSON.stringify(String.fromCodePoint(text.codePointAt(at)!)) : "end";
    const place = `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    throw new UsageError(`${what}: not JSON: unexpected ${found} at ${place}`);
  }
}

/** `JSON.parse` gives no position for some faults, so this finds the longest start that could still become JSON. */
function faultIn(text: string): number {
  let [good, bad] = [0, text.length + 1];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (couldBecomeJson(text.slice(0, middle))) good = middle;
    else bad = middle;
  }
  return good;
}

function couldBecomeJson(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const atItsEnd = new RegExp(`^Unexpected end|at position ${start.length}(?: \\(.*\\))?$`);
    return atItsEnd.test((error as Error).message);
  }
}
