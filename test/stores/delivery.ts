import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { defineChannel } from "replywire";
import { QueueFullError } from "replywire/store";
import { fakeClock, mockChannel } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { chat, engineOn, eventually, scratchFolder, type Site } from "./site.js";

const HOUR = 3_600_000;
const ONLY_ADDS = { outbox: { worker: false } };
const SHORT = { capabilities: { maxLength: 12 } };
const THREE_PARTS = "Part one.\n\nPart two.\n\nPart three.";
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Reply ${index}`);

/** What an engine promises on every store. */
export function deliveryOn(site: Site): void {
  describe("delivery", () => {
    test("delivers each conversation once and in order, from any number of engines", async () => {
      const open = await site();
      const channel = mockChannel();
      const [first, second] = [engineOn(open(), channel), engineOn(open(), channel)];
      await Promise.all([
        ...numbered(300).map((text) => first.enqueue(chat, text)),
        ...numbered(20).map((text) => second.send({ ...chat, to: "7" }, text)),
      ]);
      await first.drain();
      expect(channel.texts("42")).toEqual(numbered(300));
      expect(channel.texts("7")).toEqual(numbered(20));
    });

    test("loses no wake-up when replies come one at a time", async () => {
      const open = await site();
      const channel = mockChannel();
      const engine = engineOn(open(), channel);
      for (const text of numbered(40)) expect((await engine.send(chat, text)).status).toBe("sent");
      expect(channel.texts()).toEqual(numbered(40));
    });

    test("a stream's preview does not overtake a reply that is still being stored", async () => {
      const channel = mockChannel({ methods: ["edit"] });
      const engine = engineOn((await site())(), channel);
      await engine.ready();
      const stored = engine.enqueue(chat, "First");
      const turn = engine.turn(chat);
      turn.write("Second, which is long enough to be worth a preview. ".repeat(3));
      await eventually(() => expect(channel.texts()).toHaveLength(2));
      await Promise.all([stored, turn.end()]);
      expect(channel.texts()[0]).toBe("First");
    });

    test("stuck conversations hold up no other", async () => {
      const channel = mockChannel({ timeoutMs: HOUR });
      channel.fail({ kind: "hang", when: ({ to }) => to !== "42", times: 40 });
      const engine = engineOn((await site())(), channel);
      await Promise.all(numbered(40).map((to) => engine.enqueue({ ...chat, to }, "Stuck")));
      await eventually(() => expect(channel.attempts).toHaveLength(40));
      for (const text of numbered(2)) expect((await engine.send(chat, text)).status).toBe("sent");
      await engine.clock.advance(HOUR);
    });

    test("takes a recipient and a key of any allowed length", async () => {
      const channel = mockChannel();
      const engine = engineOn((await site())(), channel);
      // Varied, since Postgres compresses a key before it measures it.
      const text = (length: number) =>
        String.fromCharCode(...Array.from({ length }, (_, index) => 0x4e00 + ((index * 7919) % 20_000)));
      const to = text(512);
      await engine.enqueue({ ...chat, to, thread: [...to].reverse().join("") }, "Hello", { key: text(255) });
      await engine.drain();
      expect(channel.texts(to)).toEqual(["Hello"]);
    });

    test("a repeated key gives the first id, also after a restart", async () => {
      const open = await site();
      const channel = mockChannel();
      const first = engineOn(open(), channel);
      const { id } = await first.enqueue(chat, "Once", { key: "order-1" });
      await first.drain();
      await first.close();
      const second = engineOn(open(), channel);
      expect(await second.enqueue(chat, { text: "Once" }, { key: "order-1" })).toEqual({ id });
      const reused = { id, notices: [{ code: "key-reused" }] };
      expect(await second.enqueue(chat, "Twice", { key: "order-1" })).toMatchObject(reused);
      expect(await second.send(chat, "Twice", { key: "order-1" })).toMatchObject({
        ...reused,
        status: "sent",
      });
      await second.drain();
      expect(channel.texts()).toEqual(["Once"]);
    });

    test("a full queue refuses clearly", async () => {
      const engine = engineOn((await site())(), mockChannel(), { outbox: { worker: false, maxPending: 1 } });
      await engine.enqueue(chat, "Fits");
      await expect(engine.enqueue(chat, "No room")).rejects.toThrow(QueueFullError);
      expect(await engine.send(chat, "No room")).toMatchObject({
        status: "failed",
        notices: [{ code: "queue-full" }],
      });
    });

    test("an hour's outage is waited out", async () => {
      const clock = fakeClock();
      const overAt = clock.now() + HOUR;
      const channel = mockChannel({
        failures: [{ kind: "transient", when: ({ at }) => at < overAt, times: Infinity }],
      });
      const engine = engineOn((await site())(), channel, { clock });
      const receipts = await Promise.all(numbered(3).map((text) => engine.send(chat, text)));
      expect(receipts.map(({ status }) => status)).toEqual(["sent", "sent", "sent"]);
      expect(channel.texts()).toEqual(numbered(3));
      expect(clock.now()).toBeGreaterThanOrEqual(overAt);
    });

    test("a reply that has grown stale is reported, and the next goes", async () => {
      const open = await site();
      const channel = mockChannel();
      const writer = engineOn(open(), channel, ONLY_ADDS);
      const { id } = await writer.enqueue(chat, "Stale");
      await writer.clock.advance(25 * HOUR);
      await writer.enqueue(chat, "Fresh");
      await engineOn(open(), channel, { clock: writer.clock }).drain();
      expect(await writer.receipt(id)).toMatchObject({ status: "failed", notices: [{ code: "expired" }] });
      expect(channel.texts()).toEqual(["Fresh"]);
    });

    test("receipts are kept for keepForMs and no longer", async () => {
      const engine = engineOn((await site())(), mockChannel(), { outbox: { keepForMs: 10 * HOUR } });
      const old = await engine.send(chat, "Old");
      await engine.clock.advance(6 * HOUR);
      const recent = await engine.send(chat, "Recent");
      await engine.clock.advance(6 * HOUR);
      await engine.send(chat, "New");
      await eventually(async () => expect(await engine.receipt(old.id)).toBeUndefined());
      expect(await engine.receipt(recent.id)).toEqual(recent);
    });

    test("an attachment outlives its source, keeps its name, and goes once it is sent", async () => {
      const open = await site();
      const workspace = scratchFolder();
      const data = `%PDF-1.7\n${randomBytes(400_000).toString("hex")}`;
      mkdirSync(join(workspace, "out"));
      writeFileSync(join(workspace, "out", "agenda été.pdf"), data);
      const channel = mockChannel({ failures: [{ kind: "rate-limited", retryAfterMs: 1000 }] });
      const writer = engineOn(open(), channel, { ...ONLY_ADDS, workspace });
      const { id } = await writer.enqueue(chat, { mediaUrl: "./out/agenda été.pdf" });
      await writer.close();
      rmSync(join(workspace, "out"), { recursive: true });

      const store = open();
      await engineOn(store, channel).drain();
      const digest = createHash("sha256").update(data).digest("hex");
      expect(channel.messages()).toMatchObject([{ files: [{ name: "agenda été.pdf", digest }] }]);
      await eventually(() =>
        expect(buffer(store.files.read(id, digest))).rejects.toThrow("no longer stored"),
      );
    });

    test("after close, a restart resumes at the part that was waiting, and no sooner than it may", async () => {
      const open = await site();
      const channel = mockChannel({
        ...SHORT,
        failures: [{ kind: "rate-limited", retryAfterMs: 3500, after: 1 }],
      });
      const first = engineOn(open(), channel, { clock: fakeClock({ auto: false }) });
      const { id } = await first.enqueue(chat, THREE_PARTS);
      await eventually(() => expect(channel.attempts).toHaveLength(2));
      await first.close();

      const second = engineOn(open(), channel);
      expect((await second.receipt(id))!.parts[0]!.status).toBe("sent");
      await eventually(async () => expect((await second.receipt(id))!.status).toBe("sent"));
      expect(channel.texts()).toEqual(["Part one.", "Part two.", "Part three."]);
      expect(channel.attempts[2]!.at - channel.attempts[1]!.at).toBeGreaterThanOrEqual(3500);
    });

    test("close finishes the call in flight, and another engine takes over", async () => {
      const open = await site();
      let closed: Promise<void> | undefined;
      const slow = mockChannel({ ...SHORT, latencyMs: () => ((closed ??= first.close()), 100) });
      const first = engineOn(open(), slow);
      const { id } = await first.enqueue(chat, THREE_PARTS);
      await eventually(() => expect(closed).toBeDefined());
      await closed;
      const next = mockChannel(SHORT);
      const second = engineOn(open(), next);
      await second.drain();
      expect([...slow.texts(), ...next.texts()]).toEqual(["Part one.", "Part two.", "Part three."]);
      expect((await second.receipt(id))!.status).toBe("sent");
    });

    test("a stored reply that can no longer be rendered fails, and blocks nothing", async () => {
      const open = await site();
      const writer = engineOn(open(), mockChannel(), ONLY_ADDS);
      const [bad, good] = await Promise.all(["Poison", "Fine"].map((text) => writer.enqueue(chat, text)));
      const fussy = defineChannel({
        name: "fussy",
        create: () => ({
          capabilities: { maxLength: 100 },
          render(blocks) {
            if (JSON.stringify(blocks).includes("Poison")) throw new Error("No.");
            return "text";
          },
          send: async () => ({ messageIds: ["1"] }),
        }),
      });
      await engineOn(open(), fussy({})).drain();
      expect(await writer.receipt(bad!.id)).toMatchObject({
        status: "failed",
        notices: [{ code: "render-failed" }],
      });
      expect(await writer.receipt(good!.id)).toMatchObject({ status: "sent" });
    });
  });

  describe("an operator in another engine", () => {
    test("retries only the parts that did not arrive", async () => {
      const open = await site();
      const channel = mockChannel({ ...SHORT, failures: [{ kind: "rejected", after: 1 }] });
      const { id, status } = await engineOn(open(), channel).send(chat, THREE_PARTS);
      expect(status).toBe("partial");
      const operator = engineOn(open(), mockChannel(), ONLY_ADDS);
      expect(await operator.outbox.list({ status: ["partial"] })).toMatchObject([{ id }]);
      await operator.outbox.retry(id);
      await operator.drain();
      expect(channel.texts()).toEqual(["Part one.", "Part two.", "Part three."]);
      await expect(operator.outbox.retry(id)).rejects.toThrow("no failed or uncertain part");
    });

    test("cancels a reply that is waiting, and the next goes at once", async () => {
      const open = await site();
      const channel = mockChannel({ failures: [{ kind: "transient", retryAfterMs: HOUR }] });
      const sender = engineOn(open(), channel, { clock: fakeClock({ auto: false }) });
      const { id } = await sender.enqueue(chat, "Cancelled");
      await sender.enqueue(chat, "Next");
      const store = open();
      await eventually(async () => expect((await store.entries.get(id))!.revision).toBe(2));
      const { outbox } = engineOn(store, mockChannel(), ONLY_ADDS);
      expect(await outbox.cancel(id)).toMatchObject({ status: "failed", notices: [{ code: "cancelled" }] });
      expect(await outbox.cancel(id)).toMatchObject({ status: "failed", notices: [{ code: "cancelled" }] });
      await eventually(() => expect(channel.texts()).toEqual(["Next"]));
    });
  });
}
