// Serves the web channel, and sends replies that say when they were sent.
import { setTimeout as sleep } from "node:timers/promises";
import type { Engine } from "replywire";
import { listen } from "replywire/server";
import type { WebAdapter } from "replywire/web";
import { channelOf, engineOf, messagesOf } from "./engines.js";
import { now } from "./meter.js";

let engine: Engine;

/** Gives the channel's origin. */
export async function open(): Promise<string> {
  engine = await engineOf(await channelOf("web", ""));
  return (await listen((engine.adapter("chat") as unknown as WebAdapter).fetch, { port: 0 })).url;
}

/** Sends one reply to each conversation, spread evenly over `overMs`, without waiting for one to start the next. */
export async function publish(conversations: number, overMs: number): Promise<void> {
  const startedAt = now();
  const sends = [];
  for (let index = 0; index < conversations; index++) {
    const dueAt = startedAt + (overMs * (index + 1)) / conversations;
    if (dueAt > now()) await sleep(dueAt - now());
    // A reply that starts late because the process is busy counts from when it was due.
    const text = `The build is **green**. This was sent at ${Math.min(dueAt, now())} ms.`;
    sends.push(engine.send({ channel: "chat", to: String(index) }, text).then(messagesOf));
  }
  await Promise.all(sends);
}
