import fc from "fast-check";
import type { FakeSlack } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { commonMark, corpus } from "../support/corpus.js";
import { codes } from "../support/notices.js";
import { missingFrom } from "../support/visible.js";
import { chat, setup, table } from "./setup.js";

test.each([
  [
    "**Disk:**81% full\n**Queue:**empty",
    "<p><strong>Disk:</strong>81% full<br><strong>Queue:</strong>empty</p>",
  ],
  [
    "2 < 3 & 5 > 4, a_b_c, 2*3*4 \\*x\\* &amp;amp;",
    "<p>2 &lt; 3 &amp; 5 &gt; 4, a_b_c, 2*3*4 *x* &amp;amp;</p>",
  ],
  ["~~*old*~~ `x`", "<p><del><em>old</em></del> <code>x</code></p>"],
  ["[**a**](https://example.com/?a|b)", '<p><a href="https://example.com/?a|b"><strong>a</strong></a></p>'],
  ["# Title\n\n### Small\n\ntext", "<h2>Title</h2><p><strong>Small</strong><br><br>text</p>"],
  ["# Run `it`", "<p><strong>Run </strong><strong><code>it</code></strong></p>"],
  [`# ${"x".repeat(151)}`, `<p><strong>${"x".repeat(151)}</strong></p>`],
  ["```ts\na < b\n```", '<pre><code class="language-ts">a &lt; b</code></pre>'],
  ["> a\n>\n> - b", "<blockquote><p>a</p></blockquote><blockquote><ul><li>b</li></ul></blockquote>"],
  ["a\n\n---\n\nb", "<p>a</p><hr><p>b</p>"],
  ["![chart](https://example.com/c.png)", '<p><a href="https://example.com/c.png">chart</a></p>'],
])("%j is formatted natively", async (reply, html) => {
  const { fake, engine } = await setup();
  expect(await engine.send(chat, reply)).toMatchObject({ status: "sent", notices: [] });
  expect(fake.messages()).toMatchObject([{ html, files: [] }]);
});

test.each([
  ["3. a\n   - b\n4. c", "3. a\n  • b\n4. c"],
  ["1. a\n   ```\n   code\n   ```\n   more\n2. b", "1. a\ncode\nmore\n2. b"],
  ["0. a\n1. b", "• 0. a\n1. b"],
  ["- [x] a\n- [ ] b\n-", "• ☑ a\n• ☐ b\n•  "],
])("the list %j keeps its markers", async (reply, text) => {
  const { engine, texts } = await setup();
  await engine.send(chat, reply);
  expect(texts()).toEqual([text]);
});

describe("tables", () => {
  const rowCounts = (fake: FakeSlack) =>
    fake.messages().map(({ blocks }) => blocks.flatMap((block: any) => block.rows?.length ?? []));

  test("keep alignment, links, and empty and surplus cells", async () => {
    const { fake, engine, texts } = await setup();
    await engine.send(chat, "|a|b|\n|-|-:|\n||[x](https://example.com)|\n|1|2|3|");
    expect(texts()).toEqual(["a\tb\t \n \tx\t \n1\t2\t3"]);
    expect(fake.messages()[0]!.html).toContain('<td align="right"><a href="https://example.com">x</a></td>');
  });

  test("go one to a message, each whole", async () => {
    const { fake, engine } = await setup();
    await engine.send(chat, `Intro\n\n${table(20)}\n\nMiddle\n\n${table(2)}`);
    expect(rowCounts(fake)).toEqual([[21], [3]]);
  });

  test("repeat their header when they have too many rows", async () => {
    const { fake, engine, texts } = await setup();
    await engine.send(chat, table(250));
    expect(texts().every((text) => text.startsWith("headc0\theadc1\nr"))).toBe(true);
    expect(rowCounts(fake).reduce((sum, [rows]) => sum + rows - 1, 0)).toBe(250);
  });

  test("become labelled rows when they have too many columns", async () => {
    const { fake, engine, texts } = await setup();
    await engine.send(chat, table(1, 21));
    expect(rowCounts(fake)).toEqual([[]]);
    expect(texts()[0]).toContain("headc20: r0c20");
  });
});

describe("nothing is lost or refused", () => {
  async function expectWhole(replies: { id: string; text: string }[]) {
    const { fake, engine, texts } = await setup({ rateLimit: false });
    for (const { id, text } of replies) {
      fake.reset();
      const receipt = await engine.send(chat, text);
      const missing = missingFrom(texts().join("\n"), text);
      expect({ id, refused: fake.refused, missing }).toEqual({ id, refused: [], missing: "" });
      expect(receipt.status).toMatch(/sent|skipped/);
      for (const { fallback } of fake.messages())
        expect(Buffer.byteLength(fallback)).toBeLessThanOrEqual(4000);
    }
  }

  test.skipIf(corpus.length === 0)("in the corpus", () => expectWhole(corpus));
  test("in the CommonMark examples", () => expectWhole(commonMark));

  test.each(
    Object.entries({
      "three-byte text": "漢字の文。".repeat(2000),
      "text that grows when escaped": "a<&> ".repeat(3000),
      "text that grows as JSON": '"q" \\\\ '.repeat(3000),
      "many styles": "**a** *b* `c` ".repeat(800),
      "many blocks": "# a\n\n---\n\n".repeat(120),
      "many items": "- a\n".repeat(900),
      "deep lists": Array.from({ length: 14 }, (_, depth) => `${"  ".repeat(depth)}- level${depth}`).join(
        "\n",
      ),
      "one long line of code": `\`\`\`\n${"x".repeat(9000)}\n\`\`\``,
      "a huge cell": `|a|b|\n|-|-|\n|${"word ".repeat(3000)}|end|`,
      "a wide, long table": table(120, 20),
      "a long link": `[label](https://example.com/${"p".repeat(3500)})`,
      "a link that is no URL": "[label](http://[bad)",
    }),
  )("in %s", (id, text) => expectWhole([{ id, text }]));

  test("in any nesting of blocks", async () => {
    const line = fc.tuple(
      fc.array(fc.constantFrom("> ", "- ", "1. ", "0. ", "  ", "- [ ] "), { maxLength: 4 }),
      fc.constantFrom("", "word", "# head", "#", "```", "---", "|a|b|", "|-|-|", "**b** `c`", "<br>"),
    );
    const documents = fc.sample(fc.array(line, { maxLength: 10 }), { seed: 7, numRuns: 300 });
    const { fake, engine } = await setup({ rateLimit: false });
    for (const lines of documents)
      await engine.send(chat, lines.map(([marks, text]) => marks.join("") + text).join("\n"));
    expect(fake.messages().length).toBeGreaterThan(200);
    expect(fake.refused).toEqual([]);
  });
});

describe("mentions", () => {
  const all = "<!channel> <!here|here> <!everyone> <!subteam^S1> <@U1> <#C2> @channel";
  const pings = (fake: FakeSlack) => fake.messages().flatMap((message) => message.pings);

  test.each([
    all,
    `# ${all}`,
    `|a|\n|-|\n|<@U1>|`,
    "&lt;!channel&gt;",
    "<**!channel**>",
    "[<!here>](https://example.com)",
  ])("%j pings nobody, posted or edited", async (reply) => {
    const { fake, engine, texts } = await setup();
    await engine.send(chat, reply);
    await engine.edit(await engine.send(chat, "first"), reply);
    expect(texts()[1]).toBe(texts()[0]);
    expect(pings(fake)).toEqual([]);
  });

  test("the plain form pings nobody and stays readable", async () => {
    const { fake, engine } = await setup();
    fake.fail({ kind: "unsupported" });
    const receipt = await engine.send(chat, `**Note** ${all} & more`);
    expect(codes(receipt)).toEqual(["format-degraded"]);
    expect(fake.messages()).toMatchObject([{ text: `Note ${all} & more`, blocks: [], pings: [] }]);
  });

  test.each([
    { mentions: { users: true }, reply: all, expected: ["U1"] },
    { mentions: { users: ["U2"] }, reply: "<@U1> <@U2>", expected: ["U2"] },
    { mentions: { groups: true, channels: true, users: false }, reply: all, expected: ["S1"] },
    { mentions: { everyone: true }, reply: all, expected: ["channel", "here", "everyone"] },
    { mentions: { users: true }, reply: "`<@U1>`\n\n```\n<@U2>\n```", expected: [] },
  ] as const)("with $mentions allowed, $reply pings $expected", async ({ mentions, reply, expected }) => {
    const { fake, engine } = await setup({ mentions });
    await engine.send(chat, reply);
    expect(pings(fake)).toEqual(expected);
  });
});
