import { fakeTeams, samples, testChannel } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { commonMark, corpus } from "../support/corpus.js";
import { codes } from "../support/notices.js";
import { faultsIn, onFake } from "../support/on-fake.js";
import { specJudge } from "../support/specs.js";

const chat = { channel: "chat", to: "a:1" };
const buttons = [
  [{ label: "**Yes** {{DATE(1)}}", value: "yes" }],
  [{ label: "Docs", url: "https://example.com/" }],
];

describe("text", () => {
  test.for([
    ["the CommonMark examples", commonMark, false],
    ["the CommonMark examples, rich", commonMark, true],
    ["the corpus", corpus, false],
  ] as const)("arrives whole, with no call refused: %s", async ([, replies, richMessages], { skip }) => {
    if (replies.length === 0) skip("The corpus is absent.");
    expect(
      await faultsIn(replies, await onFake(fakeTeams, { rateLimit: false, richMessages }), chat.to),
    ).toEqual([]);
  });

  test.each([
    ["# A **bold** title", "**A bold title**"],
    ["one\ntwo", "one  \ntwo"],
    ["- a\n  1. b\n- [x] c", "• a  \n\u00a0\u00a0\u00a0\u00a01. b  \n☑ c"],
    ["1. run\n   ```\n   ls\n   ```\n2. look", "1\\. run\n\n```\nls\n```\n\n2\\. look"],
    ["~~no~~ <https://example.com/a>", "\\~no\\~ [https://example.com/a](https://example.com/a)"],
    ["Look\\![here](https://example.com/)", "Look\\![here](https://example.com/)"],
    ["Hi \\<at>Everyone\\</at> \\&amp; \\\\", "Hi &lt;at>Everyone&lt;/at> &amp;amp; \\\\"],
  ])("%j is written as %j", async (reply, text) => {
    const { engine, writes } = await onFake(fakeTeams);
    await engine.send(chat, reply);
    expect(writes()).toEqual([{ type: "message", text, textFormat: "markdown" }]);
  });

  test("richMessages keeps tables, and falls back where Teams refuses the format", async () => {
    const { fake, engine, writes } = await onFake(fakeTeams, { richMessages: true });
    const table = "| a | b |\n|---|---|\n| 1 | 2 |";
    await engine.send(chat, table);
    fake.fail({ kind: "unsupported" });
    expect(codes(await engine.send(chat, table))).toEqual(["format-degraded"]);
    expect(writes().map(({ textFormat }) => textFormat)).toEqual([
      "extendedmarkdown",
      "extendedmarkdown",
      "markdown",
    ]);
    expect(fake.messages().map(({ html }) => html!.includes("<table>"))).toEqual([true, false]);
  });

  test("richMessages passes the suite's checks of text", async () => {
    const { fake } = await onFake(fakeTeams);
    const only = ["blocks", "escaping", "limits", "rich-fallback", "previews"] as const;
    const { passed } = await testChannel(fake, { channel: fake.channel({ richMessages: true }), only });
    expect(passed).toHaveLength(only.length);
  });
});

test("a thread may be named in the conversation's id", async () => {
  const { fake, engine } = await onFake(fakeTeams);
  await engine.send({ channel: "chat", to: "19:c@thread.tacv2;messageid=7" }, "One");
  await engine.send({ channel: "chat", to: "19:c@thread.tacv2", thread: "7" }, "Two");
  expect(fake.messages("19:c@thread.tacv2").map(({ thread }) => thread)).toEqual(["7", "7"]);
});

test("a quote outlives an edit, and an id that could leave its tag is dropped", async () => {
  const { fake, engine } = await onFake(fakeTeams);
  await engine.edit(await engine.send(chat, { text: "Old", replyTo: "7" }), "New");
  expect(codes(await engine.send(chat, { text: "Hi", replyTo: '7"/><at>' }))).toEqual(["reply-dropped"]);
  expect(fake.messages()).toMatchObject([
    { text: "New", replyTo: "7" },
    { text: "Hi", replyTo: undefined },
  ]);
});

test("buttons go in a card of their own, which comes and goes with them", async () => {
  const { fake, engine } = await onFake(fakeTeams);
  let receipt = await engine.send(chat, "Pick");
  for (const rows of [buttons, buttons.slice(1), []]) {
    receipt = await engine.edit(receipt, { buttons: rows });
    const cards = rows.length > 0 ? [{ text: "", buttons: rows }] : [];
    expect([receipt.status, fake.messages()]).toMatchObject([
      "sent",
      [{ text: "Pick", buttons: undefined }, ...cards],
    ]);
  }
});

test("an edit leaves an image as it is", async () => {
  const { fake, engine } = await onFake(fakeTeams);
  const receipt = await engine.send(chat, { attachments: [{ data: samples.png() }] });
  expect((await engine.edit(receipt, "About it")).status).toBe("sent");
  expect(fake.messages()).toMatchObject([{ files: [{ kind: "image" }] }, { text: "About it" }]);
});

test.each([
  ["an image at the limit", samples.png(1024, 1024), "sent", 1],
  ["a wider one", samples.png(1025, 10), "partial", 0],
  ["a PDF", samples.pdf(), "partial", 0],
])("%s is reported as it was shown", async (_, data, status, files) => {
  const { fake, engine } = await onFake(fakeTeams);
  expect((await engine.send(chat, { text: "See", attachments: [{ data }] })).status).toBe(status);
  expect([fake.messages().flatMap((message) => message.files).length, fake.refused]).toEqual([files, []]);
});

test("a reaction goes by Teams' id, and an emoji that has none as text", async () => {
  const { fake, engine } = await onFake(fakeTeams);
  const [id] = (await engine.send(chat, "News")).parts[0]!.messageIds;
  for (const emoji of ["❤️", "1f4af_hundredpointssymbol", "🪿"]) await engine.react(chat, id!, emoji);
  expect(fake.messages()).toMatchObject([
    { reactions: ["heart", "1f4af_hundredpointssymbol"] },
    { text: "🪿" },
  ]);
});

test("Microsoft's schemas accept each kind of activity and card", async ({ skip }) => {
  const judgeActivity = specJudge("teams-activity.json", "Activity");
  const judgeCard = specJudge("adaptive-card.json", "AdaptiveCard");
  if (!judgeActivity || !judgeCard) return skip("The schemas are absent.");
  const { engine, writes } = await onFake(fakeTeams);
  await engine.send(chat, { text: "**Hi**", replyTo: "7", buttons, attachments: [{ data: samples.png() }] });
  await engine.edit(await engine.send(chat, "Old"), "New");
  const turn = engine.turn(chat);
  turn.status("Searching");
  await expect.poll(() => writes().at(-1).type).toBe("typing");
  turn.write("Found it. ");
  await turn.end();

  const cards = writes().flatMap(({ attachments = [] }) =>
    attachments.flatMap(({ content }) => content ?? []),
  );
  expect([writes().flatMap(judgeActivity), cards.map(judgeCard)]).toEqual([[], [[]]]);
});

test.each([
  [502, {}, "uncertain", 1],
  [500, { error: { code: "ServiceError" } }, "uncertain", 1],
  [412, { error: { code: "PreconditionFailed" } }, "sent", 2],
  [413, { error: { code: "MessageSizeTooBig" } }, "sent", 3],
  [404, { error: { code: "ConversationNotFound" } }, "failed", 1],
  [403, { errorCode: 209, message: '{"subCode":"MessageWritesBlocked"}' }, "failed", 1],
])("after %i %j a send is %s", async (status, body, outcome, calls) => {
  const { fake, engine, writes } = await onFake(fakeTeams);
  fake.fail({ status, body });
  expect([(await engine.send(chat, "word ".repeat(50))).status, writes().length]).toEqual([outcome, calls]);
});
