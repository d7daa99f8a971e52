import { fakeClock, mockChannel, testEngine, type TestEngineOptions } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { hasFile } from "./contract.js";
import { chat, closing, eventually, type Site } from "./site.js";

const HOUR = 3_600_000;

/** What an engine promises after the send, on every store and with none. */
export function historyOn(site: Site | undefined): void {
  const setUp = async (options?: TestEngineOptions) => {
    const channel = mockChannel({ methods: ["edit", "delete"], capabilities: { maxLength: 12 } });
    const store = (await site?.())?.();
    return { channel, store: store!, engine: closing(testEngine({ chat: channel }, { store, ...options })) };
  };
  const message = (messageId: string, to = chat.to) => ({ ...chat, to, messageId });

  describe("history", () => {
    test("find leads from a message to its latest receipt, until it is deleted", async () => {
      const { engine } = await setUp();
      const sent = await engine.send(chat, { text: "Part one.\n\nPart two.", metadata: { order: "7" } });
      await engine.send(chat, "Another");
      expect(await engine.find(message("2"))).toEqual(sent);
      for (const other of [message("2", "7"), message("9"), message("sent"), message("%")])
        expect(await engine.find(other)).toBeUndefined();
      const edited = await engine.edit(sent, "Part one.\n\nPart 2.");
      expect(await engine.find(message("2"))).toMatchObject({ id: edited.id, metadata: { order: "7" } });
      await engine.delete(edited);
      expect(await engine.find(message("2"))).toBeUndefined();
    });

    test.each([
      { reports: ["delivered", "delivered"], part: { status: "sent", delivery: "delivered" }, notices: [] },
      { reports: ["read", "delivered"], part: { status: "sent", delivery: "read" }, notices: [] },
      {
        reports: ["failed", "read", "failed"],
        part: { status: "failed" },
        notices: [{ code: "undelivered" }],
      },
    ] as const)("reports of $reports leave the strongest", async ({ reports, part, notices }) => {
      const { engine, channel } = await setUp();
      const { id } = await engine.send(chat, "Hello");
      await Promise.all(reports.map((status) => engine.report({ ...message("1"), status })));
      expect(await engine.receipt(id)).toMatchObject({ status: part.status, parts: [part], notices });
      expect(await engine.report({ ...message("9"), status: "read" })).toBeUndefined();
      await engine.drain();
      expect(channel.attempts).toHaveLength(1);
    });

    test("forget erases one recipient's receipts", async () => {
      const { engine } = await setUp();
      const [gone, kept] = [await engine.send(chat, "Gone"), await engine.send({ ...chat, to: "7" }, "Kept")];
      await engine.forget(chat);
      expect([await engine.receipt(gone.id), await engine.find(message("1"))]).toEqual([
        undefined,
        undefined,
      ]);
      expect(await engine.find(message("2", "7"))).toEqual(kept);
    });

    if (!site) return;

    test("forget ends pending replies, tells their senders, and frees their keys and files", async () => {
      const { engine, channel, store } = await setUp({ clock: fakeClock({ auto: false }) });
      channel.fail({ kind: "transient", retryAfterMs: HOUR });
      const waiting = engine.send(chat, "Waiting");
      const attachments = [{ data: Buffer.from("a,b"), name: "table.csv" }];
      const { id } = await engine.enqueue(chat, { attachments }, { key: "k" });
      await engine.enqueue({ ...chat, thread: "1" }, "Later", { at: new Date(engine.clock.now() + HOUR) });
      await eventually(async () => expect((await engine.outbox.list()).at(-1)).toHaveProperty("lastError"));
      const digest = (await engine.receipt(id))!.parts[0]!.files![0]!;
      expect(await hasFile(store, id, digest)).toBe(true);

      await engine.forget(chat);
      expect(await waiting).toMatchObject({ status: "failed", notices: [{ code: "cancelled" }] });
      expect([await engine.outbox.list(), await engine.outbox.countPending()]).toEqual([[], 0]);
      expect(await hasFile(store, id, digest)).toBe(false);
      await engine.clock.advance(2 * HOUR);
      await engine.send(chat, "Anew", { key: "k" });
      expect(channel.texts()).toEqual(["Anew"]);
    });

    test("delete erases the text of a reply and of its edits, and no other", async () => {
      const { engine, store } = await setUp();
      const sent = await engine.send(chat, "Secret one");
      await engine.send(chat, "Public");
      await engine.delete(await engine.edit(sent, "Secret two"));
      const stored = JSON.stringify(await store.entries.list({ limit: 9 }));
      expect([stored.includes("Secret"), stored.includes("Public")]).toEqual([false, true]);
      expect(await engine.receipt(sent.id)).toEqual(sent);
    });

    test("delete erases the text of a streamed reply", async () => {
      const { engine, store } = await setUp();
      const turn = engine.turn(chat);
      turn.write("Secret one\n\nSecret two\n\nSecret 3");
      await engine.delete(await turn.end());
      expect(JSON.stringify(await store.entries.list({ limit: 99 }))).not.toContain("Secret");
    });
  });
}
