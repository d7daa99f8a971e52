import { expect, test } from "vitest";
import { type Cue, Script } from "./script.js";

test.each<[string, Cue<number>[], string]>([
  ["one line takes the first usual call", [{}], "-0----"],
  ["lines take their turns", [{}, {}], "-01---"],
  ["after lets calls pass", [{ after: 2 }], "---0--"],
  ["times repeats", [{ after: 1, times: 2 }], "--00--"],
  ["times may be endless", [{ times: Infinity }], "-00000"],
  ["when replaces the usual calls", [{ when: (call) => call % 2 === 0, times: 2 }], "0-0---"],
  ["a line that waits holds up no other", [{ after: 2 }, {}], "-1-0--"],
])("%s", (_, cues, outcomes) => {
  const script = new Script<number, number>((call) => call > 0);
  cues.forEach((cue, line) => script.add(line, cue));

  expect([0, 1, 2, 3, 4, 5].map((call) => script.take(call) ?? "-").join("")).toBe(outcomes);
});
