import { answers, generatedAnswers, longAnswers, oneLiners } from "../inputs.js";
import { micros, type Row, versus } from "../report.js";
import { interleave } from "../rounds.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as Planner from "../workers/planner.js";

/** A `factor` is a goal, and is set for whole answers only. */
const MATCHES: { channel: Planner.PlannerName; peer?: Planner.PlannerName; factor?: number }[] = [
  { channel: "Telegram", peer: "@gramio/format", factor: 4 },
  { channel: "Telegram rich" },
  { channel: "Slack", peer: "Chat SDK Slack", factor: 20 },
  { channel: "Discord", peer: "Chat SDK Discord", factor: 20 },
  { channel: "web" },
];

/** In CPU time. The compiler's threads are counted, and they work for some seconds, and again on each new input. */
const FIRST_WARM_UP_MS = 4000;
const WARM_UP_MS = 1000;
const ROUND_MS = 120;

const INPUTS = {
  answers,
  "generated answers": generatedAnswers,
  "one line": oneLiners,
  "40 KB": longAnswers,
};

export const plan: Suite = async ({ rounds, processes }) => {
  const { sink, origin } = await startSink(processes);
  const rows: Row[] = [];
  for (const { channel, peer, factor } of MATCHES) {
    const sides = peer ? [channel, peer] : [channel];
    const workers = new Map(sides.map((side) => [side, processes.start<typeof Planner>("planner", side)]));
    for (const [side, worker] of workers) await worker.open(side, origin);
    for (const [input, replies] of Object.entries(INPUTS)) {
      const isFirst = input === "answers";
      const costs = await interleave(rounds, sides, (side, isWarmUp) =>
        workers.get(side)!.round(replies, isWarmUp ? (isFirst ? FIRST_WARM_UP_MS : WARM_UP_MS) : ROUND_MS),
      );
      const rival = peer && { name: peer, cost: costs[peer].cpu, factor: isFirst ? factor : undefined };
      rows.push({ Channel: channel, Input: input, ...versus(micros, costs[channel].cpu, rival) });
    }
  }
  await sink.expect(0);
  return ["CPU time to turn one reply into what the platform takes.", rows];
};
