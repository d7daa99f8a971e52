import { count, goal, millis, type Row } from "../report.js";
import { percentile } from "../rounds.js";
import type { Suite } from "../suite.js";
import type * as Listener from "../workers/listener.js";
import type * as Publisher from "../workers/publisher.js";

const STREAMS = 2000;
const MAX_P99_MS = 50;
const ROUND_MS = 500;
const WARM_UP_ROUNDS = 3;

export const events: Suite = async ({ rounds, processes }) => {
  const rows: Row[] = [];
  for (const conversations of [STREAMS, 1]) {
    const publisher = processes.start<typeof Publisher>("publisher");
    const listener = processes.start<typeof Listener>("listener");
    await listener.open(await publisher.open(), STREAMS, conversations);
    const delays: number[] = [];
    for (let round = -WARM_UP_ROUNDS; round < 2 * rounds; round++) {
      await publisher.publish(conversations, ROUND_MS);
      const taken = await listener.take(STREAMS);
      if (round >= 0) delays.push(...taken);
    }
    await Promise.all([listener.stop(), publisher.stop()]);
    const p99 = percentile(delays, 0.99);
    rows.push({
      Conversations: count(conversations),
      Events: count(delays.length),
      p50: millis(percentile(delays, 0.5)),
      p99: millis(p99),
      ...goal(`p99 under ${MAX_P99_MS} ms`, p99 < MAX_P99_MS),
    });
  }
  return [
    `From \`send\` until a reader in another process has the reply. ${count(STREAMS)} event streams are open, and each gets a reply every ${ROUND_MS} ms.`,
    rows,
  ];
};
