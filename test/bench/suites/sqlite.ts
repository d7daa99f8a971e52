import { closeSync, fsyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { answers } from "../inputs.js";
import { goal, micros, perSecond, versus } from "../report.js";
import { percentile } from "../rounds.js";
import { compareSenders, GRAMMY } from "../senders.js";
import type { Suite } from "../suite.js";
import { now } from "../workers/meter.js";

const MIN_RATIO = 1.2;

export const sqlite: Suite = async (run) => {
  const costs = await compareSenders(run, ["Telegram", GRAMMY], answers, join(run.folder, "bench.db"));
  const [ours, peer] = [costs.Telegram, costs[GRAMMY]];
  return [
    `\`send\` to 50 Telegram chats with \`synchronous=FULL\`. The peer stores nothing. This disk flushes a page in ${micros(flushMs(run.folder))}.`,
    [
      { Figure: "CPU a reply", ...versus(micros, ours.cpu, { name: GRAMMY, cost: peer.cpu, factor: 1 }) },
      {
        Figure: "Replies",
        ...versus(perSecond, ours.wall, { name: GRAMMY, cost: peer.wall }),
        ...goal(`at least ${MIN_RATIO}× the peer's rate`, peer.wall / ours.wall >= MIN_RATIO),
      },
    ],
  ];
};

function flushMs(folder: string): number {
  const file = openSync(join(folder, "flush"), "w");
  const times = Array.from({ length: 50 }, () => {
    writeSync(file, Buffer.alloc(4096));
    const startedAt = now();
    fsyncSync(file);
    return now() - startedAt;
  });
  closeSync(file);
  return percentile(times, 0.5);
}
