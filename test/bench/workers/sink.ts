// Stands in for the platforms on loopback. It reads each request whole, counts it, and says yes.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { now } from "./meter.js";

/** The messages that arrived. `firstAt` is when the first had been read. */
export interface Tally {
  calls: number;
  bytes: number;
  firstAt?: number;
}

const BOT = { id: 1, is_bot: true, first_name: "Bench", username: "bench_bot" };
const SHOWS_NOTHING = /\/(?:getMe|sendChatAction|auth\.test|typing|token|m\.room\.encryption\/)$/;

let tally: Tally = { calls: 0, bytes: 0 };
let lastId = 0;
let onCall: (() => void) | undefined;

const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  let head: string | undefined;
  let bytes = 0;
  request.on("data", (chunk: Buffer) => {
    head ??= chunk.toString("latin1", 0, 100);
    bytes += chunk.length;
  });
  request.on("end", () => {
    if (!SHOWS_NOTHING.test(request.url!)) {
      tally.calls++;
      tally.bytes += bytes;
      tally.firstAt ??= now();
      onCall?.();
    }
    // Matrix says in this way that a room is not encrypted.
    if (request.url!.includes("m.room.encryption")) response.statusCode = 404;
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(answerTo(request.url!, head ?? "")));
  });
});

function answerTo(path: string, head: string): object {
  const id = ++lastId;
  if (path.startsWith("/slack/")) return { ok: true, ts: `1700000000.${id}`, user_id: "U1" };
  if (/^\/(?:discord|teams|webhook)\b/.test(path)) return { id: String(id) };
  if (path.startsWith("/whatsapp/")) return { messages: [{ id: `wamid.${id}` }] };
  if (path.startsWith("/2010-04-01/")) return { sid: `SM${id}`, status: "queued" };
  if (path.startsWith("/v1/spaces/")) return { name: `${path.slice("/v1/".length).split("?")[0]}/${id}` };
  if (path.startsWith("/line/")) return { sentMessages: [{ id: String(id) }] };
  if (path.includes("m.room.encryption")) return { errcode: "M_NOT_FOUND" };
  if (path.startsWith("/_matrix/")) return { event_id: `$${id}` };
  if (path === "/token") return { access_token: "bench", token_type: "Bearer", expires_in: 3600 };
  if (path.endsWith("/getMe")) return { ok: true, result: BOT };
  const chat = { id: Number(/"chat_id":"?(\d+)/.exec(head)?.[1] ?? 1), type: "private" };
  return { ok: true, result: { message_id: id, date: 1_700_000_000, from: BOT, chat } };
}

/** Gives the sink's origin. */
export async function listen(): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Gives the tally and starts a new one. Throws unless exactly `calls` messages arrived. */
export function expect(calls: number): Tally {
  if (tally.calls !== calls) throw new Error(`${calls} messages were due, and ${tally.calls} arrived.`);
  return take();
}

export function take(): Tally {
  const taken = tally;
  tally = { calls: 0, bytes: 0 };
  return taken;
}

/** Resolves once `calls` messages have arrived. */
export function waitFor(calls: number, timeoutMs = 60_000): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${tally.calls} of ${calls} messages came.`)), timeoutMs);
    onCall = () => {
      if (tally.calls < calls) return;
      clearTimeout(timer);
      resolve();
    };
    onCall();
  });
}
