import fc from "fast-check";
import { type Inline, type Styled, textOf } from "replywire";
import { testEngine } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { clientView } from "../../packages/testing/discord/client-view.js";
import { discord } from "./channel.js";
import { renderDiscord } from "./render.js";

const engine = testEngine({ discord: discord({ token: "never-used", apiUrl: "http://127.0.0.1:1/api" }) });
const GAP = "\u200b";

async function contentOf(markdown: string) {
  const { parts } = await engine.plan({ channel: "discord", to: "1" }, markdown);
  return parts.map(({ body }) => body).join("\n");
}

describe("content", () => {
  test.each([
    ["styles", "**b** _i_ ~~s~~ `c`", "**b** *i* ~~s~~ `c`"],
    ["bold is never underline", "__x__", "**x**"],
    ["underscores that are text", "\\_\\_init\\_\\_ snake_case", "\\_\\_init\\_\\_ snake\\_case"],
    ["pipes are no spoiler", "a || b || c | d", "a \\|\\| b \\|\\| c | d"],
    ["a lone tilde", "in ~5 min", "in ~5 min"],
    ["subtext", "a\n-# b", "a\n\\-# b"],
    ["a quote of all the rest", "\\>>> a\n\nb", "\\>>> a\n\nb"],
    ["markers that are text", "1\\. a\n\\- b\n\\# c\n-5 #1", "1\\. a\n\\- b\n\\# c\n-5 #1"],
    ["a dash in mid-line", "**a** - b", "**a** - b"],
    ["a number that opens a style", "**1. a**", "**1\\. a**"],
    ["emoji names inside a path", "std::map::at at 10:30:00 :tada:", "std:\\:map::at at 10:30:00 :tada:"],
    ["Discord's own tokens", "<@1> <@&2> <#3> <t:4:R> <:a_b:5>", "<@1> <@&2> <#3> <t:4:R> <:a_b:5>"],
    [
      "commands",
      "</set_up:1> **</a b-c é:2>** </b> `</c:3>`",
      "</set_up:1> **</a b-c é:2>** \\</b> `</c:3>`",
    ],
    [
      "places in a server",
      "<id:guide> <id:linked-roles:4> [go](id:browse)",
      "<id:guide> <id:linked-roles:4> go <id:browse>",
    ],
    ["a URL with no preview", "<https://a.org/b_c> https://a.org", "<https://a.org/b_c> https://a.org"],
    ["styles that touch", "**a**_b_", `**a**${GAP}*b*`],
    ["code that holds a style's mark", "*see `a * b` here*", "*see* `a * b` *here*"],
    ["backticks in a span", "`` `a` ``", "`` `a` ``"],
    ["a fence in a span", "` ``` `", `\`\` \`${GAP}\`${GAP}\` \`\``],
    ["a fence in a block", "````md\n```js\n````", `\`\`\`md\n\`\`${GAP}\`js\n\`\`\``],
    ["LaTeX", "$\\odd_1 * b_2$", "`$\\odd_1 * b_2$`"],
    ["three levels of heading", "# a\n### b\n#### c **d**", "# a\n\n### b\n\n**c d**"],
    ["a heading that ends in #", "## C#", "**C#**"],
    ["a rule", "a\n\n---\n\nb", "a\n\n──────────\n\nb"],
    ["tasks", "- [x] a\n- [ ] b", "- ☑ a\n- ☐ b"],
    ["nested lists", "3. a\n   - b\n4. c", "3. a\n   - b\n4. c"],
    [
      "code in a list",
      "1. a\n   ```py\n   if x:\n     y\n   ```\n2. b",
      "1. a\n```py\nif x:\n  y\n```\n2. b",
    ],
    ["numbers that Discord would change", "2019. a\n2021. b", "2019\\. a\n2021\\. b"],
    ["nested quotes", "> a\n>\n> > b", "> a\n> \n> b"],
    ["code in a quote", "> ```\n> a\n> ```", "> ```\n> a\n> ```"],
    ["a narrow table", "| a | b |\n|---|--:|\n| x | 10 |", "```\na   b\n─  ──\nx  10\n```"],
    ["a wide table", `| a | b |\n|---|---|\n| ${"x".repeat(40)} | y |`, `**a:** ${"x".repeat(40)}\n**b:** y`],
    ["a link", "[my_file](https://e.com/a_(b))", "[my_file](https://e.com/a_%28b%29)"],
    ["a label that needs escapes", "[a*b](https://e.com)", "a\\*b (https://e.com)"],
    ["a label that is another URL", "[https://a.com](https://b.com)", "https://a.com (https://b.com)"],
    ["an address", "<a@e.com> or [me](mailto:b@e.com)", "a@e.com or me (b@e.com)"],
    ["a bare URL", "See https://e.com/a_b_c.", "See https://e.com/a_b_c."],
    ["a URL that text would run into", "见https://e.com。好", "见<https://e.com>。好"],
  ])("%s", async (_, markdown, content) => {
    expect(await contentOf(markdown)).toBe(content);
  });
});

describe("a client shows exactly the text", () => {
  const pieces = [
    ..."*_~|`\\[]()<>#-:.!1a \n",
    "**",
    "~~",
    "||",
    "__",
    "```",
    "-# ",
    ">>> ",
    "1. ",
    "> ",
    "字",
  ];
  const piecesOf = (all: string[]) =>
    fc.string({ unit: fc.constantFrom(...all), minLength: 1, maxLength: 6 });
  const text = piecesOf([...pieces, "https://e.com/"]);
  const line = piecesOf(pieces.filter((piece) => piece !== "\n"));
  const url = piecesOf([..."*_~a.)", "**", "~~"]).map((path) => `https://e.com/${path}`);
  const joined = (runs: Inline[]) =>
    runs.filter((run, index) => typeof run !== "string" || typeof runs[index - 1] !== "string");
  const style = fc.constantFrom("strong", "emphasis", "strike");
  const runsOf = (leaf: fc.Arbitrary<Inline>, depth = 3): fc.Arbitrary<Inline[]> => {
    const run =
      depth === 0 ? leaf : fc.oneof(leaf, fc.record({ type: style, children: runsOf(leaf, depth - 1) }));
    return fc.array(run, { minLength: 1, maxLength: 3 }).map(joined);
  };
  const runs = runsOf(
    fc.oneof(
      text,
      line.map((text): Inline => ({ type: "code", text })),
      url.map((url): Inline => ({ type: "link", url, children: [url] })),
    ),
  );
  const options = { seed: 7, numRuns: Number(process.env.RUNS ?? 5000) };

  test("of any runs", () => {
    fc.assert(
      fc.property(runs, (children) => {
        expect(clientView(renderDiscord([{ type: "paragraph", children }])).text).toBe(textOf(children));
      }),
      options,
    );
  });

  test("and each letter in its own styles", () => {
    const TAGS = { strong: "strong", emphasis: "em", strike: "del" };
    const expected = (inlines: readonly Inline[], open: string[]): string[] =>
      inlines.flatMap((run) =>
        typeof run === "string"
          ? [...run.matchAll(/a/g)].map(() => [...new Set(open)].sort().join())
          : expected((run as Styled).children, [...open, TAGS[(run as Styled).type]]),
      );
    const shown = (html: string) => {
      const open = new Set<string>();
      return [...html.matchAll(/<(\/?)(\w+)>|a/g)].flatMap(([, closes, tag]) => {
        if (!tag) return [...open].sort().join();
        if (tag !== "br") open[closes ? "delete" : "add"](tag);
        return [];
      });
    };
    fc.assert(
      fc.property(runsOf(line), (children) => {
        const { html } = clientView(renderDiscord([{ type: "paragraph", children }]));
        expect(shown(html)).toEqual(expected(children, []));
      }),
      options,
    );
  });

  test("of any link's label", () => {
    fc.assert(
      fc.property(text, text, (before, label) => {
        const link = { type: "link", url: "https://to.com/x", children: [label] } as const;
        const shown = clientView(renderDiscord([{ type: "paragraph", children: [before, link] }]));
        expect(shown.text.replace(" (https://to.com/x)", "")).toBe(before + label);
        expect(shown.html).toContain('href="https://to.com/x"');
      }),
      options,
    );
  });

  test("of any code block, in a quote or a list too", () => {
    fc.assert(
      fc.property(text, (code) => {
        const block = { type: "code-block", language: "", text: `a${code}a` } as const;
        const list = { type: "list", items: [{ children: [block] }] } as const;
        const shown = clientView(renderDiscord([block, { type: "quote", children: [block, list] }]));
        expect(shown.text).toBe(`a${code}a\n\na${code}a\n\n• \na${code}a`);
      }),
      options,
    );
  });
});
