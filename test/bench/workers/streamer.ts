// Starts streams one at a time, on the real clock and with the channel's default options.
import type { Engine, Receipt } from "replywire";
import type { WebAdapter } from "replywire/web";
import { type ChannelName, channelOf, engineOf, messagesOf, targetOf } from "./engines.js";
import { now } from "./meter.js";

let resume: () => void;
const resumed = new Promise<void>((resolve) => (resume = resolve));
const streams: Promise<Receipt>[] = [];
let engine: Engine;
let isWeb: boolean;

export async function open(name: ChannelName, origin: string): Promise<void> {
  engine = await engineOf(await channelOf(name, origin, {}));
  isWeb = name === "web";
}

/** Starts a stream that stalls after its first words. On the web, which has no sink, it also waits for them. */
export async function begin(chat: number): Promise<{ writtenAt: number; heardAt?: number }> {
  const target = targetOf(chat);
  async function* model() {
    yield "The build is ";
    await resumed;
    yield "**green**.";
  }
  const heard = isWeb ? hear(target.to, "The build") : undefined;
  const writtenAt = now();
  streams.push(engine.send(target, model()));
  return { writtenAt, heardAt: await heard };
}

export async function finishAll(): Promise<void> {
  resume();
  for (const receipt of await Promise.all(streams)) messagesOf(receipt);
}

function hear(conversation: string, words: string): Promise<number> {
  return new Promise((resolve) => {
    const stop = (engine.adapter("chat") as unknown as WebAdapter).subscribe(conversation, (event) => {
      if (!JSON.stringify(event).includes(words)) return;
      resolve(now());
      stop();
    });
  });
}
