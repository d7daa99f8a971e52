import fc from "fast-check";
import { expect, test } from "vitest";
import { commonMark, corpus } from "../support/corpus.js";
import { missingFrom } from "../support/visible.js";
import { chat, setup } from "./setup.js";
import { objections } from "./tdlib.js";

/** Gives a function that sends a reply and lists what is wrong with the result. */
async function judge(richMessages: boolean) {
  const { engine, fake, texts, writes } = await setup({ richMessages, rateLimit: false });
  return async (markdown: string): Promise<string[]> => {
    fake.reset();
    const { parts } = await engine.send(chat, markdown);
    const sent = writes().flatMap(({ params }): any[] => (params.entities ? [params] : []));
    const missing = missingFrom(texts().join("\n"), markdown);
    return [
      ...parts.map(({ status }) => status).filter((status) => status !== "sent"),
      ...fake.refused.map(({ refusal }) => `refused: ${refusal}`),
      ...(missing ? [`lost: ${missing}`] : []),
      ...sent.flatMap(objections),
      ...sent.filter(({ entities }) => entities.length > 100).map(() => "too many entities"),
    ];
  };
}

test.for([
  { name: "CommonMark examples", cases: commonMark, rich: false },
  { name: "CommonMark examples", cases: commonMark, rich: true },
  { name: "real answers", cases: corpus, rich: false },
  { name: "real answers", cases: corpus, rich: true },
])("the $name arrive whole (rich: $rich)", async ({ cases, rich }, { skip }) => {
  skip(cases.length === 0);
  const faultsOf = await judge(rich);
  const faults: string[] = [];
  for (const { id, text } of cases) faults.push(...(await faultsOf(text)).map((fault) => `${id}: ${fault}`));
  expect(faults).toEqual([]);
});

const word = fc.constantFrom(
  "word",
  "слово",
  "漢字かな",
  "👩‍👩‍👧",
  "𝒳y",
  "a\u030a",
  "a\tb",
  "x\u202ey",
  "main.py",
  "@someone",
  "k".repeat(700),
  "**bold**",
  "*it `code` al*",
  "~~**both**~~",
  "`a b`",
  "[label](https://example.org/a)",
  "http://localhost/a",
  `[**long** \`one\`](https://example.org/${"p".repeat(900)})`,
);
const line = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 8 }), fc.constantFrom(1, 1, 1, 30))
  .map(([words, times]) => `${words.join(" ")} `.repeat(times).trim());
const lines = fc.array(line, { minLength: 1, maxLength: 5 });
const leaf = fc.oneof(
  lines.map((all) => all.join("\n")),
  line.map((text) => `## ${text}`),
  lines.map((all) => `\`\`\`js\n\t${all.join("\n")}\n\`\`\``),
  lines.map((all) => all.map((text, index) => `${index + 1}. ${text}`).join("\n")),
);
const nested = fc
  .tuple(leaf, fc.array(fc.constantFrom("> ", "- "), { maxLength: 7 }))
  .map(([text, markers]) =>
    markers.reduce(
      (inner, marker) => marker + inner.replaceAll("\n", marker === "> " ? "\n> " : "\n  "),
      text,
    ),
  );

test.each([false, true])(
  "any long document is split into messages that Telegram keeps (rich: %s)",
  async (rich) => {
    const faultsOf = await judge(rich);
    await fc.assert(
      fc.asyncProperty(fc.array(nested, { minLength: 1, maxLength: 5 }), async (blocks) => {
        expect(await faultsOf(blocks.join("\n\n"))).toEqual([]);
      }),
      { seed: 4096, numRuns: 40, endOnFailure: true },
    );
  },
);

test.each([
  ["nested quotes", `${">".repeat(10_000)} deep`],
  ["brackets", `${"[".repeat(10_000)}deep`],
  ["lone surrogates", "a\ud83d **b\udc00**"],
  ["an unclosed fence", "\ufeffa\r\n```js\r\nb"],
  ["tabs", `\`\`\`\na${"\t".repeat(5000)}b\n\`\`\``],
  ["dots and at signs", `${"a.".repeat(5000)}md ${"@abc".repeat(2000)}`],
  ["a URL longer than a message", `[a](https://example.org/${"p".repeat(20_000)})`],
  ["empty containers", "-\n-\n\n>\n\n#\n\n```\n```\n\n---"],
])("a reply of %s is delivered", async (_, markdown) => {
  for (const rich of [false, true]) expect(await (await judge(rich))(markdown)).toEqual([]);
});

test.each([
  ["a bad URL", [{ type: "text_link", offset: 0, length: 1, url: "http://localhost" }]],
  ["a range past the end", [{ type: "bold", offset: 0, length: 9 }]],
  [
    "a style over code",
    [
      { type: "bold", offset: 0, length: 3 },
      { type: "code", offset: 1, length: 1 },
    ],
  ],
])("the judge itself objects to %s", (_, entities) => {
  expect(objections({ text: "abc", entities })).not.toEqual([]);
});
