import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { Pool } from "undici";
import { answers, longAnswers } from "../inputs.js";
import { micros, perSecond, type Row } from "../report.js";
import { fewer, interleave } from "../rounds.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as ApiServer from "../workers/api-server.js";
import { messagesOf, targetOf } from "../workers/engines.js";
import { inLanes } from "../workers/traffic.js";

const INPUTS = { answers, "40 KB": Array.from({ length: 25 }, () => longAnswers).flat() };
const WARM_UP_PASSES = 6;

export const http: Suite = async ({ rounds, processes }) => {
  const { sink, origin } = await startSink(processes);
  const token = randomBytes(32).toString("hex");
  const server = processes.start<typeof ApiServer>("api-server");
  const pool = new Pool(await server.open(origin, token));

  const post = async (path: string, type: string, body: string): Promise<any> => {
    const headers = { authorization: `Bearer ${token}`, "content-type": type };
    const response = await pool.request({ path, method: "POST", headers, body });
    const text = await response.body.text();
    assert.equal(response.statusCode, 200, text);
    return JSON.parse(text);
  };
  const postJson = (path: string, chat: number, reply: string) =>
    post(path, "application/json", JSON.stringify({ target: targetOf(chat), reply }));

  /** Each gives the number of messages that the sink should have had. */
  const operations: Record<string, (chat: number, reply: string) => Promise<number>> = {
    async "/v1/plan"(chat, reply) {
      assert((await postJson("/v1/plan", chat, reply)).parts.length > 0);
      return 0;
    },
    "/v1/send": async (chat, reply) => messagesOf(await postJson("/v1/send", chat, reply)),
    "/v1/stream": async (chat, reply) =>
      messagesOf(await post(`/v1/stream?${new URLSearchParams(targetOf(chat))}`, "text/plain", reply)),
  };

  const rows: Row[] = [];
  for (const [input, replies] of Object.entries(INPUTS)) {
    const costs = await interleave(fewer(rounds), Object.keys(operations), async (path, isWarmUp) => {
      const count = replies.length * (isWarmUp && replies === answers ? WARM_UP_PASSES : 1);
      await server.lap();
      const calls = await inLanes(count, (index, chat) =>
        operations[path]!(chat, replies[index % replies.length]!),
      );
      const cost = await server.lap(count);
      // A stream may also have made previews.
      if (path === "/v1/stream") assert((await sink.take()).calls >= calls);
      else await sink.expect(calls);
      return cost;
    });
    for (const [path, { cpu, wall }] of Object.entries(costs))
      rows.push({
        Request: `\`POST ${path}\``,
        Input: input,
        "Server CPU": micros(cpu),
        Requests: perSecond(wall),
      });
  }
  await pool.close();
  return [
    "The HTTP API over Telegram, with 50 callers at once and no store. A stream's body comes all at once.",
    rows,
  ];
};
