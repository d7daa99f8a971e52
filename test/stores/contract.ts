import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Entry, type EntryFilter, QueueFullError, type Store } from "replywire/store";
import { fakeClock } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { closing, eventually, type Site } from "./site.js";

export function entry(fields: Partial<Entry> = {}): Entry {
  const times = { createdAt: 1000, updatedAt: 1000.5 };
  const place = { channel: "chat", conversation: "a", key: undefined };
  return {
    id: randomUUID(),
    ...place,
    ...times,
    revision: 0,
    status: "pending",
    plan: "plan",
    progress: "none",
    ...fields,
  };
}

export async function* bytes(...chunks: (Uint8Array | string)[]): AsyncIterable<Uint8Array> {
  for (const chunk of chunks) yield Buffer.from(chunk);
}

export function hasFile({ files }: Store, owner: string, name: string): Promise<boolean> {
  return buffer(files.read(owner, name)).then(
    () => true,
    () => false,
  );
}

const sent = { status: "sent", progress: "done", updatedAt: 2000 } as const;
const queued = { status: "pending", progress: "some", updatedAt: 2000 } as const;
const ignore = () => {};
const ids = (entries: readonly { id: string }[]) => entries.map(({ id }) => id);
const AWKWARD = [
  "",
  "nul \0 inside",
  "half \ud83d a pair",
  "\u0001[1]",
  `'"; $1 \\ {a,b} NULL`,
  "NULL",
  "\ufeffnaïve 你好 🙂\r\n",
];

/** What every store must do. */
export function storeContract(site: Site): void {
  const open = async () => closing((await site())());

  describe("entries", () => {
    test("keeps any text as it was given", async () => {
      const { entries, journal } = await open();
      for (const text of AWKWARD) {
        const given = entry({ key: text, plan: text, progress: text });
        await entries.add(given, 100);
        expect(await entries.get(given.id)).toEqual(given);
        expect(await entries.get(text)).toBeUndefined();
        await journal.put(text, text, text);
        expect(await journal.page(text, 5)).toMatchObject([{ id: text, data: text }]);
      }
    });

    test("orders a conversation by the calls, though none was awaited", async () => {
      const { entries } = await open();
      const all = Array.from({ length: 1200 }, (_, index) => entry({ conversation: `c${index % 2}` }));
      await Promise.all(all.map((one) => entries.add(one, 5000)));
      const odd = ids(all.filter(({ conversation }) => conversation === "c1"));
      expect(ids(await entries.pending("c1", 5000))).toEqual(odd);
      expect(ids(await entries.pending("c1", 2))).toEqual(odd.slice(0, 2));
    });

    test("lets one of two saves of a revision through", async () => {
      const { entries } = await open();
      const id = await entries.add(entry(), 10);
      const saved = await Promise.all([entries.save(id, 0, sent), entries.save(id, 0, sent)]);
      expect(saved.sort()).toEqual([false, true]);
      expect(await entries.get(id)).toMatchObject({ ...sent, revision: 1, plan: "plan" });
      expect(await entries.countPending()).toBe(0);
      expect(await entries.save("missing", 0, sent)).toBe(false);
      expect(await entries.save(id, 1, { ...sent, status: "pending", plan: "new", wake: true })).toBe(true);
      expect(await entries.pending("a", 5)).toMatchObject([{ id, plan: "new", revision: 2 }]);
      expect(await entries.countPending()).toBe(1);
    });

    test("gives the first id for a key, within its conversation, even when full", async () => {
      const { entries } = await open();
      const all = [entry({ key: "k" }), entry({ key: "k" }), entry({ key: "k", conversation: "b" })];
      expect(await Promise.all(all.map((one) => entries.add(one, 2)))).toEqual([
        all[0]!.id,
        all[0]!.id,
        all[2]!.id,
      ]);
      expect(await entries.add(entry({ key: "k" }), 2)).toBe(all[0]!.id);
    });

    test("refuses only the entries past the limit", async () => {
      const { entries } = await open();
      const all = [entry(), entry(), entry(), entry({ status: "skipped" })];
      const added = await Promise.all(all.map((one) => entries.add(one, 2).catch((error: unknown) => error)));
      expect(added).toEqual([all[0]!.id, all[1]!.id, expect.any(QueueFullError), all[3]!.id]);
      await entries.save(all[0]!.id, 0, sent);
      expect(await entries.add(all[2]!, 2)).toBe(all[2]!.id);
    });

    test("lists and counts by status and channel", async () => {
      const { entries } = await open();
      const all = [
        entry({ id: "1" }),
        entry({ id: "2", status: "failed" }),
        entry({ id: "3", channel: "other", conversation: "b" }),
      ];
      for (const one of all) await entries.add(one, 10);
      expect(ids(await entries.list({ limit: 2 }))).toEqual(["3", "2"]);
      expect(ids(await entries.list({ status: ["failed", "pending"], channel: "chat", limit: 9 }))).toEqual([
        "2",
        "1",
      ]);
      expect(await entries.list({ status: [], limit: 9 })).toEqual([]);
      const counts = [undefined, ["other", "unknown"], []].map((channels) => entries.countPending(channels));
      expect(await Promise.all(counts)).toEqual([2, 1, 0]);
    });

    test("keeps every field, and a save replaces the times, also with nothing", async () => {
      const { entries } = await open();
      const given = entry({ to: "42", urgent: true, expiresAt: 5000.5, keepUntil: 6000, dueAt: 4000 });
      await entries.add(given, 10);
      expect(await entries.get(given.id)).toEqual(given);
      const changes = [
        { expiresAt: 1, keepUntil: 2, dueAt: 3 },
        { expiresAt: 1, dueAt: 3 },
        { expiresAt: 1 },
        {},
      ];
      for (const [revision, times] of changes.entries()) {
        const change = { ...queued, expiresAt: undefined, keepUntil: undefined, dueAt: undefined, ...times };
        await entries.save(given.id, revision, change);
        expect(await entries.get(given.id)).toEqual({ ...given, ...change, revision: revision + 1 });
      }
    });

    test("gives a deferred entry the last place when it comes due, and keeps it there", async () => {
      const { entries } = await open();
      const order = async (limit = 9) => ids(await entries.pending("a", limit)).join(" ");
      for (const [id, dueAt] of [["late", 9000], ["a"], ["soon", 5000], ["also", 5000], ["b"]] as const)
        await entries.add(entry({ id, dueAt }), 10);
      expect([await order(), await order(1)]).toEqual(["soon a b", "soon a"]);
      expect(await entries.countPending()).toBe(5);
      expect(await entries.save("soon", 7, queued)).toBe(false);
      await Promise.all([entries.save("also", 0, queued), entries.save("soon", 0, queued)]);
      await entries.add(entry({ id: "c" }), 10);
      expect(await order()).toBe("late a b also soon c");
      await entries.save("also", 1, { ...sent, status: "failed" });
      await entries.save("also", 2, { ...queued, wake: true });
      await entries.save("a", 0, { ...queued, dueAt: 8000 });
      expect(await order()).toBe("a b also soon c");
      expect(ids(await entries.list({ oldestFirst: true, limit: 9 })).join(" ")).toBe("late a soon also b c");
    });

    test("puts entries ahead of another, in the order in which they get their places", async () => {
      const { entries } = await open();
      for (const [id, dueAt] of [["record", 9000], ["a"], ["held"], ["b"]] as const)
        await entries.add(entry({ id, dueAt }), 10);
      await entries.add(entry({ id: "one" }), 10, "held");
      await entries.save("record", 0, { ...queued, wake: true, aheadOf: "held" });
      await entries.add(entry({ id: "two" }), 10, "held");
      await entries.add(entry({ id: "c" }), 10, "missing");
      await entries.save("one", 0, { ...queued, wake: true });
      expect(ids(await entries.pending("a", 9)).join(" ")).toBe("a one record two held b c");
      expect(ids(await entries.pending("a", 2)).join(" ")).toBe("a one");
    });

    test("counts the limit for each channel", async () => {
      const { entries } = await open();
      const all = ["chat", "other", "chat", "other"].map((channel) =>
        entry({ channel, conversation: channel }),
      );
      const added = await Promise.all(all.map((one) => entries.add(one, 1).catch((error: unknown) => error)));
      expect(added).toEqual([all[0]!.id, all[1]!.id, expect.any(QueueFullError), expect.any(QueueFullError)]);
      expect(await entries.add(entry({ id: "third", channel: "third", conversation: "c" }), 1)).toBe("third");
    });

    test("filters and pages a list", async () => {
      const { entries } = await open();
      const all = [
        entry({ id: "e", to: "ann", expiresAt: 300 }),
        entry({ id: "d", to: "bob", conversation: "b", expiresAt: 100, dueAt: 50 }),
        entry({ id: "c", to: "ann", status: "failed", expiresAt: 100 }),
        entry({ id: "b", to: "ann", channel: "other", conversation: "c", expiresAt: 200 }),
        entry({ id: "a", status: "sent" }),
      ];
      for (const one of all) await entries.add(one, 10);
      const cases: [Partial<EntryFilter>, string][] = [
        [{ to: "ann" }, "bce"],
        [{ to: "ann", channel: "chat", status: ["pending"] }, "e"],
        [{ to: "" }, ""],
        [{ ids: ["e", "missing", "a", "c"] }, "ace"],
        [{ ids: ["e", "c", "a"], status: ["failed", "partial"] }, "c"],
        [{ ids: [] }, ""],
        [{ status: ["sent", "failed"], channel: "chat" }, "ac"],
        [{ expiredBy: 300 }, "bd"],
        [{ expiredBy: 301, oldestFirst: true, after: "e", limit: 1 }, "d"],
        [{ expiredBy: 301, to: "ann" }, "be"],
        [{ oldestFirst: true, limit: 2 }, "ed"],
        [{ after: "c" }, "de"],
        [{ after: "d", to: "ann", oldestFirst: true }, "cb"],
        [{ after: "e" }, ""],
      ];
      for (const [filter, expected] of cases)
        expect(ids(await entries.list({ limit: 9, ...filter })).join(""), JSON.stringify(filter)).toBe(
          expected,
        );
    });

    test("prunes by each entry's own time, however many there are", async () => {
      const store = await open();
      const kept = [
        entry({ status: "sent", keepUntil: 7000 }),
        entry({ keepUntil: 1 }),
        entry({ status: "sent", updatedAt: 5000 }),
      ];
      const gone = Array.from({ length: 1100 }, () =>
        entry({ status: "sent", updatedAt: 6000, keepUntil: 6999 }),
      );
      await Promise.all([...kept, ...gone].map((one) => store.entries.add(one, 10)));
      await store.prune(5000, 7000);
      expect(ids(await store.entries.list({ oldestFirst: true, limit: 9 }))).toEqual(ids(kept));
    });

    test("prunes old settled entries with their keys and files, and nothing else", async () => {
      const store = await open();
      const all = [
        entry({ status: "failed", key: "k" }),
        entry(),
        entry({ status: "sent", updatedAt: 9000 }),
      ];
      for (const one of all) {
        await store.files.put(one.id, "file", bytes("kept"));
        await store.entries.add(one, 10);
      }
      await store.prune(5000, 9500);
      expect(ids(await store.entries.list({ limit: 9 }))).toEqual([all[2]!.id, all[1]!.id]);
      await expect(buffer(store.files.read(all[0]!.id, "file"))).rejects.toThrow("no longer stored");
      expect(String(await buffer(store.files.read(all[1]!.id, "file")))).toBe("kept");
      expect(await store.entries.add(entry({ id: "again", key: "k" }), 10)).toBe("again");
    });
  });

  test("erases one recipient's entries, keys and files, and keeps the count", async () => {
    const store = await open();
    const all = [
      entry({ to: "ann", key: "k" }),
      entry({ to: "ann", status: "sent" }),
      entry({ to: "ann", conversation: "thread", dueAt: 9000 }),
      entry({ to: "anna", conversation: "b" }),
      entry({ to: "ann", channel: "other", conversation: "c" }),
    ];
    for (const one of all) {
      await store.files.put(one.id, "file", bytes("kept"));
      await store.entries.add(one, 10);
    }
    await store.erase("chat", "ann");
    expect(ids(await store.entries.list({ oldestFirst: true, limit: 9 }))).toEqual(ids(all.slice(3)));
    expect([await store.entries.countPending(["chat"]), await store.entries.countPending()]).toEqual([1, 2]);
    expect(await Promise.all(all.map(({ id }) => hasFile(store, id, "file")))).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
    const drained = new Set<string>();
    const worker = await store.work(["chat"], async (name) => void drained.add(name), fakeClock(), ignore);
    await eventually(() => expect([...drained]).toEqual(["b"]));
    await worker.stop();
    expect(await store.entries.add(entry({ id: "again", key: "k" }), 10)).toBe("again");
  });

  describe("files", () => {
    test("reads a large file whole or by any range", async () => {
      const { files } = await open();
      const data = randomBytes(1_300_000);
      await files.put("owner", "big", bytes(data.subarray(0, 10), data.subarray(10)));
      expect(data.equals(await buffer(files.read("owner", "big")))).toBe(true);
      for (const [start, end] of [
        [0, 1],
        [524_287, 524_289],
        [600_000, 9_000_000],
        [5, 5],
      ] as const) {
        const read = await buffer(files.read("owner", "big", { start, end }));
        expect(read.equals(data.subarray(start, end))).toBe(true);
      }
    });

    test("replaces a file only with a whole one, and removes by owner", async () => {
      const { files } = await open();
      const read = async (owner: string) => String(await buffer(files.read(owner, "name")));
      async function* broken() {
        yield randomBytes(600_000);
        throw new Error("The source broke.");
      }
      await files.put("a", "name", bytes("first"));
      await files.put("a", "name", bytes("second"));
      await files.put("b", "name", bytes());
      await expect(files.put("a", "name", broken())).rejects.toThrow("The source broke.");
      expect(await read("a")).toBe("second");
      await files.remove("a");
      await expect(read("a")).rejects.toThrow("no longer stored");
      expect(await read("b")).toBe("");
    });
  });

  describe("journal", () => {
    test("pages by position and resumes by revision", async () => {
      const { journal } = await open();
      const [a, , c] = await Promise.all(["a", "b", "c"].map((id) => journal.put("room", id, id)));
      await journal.put("elsewhere", "x", "x");
      await journal.put("room", "b", null);
      const edited = await journal.put("room", "a", "edited");
      expect(edited.position).toBe(a!.position);
      expect(await journal.page("room", 9)).toEqual([edited, c]);
      expect(await journal.page("room", 1)).toEqual([c]);
      expect(await journal.page("room", 9, c!.position)).toEqual([edited]);
      expect(await journal.since("room", c!.revision, 9)).toMatchObject([{ id: "b", data: null }, edited]);
      expect([await journal.revision("room"), await journal.revision("empty")]).toEqual([edited.revision, 0]);
      expect([await journal.get("room", "c"), await journal.get("room", "x")]).toEqual([c, undefined]);
    });

    test("saves a record only at the revision that was read", async () => {
      const { journal } = await open();
      const race = async (revision: number) =>
        (await Promise.all(["a", "b"].map((data) => journal.save("room", "x", revision, data)))).sort();
      expect(await race(0)).toEqual([false, true]);
      const first = (await journal.get("room", "x"))!;
      expect(await race(first.revision)).toEqual([false, true]);
      const second = (await journal.get("room", "x"))!;
      expect([second.position, second.revision > first.revision]).toEqual([first.position, true]);

      await journal.erase("room");
      expect([await race(second.revision), await journal.page("room", 9)]).toEqual([[false, false], []]);
    });

    test("erases topics by how they start, all or up to a time, with their files", async () => {
      const store = await open();
      const topics = ["web:a%", "web:a%🙂", "web:ab", "web:A%", "web;", "web"];
      for (const [index, topic] of topics.entries()) {
        await store.files.put(topic, "file", bytes("kept"));
        await store.journal.put(topic, topic, "text", 1000 + index);
      }
      const expectLeft = async (left: string[]) => {
        for (const topic of topics) {
          const found = [Boolean(await store.journal.get(topic, topic)), await hasFile(store, topic, "file")];
          expect(found, topic).toEqual(Array(2).fill(left.includes(topic)));
        }
      };
      await store.journal.erase("web:a%");
      await expectLeft(topics.slice(2));
      await store.journal.put("web:ab", "web:ab", "edited", 5000);
      await store.journal.erase("web:", 5000);
      await expectLeft(["web:ab", "web;", "web"]);
    });

    test("tells this process's subscribers at once, until they leave", async () => {
      const { journal } = await open();
      const heard: unknown[] = [];
      const leave = journal.subscribe("room", (message) => heard.push(message));
      journal.publish("room", "one");
      journal.publish("elsewhere", "two");
      leave();
      journal.publish("room", "three");
      expect(heard).toEqual(["one"]);
    });

    test("has one secret for all who open it, and another store has another", async () => {
      const again = await site();
      const [first, second, other] = await Promise.all(
        [closing(again()), closing(again()), await open()].map(({ journal }) => journal.secret()),
      );
      expect(first).toMatch(/^[\da-f]{64}$/);
      expect(second).toBe(first);
      expect(other).not.toBe(first);
    });
  });

  describe("work", () => {
    test("calls a drain again after it throws, and at the time that it names", async () => {
      const store = await open();
      const clock = fakeClock();
      const calls: number[] = [];
      await store.entries.add(entry(), 10);
      await store.entries.add(entry({ channel: "other", conversation: "b" }), 10);
      const drain = async (conversation: string) => {
        expect(conversation).toBe("a");
        if (calls.push(clock.now()) === 1) throw new Error("Not now.");
        return calls.length === 2 ? clock.now() + 600_000 : undefined;
      };
      const worker = await store.work(["chat"], drain, clock, ignore);
      await eventually(() => expect(calls).toHaveLength(3));
      await worker.stop();
      expect(calls[2]! - calls[1]!).toBe(600_000);
    });

    test("calls a drain again when its recheck is due", async () => {
      const store = await open();
      const clock = fakeClock({ auto: false });
      let calls = 0;
      const drain = async () => (++calls === 1 ? { recheckAt: clock.now() + 500 } : undefined);
      const worker = await store.work(["chat"], drain, clock, ignore);
      await store.entries.add(entry(), 10);
      await eventually(async () => {
        await clock.advance(100);
        expect(calls).toBe(2);
      });
      await worker.stop();
    });

    test.each([
      { rest: "a time", resultAt: (time: number) => time },
      { rest: "a recheck", resultAt: (recheckAt: number) => ({ recheckAt }) },
    ])(
      "a conversation that waits for $rest is woken by each addition and outside change",
      async ({ resultAt }) => {
        const store = await open();
        const clock = fakeClock({ auto: false });
        const dueAt = clock.now() + 86_400_000;
        let seen = "";
        const drain = async () => {
          const found = await store.entries.list({ oldestFirst: true, limit: 9 });
          seen = found.map(({ id, revision }) => id + revision).join(" ");
          return resultAt(dueAt);
        };
        const worker = await store.work(["chat"], drain, clock, ignore);
        const steps = [
          [() => store.entries.add(entry({ id: "a", dueAt }), 10), "a0"],
          [() => store.entries.add(entry({ id: "b" }), 10), "a0 b0"],
          [() => store.entries.add(entry({ id: "c", dueAt }), 10), "a0 b0 c0"],
          [() => store.entries.save("a", 0, { ...sent, wake: true }), "a1 b0 c0"],
        ] as const;
        for (const [step, expected] of steps) {
          await step();
          await eventually(() => expect(seen).toBe(expected));
          // Lets the conversation come to rest, so that the next step has something to wake.
          await sleep(50);
        }
        await worker.stop();
      },
    );

    test.each(["this", "another"])("drains at once for an urgent entry from %s process", async (process) => {
      const again = await site();
      const store = closing(again());
      const { entries } = process === "this" ? store : closing(again());
      const started = new Set<string>();
      const drain = async (conversation: string, signal: AbortSignal) => {
        started.add(conversation);
        if (!signal.aborted) await once(signal, "abort");
        return undefined;
      };
      const backlog = Array.from({ length: 2200 }, (_, index) => entry({ conversation: `c${index}` }));
      await Promise.all(backlog.map((one) => entries.add(one, 5000)));
      const worker = await store.work(["chat"], drain, fakeClock(), ignore);
      await eventually(() => expect(started.size).toBeGreaterThanOrEqual(500));
      const waiting = backlog.findLast(({ conversation }) => !started.has(conversation))!.conversation;
      for (const conversation of ["new", waiting]) {
        await entries.add(entry({ conversation, urgent: true }), 5000);
        await eventually(() => expect(started.has(conversation)).toBe(true));
      }
      expect(started.size).toBeLessThan(1100);
      await worker.stop();
    });

    test("drains again for an entry added during a drain, and never twice at once", async () => {
      const again = await site();
      const stores = [closing(again()), closing(again())];
      const events: string[] = [];
      const drain = async () => {
        if (events.push("start") === 1) for (const { entries } of stores) await entries.add(entry(), 10);
        events.push("end");
        return undefined;
      };
      const workers = await Promise.all(
        stores.map((store) => store.work(["chat"], drain, fakeClock(), ignore)),
      );
      await stores[0]!.entries.add(entry(), 10);
      await eventually(() => expect(events.slice(0, 4)).toEqual(["start", "end", "start", "end"]));
      await Promise.all(workers.map((worker) => worker.stop()));
    });
  });
}
