import { fakeClock, samples } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { chat, setup } from "./setup.js";

const targets = Array.from({ length: 40 }, (_, index) => ({ ...chat, to: index + 1 }));
const reply = { text: "News", attachments: [{ data: samples.png(), name: "a.png" }] };
const uploads = (fake) => fake.calls.filter(({ params }) => params.uploads).length;
const statuses = (receipts) => receipts.map(({ status }) => status);

test("a broadcast uploads its file once, and once more when the id has gone stale", async () => {
  const { engine, fake } = await setup({ rateLimit: false });
  await engine.broadcast(targets, reply);
  expect(uploads(fake)).toBe(1);

  fake.forgetFiles();
  expect(statuses(await engine.broadcast(targets, reply))).toEqual(Array(40).fill("sent"));
  expect([uploads(fake), fake.messages().filter(({ files }) => files.length === 1).length]).toEqual([2, 80]);
});

test("when the chat that uploads refuses, one other takes over", async () => {
  const { engine, fake } = await setup({ rateLimit: false });
  fake.fail({ kind: "rejected" });
  const receipts = await engine.broadcast(targets, reply);
  expect([statuses(receipts).toSorted(), uploads(fake)]).toEqual([["failed", ...Array(39).fill("sent")], 2]);
});

test("those that a slow upload keeps waiting are not let go all at once", async () => {
  const clock = fakeClock({ auto: false });
  const posts: number[] = [];
  const slowly = async (url: string, init: RequestInit) => {
    if (url.endsWith("sendPhoto") && posts.push(clock.now()) === 1) await clock.sleep(45_000);
    return clock.pauseFor(fetch(url, init));
  };
  const { engine, fake } = await setup({ fetch: slowly, timeoutMs: 60_000 }, { clock });
  const receipts = engine.broadcast(targets, reply);
  await vi.waitUntil(() => posts.length > 0, 10_000);
  await clock.advance(120_000);

  expect([statuses(await receipts), uploads(fake)]).toEqual([Array(40).fill("sent"), 1]);
  expect(posts.filter((at, index) => posts[index + 30]! - at < 1000)).toEqual([]);
});
