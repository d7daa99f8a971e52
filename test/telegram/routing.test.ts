import { samples } from "replywire/testing";
import { expect, test } from "vitest";
import { codes } from "../support/notices.js";
import { callTo, chat, setup } from "./setup.js";

const group = { ...chat, to: "-5" };
const attachments = [{ data: samples.png(), name: "a.png" }];

test.each([
  { to: "-100123", thread: "1", posted: undefined },
  { to: "-100123", thread: "77", posted: 77 },
  { to: "42", thread: "512", posted: 512 },
])(
  "in topic $thread of chat $to, messages name $posted and chat actions name the topic",
  async ({ to, thread, posted }) => {
    const { engine, fake } = await setup();
    await engine.adapter("telegram").typing!("image", callTo(to, thread));
    await engine.send({ ...chat, to, thread }, { text: "word ".repeat(1000), attachments });
    expect(fake.calls.map(({ params }) => params.message_thread_id).slice(0, 4)).toEqual([
      Number(thread),
      posted,
      posted,
      posted,
    ]);
    expect(fake.calls[0]!.params.action).toBe("upload_photo");
    expect(fake.messages()).toHaveLength(3);
  },
);

test("a thread that is no topic is not posted somewhere else", async () => {
  const { engine, fake } = await setup();
  const receipt = await engine.send({ ...chat, thread: "general" }, "Hello");
  expect([receipt.status, fake.calls]).toEqual(["failed", []]);
});

test("the General topic keeps one order, whether or not it is named", async () => {
  const { engine, texts } = await setup();
  await Promise.all([
    engine.send({ ...group, thread: 1 }, { text: "One", attachments }),
    engine.send(group, "Two"),
  ]);
  expect(texts()).toEqual(["One", "Two"]);
});

test("a reply survives a deleted target", async () => {
  const { engine, fake, texts } = await setup();
  const [id] = (await engine.send(chat, "Question")).parts[0]!.messageIds;
  fake.remove(chat.to, id!);
  await engine.send(chat, `[[reply_to:${id}]] Answer`);
  expect([texts(), fake.refused]).toEqual([["Answer"], []]);
});

test.each(["abc", "0", "1e3", "99999999999"])("the reply id %s is dropped and noted", async (id) => {
  const { engine, fake } = await setup();
  expect(codes(await engine.send(chat, `[[reply_to:${id}]] Answer`))).toEqual(["reply-dropped"]);
  expect(fake.calls).toHaveLength(1);
  expect(fake.messages()).toMatchObject([{ text: "Answer", replyTo: undefined }]);
});

test("a group that became a supergroup is followed, remembered and reported", async () => {
  const { engine, fake, writes, texts } = await setup();
  fake.migrate("-5", "-1005");
  const first = await engine.send(group, { text: "One", attachments });
  const second = await engine.send(group, "Two");
  await engine.edit(second, "Three");
  expect(writes().map(({ to }) => to)).toEqual(["-5", "-1005", "-1005", "-1005"]);
  expect(texts("-1005")).toEqual(["One", "Three"]);
  for (const { notices } of [first, second])
    expect(notices).toEqual([{ code: "chat-migrated", message: expect.stringContaining("-1005") }]);
});

test("a message id from before a migration is never used in the supergroup", async () => {
  const { engine, fake, writes } = await setup();
  const old = await engine.send(group, "Before");
  fake.migrate("-5", "-1005");
  await engine.send(group, "[[reply_to:7]] After");
  await engine.edit(old, "Changed");
  await engine.delete(old);
  expect(fake.messages("-1005")).toMatchObject([{ text: "After", replyTo: undefined }, { text: "Changed" }]);
  expect(writes().filter(({ to, params }) => to === "-1005" && params.message_id)).toEqual([]);
});
