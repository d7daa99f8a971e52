import { setTimeout as sleep } from "node:timers/promises";
import { goal, millis, type Row } from "../report.js";
import { percentile } from "../rounds.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as Streamer from "../workers/streamer.js";

const MAX_MS = 50;
/** Long enough that no limit on the whole account paces the next stream. */
const PAUSE_MS = 100;

export const latency: Suite = async ({ rounds, processes }) => {
  const measure = async (channel: "Telegram" | "Slack" | "Discord" | "web"): Promise<Row> => {
    const { sink, origin } = await startSink(processes);
    const worker = processes.start<typeof Streamer>("streamer", channel);
    await worker.open(channel, origin);
    const delays: number[] = [];
    for (let chat = 0; chat <= 4 * rounds; chat++) {
      const { writtenAt, heardAt } = await worker.begin(chat);
      if (heardAt === undefined) await sink.waitFor(1);
      delays.push((heardAt ?? (await sink.expect(1)).firstAt!) - writtenAt);
      await sleep(PAUSE_MS);
    }
    await worker.finishAll();
    const [cold, ...warm] = delays;
    return {
      Channel: channel,
      "A process's first": millis(cold!),
      Median: millis(percentile(warm, 0.5)),
      [`Worst of the next ${warm.length}`]: millis(Math.max(...warm)),
      ...goal(`worst under ${MAX_MS} ms`, Math.max(...warm) < MAX_MS),
    };
  };

  const rows: Row[] = [];
  for (const channel of ["Telegram", "Slack", "Discord", "web"] as const) rows.push(await measure(channel));
  return [
    "From a stream's first words until the sink has them. A process's first stream also loads the platform's SDK.",
    rows,
  ];
};
