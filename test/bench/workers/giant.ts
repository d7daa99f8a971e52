// Does one very large piece of work. Each function is called once, in a fresh process.
import assert from "node:assert/strict";
import { samples } from "replywire/testing";
import { type ChannelName, channelOf, engineOf, messagesOf, targetOf } from "./engines.js";
import { liveBytes, now } from "./meter.js";
import { Recorder } from "./recorder.js";

/** Gives the longest time for which nothing else could run, and the most memory that the process ever had. */
export async function deliver(
  name: ChannelName,
  origin: string,
  text: string,
): Promise<{ longestMs: number; peakBytes: number; messages: number }> {
  const media = { fetch: async () => new Response(samples.png()) };
  const engine = await engineOf(new Recorder().around(await channelOf(name, origin)), { media });
  let [longestMs, lastAt] = [0, now()];
  const beat = () => {
    longestMs = Math.max(longestMs, now() - lastAt);
    lastAt = now();
  };
  const timer = setInterval(beat, 1);
  const messages = messagesOf(await engine.send(targetOf(0, name), text));
  beat();
  clearInterval(timer);
  return { longestMs, messages, peakBytes: process.resourceUsage().maxRSS * 1024 };
}

/** Gives the most that the live heap grew by, as read at each tenth of the receipts. */
export async function broadcast(origin: string, size: number): Promise<number> {
  const engine = await engineOf(await channelOf("Telegram", origin));
  const targets = Array.from({ length: size }, (_, chat) => targetOf(chat));
  messagesOf(await engine.send(targetOf(0), "Ready."));
  const before = liveBytes();
  let [most, told] = [0, 0];
  await engine.broadcast(targets, "The build is **green**.", {
    onReceipt() {
      if (++told % (size / 10) === 0) most = Math.max(most, liveBytes() - before);
    },
  });
  assert.equal(told, size);
  return most;
}
