import { memoryStore } from "replywire/store";
import { mockChannel, testEngine } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { codes, stepped, to } from "../../test/support/stepped.js";

const methods = ["edit", "delete"] as const;
const YES = [[{ label: "Yes", value: "y" }]];
const NO = [[{ label: "No", value: "n" }]];

describe.each([
  ["no store", () => undefined],
  ["a store", memoryStore],
])("with %s", (_, store) => {
  test.each([true, false])("an edit with no text keeps the text (editAlone: %s)", async (editAlone) => {
    const chat = mockChannel({ methods, capabilities: { buttons: { perRow: 5, max: 5, editAlone } as any } });
    const engine = testEngine({ chat }, { store: store() });
    let receipt = await engine.send(to(), { text: "Refund?", buttons: YES });
    for (const buttons of [NO, [], YES]) {
      receipt = await engine.edit(receipt, { buttons });
      expect([receipt.status, chat.messages().map(({ text, buttons = [] }) => [text, buttons])]).toEqual([
        "sent",
        [["Refund?", buttons]],
      ]);
    }
  });

  test("a poll that went as text stays through an edit", async () => {
    const chat = mockChannel({ methods });
    const engine = testEngine({ chat }, { store: store() });
    const receipt = await engine.send(to(), {
      text: "One",
      poll: { question: "Tea?", options: ["Yes", "No"] },
    });
    await engine.edit(await engine.edit(receipt, "Two"), "Three");
    expect(chat.texts()).toEqual([expect.stringMatching(/^Three\s+Tea\?[^]*Yes[^]*No$/)]);
  });

  test("edits and deletes go where the extras sent the reply", async () => {
    const extras = z.object({ desk: z.string().optional(), once: z.string().optional() });
    const chat = mockChannel({ methods, extras, capabilities: { addressExtras: ["desk"] } });
    const engine = testEngine({ chat }, { store: store() });
    await engine.send(to(), { text: "One", extras: { desk: "7", once: "token" } });
    await engine.delete(await engine.edit((await engine.find({ ...to(), messageId: 1 }))!, "Two"));
    expect(chat.attempts.map((attempt) => attempt.extras)).toEqual([
      { desk: "7", once: "token" },
      { desk: "7" },
      { desk: "7" },
    ]);
  });

  test("metadata that is a list is refused, as it would come back as an object", async () => {
    const sending = stepped().engine.send(to(), { text: "Hi", metadata: ["a"] as never });
    await expect(sending).rejects.toThrow("metadata: expected an object");
  });

  test("a message leads to its latest receipt, with the host's metadata, until it is deleted", async () => {
    const chat = mockChannel({ methods, capabilities: { maxLength: 10 } });
    const engine = testEngine({ chat }, { store: store() });
    const sent = await engine.send(to(), { text: "Part one.\n\nPart two.", metadata: { order: 7 } });
    const message = { ...to(), messageId: "2" };
    expect(await engine.find(message)).toEqual(sent);
    expect(await engine.find({ ...message, to: "43" })).toBeUndefined();
    const edited = await engine.edit(sent, "Part 1.\n\nPart 2.");
    expect(await engine.find(message)).toMatchObject({ id: edited.id, metadata: { order: 7 } });
    expect(JSON.stringify(chat.attempts)).not.toContain("order");
    await engine.delete(edited);
    expect(await engine.find(message)).toBeUndefined();
  });

  test.each([
    [["delivered", "read"], "sent", "read"],
    [["read", "delivered", "read"], "sent", "read"],
    [["delivered", "failed", "delivered", "failed"], "failed", undefined],
  ] as const)("reports of %j", async (reports, status, delivery) => {
    const engine = testEngine({ chat: mockChannel() }, { store: store() });
    const { id } = await engine.send(to(), "Hi");
    for (const status of reports) await engine.report({ ...to(), messageId: 1, status, reason: "Blocked" });
    const receipt = (await engine.receipt(id))!;
    expect([receipt.status, receipt.parts[0]!.delivery, codes(receipt)]).toEqual([
      status,
      delivery,
      delivery ? [] : ["undelivered"],
    ]);
  });

  test("forgetting a recipient stops what is in hand, and keeps none of its text", async () => {
    const kept = store();
    const { chat, engine, clock, settle } = stepped(
      { methods, failures: [{ kind: "rate-limited", retryAfterMs: 5000 }] },
      { store: kept },
    );
    const sent = [engine.send(to(), "secret")];
    const turn = engine.turn(to());
    turn.write("secret ");
    sent.push(engine.send(to(), "secret"));
    await clock.advance(1000);
    await settle(engine.forget(to()));
    const receipts = await settle(Promise.all([...sent, turn.end()]));
    expect([receipts.map(({ status }) => status), chat.texts()]).toEqual([
      ["failed", "failed", "failed"],
      [],
    ]);
    expect(JSON.stringify((await kept?.entries.list({ limit: 9 })) ?? [])).not.toContain("secret");
    expect((await settle(engine.send(to(), "Welcome back"))).status).toBe("sent");
  });

  test.each(["during", "after"])(
    "a press %s a turn leads to its own block, which is edited alone",
    async (when) => {
      const { chat, engine, clock, settle } = stepped(
        { methods, capabilities: { buttons: { perRow: 5 } } },
        { store: store() },
      );
      const target = to("42", { thread: "7" });
      const turn = engine.turn(target);
      turn.write("Two things.\n\n");
      for (const text of ["Refund?", "Cancel?"]) turn.block({ text, buttons: YES });
      turn.write("Tell me.");
      await (when === "after" ? settle(turn.end()) : clock.advance(2000));
      const find = async (messageId: number) => (await engine.find({ ...target, messageId }))!;
      await settle(engine.edit(await find(2), "Refunded."));
      await settle(engine.edit(await find(3), { buttons: [] }));
      await settle(turn.end());
      expect(chat.messages().map(({ text, buttons }) => [text, buttons?.length ?? 0])).toEqual(
        ["Two things.", "Refunded.", "Cancel?", "Tell me."].map((text) => [text, 0]),
      );
    },
  );

  test("a report that comes before the send's own answer is not lost", async () => {
    const { engine, clock, settle } = stepped({ latencyMs: 500 }, { store: store() });
    const sent = engine.send(to(), "Hi");
    await clock.advance(100);
    const reported = await settle(engine.report({ ...to(), messageId: 1, status: "read" }));
    expect(reported).toMatchObject({ id: (await sent).id, parts: [{ delivery: "read" }] });
  });
});

test("editing a receipt that is still pending is refused, and works once it has been delivered", async () => {
  const { chat, engine, clock, settle } = stepped(
    { methods, failures: [{ kind: "rate-limited", retryAfterMs: 60_000 }] },
    { store: memoryStore() },
  );
  const { id } = await engine.enqueue(to(), "Old");
  await clock.advance(1000);
  const pending = (await engine.receipt(id))!;
  await expect(settle(engine.edit(pending, "New"))).rejects.toThrow(/still pending/);
  await settle(engine.drain(), 5000);
  await settle(engine.edit(pending, "New"));
  expect(chat.texts()).toEqual(["New"]);
});
