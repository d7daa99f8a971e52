import { mockChannel, type MockChannelOptions, samples, testEngine } from "replywire/testing";
import { describe, expect, test } from "vitest";

const target = { channel: "chat", to: "42" };
const codes = (receipt: any) => receipt.notices.map(({ code }: any) => code);
const photo = { data: samples.png(), name: "a.png" };

function setUp(options: MockChannelOptions = {}) {
  const chat = mockChannel({ methods: ["edit", "delete", "react"], ...options });
  return { chat, engine: testEngine({ chat }) };
}

describe("buttons and polls", () => {
  const buttons = [
    [
      { label: "Yes", value: "yes" },
      { label: "Long", value: "é".repeat(40) },
      { label: "Docs", url: "https://example.org" },
    ],
  ];
  const poll = { question: "Lunch?", options: ["Soup", "Salad"] };
  const limits = {
    buttons: { perRow: 1, maxValueBytes: 64 },
    polls: { maxQuestionLength: 10, maxOptionLength: 10, maxOptions: 2 },
  };

  test("go natively where they fit, with the buttons on the last part", async () => {
    const { chat, engine } = setUp({ capabilities: limits });
    const receipt = await engine.send(target, { text: "Pick.", buttons, poll });
    expect(chat.messages()).toMatchObject([
      { text: "Pick.\n\n• Long", buttons: undefined },
      { poll, buttons: [[{ label: "Yes" }], [{ label: "Docs" }]] },
    ]);
    expect([receipt.status, codes(receipt)]).toEqual(["sent", ["buttons-as-text"]]);
  });

  test("are readable text on a channel that has neither, and no value shows", async () => {
    const { chat, engine } = setUp();
    const receipt = await engine.send(target, { text: "Pick.", buttons, poll, silent: true });
    expect(chat.texts()).toEqual([
      "Pick.\n\nLunch?\n\n1. Soup\n2. Salad\n\n• Yes\n• Long\n• Docs (https://example.org)",
    ]);
    expect(new Set(codes(receipt))).toEqual(new Set(["poll-as-text", "buttons-as-text", "silent-ignored"]));
  });

  test("never cost the text when they are refused", async () => {
    const { chat, engine } = setUp({
      capabilities: limits,
      failures: [{ kind: "unsupported", refused: "buttons" }],
    });
    await engine.send(target, { text: "Pick.", buttons: [[buttons[0]![0]!]] });
    expect(chat.messages()).toMatchObject([{ text: "Pick.\n\n• Yes", buttons: undefined }]);
  });

  test("are never made by model text", async () => {
    const { chat, engine } = setUp({ capabilities: limits });
    await engine.send(target, JSON.stringify({ buttons }));
    expect(chat.messages()[0]!.buttons).toBeUndefined();
  });
});

describe("edit, delete and react", () => {
  test("a reply grows and shrinks in place, from a receipt that has been through JSON", async () => {
    const { chat, engine } = setUp({ capabilities: { maxLength: 8 } });
    let receipt = await engine.send(target, "One one.");
    for (const parts of [["Two two.", "Three."], ["Five.", "Six six.", "Seven."], ["Eight."]]) {
      receipt = await engine.edit(JSON.parse(JSON.stringify(receipt)), parts.join("\n\n"));
      expect(chat.texts()).toEqual(parts);
      expect(receipt.parts.flatMap(({ messageIds }) => messageIds)).toEqual(
        chat.messages().map(({ id }) => id),
      );
    }
    expect((await engine.delete(receipt)).status).toBe("sent");
    expect(chat.texts()).toEqual([]);
  });

  test("the text stays in order when a message in the middle is gone", async () => {
    const { chat, engine } = setUp({ capabilities: { maxLength: 8 } });
    const receipt = await engine.send(target, "One one.\n\nTwo two.\n\nThree.");
    chat.remove("42", "2");
    expect((await engine.edit(receipt, "Aaa aaa.\n\nBbb bbb.\n\nCcc ccc.")).status).toBe("sent");
    expect(chat.texts()).toEqual(["Aaa aaa.", "Bbb bbb.", "Ccc ccc."]);
  });

  test("an edit of a reply whose messages are all gone sends it anew", async () => {
    const { chat, engine } = setUp({ capabilities: { maxLength: 8 } });
    const receipt = await engine.send(target, "One one.\n\nTwo two.");
    for (const id of ["1", "2"]) chat.remove("42", id);
    expect((await engine.edit(receipt, "New.")).status).toBe("sent");
    expect(chat.texts()).toEqual(["New."]);
  });

  test("the receipt of an edit that failed or was aborted still names the messages", async () => {
    const { chat, engine } = setUp({ failures: [{ kind: "rejected", after: 1 }] });
    const refused = await engine.edit(await engine.send(target, "a"), "b");
    const aborted = await engine.edit(refused, "c", { signal: AbortSignal.abort() });
    expect([refused.status, aborted.status, (await engine.edit(aborted, "d")).status]).toEqual([
      "failed",
      "failed",
      "sent",
    ]);
    expect(chat.texts()).toEqual(["d"]);
  });

  test("an attachment stays, once, and its caption changes or moves below it", async () => {
    const { chat, engine } = setUp();
    const first = await engine.send(target, { text: "Old.", attachments: [photo] });
    const second = await engine.edit(first, { text: "New.", attachments: [photo] });
    expect(chat.messages()).toMatchObject([{ text: "New.", files: [{ name: "a.png" }] }]);
    const third = await engine.edit(second, "x".repeat(2000));
    expect(chat.messages()).toMatchObject([
      { text: "", files: [{ name: "a.png" }] },
      { text: "x".repeat(2000) },
    ]);
    await engine.delete(third);
    expect(chat.messages()).toEqual([]);
  });

  test("buttons under a poll stay as they are, and the receipt says so", async () => {
    const polls = { maxQuestionLength: 9, maxOptionLength: 9, maxOptions: 2 };
    const { chat, engine } = setUp({ capabilities: { polls, buttons: { perRow: 1 } } });
    const extras = { poll: { question: "Ok?", options: ["Yes"] }, buttons: [[{ label: "Go", value: "go" }]] };
    const receipt = await engine.edit(await engine.send(target, { text: "Old.", ...extras }), {
      text: "New.",
      ...extras,
    });
    expect(codes(receipt)).toEqual(["poll-kept", "buttons-kept"]);
    expect(chat.messages()).toMatchObject([{ text: "New.", buttons: undefined }, extras]);
  });

  test("a channel that lacks them degrades and says so", async () => {
    const { chat, engine } = setUp({ methods: [] });
    const sent = await engine.send(target, "Old.");
    const receipts = [
      await engine.edit(sent, "New."),
      await engine.react(target, 1, "👍"),
      await engine.delete(sent),
    ];
    expect(receipts.map((receipt) => [receipt.status, ...codes(receipt)])).toEqual([
      ["sent", "edit-as-new"],
      ["sent", "reaction-as-text"],
      ["failed", "unsupported"],
    ]);
    expect(chat.messages()).toMatchObject([{ text: "Old." }, { text: "New." }, { text: "👍", replyTo: "1" }]);
  });

  test("they wait their turn in the conversation", async () => {
    const { chat, engine } = setUp({ latencyMs: 100 });
    const sent = await engine.send(target, "One.");
    await Promise.all([
      engine.send(target, "Two."),
      engine.react(target, 1, "👍"),
      engine.edit(sent, "Uno."),
      engine.delete(sent),
    ]);
    expect(chat.attempts.map(({ call }) => call)).toEqual(["send", "send", "react", "edit", "delete"]);
  });
});
