// Holds event streams open, and times each reply that comes down one.
import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import { now } from "./meter.js";

const delays: number[] = [];

function onEvent({ data }: { data: string }): void {
  const sentAt = /sent at ([\d.]+)/.exec(data)?.[1];
  if (sentAt) delays.push(now() - Number(sentAt));
}

export async function open(origin: string, streams: number, conversations: number): Promise<void> {
  for (let index = 0; index < streams; index++) {
    const [response] = await once(get(`${origin}/conversations/${index % conversations}/events`), "response");
    assert.equal(response.statusCode, 200);
    response.setEncoding("utf8").on("data", createParser({ onEvent }).feed);
  }
}

/** Waits for exactly `count` replies, and gives how long each took. */
export async function take(count: number): Promise<number[]> {
  for (const deadline = now() + 30_000; delays.length < count && now() < deadline;) await sleep(10);
  assert.equal(delays.length, count, `${count} events were due, and ${delays.length} came.`);
  return delays.splice(0);
}
