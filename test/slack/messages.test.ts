import { type FakeSlack, samples } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, chat, on, setup, table } from "./setup.js";

const PARENT = "1600000000.000100";
const long = "A sentence of some length. ".repeat(300);
const threads = (fake: FakeSlack) => [...new Set(fake.messages().map(({ thread }) => thread))];

describe("threads", () => {
  test.each([
    { where: { thread: PARENT }, text: long },
    { where: { currentMessageId: PARENT }, text: `[[reply_to_current]] ${long}` },
    {
      where: { thread: PARENT, currentMessageId: "1600000000.000200" },
      text: `[[reply_to_current]] ${long}`,
    },
  ])("every part and file stays in the thread for $where", async ({ where, text }) => {
    const { fake, engine } = await setup();
    await engine.send({ ...chat, ...where }, { text, attachments: [{ data: samples.png(), name: "a.png" }] });
    expect(fake.messages()).toHaveLength(4);
    expect(threads(fake)).toEqual([PARENT]);
  });

  test("a reply to no message goes to the channel", async () => {
    const { fake, engine } = await setup();
    const receipt = await engine.send(chat, "[[reply_to:nothing]] Hello");
    expect(codes(receipt)).toEqual(["reply-dropped"]);
    expect(fake.messages()).toMatchObject([{ text: "Hello", thread: undefined }]);
  });

  test("what was meant for a thread never goes to the channel", async () => {
    const { fake, engine } = await setup();
    const receipt = await engine.send({ ...chat, thread: "nothing" }, "Hello");
    expect(receipt.status).toBe("failed");
    expect(fake.calls).toHaveLength(1);
  });
});

describe("buttons", () => {
  const buttons = [
    [
      { label: "Yes", value: "y" },
      { label: "Docs", url: "https://example.com/" },
    ],
  ];

  test("stand under the last part, and an edit takes them away", async () => {
    const { fake, engine } = await setup();
    const receipt = await engine.send(chat, { text: long, buttons });
    expect(fake.messages().map((message) => message.buttons)).toEqual([undefined, undefined, buttons]);
    await engine.edit(receipt, "Done");
    expect(fake.messages()).toMatchObject([{ text: "Done", buttons: undefined }]);
  });

  test("do not hide plain text", async () => {
    const { fake, engine } = await setup();
    fake.fail({ kind: "unsupported" });
    await engine.send(chat, { text: "**a** < b", buttons });
    expect(fake.messages()).toMatchObject([{ html: "<p>a &lt; b</p>", buttons }]);
  });

  test.each([
    ["a long value", [[{ label: "Pick", value: "v".repeat(2001) }]]],
    [
      "values too large together",
      [Array.from({ length: 9 }, () => ({ label: "Pick", value: "v".repeat(2000) }))],
    ],
  ])("with %s go as text and cost nothing", async (_, rows) => {
    const { engine, texts } = await setup();
    const receipt = await engine.send(chat, { text: "Choose", buttons: rows });
    expect([receipt.status, codes(receipt)]).toEqual(["sent", ["buttons-as-text"]]);
    expect(texts()).toEqual([expect.stringMatching(/^Choose\n• Pick/)]);
  });
});

test.each([true, false, undefined])("linkPreview: %s", async (linkPreview) => {
  const { fake, engine } = await setup();
  await engine.send(chat, { text: "https://example.com", linkPreview });
  expect(fake.messages()).toMatchObject([{ linkPreview }]);
  expect(fake.calls[0]!.params.unfurl_media).toBe(linkPreview?.toString());
});

describe("edits", () => {
  test("grow and shrink a reply of three-byte text", async () => {
    const { fake, engine, texts } = await setup();
    const text = "漢字の文。".repeat(600);
    const grown = await engine.edit(await engine.send(chat, "short"), text);
    expect(texts().join("")).toBe(text);
    await engine.edit(grown, "short again");
    expect([texts(), fake.refused]).toEqual([["short again"], []]);
  });

  test("in plain text replace the old blocks", async () => {
    const { fake, engine, texts } = await setup();
    const receipt = await engine.send(chat, "**old**");
    fake.fail({ kind: "unsupported" });
    await engine.edit(receipt, "**new**");
    expect([texts(), fake.refused]).toEqual([["new"], []]);
  });

  test("to a table alone leave no old text", async () => {
    const { fake, engine } = await setup();
    const receipt = await engine.edit(await engine.send(chat, "old"), table(1));
    expect([receipt.status, codes(receipt)]).toEqual(["sent", ["edit-as-new"]]);
    expect(fake.messages()).toMatchObject([{ blocks: [{ type: "table" }] }]);
  });

  test.each(["update_failed", "external_channel_migrating", "internal_error"])(
    "are retried on %s",
    async (code) => {
      const { fake, engine, texts, methods } = await setup();
      const receipt = await engine.send(chat, "old");
      fake.fail(apiError(code));
      expect(await engine.edit(receipt, "new")).toMatchObject({ status: "sent", notices: [] });
      expect([texts(), methods()]).toEqual([["new"], ["chat.postMessage", "chat.update", "chat.update"]]);
    },
  );

  test("reach a message to a channel's name from another process", async () => {
    const { fake, engine, newEngine } = await setup();
    fake.addChannel("C7", "general");
    await newEngine().edit(await engine.send({ ...chat, to: "#general" }, "old"), "new");
    expect(fake.messages()).toMatchObject([{ to: "C7", text: "new" }]);
  });

  test("reach a message to a user, also from another process", async () => {
    const { fake, engine, newEngine } = await setup();
    const receipt = await engine.send({ ...chat, to: "U7" }, "old");
    await newEngine().edit(receipt, "new");
    expect(fake.messages()).toMatchObject([{ to: "D7", text: "new" }]);
  });

  test.each(["message_not_found", "cant_update_message", "edit_window_closed", "block_mismatch", "new_code"])(
    "become a post on %s",
    async (code) => {
      const { fake, engine, texts } = await setup();
      const receipt = await engine.send(chat, "old");
      fake.fail(apiError(code), on("chat.update"));
      expect(codes(await engine.edit(receipt, "new"))).toEqual(["edit-as-new"]);
      expect(texts()).toEqual(["new"]);
    },
  );
});

test("a delete takes every part, and succeeds if one is already gone", async () => {
  const { fake, engine, texts } = await setup();
  const receipt = await engine.send(chat, long);
  fake.remove("C1", receipt.parts[0]!.messageIds[0]!);
  expect((await engine.delete(receipt)).status).toBe("sent");
  expect(texts()).toEqual([]);
});

describe("reactions", () => {
  async function react(...emoji: string[]) {
    const { fake, engine, texts } = await setup();
    const id = (await engine.send(chat, "Hi")).parts[0]!.messageIds[0]!;
    const receipts = await Promise.all(emoji.map((one) => engine.react(chat, id, one)));
    return { fake, texts, receipts };
  }

  test.each([
    ["👍", "+1"],
    ["👍🏽", "+1::skin-tone-4"],
    ["❤️", "heart"],
    ["1️⃣", "one"],
    [":party-parrot:", "party-parrot"],
  ])("%s is %s, however often it is added", async (emoji, name) => {
    const { fake, receipts } = await react(emoji, emoji);
    expect(receipts).toMatchObject([{ status: "sent" }, { status: "sent" }]);
    expect(fake.messages()).toMatchObject([{ reactions: [name] }]);
  });

  test.each(["🪗", ":NoSuch:"])("%s, which Slack lacks, goes as text", async (emoji) => {
    const { texts, receipts } = await react(emoji);
    expect(receipts.map(codes)).toEqual([["reaction-as-text"]]);
    expect(texts()).toEqual(["Hi", emoji]);
  });

  test("to a message that is gone post nothing", async () => {
    const { engine, texts } = await setup();
    expect((await engine.react(chat, PARENT, "👍")).status).toBe("failed");
    expect(texts()).toEqual([]);
  });
});

test("half a surrogate pair, anywhere, costs nothing", async () => {
  const { engine } = await setup();
  const half = "a\ud83d";
  const attachments = [{ data: samples.png(), name: `${half}.png` }];
  const receipt = await engine.send(chat, {
    text: half,
    attachments,
    buttons: [[{ label: half, value: half }]],
  });
  expect(receipt).toMatchObject({ status: "sent", notices: [] });
});

test("posts to one channel are a second apart", async () => {
  const { engine, texts } = await setup();
  const startedAt = engine.clock.now();
  await engine.send(chat, long);
  expect([texts().length, engine.clock.now() - startedAt]).toEqual([3, 2000]);
});
