// Publish-to-receive latency over 2,000 open event streams, read by a second process on loopback.
// Run: npx tsx test/browser/bench-streams.ts
import { fork } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "replywire";
import { web } from "replywire/web";
import { listen } from "./site.js";

const STREAMS = 2000;
const WARM_UP = 5;
const ROUNDS = 50;

/** The same in every process of one machine. */
const now = () => Number(process.hrtime.bigint()) / 1e6;

async function read(origin: string, conversations: number) {
  const latencies: number[] = [];
  const onData = (chunk: string) => {
    for (const [, sentAt] of chunk.matchAll(/sent at ([\d.]+)/g)) latencies.push(now() - Number(sentAt));
    if (latencies.length < STREAMS * (WARM_UP + ROUNDS)) return;
    process.send!(latencies.slice(STREAMS * WARM_UP), () => process.exit());
  };
  for (let n = 0; n < STREAMS; n++) {
    const [response] = await once(get(`${origin}/conversations/${n % conversations}/events`), "response");
    response.setEncoding("utf8").on("data", onData);
  }
  process.send!("ready");
}

async function measure(conversations: number) {
  const engine = createEngine({ channels: { web: web({ authorize: () => true }) } });
  const server = await listen(engine.adapter("web").fetch);
  const reader = fork(import.meta.filename, [server.origin, String(conversations)]);
  await once(reader, "message");
  const result = once(reader, "message");
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (let to = 0; to < conversations; to++) {
      await engine.send({ channel: "web", to }, `The build is **green**, and this was sent at ${now()} ms.`);
      if (to % 20 === 19) await sleep(1);
    }
    await sleep(100);
  }
  const latencies = ((await result)[0] as number[]).sort((a, b) => a - b);
  const at = (share: number) => latencies[Math.floor(latencies.length * share)]!.toFixed(1);
  console.log(`${STREAMS} streams, ${conversations} conversations: p50 ${at(0.5)} ms, p99 ${at(0.99)} ms`);
  await engine.close();
  server.close();
}

const [origin, count] = process.argv.slice(2);
if (origin) await read(origin, Number(count));
else for (const conversations of [2000, 100, 1]) await measure(conversations);
