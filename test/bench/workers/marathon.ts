// Posts a long run of replies to many chats, and says how much memory is held.
import { fakeClock } from "replywire/testing";
import { type ClientName, connect, type Post, postingWith } from "./clients.js";
import { channelOf, engineOf } from "./engines.js";
import { liveBytes } from "./meter.js";
import { CHATS, inLanes } from "./traffic.js";

let post: Post;
let sent = 0;

export async function open(
  name: Extract<ClientName, "Telegram" | "Chat SDK Telegram">,
  origin: string,
): Promise<void> {
  if (name !== "Telegram") post = await connect(name, origin);
  else {
    // Pacing keeps state for each chat, so it stays on, with a clock that skips the waits.
    const channel = await channelOf(name, origin, { markdownImages: false });
    post = postingWith(await engineOf(channel, { clock: fakeClock() }));
  }
}

/** Gives the number of messages posted. New chats keep coming, so that warm-up cannot hide what is kept for each. */
export function run(replies: string[], count: number, perChat: number): Promise<number> {
  return inLanes(count, () => {
    const index = sent++;
    const chat = Math.floor(index / (CHATS * perChat)) * CHATS + (index % CHATS);
    return post(chat, replies[index % replies.length]!);
  });
}

export const held = liveBytes;
