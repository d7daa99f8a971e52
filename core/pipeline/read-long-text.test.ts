import { text as textOf } from "node:stream/consumers";
import { mockChannel, samples, testEngine } from "replywire/testing";
import { expect, test } from "vitest";
import { to } from "../../test/support/stepped.js";
import { readText } from "../protocol/read-text.js";
import { renderHtml } from "../render/html-writer.js";
import { readLongText } from "./read-long-text.js";

const many = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join("");
const SHAPES = {
  paragraphs: many(4000, (n) => `Line **${n}** [x][d].\n\n`) + "[d]: https://a.example",
  "one paragraph": many(4000, (n) => `*${n}*${n % 500 ? " " : "\n"}`),
  "one line": many(8000, (n) => `*${n}* `),
  "a list": many(7000, (n) => `${n + 1}. item\n`),
  "a table": "| a | b |\n|---|---|\n" + many(4000, (n) => `| ${n} | x |\n`),
  "a fence": "```js\n" + many(7000, (n) => `f(${n})\nMEDIA:/srv/a.png\n`) + "```\n\nEnd.",
  "a hidden section": "One.\n\n<think>\n" + many(7000, (n) => `secret ${n}\n\n`) + "</think>\n\nTwo.",
};

test.each(Object.entries(SHAPES))("%s reads in slices as it does whole", async (_, text) => {
  const whole = readText(text, { source: "final" });
  const sliced = await readLongText(text, { source: "final" }, () => 0);
  expect(renderHtml(sliced.blocks) === renderHtml(whole.blocks)).toBe(true);
  expect(sliced.found.media).toEqual([]);
  const written = await readLongText(text, { source: "final", verbatim: true }, () => 0);
  expect(
    written.blocks
      .map((block: any) => block.children.join(""))
      .join("")
      .replace(/\n{3,}/g, "\n\n")
      .trim() === whole.written(),
  ).toBe(true);
});

test("what lies past the last message is in the file, less its directives, and those still count", async () => {
  const engine = testEngine(
    { chat: mockChannel({ maxParts: 3 }) },
    { media: { fetch: async () => new Response(new Uint8Array(samples.png())) } },
  );
  const text =
    many(20_000, (n) => `- *${n}*\n`) + "\n<think>secret</think>\n\nMEDIA:https://a.example/a.png\n\nEnd.";
  const { parts } = await engine.plan(to(), text);
  const [file, image] = parts.flatMap(({ media }) => media);
  const all = parts.map(({ body }) => body).join("\n") + "\n" + (await textOf(file!.open()));
  expect(all.match(/\d+/g)!.join() === many(20_000, (n) => `${n},`).slice(0, -1)).toBe(true);
  expect([all.slice(-20), image!.name]).toEqual([expect.stringMatching(/19999\*\s+End\.\n$/), "a.png"]);
});
