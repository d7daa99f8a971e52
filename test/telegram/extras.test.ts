import { samples } from "replywire/testing";
import { expect, test } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, chat, setup } from "./setup.js";

const business = { businessConnectionId: "conn-1" };
const direct = { directMessagesTopicId: 6_000_000_001 };
const channelChat = { ...chat, to: "-2071234567890" };
const png = { data: samples.png(), name: "a.png" };

const PLACES = [
  ["a business chat", chat, business],
  ["a channel's direct messages", channelChat, direct],
] as const;

async function start(options = {}) {
  const all = await setup(options, { instantCalls: true });
  all.fake.makeDirectMessages(channelChat.to);
  return all;
}

test.each(PLACES)("in %s, a reply is sent, edited and deleted", async (_, target, extras) => {
  const { engine, fake, texts } = await start();
  const sent = await engine.send(target, { text: "word ".repeat(1000), attachments: [png], extras });
  expect(fake.messages()).toMatchObject([extras, extras, { ...extras, files: [{ name: "a.png" }] }]);

  const edited = await engine.edit(sent, "Shorter.");
  expect(texts()).toEqual(["Shorter.", ""]);

  await engine.delete(JSON.parse(JSON.stringify(edited)));
  expect([texts(), fake.refused]).toEqual([[], []]);
});

test.each(PLACES)("in %s, a stream is shown by edits, even with drafts on", async (_, target, extras) => {
  const { engine, fake, clock, methods } = await start({ drafts: true });
  const turn = engine.turn(target, { extras });
  for (const sentence of ["One is here. ", "Two is here. ", "Three."]) {
    turn.write(sentence);
    await clock.advance(5000);
  }
  expect((await turn.end()).status).toBe("sent");

  expect(new Set(methods())).toEqual(new Set(["sendMessage", "editMessageText"]));
  expect(fake.messages()).toMatchObject([{ text: "One is here. Two is here. Three.", ...extras }]);
  expect(fake.refused).toEqual([]);
});

test.each([
  [chat, business, [{ business_connection_id: "conn-1", action: "typing" }]],
  [channelChat, direct, []],
])("typing in %j with %j", async (target, extras, actions) => {
  const { engine, fake, clock } = await start();
  const turn = engine.turn(target, { extras });
  await clock.advance(2000);
  await turn.end();
  expect(fake.calls.map(({ params }) => params)).toMatchObject(actions);
});

test("what these chats lack goes as text", async () => {
  const { engine, fake, texts } = await start();
  const poll = await engine.send(channelChat, {
    poll: { question: "Tea?", options: ["Yes", "No"] },
    extras: direct,
  });
  await engine.react(chat, 7, "👍", { extras: business });

  expect(codes(poll)).toEqual(["poll-as-text"]);
  expect(texts()).toEqual([expect.stringContaining("Tea?"), "👍"]);
  expect([fake.messages(), fake.refused]).toMatchObject([[direct, business], []]);
});

test("a refusal names the cure", async () => {
  const { engine, fake } = await start();
  expect((await engine.send(channelChat, "Hi")).notices[0]!.message).toContain(
    "extras.directMessagesTopicId",
  );

  fake.fail(apiError(400, "Bad Request: BUSINESS_PEER_INVALID"));
  expect((await engine.send(chat, { text: "Hi", extras: business })).notices[0]!.message).toContain(
    "24 hours",
  );
});

test.each([
  [{ ...business, ...direct }],
  [{ directMessagesTopicId: "7" }],
  [{ businessConnectionId: "" }],
  [{ topic: 1 }],
])("the extras %j are refused", async (extras) => {
  const { engine } = await start();
  await expect(engine.send(chat, { text: "Hi", extras })).rejects.toThrow(
    "Invalid extras for the telegram channel",
  );
});
