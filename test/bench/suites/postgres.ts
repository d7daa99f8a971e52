import { setTimeout as sleep } from "node:timers/promises";
import { answers, oneLiners } from "../inputs.js";
import { goal, millis, NO_GOAL, perSecond, type Row } from "../report.js";
import { fewer, interleave, percentile } from "../rounds.js";
import { startSink } from "../sink.js";
import type { Run, Suite } from "../suite.js";
import { now } from "../workers/meter.js";
import type * as Outbox from "../workers/outbox.js";
import { CHATS } from "../workers/traffic.js";
import { withCluster } from "./store-load.js";

const MAX_IDLE_MS = 100;
const IDLE_MS = 250;

export const postgres: Suite = (run) =>
  withCluster(run, async (cluster) => [
    "One process enqueues, and others deliver. The server is on this machine, with `fsync=off`.",
    await measure(run, await cluster.database()),
  ]);

async function measure({ rounds, processes }: Run, url: string): Promise<Row[]> {
  const { sink, origin } = await startSink(processes);
  const start = async (role: "adds" | "delivers") => {
    const worker = processes.start<typeof Outbox>("outbox", role);
    await worker.open(url, origin, role);
    return worker;
  };
  const producer = await start("adds");
  const messages = await producer.messagesIn(answers);

  const deliver = async (replies: string[], calls: number) => {
    const startedAt = await producer.enqueue(replies, replies.length, CHATS);
    await sink.waitFor(calls);
    const wall = (now() - startedAt) / replies.length;
    await producer.drain();
    return { wall, first: (await sink.expect(calls)).firstAt! - startedAt };
  };

  const rows: Row[] = [];
  let running = 0;
  for (const workers of [1, 2, 4]) {
    for (; running < workers; running++) await start("delivers");
    const { burst } = await interleave(fewer(rounds), ["burst"], () => deliver(answers, messages));
    rows.push({
      Work: `Replies to 50 chats, workers: ${workers}`,
      Result: perSecond(burst.wall),
      ...NO_GOAL,
    });
  }

  const delays: number[] = [];
  for (const reply of oneLiners.slice(0, 3 * rounds)) {
    await sleep(IDLE_MS);
    delays.push((await deliver([reply], 1)).first);
  }
  const worst = Math.max(...delays);
  rows.push({
    Work: `Idle enqueue-to-send, median and worst of ${delays.length}`,
    Result: `${millis(percentile(delays, 0.5))}, ${millis(worst)}`,
    ...goal(`worst under ${MAX_IDLE_MS} ms`, worst < MAX_IDLE_MS),
  });
  return rows;
}
