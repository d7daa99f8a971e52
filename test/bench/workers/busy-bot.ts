// Loads one Telegram bot past its rate, on a fake clock. Each function is called once, in a fresh process.
import assert from "node:assert/strict";
import type { Engine } from "replywire";
import { memoryStore } from "replywire/store";
import { fakeClock } from "replywire/testing";
import { channelOf, engineOf, messagesOf, targetOf } from "./engines.js";
import { type Side, streamingWith } from "./on-fake-clock.js";

const CALLS_A_SECOND = 30;
const LATENCY_MS = 30;
/** Never dialled, as every call goes to `telegram` below. */
const ORIGIN = "http://127.0.0.1";

const clock = fakeClock({ auto: false });
const store = memoryStore();
const accepted: { at: number; to: string; body: string }[] = [];
let refused = 0;

/** Takes 30 calls in any second, and answers the rest with a 429. */
const telegram: typeof fetch = async (url, request) => {
  if (String(url).endsWith("/getMe"))
    return Response.json({ ok: true, result: { id: 1, username: "bench" } });
  const [at, body] = [clock.now(), request!.body as string];
  const id = Number(JSON.parse(body).chat_id);
  const isTooFast = at - (accepted.at(-CALLS_A_SECOND)?.at ?? -Infinity) < 1000;
  const messageId = isTooFast ? ++refused : accepted.push({ at, to: String(id), body });
  await clock.sleep(LATENCY_MS);
  return isTooFast
    ? Response.json(
        { ok: false, error_code: 429, description: "Too Many Requests", parameters: { retry_after: 1 } },
        { status: 429 },
      )
    : Response.json({ ok: true, result: { message_id: messageId, date: 1, chat: { id, type: "private" } } });
};

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Lets time pass until the work is done, and gives how long that took. */
async function timeOf(work: Promise<unknown>): Promise<number> {
  const startedAt = clock.now();
  let endedAt: number | undefined;
  void Promise.allSettled([work]).then(() => (endedAt = clock.now()));
  while (endedAt === undefined) await clock.advance(100);
  await work;
  return endedAt - startedAt;
}

async function storing(): Promise<Engine> {
  const options = { markdownImages: false, fetch: telegram };
  return engineOf(await channelOf("Telegram", ORIGIN, options), { clock, store });
}

/** 100 answers of 15 s, ten starting each second. A wait is infinite if its words never came. */
export async function manyAnswers(side: Side): Promise<{ first: number[]; last: number[]; refused: number }> {
  const stream = await streamingWith(side, clock, ORIGIN, telegram);
  const [first, last]: [number[], number[]] = [[], []];
  const answer = async (chat: number) => {
    await clock.sleep(chat * 100);
    const startedAt = clock.now();
    async function* model() {
      for (let piece = 0; piece < 150; piece++) {
        yield piece % 10 === 9 ? "words. " : "words ";
        await clock.sleep(100);
      }
      yield "Finis";
    }
    await Promise.allSettled([stream(chat, model())]);
    const shownAt = (word: string) =>
      accepted.find(({ to, body }) => to === targetOf(chat).to && body.includes(word))?.at ?? Infinity;
    first.push(shownAt("words") - startedAt);
    last.push(shownAt("Finis") - startedAt - 15_000);
  };
  await timeOf(Promise.all(range(100).map(answer)));
  return { first, last, refused };
}

export async function sendBehindBacklog(): Promise<number> {
  const engine = await storing();
  for (const chat of range(10_000)) await engine.enqueue(targetOf(chat), "News");
  await clock.advance(2000);
  assert(accepted.length > 0, "The backlog has not started.");
  return timeOf(engine.send(targetOf(10_000), "Now").then(messagesOf));
}

export async function chatBehindTopics(): Promise<number> {
  const engine = await storing();
  for (const topic of range(1200))
    await engine.enqueue({ channel: "chat", to: "-100", thread: topic + 2 }, "News");
  await engine.enqueue(targetOf(0), "Hi");
  const startedAt = clock.now();
  const arrival = () => accepted.find(({ to }) => to === targetOf(0).to);
  while (!arrival()) await clock.advance(100);
  return arrival()!.at - startedAt;
}

/** Gives the most calls that were taken in any second, and how many were refused. */
export async function callsAfterStall(): Promise<{ peak: number; refused: number }> {
  const engine = await storing();
  for (const chat of range(300)) await engine.enqueue(targetOf(chat), "News");
  await clock.advance(1500);
  const stall = clock.sleep(6000);
  const save = store.entries.save.bind(store.entries);
  store.entries.save = (...given) => stall.then(() => save(...given));
  await timeOf(engine.drain());
  assert.equal(accepted.length, 300);
  const inSecondFrom = (start: number) =>
    accepted.filter(({ at }) => at >= start && at < start + 1000).length;
  return { peak: Math.max(...accepted.map(({ at }) => inSecondFrom(at))), refused };
}
