import { expect, test } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, chat, setup, spans } from "./setup.js";
import { autoLinked, objections } from "./tdlib.js";

const WIDE_TABLE = `| Plan | Notes |
|---|---|
| Basic | Email support on weekdays and a shared runner |
| Team | Phone support |`;

test.each<[string, string, string[]]>([
  [
    "**Sender: Pat <pat@example.org>** asks if 2 < 3 & 5 > 4",
    "Sender: Pat pat@example.org asks if 2 < 3 & 5 > 4",
    ["bold: Sender: Pat pat@example.org"],
  ],
  ["Set POOL_MAX_IDLE, then call load_user_prefs.", "Set POOL_MAX_IDLE, then call load_user_prefs.", []],
  [
    "**注意：**明天停水。これは**「重要」**です。",
    "注意：明天停水。これは「重要」です。",
    ["bold: 注意：", "bold: 「重要」"],
  ],
  ["The decay is \\(e^\\beta\\).", "The decay is e^β.", []],
  ["See \\(\\unknown x\\).", "See \\(\\unknown x\\).", ["code: \\(\\unknown x\\)"]],
  ["😀 *a* ~~b~~", "😀 a b", ["italic: a", "strikethrough: b"]],
  ["# A **b** c", "A b c", ["bold: A b c"]],
  ["**a `b` c**", "a b c", ["bold: a ", "code: b", "bold:  c"]],
  ["**a [b](https://example.org) c**", "a b c", ["bold: a b c", "text_link: b"]],
  ["[`run()`](https://example.org/run)", "run()", ["text_link: run()"]],
  ["[README.md](https://example.org)", "README.md", ["text_link: README.md"]],
  ["[app](http://localhost:3000)", "app (http://localhost:3000)", []],
  ["[app](https://example.org:99999/)", "app (https://example.org:99999/)", []],
  ["[Pat](mailto:pat@example.org)", "Pat (pat@example.org)", []],
  ["[guide](/docs/a)", "guide (/docs/a)", ["code: /docs/a"]],
  ["- a\n  - b\n- [x] c\n- [ ] d", "• a\n  ◦ b\n☑ c\n☐ d", []],
  ["> a\n> > b", "a\n\n│ b", ["blockquote: a\n\n│ b"]],
  ["```go\nif x {\n\ty\t// z\n}\n```", "if x {\n    y   // z\n}", ["pre: if x {\n    y   // z\n}"]],
  ["1. Run:\n   ```\n   a\n    b\n   ```\n2. Done", "1. Run:\na\n b\n2. Done", ["pre: a\n b"]],
  ["- a\n  > ```\n  > b\n  > ```", "• a\nb", ["pre: b", "blockquote: b"]],
  ["A\u030angstro\u0308m\u2028**x\u202ey** z", "Ångstro\u0308m\nxy z", ["bold: xy"]],
  ["| a | b |\n|---|--:|\n| one | 22 |", "a     b\n───  ──\none  22", ["pre: a     b\n───  ──\none  22"]],
  [
    WIDE_TABLE,
    "Plan: Basic\nNotes: Email support on weekdays and a shared runner\n\nPlan: Team\nNotes: Phone support",
    ["bold: Plan:", "bold: Notes:", "bold: Plan:", "bold: Notes:"],
  ],
])("%j reads as it should", async (markdown, text, entities) => {
  const { engine, fake } = await setup();
  await engine.send(chat, markdown);
  expect(fake.messages().map((message) => [message.text, spans(message).sort()])).toEqual([
    [text, entities.sort()],
  ]);
  expect(objections(fake.calls[0]!.params as any)).toEqual([]);
});

test.each<[string, string[], string[]]>([
  ["I changed CHANGES.md, deploy.sh and tool.py.", ["CHANGES.md", "deploy.sh", "tool.py"], []],
  [
    "Run ./bin/run.sh on C:\\src\\Main.java or отчёт.zip",
    ["./bin/run.sh", "C:\\src\\Main.java", "отчёт.zip"],
    [],
  ],
  ["Call sys.stdin.read() at Date.now", ["sys.stdin.read", "Date.now"], []],
  ["Ask @someone (or @gif) about @types/node.", ["@someone", "@gif", "@types/node"], []],
  ["Write to pat@example.sh", [], ["pat@example.sh"]],
  [
    "See example.org/a/guide.md, www.onet.pl and docs.rs/tokio",
    [],
    ["example.org/a/guide.md", "www.onet.pl", "docs.rs/tokio"],
  ],
  ["See https://example.org/guide.md, index.ts and .py files @ 5 pm", [], []],
])("in %j Telegram makes up no link or mention", async (markdown, code, linked) => {
  const { engine, fake } = await setup();
  await engine.send(chat, markdown);
  const message = fake.messages()[0]!;
  expect(spans(message).filter((span) => span.startsWith("code"))).toEqual(
    code.map((text) => `code: ${text}`),
  );
  expect(autoLinked(message)).toEqual(linked);
});

test("mentions stay live where the host asks for that", async () => {
  const { engine, fake } = await setup({ mentions: true });
  await engine.send(chat, "Ask @someone about setup.py");
  expect(autoLinked(fake.messages()[0]!)).toEqual(["@someone"]);
});

test("refused formatting is followed by one plain message that mentions nobody", async () => {
  const { engine, fake } = await setup();
  fake.fail(apiError(400, "Bad Request: can't parse entities: oops"));
  const receipt = await engine.send(chat, "**Read** [this](https://example.org), @someone");
  expect(codes(receipt)).toEqual(["format-degraded"]);
  expect(fake.messages()).toMatchObject([
    { text: "Read this (https://example.org), @\u2060someone", entities: [] },
  ]);
  expect(autoLinked(fake.messages()[0]!)).toEqual(["https://example.org"]);
});

test("a long reply arrives whole and in order, with every id in the receipt", async () => {
  const { engine, fake, texts } = await setup();
  const text = `${Array.from({ length: 300 }, (_, n) => `Step ${n}: check valve (v1.2) - done.\n`).join("")}END-OF-LIST`;
  const receipt = await engine.send(chat, text);
  expect(texts()).toHaveLength(3);
  expect(texts().join("\n")).toBe(text);
  expect(receipt.parts.flatMap(({ messageIds }) => messageIds)).toEqual(fake.messages().map(({ id }) => id));
});

test("code keeps its language across messages", async () => {
  const { engine, fake, texts } = await setup();
  const line = "SELECT a_b * 2 FROM t;";
  await engine.send(
    chat,
    `${"word ".repeat(780)}\n\n\`\`\`sql\n${`${line}\n`.repeat(240)}\`\`\`\n\nThat is all.`,
  );
  expect(
    fake
      .messages()
      .flatMap(spans)
      .flatMap((span) => span.replace("pre: ", "").split("\n")),
  ).toEqual(Array(240).fill(line));
  expect(
    new Set(fake.messages().flatMap(({ entities }) => entities.map(({ language }) => language))),
  ).toEqual(new Set(["sql"]));
  expect(texts().at(-1)).toMatch(/That is all\.$/);
});

test.each([
  ["a full message and blank lines", "k".repeat(4096) + "\n".repeat(30), 1, "sent"],
  ["only a tag", "[[reply_to_current]]  ", 0, "skipped"],
])("%s make no empty message", async (_, text, calls, status) => {
  const { engine, fake } = await setup();
  expect((await engine.send({ ...chat, currentMessageId: "5" }, text)).status).toBe(status);
  expect(fake.calls).toHaveLength(calls);
});

test.each([
  ["styles", (n: number) => `**b${n}**`, 250, 250],
  ["bold around code", (n: number) => `**a \`${n}\` b**,`, 90, 270],
  ["long links", (n: number) => `[${n}](https://example.org/${"é".repeat(200)}${n})`, 40, 40],
])("a reply with many %s loses none", async (_, piece, count, entities) => {
  const { engine, fake } = await setup();
  await engine.send(chat, Array.from({ length: count }, (_, n) => piece(n)).join("\n"));
  expect(fake.refused).toEqual([]);
  expect(fake.messages().flatMap(spans)).toHaveLength(entities);
});
