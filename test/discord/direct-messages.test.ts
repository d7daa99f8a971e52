import { expect, test } from "vitest";
import { apiError, setup } from "./setup.js";

const user = { channel: "discord", to: "80351110224678912" };
const extras = { dm: true };

test("a user's direct messages are opened once, and take every kind of call", async () => {
  const { engine, fake, clock, texts } = await setup({}, { instantCalls: true });
  const turn = engine.turn(user, { extras });
  await clock.advance(2000);
  turn.write("Hello there. ");
  await clock.advance(2000);
  const sent = await turn.end();
  const edited = await engine.edit(sent, "Hello again.");
  await engine.react(user, sent.parts[0]!.messageIds[0]!, "👍", { extras });
  expect(fake.messages(user.to)).toMatchObject([{ text: "Hello again.", reactions: ["👍"] }]);
  await engine.delete(edited);

  const methods = fake.calls.map(({ method }) => method);
  expect([methods.lastIndexOf("createDm"), methods[1]]).toEqual([0, "triggerTyping"]);
  expect([texts(), fake.refused]).toEqual([[], []]);
});

test("a lost answer to the opening leaves no doubt about the message", async () => {
  const { engine, fake, texts } = await setup();
  fake.fail({ kind: "uncertain" }, { when: ({ method }) => method === "createDm" });
  expect(await engine.send(user, { text: "Hi", extras })).toMatchObject({ status: "sent", notices: [] });
  expect(texts(user.to)).toEqual(["Hi"]);
});

test.each([
  [{ to: "ann" }, undefined, "must be a user's"],
  [{ thread: "5" }, undefined, "no threads"],
  [{}, apiError(403, 50_007), "takes no direct messages"],
])("%j fails with its cause", async (where, failure, cause) => {
  const { engine, fake } = await setup();
  if (failure) fake.fail(failure);
  expect(await engine.send({ ...user, ...where }, { text: "Hi", extras })).toMatchObject({
    status: "failed",
    notices: [{ message: expect.stringContaining(cause) }],
  });
});
