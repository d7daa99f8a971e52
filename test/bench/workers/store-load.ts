// An engine with a store and a channel that calls nobody, which counts what it asks of the database.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { type Capabilities, createEngine, defineChannel, type EngineOptions, SendError } from "replywire";
import { liveBytes, now, startMeter } from "./meter.js";
import { storeAt } from "./stores.js";
import { inLanes } from "./traffic.js";

const CHATS = 300;
const RATE = 30;
const RATES: Capabilities["rates"] = [
  { scope: "account", limit: RATE, perMs: 1000 },
  { scope: "conversation", limit: 1, perMs: 1000 },
];

let statements = 0;
const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (this: unknown, ...given: unknown[]) {
  statements++;
  return Reflect.apply(query, this, given);
} as typeof query;

function channelOf(onCall: () => void, rates?: Capabilities["rates"]) {
  const send = async () => (onCall(), { messageIds: ["1"] });
  return defineChannel({
    name: "bench",
    create: () => ({ capabilities: { maxLength: 4096, rates }, render: () => "", send }),
  })({});
}

async function start(location: string, options: EngineOptions) {
  const engine = createEngine({ store: await storeAt(location), ...options });
  await engine.ready();
  return engine;
}

const chats = Array.from({ length: CHATS }, (_, to) => ({ channel: "chat", to }));

async function statementsPerSecond(seconds: number): Promise<number> {
  await sleep(1000);
  const before = statements;
  await sleep(seconds * 1000);
  return (statements - before) / seconds;
}

/** Statements a second, from a worker with nothing to do. */
export async function idle(url: string): Promise<number> {
  const engine = await start(url, { channels: { chat: channelOf(() => {}) } });
  return statementsPerSecond(10).finally(() => engine.close());
}

/** Statements for each reply, its storing included, with one for every chat at once. Each is a transaction. */
export async function paced(url: string, priority: "high" | "low"): Promise<number> {
  const engine = await start(url, { channels: { chat: channelOf(() => {}, RATES) } });
  const before = statements;
  const receipts = await Promise.all(chats.map((chat) => engine.send(chat, "Hello", { priority })));
  assert(receipts.every(({ status }) => status === "sent"));
  await engine.close();
  return (statements - before) / CHATS;
}

/** Statements a second, while a send to every chat waits out a 429. */
export async function refused(url: string): Promise<number> {
  const overAt = now() + 6000;
  const refuse = (): void => {
    if (now() < overAt) throw new SendError("Wait.", { kind: "rate-limited", retryAfterMs: 6000 });
  };
  const engine = await start(url, { channels: { chat: channelOf(refuse) } });
  const sending = Promise.all(chats.map((chat) => engine.send(chat, "Hello")));
  const perSecond = await statementsPerSecond(4);
  assert((await sending).every(({ status }) => status === "sent"));
  await engine.close();
  return perSecond;
}

/** The most calls in any one second, when the replies' table is locked for six seconds in mid-flow. */
export async function stalled(url: string): Promise<number> {
  const times: number[] = [];
  const engine = await start(url, { channels: { chat: channelOf(() => times.push(now()), RATES) } });
  await Promise.all(chats.slice(0, 150).map((chat) => engine.enqueue(chat, "Hello")));
  await sleep(1000);
  const client = new pg.Client(url);
  await client.connect();
  await client.query("BEGIN; LOCK replywire.entries; SELECT pg_sleep(6); COMMIT");
  await Promise.all([client.end(), engine.drain()]);
  await engine.close();
  assert.equal(times.length, 150);
  return Math.max(...times.map((from) => times.filter((at) => at >= from && at < from + 1000).length));
}

/** Node's own count leaves out the timers that do not keep the process alive. */
function watchTimers(): () => number {
  const timers: { _destroyed?: boolean }[] = [];
  for (const name of ["setTimeout", "setInterval"] as const) {
    const set = globalThis[name];
    globalThis[name] = ((...given: unknown[]) =>
      timers[timers.push(Reflect.apply(set, null, given)) - 1]) as never;
  }
  return () => timers.splice(0).filter((timer) => !timer["_destroyed"]).length;
}

/** Stores a reply for each tenant, and has another engine deliver them. Gives what that one holds once each has another scheduled. */
export async function tenants(location: string, count: number) {
  const countTimers = watchTimers();
  let calls = 0;
  const resolveChannel = () => channelOf(() => calls++);
  const read = startMeter();
  const writer = await start(location, { resolveChannel, outbox: { worker: false } });
  await inLanes(count, (tenant) => writer.enqueue({ channel: `t${tenant}`, to: 1 }, "Hello").then(() => 1));
  await writer.close();
  const engine = await start(location, { resolveChannel });
  await engine.drain();
  assert.equal(calls, count);
  const later = (tenant: number) => ({ at: new Date(Date.now() + 3_600_000 + tenant) });
  const cost = read(count);
  await inLanes(count, (tenant) =>
    engine.enqueue({ channel: `t${tenant}`, to: 1 }, "Later", later(tenant)).then(() => 1),
  );
  await sleep(1000);
  const figures = {
    cpu: cost.cpu,
    descriptors: readdirSync("/dev/fd").length,
    connections: process.getActiveResourcesInfo().filter((kind) => kind === "TCPSocketWrap").length,
    timers: countTimers(),
    heap: liveBytes(),
  };
  await engine.close();
  return figures;
}
