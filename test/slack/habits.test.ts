import { expect, test } from "vitest";
import { chat, setup } from "./setup.js";

test.each([
  ["Read <https://a.org/run|the runbook> first.", 'Read <a href="https://a.org/run">the runbook</a> first.'],
  [
    "<https://a.org|a, b.> <https://b.org|c d>",
    '<a href="https://a.org">a, b.</a> <a href="https://b.org">c d</a>',
  ],
  [
    "<https://a.org|one> <mailto:a@b.co|two>",
    '<a href="https://a.org">one</a> <a href="mailto:a@b.co">two</a>',
  ],
  ["<mailto:a@b.co|Mail me>", '<a href="mailto:a@b.co">Mail me</a>'],
  ["*<https://a.org|a b>*", '<a href="https://a.org"><em>a b</em></a>'],
  ["<https://a.org|a `b`>", '<a href="https://a.org">a </a><a href="https://a.org"><code>b</code></a>'],
  ["`<https://a.org|a b>`", "<code>&lt;https://a.org|a b&gt;</code>"],
  ["https://a.org/?f=a|b c > d", '<a href="https://a.org/?f=a|b">https://a.org/?f=a|b</a> c &gt; d'],
  ["<https://a.org|a\nb> <a|b c>", "&lt;https://a.org|a<br>b&gt; &lt;a|b c&gt;"],
  ["<javascript:alert(1)|a b>", "&lt;javascript:alert(1)|a b&gt;"],
])("%j shows as %j", async (reply, html) => {
  const { fake, engine } = await setup();
  await engine.send(chat, reply);
  expect([fake.messages()[0]!.html, fake.refused]).toEqual([`<p>${html}</p>`, []]);
});

test.each([
  [undefined, []],
  [{ users: true }, ["U1"]],
])("beside a written link, the mentions %j ping %j", async (mentions, pings) => {
  const { fake, engine } = await setup({ mentions });
  await engine.send(chat, "<https://a.org|a b> <@U1|ann> <!channel|all of you>");
  expect(fake.messages()).toMatchObject([
    { pings, fallback: expect.stringMatching(/^a b \(https:\/\/a.org\) /) },
  ]);
});

test.each([
  ["- :white_check_mark: Done at 02:15:00\n- :warning: Low", ["white_check_mark", "warning"]],
  [":tada::tada: (:+1::skin-tone-3:) **:100:** 完成:x:", ["tada", "tada", "+1::skin-tone-3", "100", "x"]],
  ["# :rocket: Launch\n\n|a|\n|-|\n|:x:|", ["rocket", "x"]],
  ["std::map::at a:b:c fe80::a:b: [[:alpha:]] :---: :30: `:tada:`\n```\n:tada:\n```", []],
  ["https://a.org/:tada:/b [:tada: x](https://a.org)", []],
])("%j has the emoji %j", async (reply, names) => {
  const { fake, engine } = await setup();
  await engine.send(chat, reply);
  const json = JSON.stringify(fake.messages()[0]!.blocks);
  expect(Array.from(json.matchAll(/"type":"emoji","name":"(.+?)"/g), ([, name]) => name)).toEqual(names);
});

test("editing a reply keeps its poll, which Slack shows as text", async () => {
  const { engine, texts } = await setup();
  let receipt = await engine.send(chat, { text: "Old.", poll: { question: "Tea?", options: ["Yes", "No"] } });
  const [before] = texts();
  expect(before).toMatch(/Tea\?.*Yes.*No/s);
  for (const text of ["New.", "Newer."]) {
    receipt = await engine.edit(receipt, text);
    expect(texts()).toEqual([before!.replace("Old.", text)]);
  }
});
