import fc from "fast-check";
import { renderMarkdown, renderPlain } from "replywire";
import { mockChannel, testEngine } from "replywire/testing";
import { expect, test } from "vitest";
import { replies } from "../../test/support/replies.js";
import { letters } from "../../test/support/visible.js";
import { readText } from "../protocol/read-text.js";

async function split(text: string, maxLength: number, more: any = {}): Promise<string[]> {
  const chat = mockChannel({
    render: renderMarkdown,
    maxParts: 100_000,
    ...more,
    capabilities: { maxLength, ...more.capabilities },
  });
  const { parts } = await testEngine({ chat }).plan({ channel: "chat", to: "1" }, text, { source: "tool" });
  return parts.map(({ body }) => body as string);
}

test.each([
  ["a block", "One two.\n\nThree four. Five six.", 24, ["One two.", "Three four. Five six."]],
  ["a line", "One two. Three\nfour five. Six", 24, ["One two. Three", "four five. Six"]],
  ["a sentence", "One two three. Four five six", 24, ["One two three.", "Four five six"]],
  ["a CJK sentence", "一二三四五。六七八九", 8, ["一二三四五。", "六七八九"]],
  ["a word", "one two three four", 10, ["one two", "three four"]],
  ["a grapheme", "👩‍👩‍👧🇩🇪🇫🇷e\u0301", 9, ["👩‍👩‍👧", "🇩🇪🇫🇷", "e\u0301"]],
  [
    "not after a heading",
    "One two.\n\n# Title\n\nThree four five.",
    26,
    ["One two.", "# Title\n\nThree four five."],
  ],
  [
    "not early, where what follows must be cut anyway",
    "Hi.\n\none two three four five six",
    20,
    ["Hi.\n\none two three", "four five six"],
  ],
  ["in a style", "**one two three four**", 14, ["**one two**", "**three four**"]],
  ["in a quote", "> one two\n> three four", 14, ["> one two", "> three four"]],
  ["in code", "```py\nif a:\n\tb()\n\tc()\n```", 21, ["```py\nif a:\n\tb()\n```", "```py\n\tc()\n```"]],
  ["in a list", "1. one\n1. two\n1. three", 14, ["1. one\n2. two", "3. three"]],
  [
    "in a table",
    "|a|b|\n|-|-|\n|1|2|\n|3|4|",
    38,
    ["| a | b |\n|---|---|\n| 1 | 2 |", "| a | b |\n|---|---|\n| 3 | 4 |"],
  ],
  ["nowhere, at exactly the limit", `${"k".repeat(20)}${"\n".repeat(30)}`, 20, ["k".repeat(20)]],
  ["into nothing, with nothing to see", "\u200b \u00a0\n\n\u2800", 20, []],
])("splits at %s", async (_, text, maxLength, parts) => expect(await split(text, maxLength)).toEqual(parts));

test.each([
  ["Steps\n\n1. One thing\n2. Another", ["Steps", "1. One thing", "2. Another"]],
  ["```c\nif (a) {\n  b();\n}\n```", ["if (a) {", "  b();", "}"]],
  [
    `${"a b\n".repeat(40)}A last line that is longer`,
    [...Array(40).fill("a b"), "A last line that is longer"],
  ],
])("a budget of one line cuts %j only at its lines", async (text, parts) => {
  const render = (blocks: any) => {
    const body = renderPlain(blocks);
    return { body, length: body.length, usage: { lines: body.split("\n").length } };
  };
  expect(await split(text, 400, { render, capabilities: { budgets: { lines: 1 } } })).toEqual(parts);
});

test("every declared budget is kept", async () => {
  const render = (blocks: any) => {
    const body = renderMarkdown(blocks);
    return { body, length: body.length, usage: { marks: body.split("**").length - 1 } };
  };
  const parts = await split("**a** ".repeat(100), 4096, { render, capabilities: { budgets: { marks: 20 } } });
  expect(parts.map((part) => part.match(/\*\*a\*\*/g)!.length)).toEqual(Array(10).fill(10));
});

test.each([
  ["a link longer than a message", `[label](https://example.org/${"a".repeat(300)})`, "a".repeat(300)],
  ["a header longer than a message", `|${"h".repeat(300)}|\n|-|\n|one|\n|two|`, `${"h".repeat(300)}onetwo`],
  ["nesting wider than a message", `${"> ".repeat(30)}${"deep ".repeat(40)}`, "deep".repeat(40)],
  ["a grapheme longer than a message", `e${"\u0301".repeat(300)}end`, "end"],
])("%s still arrives", async (_, text, expected) => {
  const parts = await split(text, 50);
  expect(parts.filter(({ length }) => length > 50)).toEqual([]);
  expect(letters(parts.join(""))).toContain(expected);
});

test("any text, at any limit, arrives whole in parts that fit, are well formed and are not blank", async () => {
  const noise = fc
    .array(
      fc.constantFrom(
        ..."*_`~[]()>#-|\\$ \n\t",
        "\n\n",
        "word",
        "1. ",
        "😀",
        "\ud83d",
        "https://a.org/x",
        "```",
      ),
      { size: "large" },
    )
    .map((all) => all.join(""));
  const property = fc.asyncProperty(
    fc.oneof(replies, noise),
    fc.integer({ min: 24, max: 600 }),
    async (text, maxLength) => {
      const parts = await split(text, maxLength, { render: undefined });
      expect(parts.filter((part) => part.length > maxLength || !part.trim() || !part.isWellFormed())).toEqual(
        [],
      );
      // A table is laid out part by part, which moves its header about, so the letters are counted and not compared.
      const count = (shown: string, letter: string) => shown.split(letter).length - 1;
      const whole = renderPlain(readText(text, { source: "tool" }).blocks);
      for (const letter of ["o", "e", "w", "四", "😀"])
        expect(count(parts.join(""), letter)).toBeGreaterThanOrEqual(count(whole, letter));
      if (!/\||http/.test(text))
        expect(letters(parts.join("")).replace(/\d/g, "")).toBe(letters(whole).replace(/\d/g, ""));
    },
  );
  await fc.assert(property, { seed: 2, numRuns: Number(process.env.RUNS ?? 400) });
});
