import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { inspect } from "node:util";
import { slack } from "replywire/slack";
import { fakeSlack } from "replywire/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { codes, refusal, target, useSlack } from "./setup.js";

const { fake, start, texts } = await useSlack();

async function listen(server: ReturnType<typeof createServer>) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as any).port}`;
}

const retried = { status: "sent", calls: 2, notices: [] };
const uncertain = { status: "uncertain", calls: 1, notices: ["uncertain"] };
const rejected = { status: "failed", calls: 1, notices: ["rejected"] };
const each = (names: string, outcome: object) => names.split(" ").map((name) => [refusal(name), outcome]);

test.each<any>([
  [{ status: 429 }, retried],
  [{ status: 429, headers: { "retry-after": "soon" } }, retried],
  ...each("rate_limited ratelimited", retried),
  [{ kind: "transient" }, { ...retried, notices: ["duplicate-possible"] }],
  [{ kind: "uncertain" }, uncertain],
  [{ status: 500 }, uncertain],
  [{ status: 502, body: "<html>Bad gateway</html>" }, uncertain],
  [{ status: 504, body: { ok: false, error: "request_timeout" } }, uncertain],
  [{ status: 200, body: "<html>Sign in</html>" }, uncertain],
  [{ status: 200, body: "timeout" }, uncertain],
  ...each("fatal_error request_timeout internal_error service_unavailable", uncertain),
  ...each("invalid_blocks invalid_blocks_format msg_too_long too_many_attachments", {
    ...retried,
    notices: ["format-degraded"],
  }),
  ...each("no_text channel_not_found not_in_channel is_archived not_authed invalid_auth", rejected),
  ...each("account_inactive token_revoked no_permission missing_scope restricted_action new_code", rejected),
  [{ status: 404 }, rejected],
])("%j ends as %j", async (failure, outcome) => {
  fake.fail(failure);
  const receipt = await start().send(target, "**Hello**");
  expect({ status: receipt.status, calls: fake.calls.length, notices: codes(receipt) }).toEqual(outcome);
});

test("a 429 is obeyed for as long as it says, by the engine alone", async () => {
  fake.fail({ kind: "rate-limited", retryAfterMs: 17_000 });
  const engine = start({ rateLimit: false });
  const startedAt = engine.clock.now();
  await engine.send(target, "Hello");
  expect([texts(), engine.clock.now() - startedAt]).toEqual([["Hello"], 17_000]);
});

test("blocks that are too long after all are split further", async () => {
  fake.fail(refusal("msg_blocks_too_long"));
  const text = "Some words. ".repeat(200).trim();
  expect(codes(await start().send(target, text))).toEqual(["split-further"]);
  expect(texts().join(" ")).toBe(text);
});

test("a refused connection is retried", async () => {
  const gone = await fakeSlack();
  const { apiUrl } = gone;
  await gone.close();
  const receipt = await start({ apiUrl, retryForMs: 1000 }).send(target, "Hello");
  expect(receipt.notices).toEqual([
    { code: "retries-exhausted", message: expect.stringContaining("ECONNREFUSED") },
  ]);
});

test("an abort closes that call's connection and no other", async () => {
  const server = createServer();
  const engine = start({ apiUrl: await listen(server) });
  const controller = new AbortController();
  const aborted = engine.send(target, "One", { signal: controller.signal });
  const [first, unanswered] = await once(server, "request");
  const other = engine.send({ ...target, to: "C2" }, "Two");
  const [, response] = await once(server, "request");

  controller.abort();
  await once(unanswered, "close");
  response.end('{"ok":true,"ts":"1.2"}');
  expect([first.url, (await aborted).status, (await other).status]).toEqual([
    "/chat.postMessage",
    "uncertain",
    "sent",
  ]);
});

test("calls and uploads go through the proxy", async () => {
  const tunnels: string[] = [];
  const server = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url!);
    const upstream = connect(Number(new URL(fake.url).port), "127.0.0.1");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(socket);
  });
  // Nothing answers here, so only what goes through the proxy can reach the fake.
  const deadEnd = await listen(createServer((_, response) => response.writeHead(404).end()));
  const engine = start({ apiUrl: `${deadEnd}/api/` }, { proxy: await listen(server) });
  const receipt = await engine.send(target, {
    text: "Hello",
    attachments: [{ data: Buffer.from("a,b"), name: "a.csv" }],
  });
  expect(receipt.status).toBe("sent");
  expect(new Set(tunnels)).toEqual(new Set([new URL(deadEnd).host, new URL(fake.url).host]));
});

test("the token is in no receipt, log or inspection", async () => {
  const logged: unknown[] = [];
  const log = (...entry: unknown[]) => void logged.push(entry);
  for (const level of ["debug", "info", "warn", "error"] as const)
    vi.spyOn(console, level).mockImplementation(log);
  onTestFinished(() => void vi.restoreAllMocks());
  const engine = start({}, { logger: { debug: log, info: log, warn: log, error: log } });

  const echo = `Bearer ${fake.token}`;
  const receipts = [];
  for (const answer of [
    { status: 200, body: echo },
    { status: 400, body: echo },
    refusal(echo),
    refusal("invalid_auth", { response_metadata: { messages: [`[ERROR] ${echo}`] } }),
  ]) {
    fake.fail(answer);
    receipts.push(await engine.send(target, "Hello"));
  }
  expect(receipts.flatMap(codes)).toHaveLength(4);
  const seen = [receipts, logged, fake.channel(), engine, engine.adapter("slack")];
  expect(inspect(seen, { depth: 12, showHidden: true, getters: true })).not.toContain(fake.token);
});

test("check names the account, or the cure", async () => {
  const { signal } = new AbortController();
  const check = (token: string) => start({ token }).adapter("slack").check!(signal);
  expect(await check(`${fake.token}\r\n`)).toBe("@assistant in Example");
  await expect(check("xoxb-wrong")).rejects.toThrow("invalid_auth. Use the Bot User OAuth Token");
});

test.each<any>([
  [{}, "token: is required"],
  [{ token: "" }, "token: expected the app's bot token"],
  [{ token: "xoxb-1", apiUrl: "slack.com" }, "apiUrl"],
  [{ token: "xoxb-1", mentions: { users: ["@pat"] } }, "mentions.users"],
  [{ token: "xoxb-1", apiRoot: "x" }, "apiRoot: unknown field"],
])("the options %j are refused", (options, message) => {
  expect(() => slack(options)).toThrow(message);
});
