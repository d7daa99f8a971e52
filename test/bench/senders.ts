import assert from "node:assert/strict";
import { interleave } from "./rounds.js";
import { startSink } from "./sink.js";
import type { Run } from "./suite.js";
import type { ClientName } from "./workers/clients.js";
import type { Cost } from "./workers/meter.js";
import type * as Sender from "./workers/sender.js";

/** In CPU time. The compiler works on an HTTP client for some seconds, and its threads are counted. */
const WARM_UP_MS = 4000;
const ROUND_MS = 250;

export const GRAMMY = "grammY with @gramio/format";

/** What one reply costs each side, with 50 chats at once. Only replywire makes use of `store`. */
export async function compareSenders<Side extends ClientName>(
  { rounds, processes }: Run,
  sides: readonly Side[],
  replies: string[],
  store?: string,
): Promise<Record<Side, Cost>> {
  const { sink, origin } = await startSink(processes);
  const workers = new Map(sides.map((side) => [side, processes.start<typeof Sender>("sender", side)]));
  for (const [side, worker] of workers) await worker.open(side, origin, store);
  const costs = await interleave(rounds, sides, async (side, isWarmUp) => {
    const { calls, ...cost } = await workers.get(side)!.round(replies, isWarmUp ? WARM_UP_MS : ROUND_MS);
    if (side === "web" || side === "email") await sink.expect(0);
    // Chat SDK splits a long reply for WhatsApp, and LINE takes several messages in one call.
    else if (side === "Chat SDK WhatsApp" || side === "LINE")
      assert((await sink.take()).calls >= replies.length);
    else await sink.expect(calls);
    return cost;
  });
  await processes.stopAll();
  return costs;
}
