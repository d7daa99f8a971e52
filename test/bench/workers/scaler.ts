// Delivers one large reply, whole or as a stream. Parts are planned and rendered for real, and go no further.
import assert from "node:assert/strict";
import { GCProfiler, getHeapStatistics } from "node:v8";
import type { Adapter, Channel, Engine, Part } from "replywire";
import { fakeClock, samples } from "replywire/testing";
import { type ChannelName, channelOf, engineOf, messagesOf, targetOf } from "./engines.js";
import { repeat } from "./meter.js";

export type Mode = "one-shot" | "streamed";

/** For one reply. `previews` counts the calls that were made while its stream was still open. */
export interface Figures {
  readonly cpu: number;
  readonly allocated: number;
  readonly previews: number;
}

/** A fast model: 800 characters a second. */
const DELTA = /.{1,32}/gsu;
const DELTA_MS = 40;
const LAST_WORD = "Finis";
const PNG = samples.png();

const clock = fakeClock({ auto: false });
const engines = {} as Record<Mode, Engine>;
let calls = 0;
let latest: Part<unknown>[] = [];

/** The web channel has no network to cut off, so its own methods still run. */
function recording(channel: Channel): Channel {
  const create: Channel["create"] = (context) => {
    const real = channel.create(context);
    const local = channel.plugin === "web" ? real : undefined;
    const record = (part: Part<unknown>) => {
      latest = [...latest.slice(-9), part];
      return { messageIds: [String(++calls)] };
    };
    const adapter: Adapter<unknown> = {
      capabilities: real.capabilities,
      render: real.render?.bind(real),
      async send(part, call) {
        const result = record(part);
        return local?.send(part, call) ?? result;
      },
      async edit(target, part, call) {
        record(part);
        await local?.edit!(target, part, call);
      },
      delete: async (id, call) => local?.delete!(id, call),
    };
    if (local) {
      adapter.draft = (part, call) => {
        record(part);
        return local.draft!(part, call);
      };
    }
    return adapter;
  };
  return { plugin: channel.plugin, options: channel.options, redact: (text) => text, create };
}

export async function open(name: ChannelName, origin: string): Promise<void> {
  const media = { fetch: async () => new Response(PNG) };
  engines["one-shot"] = await engineOf(recording(await channelOf(name, origin)), { media });
  // Pacing stays on, as it is what sets the rate of previews.
  engines.streamed = await engineOf(recording(await channelOf(name, origin, {})), { media, clock });
}

/** Gives the number of previews. */
async function stream(deltas: string[]): Promise<number> {
  const callsBefore = calls;
  const turn = engines.streamed.turn(targetOf(0));
  for (const delta of deltas) {
    turn.write(delta);
    await clock.advance(DELTA_MS);
  }
  const previews = calls - callsBefore;
  let isDone = false;
  const ending = turn.end().finally(() => (isDone = true));
  while (!isDone) await clock.advance(DELTA_MS);
  messagesOf(await ending);
  assert(previews > 0, "A stream showed no preview.");
  return previews;
}

export async function round(mode: Mode, markdown: string, minMs: number): Promise<Figures> {
  const text = `${markdown}\n\n${LAST_WORD}`;
  const deltas = text.match(DELTA)!;
  let previews = 0;
  const cost = await costOf(minMs, async () => {
    latest = [];
    if (mode === "streamed") previews = await stream(deltas);
    else messagesOf(await engines[mode].send(targetOf(0), text));
  });
  assert(JSON.stringify(latest).includes(LAST_WORD), "The end of a reply never came.");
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
