import { samples } from "replywire/testing";
import { expect, test } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, blank, callTo, chat, setup } from "./setup.js";

const TABLE = "| a | b |\n|---|--:|\n| 1 | 2 |";
const times = (count: number, piece: (n: number) => string, between = "\n") =>
  Array.from({ length: count }, (_, n) => piece(n)).join(between);

test("rich messages are off by default", async () => {
  const { engine, methods } = await setup();
  await engine.send(chat, `Text\n\n${TABLE}`);
  expect(methods()).toEqual(["sendMessage"]);
});

test.each([
  ["Rent is $900 and **power** is $75.", "<p>Rent is $900 and <strong>power</strong> is $75.</p>"],
  [
    "## Title\n\n---\n\n> a\n> > b",
    "<h2>Title</h2><hr><blockquote><p>a</p><blockquote><p>b</p></blockquote></blockquote>",
  ],
  [TABLE, "<table><tr><th>a</th><th>b</th></tr><tr><td>1</td><td>2</td></tr></table>"],
  ["3. a\n   - [x] b", '<ol><li value="3">a<ul><li>☑ b</li></ul></li></ol>'],
  [
    "<tg-button>x</tg-button> ||y|| run.sh",
    "<p>&lt;tg-button&gt;x&lt;/tg-button&gt; ||y|| <code>run.sh</code></p>",
  ],
  [
    "[a](http://localhost) [`b`](https://example.org)",
    '<p>a (http://localhost) <a href="https://example.org"><code>b</code></a></p>',
  ],
])("%j as a rich message", async (markdown, html) => {
  const { engine, fake, methods } = await setup({ richMessages: true });
  await engine.send(chat, markdown);
  expect([methods(), fake.messages()[0]!.html]).toEqual([["sendRichMessage"], html]);
});

test("maths is typeset without its delimiters", async () => {
  const { engine, fake } = await setup({ richMessages: true });
  await engine.send(chat, "So \\(x^2\\)\n\n$$\na + b\n$$");
  expect(fake.messages()[0]!.blocks).toEqual([
    { type: "paragraph", text: ["So ", { type: "mathematical_expression", expression: "x^2" }] },
    { type: "mathematical_expression", expression: "a + b" },
  ]);
});

test.each([
  ["paragraphs", times(1200, (n) => `w${n}`, "\n\n"), 1200],
  ["items", times(600, (n) => `- w${n}`), 600],
  ["rows", `| a |\n|---|\n${times(1200, (n) => `| w${n} |`)}`, 1200],
  [
    "columns",
    `${times(25, () => "a", "|")}\n${times(25, () => "---", "|")}\n${times(25, (n) => `w${n}`, "|")}`,
    25,
  ],
  ["levels", times(20, (n) => `${"  ".repeat(n)}- ~~***[\`w${n}\`](https://example.org)***~~`), 20],
  ["bytes in one string", times(2000, (n) => `漢字漢字漢字漢字w${n}`, " "), 2000],
  ["characters", times(9000, (n) => `w${n}`, " "), 9000],
])("too many %s for one rich message lose nothing", async (_, markdown, count) => {
  const { engine, fake, texts, methods } = await setup({ richMessages: true });
  await engine.send(chat, markdown);
  expect([fake.refused, new Set(methods())]).toEqual([[], new Set(["sendRichMessage"])]);
  expect(texts().join("\n").match(/w\d+/g)!.join()).toBe(times(count, (n) => `w${n}`, ","));
});

test.each([
  apiError(404, "Not Found: method not found"),
  apiError(400, "Bad Request: RICH_MESSAGE_TEXT_TOO_LONG"),
  apiError(400, "Bad Request: not enough rights to send the rich message to the chat"),
])("after $body.description an ordinary message follows", async (answer) => {
  const { engine, fake, methods } = await setup({ richMessages: true });
  fake.fail(answer);
  expect(codes(await engine.send(chat, "# Title"))).toEqual(["format-degraded"]);
  expect([methods(), fake.messages()[0]!.html]).toEqual([
    ["sendRichMessage", "sendMessage"],
    "<strong>Title</strong>",
  ]);
});

test("buttons, silence and link previews reach the message", async () => {
  const { engine, fake } = await setup();
  const buttons = [
    [
      { label: "Yes", value: "y" },
      { label: "Docs", url: "https://example.org/" },
    ],
  ];
  await engine.send(chat, { text: "Go?", buttons, silent: true, linkPreview: false });
  expect(fake.messages()).toMatchObject([{ buttons, silent: true, linkPreview: false }]);
});

test.each([
  { label: "Long", value: "é".repeat(33) },
  { label: "Local", url: "http://localhost:3000" },
])("the button $label, which Telegram would refuse, goes as text", async (button) => {
  const { engine, fake, texts } = await setup();
  expect(
    codes(await engine.send(chat, { text: "Go?", buttons: [[button, { label: "Yes", value: "y" }]] })),
  ).toEqual(["buttons-as-text"]);
  expect([texts(), fake.refused]).toEqual([[expect.stringContaining(button.label)], []]);
  expect(fake.messages()[0]!.buttons).toEqual([[{ label: "Yes", value: "y" }]]);
});

test("a poll is native, and text where the bot may not post one", async () => {
  const { engine, fake } = await setup();
  const poll = { question: "When?", options: ["Now", "Later"], multiple: true };
  await engine.send(chat, { poll });
  fake.fail(apiError(400, "Bad Request: not enough rights to send polls to the chat"));
  await engine.send(chat, { poll });
  expect(fake.messages()).toMatchObject([{ poll }, { text: "When?\n\n1. Now\n2. Later" }]);
});

test.each([false, true])("an edit changes text and captions in place (rich: %s)", async (richMessages) => {
  const { engine, fake, texts } = await setup({ richMessages });
  const text = await engine.send(chat, "One");
  const photo = await engine.send(chat, {
    text: "Two",
    attachments: [{ data: samples.png(), name: "a.png" }],
  });
  await engine.edit(text, "Uno");
  await engine.edit(photo, "Dos");
  expect((await engine.edit(text, "Uno")).status).toBe("sent");
  expect(texts()).toEqual(["Uno", "Dos"]);
  expect(fake.messages()[1]!.files).toHaveLength(1);
});

test("a message that is gone is sent anew by an edit, and needs no deleting", async () => {
  const { engine, fake, texts } = await setup();
  const receipt = await engine.send(chat, "One");
  fake.remove(chat.to, fake.messages()[0]!.id);
  expect((await engine.delete(receipt)).status).toBe("sent");
  const edited = await engine.edit(receipt, "Two");
  expect([codes(edited), texts()]).toEqual([["edit-as-new"], ["Two"]]);
  await engine.delete(edited);
  expect(texts()).toEqual([]);
});

test.each([
  ["❤️", [{ reactions: ["❤"] }]],
  ["👍🏽", [{ reactions: ["👍"] }]],
  ["✅", [{ text: "Done" }, { text: "✅" }]],
])("the reaction %s", async (emoji, messages) => {
  const { engine, fake } = await setup();
  await engine.send(chat, "Done");
  await engine.react(chat, fake.messages()[0]!.id, emoji);
  expect(fake.messages()).toMatchObject(messages);
});

test.each([
  { to: "42", anonymous: false, notices: [] },
  { to: "-100123", anonymous: false, notices: [] },
  { to: "@news", anonymous: true, notices: ["poll-anonymous"] },
])("a poll in $to is anonymous only if it must be", async ({ to, anonymous, notices }) => {
  const { engine, fake } = await setup();
  fake.makeChannel("@news");
  const poll = { question: "When?", options: ["Now", "Later"] };
  const receipt = await engine.send({ ...chat, to }, { poll });
  expect([receipt.status, codes(receipt)]).toEqual(["sent", notices]);
  expect(fake.messages()).toMatchObject([{ poll, anonymous }]);
});

test.each([
  ["text", { text: "**Go?**" }],
  ["rich text", { text: "# Go?" }],
  ["a photo", { text: "Go?", attachments: [{ data: samples.png(), name: "a.png" }] }],
  ["a poll", { poll: { question: "When?", options: ["Now", "Later"] } }],
])("the buttons of %s are changed and removed, and the rest stays", async (kind, payload) => {
  const { engine, fake } = await setup({ richMessages: kind === "rich text" });
  await engine.send(chat, payload);
  const [before] = fake.messages();
  const target = { messageId: before!.id, caption: before!.files.length > 0, buttonsOnly: true };
  const [yes, no] = ["Yes", "No"].map((label) => [[{ label, value: label }]]);
  for (const buttons of [yes, yes, no, undefined, undefined]) {
    await engine.adapter("telegram").edit!(target, { ...blank, buttons }, callTo());
    expect(fake.messages()).toEqual([{ ...before, buttons }]);
  }
});

test.each([
  { mentions: true, format: "formatted", mentioned: true },
  { mentions: true, format: "rich", mentioned: true },
  { mentions: false, format: "formatted", mentioned: false },
  { mentions: false, format: "rich", mentioned: false },
] as const)(
  "a link to a person, $format with mentions: $mentions",
  async ({ mentions, format, mentioned }) => {
    const { engine, fake } = await setup({ mentions });
    const adapter = engine.adapter("telegram");
    const link = { type: "link", url: "tg://user?id=7", children: ["Ann"] } as const;
    const { body } = adapter.render!([{ type: "paragraph", children: ["Ask ", link] }], format) as any;
    await adapter.send({ ...blank, body }, callTo());
    const { text, entities, blocks } = fake.messages()[0]!;
    expect(text).toBe("Ask Ann");
    expect(/"text_mention".*"id":7\b/.test(JSON.stringify(blocks ?? entities))).toBe(mentioned);
    expect(JSON.stringify(body).includes("7")).toBe(mentioned);
  },
);

test("by default, a link to a person in a reply notifies nobody", async () => {
  const { engine, fake } = await setup();
  await engine.send(chat, "Ask [Ann](tg://user?id=7)");
  expect(fake.messages()[0]!.text).toContain("Ask Ann");
  expect(fake.messages()[0]!.entities.filter(({ type }) => type.startsWith("text_"))).toEqual([]);
});
