import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { normalize, renderHtml } from "replywire";
import { mockChannel, type MockChannelOptions, samples, testEngine } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { corpus } from "../../test/support/corpus.js";

const target = { channel: "chat", to: "42" };
const workspace = mkdtempSync(join(tmpdir(), "model-text-"));
mkdirSync(join(workspace, "src"));
for (const name of ["Makefile", "src/Dockerfile"]) writeFileSync(join(workspace, name), `# ${name}\n`);
const PNG = `data:image/png;base64,${Buffer.from(samples.png()).toString("base64")}`;

const CHANNELS: Record<string, MockChannelOptions> = {
  html: { methods: ["edit", "delete"], rateLimit: false, markdownImages: true, render: renderHtml },
  verbatim: {
    methods: ["draft"],
    capabilities: { maxLength: Infinity, verbatim: true },
    render: (blocks) => blocks.map((block: any) => block.children?.[0] ?? "").join("\n"),
  },
};

/** `step` streams the text in pieces of that length, with time for a preview after each. */
async function deliver(text: string, { channel = "html", step = 0, source = "final" as any } = {}) {
  const chat = mockChannel(CHANNELS[channel]);
  const engine = testEngine(
    { chat },
    { workspace, media: { fetch: async () => new Response(null, { status: 404 }) } },
  );
  async function* stream() {
    for (let at = 0; at < text.length; at += step) {
      yield text.slice(at, at + step);
      await engine.clock.sleep(1100);
    }
  }
  const { status, notices } = await engine.send(target, step ? stream() : text, { source });
  return {
    end: {
      status,
      text: chat
        .texts()
        .join("\n")
        .replace(/<\/?p>/g, "\n")
        .replace(/<br ?\/?>\n?/g, "\n")
        .replace(/\n+/g, "\n")
        .trim(),
      files: chat.messages().flatMap(({ files }) => files.map(({ name }) => name)),
      notices: notices.map(({ code }) => code),
    },
    everShown: chat.attempts.map(({ part }) => part?.body ?? "").join("\n"),
  };
}

/** The end is the same however the text arrives. Gives that, and all that any preview showed. */
async function deliverEveryWay(text: string, channel = "html") {
  const { end } = await deliver(text, { channel });
  let everShown = "";
  for (const step of [1 + Math.floor(text.length / 400), 7]) {
    const streamed = await deliver(text, { channel, step });
    expect(streamed.end).toEqual(end);
    everShown += streamed.everShown;
  }
  return { ...end, everShown };
}

describe("leaked machinery", () => {
  test.each([
    ["<thought>secret</thought>Fine.", "Fine."],
    ["<reasoning>\nsecret\n\n```js\nsecret\n</reasoning>\n\nFine.", "Fine."],
    ["[THINK]secret[/THINK]Fine.", "Fine."],
    ["◁think▷secret◁/think▷Fine.", "Fine."],
    ["<think>secret `</think>` secret, the </think> tag is secret</think>Fine.", "Fine."],
    ["One.\n\n<think>secret</think>\n\nTwo.", "One.\nTwo."],
    ["One.\n<think>\nsecret\n\n- secret\nMEDIA:Makefile\n```\n</think>\nTwo.", "One.\nTwo."],
    ["One.<think>secret\n\nsecret</think> Two.", "One. Two."],
    ["<|channel>thought\nsecret\n<channel|>Fine.", "Fine."],
    [
      "<|channel|>analysis<|message|>secret<|end|><|start|>assistant<|channel|>final<|message|>Fine.<|return|>",
      "Fine.",
    ],
    [
      "<|start|>assistant<|channel|>commentary to=secret<|message|>{}<|call|><|channel|>final<|message|>Fine.",
      "Fine.",
    ],
    ["<final>Fine.</final>", "Fine."],
    ["<think>secret</think>\n<final>\nOne.\n\nTwo\n</final>", "One.\nTwo"],
    ["Fine.<|im_end|>", "Fine."],
    ["Fine<|eot_id|>", "Fine"],
    ["Fine. </s>", "Fine."],
    ["Fine.\n<end_of_turn>\n", "Fine."],
    ["Fine.<｜end▁of▁sentence｜>", "Fine."],
    ["Fine.</think>", "Fine."],
    ['Fine.\n<tool_call>\n{"name": "secret"}\n</tool_call>', "Fine."],
    ['One.<tool_call>{"name":\n\n"secret"}</tool_call>\n\nTwo.', "One.\nTwo."],
    ['Fine.\n<tool_call>\n{"name": "secret', "Fine."],
    [
      'Fine.\n<｜DSML｜function_calls>\n<｜DSML｜invoke name="secret">\n</｜DSML｜invoke>\n</｜DSML｜function_calls>',
      "Fine.",
    ],
    ['Fine.\n[TOOL_CALLS][{"name": "secret"}]', "Fine."],
    ["Fine.\n<function=secret>{}</function>", "Fine."],
    ["Fine【6:1†secret】【4†L1-L9】.", "Fine."],
    ["Fine. \ue200cite\ue202secret0\ue202secret4\ue201", "Fine."],
    ['See \ue200entity\ue202["city","Paris",0]\ue202secret\ue201 soon.', "See Paris soon."],
  ])("%j", async (text, shown) => {
    for (const channel of Object.keys(CHANNELS)) {
      const { everShown, ...end } = await deliverEveryWay(text, channel);
      expect(end).toEqual({ status: "sent", text: shown, files: [], notices: ["model-markup-removed"] });
      expect(everShown.replace(/<\/?(?:p|br ?\/?)>/g, "")).not.toMatch(/secret|[<[【◁\ue200]|&lt;/);
    }
    expect(normalize(text, { source: "tool" }).text).toBe(text.trim());
  });

  test.each([
    ["They want a time.\n</think>\n\n# Ferry\nAt 07:40.", "# Ferry\nAt 07:40."],
    ["First this.\n\nThen MEDIA that.</think>At 07:40.", "At 07:40."],
  ])("reasoning that the prompt opened is taken back: %j", async (text, answer) => {
    for (const channel of Object.keys(CHANNELS)) {
      const { text: shown, notices } = await deliverEveryWay(text, channel);
      expect([shown, notices]).toEqual([
        (await deliver(answer, { channel })).end.text,
        ["model-markup-removed"],
      ]);
    }
  });

  test.each([
    ["```sh\nls\n```", "<|im_end|>"],
    ["| a |\n|---|\n| b |", "<|im_end|>"],
    ["MEDIA:src/Dockerfile", "<|im_end|>"],
    ["**Done**", "</s>"],
  ])("a token glued to %j changes nothing", async (text, token) => {
    const { everShown, ...end } = await deliverEveryWay(text + token);
    expect(end).toEqual({ ...(await deliver(text)).end, notices: ["model-markup-removed"] });
    expect(everShown).not.toContain("im_");
  });

  test("a stream that breaks off in a later section shows none of it", async () => {
    const chat = mockChannel(CHANNELS.html);
    await testEngine({ chat }).send(
      target,
      (async function* () {
        yield "One.\n\n<think>secret\n\nsecret";
        throw new Error("lost");
      })(),
    );
    expect(chat.texts().join()).toContain("One.");
    expect(chat.texts().join()).not.toContain("secret");
  });

  test.each([
    "It ends at the </think> tag, and then the answer starts.",
    "The closing tag is </think>\n\nAnything else?",
    "</think> is the closing tag.",
    "<think> is how it starts, and </think> is how it ends.",
    "<reasoning> tags help.",
    "Models write <think>like this</think> first.",
    "Models write <think>like this</think>\n\nThen they answer.",
    "Open it with\n\n<thought>\n\nand write on.",
    "Use `<think>` and\n`</think>`\n\nLike so.",
    "```\nthoughts\n</think>\n\n<think>a</think>\nx<|im_end|>\n【1:1†source】\n```\n\nDone.",
    "    <think>a</think>\n\nDone.".replace(/^/, "Code:\n\n"),
    "Write `a.<tool_call>{}` here.\n\nAnd `</tool_call>` there.",
    "<tool_call> is a tag.",
    "- <think>: opens\n- </think>\n- <|im_end|>",
    "> <think>quoted</think>",
    "Qwen ends each turn with <|im_end|>",
    'The token "<|im_end|>" ends a turn. <|eot_id|> is another.',
    "<|im_start|>user\nHi<|im_end|>",
    "Wrap it as <final>answer</final>",
    "A List<thought> or a Map<final>.",
    "Pipe it: x |> f <| y.",
    "【注意】这是【1】和【重要†】。",
    'Markers look like "【6:1†source】".',
    "Set [THINK] or [TOOL_CALLS] as you like.",
    "[THINK](https://example.org) first.",
    "<s class=x>old</s>",
    "NO_REPLY is a token.",
    "`NO_REPLY`",
    "Did you mean:\nNO_REPLY?",
    "* **NO_REPLY**",
    "NO_REPLYING",
  ])("is not in %j", async (text) => {
    expect(normalize(text)).toMatchObject({ text, notices: [] });
    expect(await deliverEveryWay(text)).toMatchObject({ status: "sent", notices: [] });
    expect((await deliverEveryWay(text, "verbatim")).text).toBe(text.replace(/\n+/g, "\n"));
  });

  test.each([
    "**NO_REPLY**",
    '"NO_REPLY"',
    "*NO_REPLY.*",
    "“NO_REPLY”",
    ".NO_REPLY",
    "[NO_REPLY]",
    "NO_REPLY!",
    "NO_REPLY<|im_end|>",
    "**NO_REPLY** </s>",
    "<final>NO_REPLY</final>",
  ])("%j is silence", async (text) => {
    for (const channel of Object.keys(CHANNELS))
      expect(await deliverEveryWay(text, channel)).toMatchObject({ status: "skipped", everShown: "" });
  });

  test.skipIf(corpus.length === 0)("no real answer loses a word", () => {
    const changed = corpus.filter(
      ({ text }) => normalize(text).text.trim() !== text.replaceAll("\r\n", "\n").trim(),
    );
    expect(changed.map(({ id }) => id)).toEqual([]);
  });
});

describe("Markdown as it is meant", () => {
  test.each([
    String.raw`Open C:\Users\demo\.ssh\config now.`,
    String.raw`In C:\Program Files (x86)\_old_\__pycache__\*.txt and D:\$Recycle.Bin\{1}\ too.`,
    String.raw`Mount \\nas-1\share$\.hidden or \\?\C:\_x.`,
    String.raw`See %APPDATA%\.config, ..\.env and node_modules\pkg\.bin.`,
  ])("%s keeps every backslash", async (text) => expect((await deliverEveryWay(text)).text).toBe(text));

  test.each([
    [String.raw`**C:\temp\** and a\_b, \*not\* A:\_\_`, String.raw`**C:\\temp\\** and a\_b, \*not\* A:\_\_`],
    [
      "<b>Built</b> on <code>a&lt;*b*</code>, <I>see **it**</I> <s>no</s> <kbd>Esc</kbd>",
      "**Built** on `a<*b*`, *see **it*** ~~no~~ `Esc`",
    ],
    ["H<sub>2</sub>O, x<sup>n+1</sup>, a<sub>big</sub>, so<sup>[1]</sup>", "H₂O, xⁿ⁺¹, a\\_(big), so[1]"],
    [String.raw`\~\~d\~\~ and \.\.\.`, "&#126;&#126;d&#126;&#126; and ..."],
    ["**a <b>b** c</b>", "\\*\\*a **b\\*\\* c**"],
    ["<details>\n<summary>More</summary>\n\n- one\n\n</details>\n\nEnd.", "**More**\n\n- one\n\nEnd."],
    ["<details><summary>More</summary>Text.</details>", "**More**\nText."],
    ["> [!WARNING]\n> Hot.", "> **Warning:**\n> Hot."],
    [
      "```markdown\n# T\n\n```sh\nls\n```\n\nEnd\n```\n\n**So**",
      "````markdown\n# T\n\n```sh\nls\n```\n\nEnd\n````\n\n**So**",
    ],
    ["```md\nRun:\n```\nls\n```\n```\n\n**So**", "````md\nRun:\n```\nls\n```\n````\n\n**So**"],
    [
      "```markdown\n# T\n```\n\n**So**\n\n```sh\nls\n```",
      "~~~markdown\n# T\n~~~\n\n**So**\n\n~~~sh\nls\n~~~",
    ],
    ["```markdown\n```sh\nls\n```\n\n**So**", "````markdown\n```sh\nls\n````\n\n**So**"],
    [
      `\`\`\`md\n${"```sh\nls\n\nls\n```\n\nText\n".repeat(120)}\`\`\`\n\n**So**`,
      `~~~md\n${"```sh\nls\n\nls\n```\n\nText\n".repeat(120)}~~~\n\n**So**`,
    ],
  ])("case %# reads as its plain Markdown does", async (text, plain) => {
    const { everShown, ...end } = await deliverEveryWay(text);
    expect(end).toEqual((await deliver(plain)).end);
    expect(everShown).not.toMatch(/&lt;\/?(?:b|i|s|code|kbd|su[bp]|det|sum)|\[!/i);
  });

  test.each([
    "A List<String>, a lone <b> and a lone </details>",
    "<div id=bar><strong>Notes</strong></div>",
    "Wrap it in <b> and </b>, as in <i>…</i>.",
    '<b class="x">no</b> <script>alert(1)</script> <img src=x onerror=y>',
  ])("%s stays text", async (text) => {
    const escaped = text.replaceAll("<", "\\<");
    expect((await deliverEveryWay(text)).text).toBe((await deliver(escaped)).end.text);
  });

  test("a tool's tags and formulas stay as they are", async () => {
    const { end } = await deliver("<b>a</b> $x^2$", { source: "tool" });
    expect(end.text).toBe("&lt;b&gt;a&lt;/b&gt; <code>$x^2$</code>");
  });

  test.each([
    ["Both:\nMEDIA:Makefile\nMEDIA:src/Dockerfile", "Both:", ["Makefile", "Dockerfile"], []],
    ["MEDIA:Nothing\n\nEnd.", "MEDIA:Nothing\nEnd.", [], []],
    ["Media: TV/radio\nMEDIA: TV/radio", "Media: TV/radio\nMEDIA: TV/radio", [], []],
    [`Here:\nMEDIA:${PNG}`, "Here:", ["file.png"], []],
    [`Here: ![](${PNG})`, "Here:", ["file.png"], []],
    [
      `Here: ![a chart](data:image/png;base64,${"QUJD".repeat(3000)})`,
      "Here: a chart",
      [],
      ["media-type-refused"],
    ],
    [
      `Here: ![a chart](data:image/png;base64,${"QUJD".repeat(3000)}`,
      "Here: a chart",
      [],
      ["media-type-refused"],
    ],
  ])("attachments, case %#", async (text, shown, files, notices) => {
    const { everShown, ...end } = await deliverEveryWay(text);
    expect(end).toMatchObject({ text: shown, files, notices });
    expect(everShown + (await deliverEveryWay(text, "verbatim")).everShown).not.toMatch(/base64|QUJD/);
  });

  test("a block's MEDIA: line outside a turn is reported", async () => {
    const { end } = await deliver("Soon.\nMEDIA:out/a.png", { source: "block" });
    expect(end).toMatchObject({ text: "Soon.", files: [], notices: ["media-not-attached"] });
  });

  test("formulas are set, and no TeX flashes", async () => {
    const text = String.raw`So \( f(2) \) is $3^2$ or $\pi$.` + "\n\n$$\n\\frac{a}{b}\n$$\n\nIt costs $5.";
    const { everShown, ...end } = await deliverEveryWay(text);
    expect(end.text).toBe("So f(2) is 3² or π.\na/b\nIt costs $5.");
    expect(everShown).not.toMatch(/[\\^]/);
  });
});
