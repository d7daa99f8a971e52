// Posts replies to 50 chats at once.
import { type ClientName, connect, type Post } from "./clients.js";
import { type Cost, repeat } from "./meter.js";
import { inLanes } from "./traffic.js";

let post: Post;

export async function open(name: ClientName, origin: string, store?: string): Promise<void> {
  post = await connect(name, origin, store);
}

/** Gives the cost of one reply, and the number of messages posted in all. */
export async function round(replies: string[], minMs: number): Promise<Cost & { calls: number }> {
  let calls = 0;
  const cost = await repeat(minMs, replies.length, async () => {
    calls += await inLanes(replies.length, (index, chat) => post(chat, replies[index]!));
  });
  return { ...cost, calls };
}
