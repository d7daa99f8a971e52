import { fakeGoogleChat, samples } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { commonMark, corpus } from "../support/corpus.js";
import { codes } from "../support/notices.js";
import { faultsIn, onFake } from "../support/on-fake.js";
import { specJudge } from "../support/specs.js";

const chat = { channel: "chat", to: "spaces/A" };
const media = { fetch: async () => new Response(samples.png()) };
const buttons = [
  [{ label: "<b>Yes</b> <users/all>", value: "yes" }],
  [{ label: "Docs", url: "https://example.com/" }],
];

describe("text", () => {
  test.for([
    ["the CommonMark examples", commonMark],
    ["the corpus", corpus],
  ] as const)("arrives whole, with no call refused: %s", async ([, replies], { skip }) => {
    if (replies.length === 0) skip("The corpus is absent.");
    const offline = { media: { fetch: async () => new Response(null, { status: 404 }) } };
    expect(
      await faultsIn(replies, await onFake(fakeGoogleChat, { rateLimit: false }, offline), chat.to),
    ).toEqual([]);
  });

  test.each([
    ["# A **bold** title", "**A bold title**"],
    ["one\ntwo", "one  \ntwo"],
    ["- [x] done\n- [ ] open", "- ☑ done\n- ☐ open"],
  ])("%j is written as %j", async (reply, text) => {
    const { engine, writes } = await onFake(fakeGoogleChat);
    await engine.send(chat, reply);
    expect(writes()[0].body).toEqual({ text, markupSyntax: "MARKUP_SYNTAX_MARKDOWN" });
  });

  test.each([
    "Hi <users/all>",
    "`<users/123>`",
    '```\n<CHAT-USER data-user="users/all">\n```',
    "[<users/all>](https://example.com/)",
    "&lt;users/all&gt;",
    "| a |\n|---|\n| <users/all> |",
  ])("%j notifies nobody, sent or edited", async (reply) => {
    const { fake, engine, texts } = await onFake(fakeGoogleChat);
    await engine.send(chat, reply);
    await engine.edit(await engine.send(chat, "Old"), reply);
    expect(texts()).toEqual([expect.stringContaining("users/"), texts()[0]]);
    expect(fake.messages().flatMap(({ pings }) => pings)).toEqual([]);
  });
});

test("a label and an alt text stay text in their card", async () => {
  const { fake, engine } = await onFake(fakeGoogleChat, { markdownImages: true }, { media });
  await engine.send(chat, { text: "![\\<i>Chart\\</i>](https://example.com/a.png)", buttons });
  expect(fake.messages()).toMatchObject([
    { buttons, files: [{ url: "https://example.com/a.png", alt: "<i>Chart</i>" }] },
  ]);
});

test("a full message still has room for the most buttons", async () => {
  const { fake, engine, texts } = await onFake(fakeGoogleChat);
  const most = Array.from({ length: 15 }, () => [{ label: "語".repeat(80), value: "v".repeat(1000) }]);
  const receipt = await engine.send(chat, { text: "語 ".repeat(7400), buttons: most });
  expect([receipt.notices, fake.refused, texts().join("").split("語").length - 1]).toEqual([[], [], 7400]);
});

test.each([
  [{ to: "A", thread: "spaces/A/threads/T" }, { name: "spaces/A/threads/T" }],
  [{ to: "spaces/A/threads/T" }, { name: "spaces/A/threads/T" }],
  [{ to: "spaces/A", thread: "spaces/A/messages/T.M" }, { name: "spaces/A/threads/T" }],
  [{ to: "spaces/A", thread: "build-7" }, { threadKey: "build-7" }],
])("every part for %j goes in the thread %j", async (target, thread) => {
  const { fake, engine, writes } = await onFake(fakeGoogleChat);
  await engine.send({ ...chat, ...target }, "word ".repeat(7000));
  expect(writes().map(({ body }) => body.thread)).toEqual([thread, thread]);
  expect(fake.messages("spaces/A").map((message) => message.thread)).toEqual(
    Array(2).fill(Object.values(thread)[0]),
  );
});

test("no id can name anything outside its space", async () => {
  const { fake, engine } = await onFake(fakeGoogleChat);
  const [other] = (await engine.send({ ...chat, to: "spaces/B" }, "Private")).parts[0]!.messageIds;
  expect((await engine.send({ ...chat, to: "spaces/A/../B" }, "Hi")).status).toBe("failed");
  for (const replyTo of [other!, "../../B", "gone"])
    expect(codes(await engine.send(chat, { text: "Hi", replyTo }))).toEqual(["reply-dropped"]);
  expect(fake.calls.filter(({ to }) => to === "spaces/B")).toHaveLength(1);
});

test.each([
  { kind: "uncertain" } as const,
  { status: 500, body: { error: { status: "INTERNAL" } } },
  { status: 504 },
])("after %j the same request id is sent again, and one message shows", async (failure) => {
  const { fake, engine, writes, texts } = await onFake(fakeGoogleChat);
  fake.fail(failure);
  expect([(await engine.send(chat, "Once")).status, texts()]).toEqual(["sent", ["Once"]]);
  const [first, second] = writes().map(({ query }) => query.requestId);
  expect(second).toBe(first);
});

test("Google's schema accepts each kind of request", async ({ skip }) => {
  const judge = specJudge("google-chat.json", "Message");
  if (!judge) return skip("The schema is absent.");
  const { engine, writes } = await onFake(fakeGoogleChat, { markdownImages: true }, { media });
  const first = await engine.send(chat, "Question");
  const reply = { text: "**Hi** ![Chart](https://example.com/a.png)", buttons, silent: true };
  const receipt = await engine.send(
    { ...chat, thread: "key" },
    { ...reply, replyTo: first.parts[0]!.messageIds[0] },
  );
  await engine.edit(first, { text: "New", buttons });

  expect([receipt.notices, writes().map(({ body }) => judge(body))]).toEqual([[], [[], [], []]]);
});
