// Delivers one large reply, whole or as a stream. Parts are planned and rendered for real, and go no further.
import assert from "node:assert/strict";
import { GCProfiler, getHeapStatistics } from "node:v8";
import type { ChannelOptions, Engine, Target } from "replywire";
import { fakeClock, samples } from "replywire/testing";
import { AS_THE_PEERS, type ChannelName, channelOf, engineOf, messagesOf, targetOf } from "./engines.js";
import { repeat } from "./meter.js";
import { Recorder } from "./recorder.js";
import { DELTA, DELTA_MS } from "./traffic.js";

export type Mode = "one-shot" | "streamed";

/** For one reply. `previews` counts the calls that were made while its stream was still open. */
export interface Figures {
  readonly cpu: number;
  readonly allocated: number;
  readonly previews: number;
}

const LAST_WORD = "Finis";
const PNG = samples.png();

const clock = fakeClock({ auto: false });
const engines = {} as Record<Mode, Engine>;
const recorder = new Recorder();
let target: Target;

export async function open(name: ChannelName, origin: string): Promise<void> {
  target = targetOf(0, name);
  const media = { fetch: async () => new Response(PNG) };
  // With the usual `maxParts`, most of the larger reply would go as a file, and never be rendered.
  const uncapped = async (options: ChannelOptions) =>
    recorder.around(await channelOf(name, origin, { ...options, maxParts: 1_000_000 }));
  engines["one-shot"] = await engineOf(await uncapped(AS_THE_PEERS), { media });
  // Pacing stays on, as it is what sets the rate of previews.
  engines.streamed = await engineOf(await uncapped({}), { media, clock });
}

/** Gives the number of previews. */
async function stream(deltas: string[]): Promise<number> {
  const callsBefore = recorder.calls;
  const turn = engines.streamed.turn(target);
  for (const delta of deltas) {
    turn.write(delta);
    await clock.advance(DELTA_MS);
  }
  const previews = recorder.calls - callsBefore;
  let isDone = false;
  const ending = turn.end().finally(() => (isDone = true));
  while (!isDone) await clock.advance(1000);
  messagesOf(await ending);
  return previews;
}

export async function round(mode: Mode, markdown: string, minMs: number): Promise<Figures> {
  const text = `${markdown}\n\n${LAST_WORD}`;
  const deltas = text.match(DELTA)!;
  let previews = 0;
  const cost = await costOf(minMs, async () => {
    recorder.latest = [];
    if (mode === "streamed") previews = await stream(deltas);
    else messagesOf(await engines[mode].send(target, text));
  });
  assert(JSON.stringify(recorder.latest).includes(LAST_WORD), "The end of a reply never came.");
  return { ...cost, previews };
}

/** Chat SDK's stream renderer alone, asked for a preview once a second. */
export async function roundOfChatSdk(markdown: string, minMs: number): Promise<Figures> {
  const { StreamingMarkdownRenderer } = await import("chat");
  const deltas = markdown.match(DELTA)!;
  const perPreview = 1000 / DELTA_MS;
  const cost = await costOf(minMs, async () => {
    const renderer = new StreamingMarkdownRenderer();
    for (const [index, delta] of deltas.entries()) {
      renderer.push(delta);
      if (index % perPreview === 0) renderer.render();
    }
    assert(renderer.finish().length >= markdown.length);
  });
  return { ...cost, previews: Math.ceil(deltas.length / perPreview) };
}

/** What was allocated is what the heap grew by, and what each collection took off it meanwhile. */
async function costOf(minMs: number, work: () => Promise<void>): Promise<{ cpu: number; allocated: number }> {
  const profiler = new GCProfiler();
  profiler.start();
  let allocated = -getHeapStatistics().used_heap_size;
  let runs = 0;
  const { cpu } = await repeat(minMs, 1, () => {
    runs++;
    return work();
  });
  allocated += getHeapStatistics().used_heap_size;
  for (const { beforeGC, afterGC } of profiler.stop().statistics)
    allocated += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return { cpu, allocated: allocated / runs };
}
