// Streams answers to Telegram on a fake clock, through replywire or Chat SDK, each with its default options.
import { type FakeClock, testEngine } from "replywire/testing";
import { chatSdkTelegram } from "./clients.js";
import { channelOf, messagesOf, targetOf } from "./engines.js";

export type Side = "replywire" | "Chat SDK";

/** Rejects unless the whole answer was delivered. */
export type Stream = (chat: number, answer: AsyncIterable<string>) => Promise<unknown>;

/** With a `fetch`, all calls go to that. Without one they go to `origin`, and the clock stands still for each. */
export async function streamingWith(
  side: Side,
  clock: FakeClock,
  origin: string,
  fetch?: typeof globalThis.fetch,
): Promise<Stream> {
  if (side === "replywire") {
    const channel = await channelOf("Telegram", origin, { markdownImages: false, ...(fetch && { fetch }) });
    const engine = testEngine({ chat: channel }, { clock, instantCalls: !fetch });
    return async (chat, answer) => messagesOf(await engine.send(targetOf(chat), answer));
  }

  // Chat SDK takes no clock and no fetch, so what it uses for them is replaced.
  if (fetch) globalThis.fetch = fetch;
  Date.now = clock.now;
  const bot = await chatSdkTelegram(origin);
  const adapter: any = bot.getAdapter("telegram");
  const call = adapter.telegramFetch.bind(adapter);
  adapter.sleep = clock.sleep;
  if (!fetch) adapter.telegramFetch = (...args: unknown[]) => clock.pauseFor(call(...args));
  return (chat, answer) => bot.thread(`telegram:${targetOf(chat).to}`).post(answer);
}
