// An engine with a store, which adds replies to it, delivers them, or both.
import assert from "node:assert/strict";
import type { Engine } from "replywire";
import { channelOf, engineOf, targetOf } from "./engines.js";
import { liveBytes, now } from "./meter.js";
import { storeAt } from "./stores.js";
import { inLanes } from "./traffic.js";

let engine: Engine;

export async function open(location: string, origin: string, role: "adds" | "delivers"): Promise<void> {
  const options = { store: await storeAt(location), outbox: { worker: role === "delivers" } };
  engine = await engineOf(await channelOf("Telegram", origin), options);
  await engine.ready();
}

/** The number of messages that these replies become. */
export function messagesIn(replies: string[]): Promise<number> {
  return inLanes(
    replies.length,
    async (index) => (await engine.plan(targetOf(0), replies[index]!)).parts.length,
  );
}

/** Stores `count` replies, each for the next of `chats`, and gives the time at which it began. */
export async function enqueue(replies: string[], count: number, chats: number): Promise<number> {
  const startedAt = now();
  await inLanes(count, async (index) => {
    await engine.enqueue(targetOf(index % chats), replies[index % replies.length]!);
    return 1;
  });
  return startedAt;
}

/** Waits until the store is drained. Throws unless every reply in it was sent. */
export async function drain(): Promise<void> {
  await engine.drain();
  assert.deepEqual(
    await engine.outbox.list({ status: ["pending", "partial", "failed", "uncertain"], limit: 1 }),
    [],
  );
}

export function memory(): { heap: number; rss: number } {
  return { heap: liveBytes(), rss: process.memoryUsage.rss() };
}

export const close = (): Promise<void> => engine.close();
