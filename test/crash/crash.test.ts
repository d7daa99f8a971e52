import { createHash } from "node:crypto";
import { join } from "node:path";
import { createEngine } from "replywire";
import { type FakeCall, fakeTelegram } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { closing, eventually, scratchFolder } from "../stores/site.js";
import { describePostgres } from "../support/postgres.js";
import { Senders, type Workload } from "./senders.js";
import { openStore } from "./store.js";

const CHATS = 25;
const REPLIES = 40;
const TIMEOUT = 150_000;

/** Each part is a paragraph that starts with its label, and is too long to share a message with the next. */
function reply(index: number, parts: number): string {
  const filler = parts > 1 ? " word".repeat(600) : "";
  return Array.from({ length: parts }, (_, part) => `r${index}p${part}${filler}`).join("\n\n");
}

const THOUSAND: Workload = Object.fromEntries(
  Array.from({ length: CHATS }, (_, chat) => [
    String(chat + 1),
    Array.from({ length: REPLIES }, (_, index) => reply(index, index % 10 === 5 ? 3 : 1)),
  ]),
);

async function setUp(location: string, workload: Workload) {
  const platform = closing(await fakeTelegram());
  const senders = new Senders({ location, apiRoot: platform.url, token: platform.token }, workload);
  const observer = closing(createEngine({ store: openStore(location), outbox: { worker: false } }));
  const labels = (to: string) => platform.messages(to).map(({ text }) => text.split(" ")[0]!);
  const finished = () =>
    eventually(async () => {
      expect(senders.areAllStored).toBe(true);
      expect(await observer.outbox.countPending()).toBe(0);
    }, TIMEOUT);
  const receiptOf = async (to: string, index: number) => {
    const [id, ...others] = senders.ids[to]![index]!;
    expect(others).toEqual([]);
    return (await observer.receipt(id!))!;
  };
  return { platform, senders, labels, finished, receiptOf };
}

type Scene = Awaited<ReturnType<typeof setUp>>;

/** Fails about one call in sixteen. Gives the parts whose answers it dropped. */
function injectFailures({ platform }: Scene): Set<string> {
  const dropped = new Set<string>();
  const hits = (salt: string) =>
    createHash("sha256")
      .update(salt + platform.calls.length)
      .digest()[0]! < 5;
  const drop = ({ to, params }: FakeCall) =>
    hits("drop") && Boolean(dropped.add(`${to} ${String(params.text).split(" ")[0]}`));
  platform.fail({ kind: "rate-limited", retryAfterMs: 1000 }, { when: () => hits("429"), times: Infinity });
  platform.fail({ kind: "transient" }, { when: () => hits("500"), times: Infinity });
  platform.fail({ kind: "uncertain" }, { when: drop, times: Infinity });
  return dropped;
}

/** Resolves while the platform is taking this many more calls, so that what follows lands in mid-flight. */
function afterCalls({ platform }: Scene, count: number): Promise<void> {
  return new Promise((resolve) =>
    platform.fail({ kind: "hang" }, { when: () => (--count === 0 && resolve(), false) }),
  );
}

async function expectOnceAndInOrder(
  scene: Scene,
  dropped: Set<string>,
  interruptions: number,
): Promise<void> {
  await scene.finished();
  let interrupted = 0;
  for (const [to, texts] of Object.entries(THOUSAND)) {
    const arrived = scene.labels(to);
    const expected: string[] = [];
    for (const [index, text] of texts.entries()) {
      const { parts } = await scene.receiptOf(to, index);
      expect(parts).toHaveLength(text.split("\n\n").length);
      for (const [part, { status }] of parts.entries()) {
        const label = `r${index}p${part}`;
        expect(["sent", "uncertain"]).toContain(status);
        if (status === "sent" || arrived.includes(label)) expected.push(label);
        if (dropped.has(`${to} ${label}`)) expect(status).toBe("uncertain");
        else if (status === "uncertain") interrupted++;
      }
    }
    expect(arrived).toEqual(expected);
  }
  expect(dropped.size).toBeGreaterThan(0);
  // A chat has one part in flight at most, so that is all that an interruption may leave in doubt.
  expect(interrupted).toBeGreaterThan(0);
  expect(interrupted).toBeLessThanOrEqual(interruptions * CHATS);
}

function restarts(locate: () => Promise<string>): void {
  test("a part that was in flight is uncertain, and the rest go once", { timeout: TIMEOUT }, async () => {
    const scene = await setUp(await locate(), { 1: [reply(0, 3)] });
    const { platform, senders } = scene;
    platform.fail({ kind: "hang" });
    await senders.start();
    await eventually(() => expect(platform.calls).toHaveLength(1));
    for (const signal of ["SIGKILL", "SIGTERM"] as const) {
      await senders.stopOldest(signal);
      await senders.start();
    }
    await scene.finished();
    const { status, parts } = await scene.receiptOf("1", 0);
    expect([status, parts.map((part) => part.status)]).toEqual(["uncertain", ["uncertain", "sent", "sent"]]);
    expect(platform.calls).toHaveLength(3);
    expect(scene.labels("1")).toEqual(["r0p1", "r0p2"]);
  });

  test("a part that was only waiting to retry is not uncertain", { timeout: TIMEOUT }, async () => {
    const location = await locate();
    const scene = await setUp(location, { 1: [reply(0, 1)] });
    const { entries } = closing(openStore(location));
    scene.platform.fail({ kind: "rate-limited", retryAfterMs: 4000 });
    await scene.senders.start();
    // One save before the call, and one for its refusal.
    await eventually(async () => expect(await entries.list({ limit: 1 })).toMatchObject([{ revision: 2 }]));
    await scene.senders.stopOldest();
    await scene.senders.start();
    await scene.finished();
    expect((await scene.receiptOf("1", 0)).status).toBe("sent");
    expect(scene.labels("1")).toEqual(["r0p0"]);
  });
}

describe("sqlite", () => {
  const locate = async () => join(scratchFolder(), "store.db");
  restarts(locate);

  test("1,000 replies survive failures and six kills", { timeout: TIMEOUT }, async () => {
    const scene = await setUp(await locate(), THOUSAND);
    const dropped = injectFailures(scene);
    for (let round = 0; round < 6; round++) {
      const reached = afterCalls(scene, 100);
      await scene.senders.start();
      await reached;
      await scene.senders.stopOldest();
    }
    await Promise.all([scene.senders.start(), scene.senders.start()]);
    await expectOnceAndInOrder(scene, dropped, 6);
  });

  test(
    "a process that stands by sends nothing until the sender is killed",
    { timeout: TIMEOUT },
    async () => {
      const scene = await setUp(await locate(), { 1: [reply(0, 1), reply(1, 1)] });
      scene.platform.fail({ kind: "hang" });
      await scene.senders.start();
      await eventually(() => expect(scene.platform.calls).toHaveLength(1));
      await scene.senders.start();
      expect((await scene.receiptOf("1", 0)).status).toBe("pending");
      expect(scene.platform.calls).toHaveLength(1);
      await scene.senders.stopOldest();
      await scene.finished();
      expect(scene.labels("1")).toEqual(["r1p0"]);
    },
  );
});

describePostgres("postgres", (cluster) => {
  restarts(() => cluster.database());

  test(
    "1,000 replies on three workers survive failures, kills and a database restart",
    { timeout: TIMEOUT },
    async () => {
      const scene = await setUp(await cluster.database(), THOUSAND);
      const { senders } = scene;
      const dropped = injectFailures(scene);
      const kill = () => Promise.all([senders.stopOldest(), senders.start()]);
      const killAll = () => Promise.all([kill(), kill(), kill()]);
      const restart = () => cluster.stop().then(() => cluster.start());
      const faults = [kill, restart, kill, killAll].map(async (fault, index) => {
        await afterCalls(scene, 200 * (index + 1));
        await fault();
      });
      await Promise.all([senders.start(), senders.start(), senders.start(), ...faults]);
      await expectOnceAndInOrder(scene, dropped, faults.length);
    },
  );
});
