import assert from "node:assert/strict";
import { answers } from "../inputs.js";
import { millis, versus } from "../report.js";
import { interleave } from "../rounds.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as Dripper from "../workers/dripper.js";

const SIDES = ["replywire", "Chat SDK"] as const;
/** In CPU time. */
const WARM_UP_MS = 4000;
const ROUND_MS = 400;

/** Both sides deliver these whole, in one message. */
const sample = answers.filter(({ length }, index) => length < 4000 && index % 4 === 0);

export const stream: Suite = async ({ rounds, processes }) => {
  const { sink, origin } = await startSink(processes);
  const workers = new Map(SIDES.map((side) => [side, processes.start<typeof Dripper>("dripper", side)]));
  for (const [side, worker] of workers) await worker.open(side, origin);
  const { replywire: ours, "Chat SDK": peer } = await interleave(rounds, SIDES, async (side, isWarmUp) => {
    const { cpu, streamed } = await workers.get(side)!.round(sample, isWarmUp ? WARM_UP_MS : ROUND_MS);
    const { calls } = await sink.take();
    assert(calls > streamed, `${side} showed no previews.`);
    return { cpu, calls: calls / streamed };
  });
  return [
    `CPU time to stream one of ${sample.length} answers to Telegram, at 800 characters a second on a fake clock.`,
    [
      {
        "Calls for each": `${ours.calls.toFixed(1)}, and the peer ${peer.calls.toFixed(1)}`,
        ...versus(millis, ours.cpu, { name: "Chat SDK", cost: peer.cpu, factor: 5 }),
      },
    ],
  ];
};
