import fc from "fast-check";

const word = fc.constantFrom(
  "alpha",
  "beta",
  "Gamma.",
  "naïve",
  "注意事项",
  "👩‍👩‍👧",
  "x_y",
  "3.14",
  "$5",
  "a*b",
  "Mars",
  "No",
  "(so)",
  "[sic]",
);
const words = fc.array(word, { minLength: 1, maxLength: 12 }).map((all) => all.join(" "));
const plain = fc
  .array(fc.constantFrom("one", "two", "three", "四"), { minLength: 1, maxLength: 5 })
  .map((all) => all.join(" "));

const inline = fc.oneof(
  { weight: 6, arbitrary: words },
  plain.map((text) => `**${text}**`),
  plain.map((text) => `*${text}* ~~${text}~~`),
  plain.map((text) => `\`${text}\``),
  plain.map((text) => `[${text}](https://example.org/a_b)`),
  fc.constantFrom(
    "[[reply_to_current]]",
    "[[reply_to:7]]",
    "[[audio_as_voice]]",
    '[embed ref="cv_1" title="Status" /]',
    "![chart](https://cdn.example.com/a.png)",
    "![gone](https://cdn.example.com/missing.png)",
    "![local](/srv/out/a.png)",
    "![figure][fig]",
    "[the docs][docs]",
    "[1]",
    "[^n]",
    "\\(e^x\\)",
    "<b>two</b>",
    "C:\\a\\.b",
    "【6:1†source】",
    "https://example.org/x_y_z",
  ),
);
const line = fc.array(inline, { minLength: 1, maxLength: 5 }).map((all) => all.join(" "));
const lines = (maxLength: number) => fc.array(line, { minLength: 1, maxLength });

const block = fc.oneof(
  { weight: 4, arbitrary: lines(3).map((all) => all.join("\n")) },
  line.map((text) => `## ${text}`),
  lines(6).map((all) => all.map((text, index) => (index % 3 === 2 ? `  - ${text}` : `- ${text}`)).join("\n")),
  lines(4).map((all) => all.map((text) => `1. ${text}`).join("\n\n")),
  lines(3).map((all) => all.map((text) => `> ${text}`).join("\n")),
  fc
    .tuple(plain, fc.nat(200))
    .map(([text, count]) => `\`\`\`py\n${`if x:\n\t${text}\n`.repeat(count)}done\n\`\`\``),
  fc
    .tuple(plain, fc.nat(8))
    .map(([text, count]) => `| a | b |\n|---|--:|${`\n| ${text} | 2 |`.repeat(count)}`),
  fc.constantFrom(
    "---",
    "<think>Check it.\n\nMEDIA:/srv/b.png</think>",
    "> [!NOTE]\n> one",
    "```md\n```sh\nls\n\n```\n```",
    "MEDIA:https://cdn.example.com/b.png",
    "MEDIA:/srv/out/secret.pdf",
    "[fig]: https://cdn.example.com/c.png",
    "[docs]: https://example.org/docs",
    "[1]: https://example.org/one",
    "[^n]: A note.",
    "$$\na\n- b\n$$",
  ),
);

/** Replies that mix every kind of block, style and directive. */
export const replies = fc
  .tuple(
    fc.constantFrom("", "", "", "<think>Plan it.\n\nMEDIA:/srv/a.png</think>\n", "\ufeff"),
    fc.array(block, { minLength: 1, maxLength: 8 }),
    fc.constantFrom("", "", "\n", "\n\nNO_REPLY", "\n\n**NO_REPLY**", "\n<|im_end|>"),
    fc.constantFrom("\n", "\n", "\r\n"),
  )
  .map(([opening, blocks, ending, newline]) =>
    (opening + blocks.join("\n\n") + ending).replaceAll("\n", newline),
  );
