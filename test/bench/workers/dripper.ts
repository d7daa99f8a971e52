// Streams answers to the sink as a model would write them.
import { fakeClock } from "replywire/testing";
import { type Cost, repeat } from "./meter.js";
import { type Side, type Stream, streamingWith } from "./on-fake-clock.js";
import { DELTA, DELTA_MS, inLanes } from "./traffic.js";

/** So few that the bot's rate holds back no preview. */
const LANES = 20;

const clock = fakeClock();
let stream: Stream;
let tick: Promise<unknown> | undefined;
let chats = 0;

export async function open(side: Side, origin: string): Promise<void> {
  stream = await streamingWith(side, clock, origin);
}

/** All answers share each tick, so that the clock's own work hardly counts. */
async function* model(deltas: string[]): AsyncIterable<string> {
  for (const delta of deltas) {
    yield delta;
    await (tick ??= clock.sleep(DELTA_MS).then(() => (tick = undefined)));
  }
}

/** Gives the cost of one answer, and how many were streamed. */
export async function round(answers: string[], minMs: number): Promise<Cost & { streamed: number }> {
  const deltas = answers.map((answer) => answer.match(DELTA)!);
  let streamed = 0;
  const job = (index: number) => stream(chats++, model(deltas[index]!)).then(() => 1);
  const cost = await repeat(minMs, answers.length, async () => {
    streamed += await inLanes(answers.length, job, LANES);
  });
  return { ...cost, streamed };
}
