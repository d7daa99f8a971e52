import { renderHtml, renderMarkdown, renderPlain } from "replywire";
import { describe, expect, test } from "vitest";
import { commonMark, corpus } from "../../test/support/corpus.js";
import { letters, missingFrom } from "../../test/support/visible.js";
import { readText } from "../protocol/read-text.js";

const read = (text: string) => readText(text, { source: "final" }).blocks;
const html = (text: string) =>
  renderHtml(read(text))
    .replace(/^<p>(((?!<p>).)*)<\/p>$/s, "$1")
    .replaceAll(' align="left"', "");

describe("Markdown as models mean it", () => {
  test.each([
    ["**注意：**这是", "<strong>注意：</strong>这是"],
    ["**Disk:**81%", "<strong>Disk:</strong>81%"],
    ["f(**a) and g(**b)", "f(**a) and g(**b)"],
    ["2*3*4 and a*b + c*d and x**2 + y**2", "2*3*4 and a*b + c*d and x**2 + y**2"],
    ["COUNT(*) and COUNT(*), **/*.ts and src/**/*.js", "COUNT(*) and COUNT(*), **/*.ts and src/**/*.js"],
    ["cos(2π*t) + sin(2π*t)", "cos(2π*t) + sin(2π*t)"],
    ["**Sgr A* is near:** ***a* b**", "<strong>Sgr A* is near:</strong> <strong><em>a</em> b</strong>"],
    ["www.example.org/__a__/b*c*", "www.example.org/__a__/b*c*"],
    ["def f(x):\n    if x:\n\t\treturn 1", "def f(x):<br>    if x:<br>        return 1"],
    [
      "So \\boxed{\\{1,2\\}} and $ \\{a\\} $",
      "So <code>\\boxed{\\{1,2\\}}</code> and <code>$ \\{a\\} $</code>",
    ],
    [
      "\\begin{align}\na \\\\\n- b\n\\end{align}",
      "<pre><code>\\begin{align}\na \\\\\n- b\n\\end{align}</code></pre>",
    ],
    ["un*believ*able", "un<em>believ</em>able"],
    ["POOL_MAX_IDLE in __init__.py", "POOL_MAX_IDLE in __init__.py"],
    [
      "https://example.org/_a_/*b*/c.",
      '<a href="https://example.org/_a_/*b*/c">https://example.org/_a_/*b*/c</a>.',
    ],
    [
      "(**https://example.org/a_(b)**)",
      '(<strong><a href="https://example.org/a_(b)">https://example.org/a_(b)</a></strong>)',
    ],
    ["见https://example.org。好", '见<a href="https://example.org">https://example.org</a>。好'],
    ["one  \ntwo\\\nthree<br>four\nfive", "one<br>two<br>three<br>four<br>five"],
    ["List<String> <u>x</u> &amp;", "List&lt;String&gt; &lt;u&gt;x&lt;/u&gt; &amp;"],
    ["\\(a_b * c_d\\) and $x_1*y_1$", "<code>\\(a_b * c_d\\)</code> and <code>$x_1*y_1$</code>"],
    ["$5 and $7, $5-$7, $HOME/$USER", "$5 and $7, $5-$7, $HOME/$USER"],
    ["\\[sic\\]", "[sic]"],
    ["\\[\na\n- b\n\\]", "<pre><code>\\[\na\n- b\n\\]</code></pre>"],
    [
      "[guide](/docs/a) [x](#top) [y](javascript:go())",
      "guide (<code>/docs/a</code>) x y (<code>javascript:go()</code>)",
    ],
    ["[report](file:///srv/out/q3.pdf)", "report (<code>q3.pdf</code>)"],
    ["![chart](/srv/out/a.png) ![](/srv/out/b.png)", "chart b.png"],
    ["x^[2] and a[^b]", "x^[2] and a[^b]"],
    ["42.", '<ol><li value="42"></li></ol>'],
    ["1. a\n1. b\n7. c", '<ol><li value="1">a</li><li value="2">b</li><li value="7">c</li></ol>'],
    ["- [x] a\n- [ ] b", "<ul><li>☑ a</li><li>☐ b</li></ul>"],
    ['```js title="a"\nx', '<pre><code class="language-js">x</code></pre>'],
    ["```Error: no such file\nat line 3\n```", "<pre><code>Error: no such file\nat line 3</code></pre>"],
  ])("%j", (text, expected) => expect(html(text)).toBe(expected));
});

describe("what a web renderer would drop is shown", () => {
  test.each([
    [
      "|a|\n|-|\n|1|2|",
      "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>1</td><td>2</td></tr></tbody></table>",
    ],
    [
      "|a|\n|-|\n|`x|y`|\nAfter",
      "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td><code>x|y</code></td></tr></tbody></table><p>After</p>",
    ],
    ["A[^1]\n\n[^1]: Used.\n[^2]: Not.", "<p>A[1]</p><p>[1] Used.</p><p>[2] Not.</p>"],
    [
      "See [1].\n\n[1]: https://a.org",
      '<p>See <a href="https://a.org">[1]</a>.</p><p>[1]: <a href="https://a.org">https://a.org</a></p>',
    ],
    [
      "[docs][d]\n\n[d]: https://a.org\n[Note]: important",
      '<p><a href="https://a.org">docs</a></p><p>[Note]: important</p>',
    ],
  ])("%j", (text, expected) => expect(html(text)).toBe(expected));

  test.each([">", "> - ", "[", "![", "*a **b "])("text under 10,000 of %j", (opener) => {
    expect(renderPlain(read(`${opener.repeat(10_000)}deep`))).toContain("deep");
  });

  test("80,000 bold URLs with no space between them", () => {
    expect(renderPlain(read("**http://a**,".repeat(80_000)))).toBe("http://a,".repeat(80_000));
  });

  test("an address that ends in 400,000 underscores", () => {
    const text = `www.a.org/${"_".repeat(400_000)}`;
    expect(renderPlain(read(text))).toBe(text);
  });

  test("one long paragraph with a tag and 200,000 angle brackets", () => {
    const text = `<a\n${`${"word ".repeat(10)}<`.repeat(200_000)}`;
    expect(renderPlain(read(text)) === text).toBe(true);
  });

  test("a table of 5,000 columns, as text", () => {
    const blocks = read(`${"|a".repeat(5000)}\n${"|-".repeat(5000)}\n|last`);
    expect([blocks.map(({ type }) => type), renderPlain(blocks).endsWith("|last")]).toEqual([
      ["paragraph"],
      true,
    ]);
  });

  test("200 nested lists", () => {
    const text = Array.from({ length: 200 }, (_, depth) => `${"  ".repeat(depth)}- item${depth}`).join("\n");
    expect(renderPlain(read(text)).match(/item\d+/g)).toHaveLength(200);
  });

  test("a long definition is shown once, however often it is used", () => {
    const text = `${"[a] ".repeat(1000)}\n\n[a]: https://a.org/${"b".repeat(5000)}`;
    expect(renderPlain(read(text)).match(/https/g)).toHaveLength(1);
  });
});

describe.each([
  ["the CommonMark examples", commonMark],
  ["real answers", corpus],
])("%s", (_, replies) => {
  test.skipIf(replies.length === 0)("lose no visible text", () => {
    const lost = replies
      .map(({ id, text }) => [id, missingFrom(renderPlain(read(text)), text)])
      .filter(([, missing]) => missing);
    expect(lost).toEqual([]);
  });

  test.skipIf(replies.length === 0)("read the same after being written as Markdown", () => {
    const seen = (text: string) => letters(renderHtml(read(text)).replace(/<[^>]*>/g, ""));
    // Brackets and backslashes in an autolink come back percent-encoded, which is the same link.
    expect(
      replies
        .filter(
          ({ text }) => !/<https:\S*[\\(]/.test(text) && seen(renderMarkdown(read(text))) !== seen(text),
        )
        .map(({ id }) => id),
    ).toEqual([]);
  });
});
