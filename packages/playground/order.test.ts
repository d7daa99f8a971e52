import { expect, test } from "vitest";
import { orderOf } from "./order.js";

const form = { action: "send", text: "Hi", source: "final", model: "plain" };

test.each([
  ["{", "unexpected end at line 1, column 2"],
  ['{ "silent": tru }', 'unexpected " " at line 1, column 16'],
  ['{\n  "silent": true,\n}', 'unexpected "}" at line 3, column 1'],
  ["{ silent: true }", 'unexpected "s" at line 1, column 3'],
  ['{ "buttons": [[],] }', 'unexpected "]" at line 1, column 18'],
  ['{ "subject": "a\nb" }', 'unexpected "\\n" at line 1, column 16'],
  ['{ "a": -1.5e3, "b": "\\u00e9" } 👍', 'unexpected "👍" at line 1, column 32'],
  ["undefined", 'unexpected "u" at line 1, column 1'],
  ["[]", "expected a JSON object"],
  ["null", "expected a JSON object"],
  ['{ "message": "Other" }', "the text goes in the box above"],
  ['{ "poll": { "question": "When?" } }', "poll.options: is required"],
])("the fields %j are refused: %s", (fields, message) => {
  expect(() => orderOf({ ...form, fields })).toThrow(message);
});
