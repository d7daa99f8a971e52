import { once } from "node:events";
import { createServer } from "node:http";
import { inspect } from "node:util";
import { slack } from "replywire/slack";
import { testChannel } from "replywire/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, chat, setup } from "./setup.js";

async function listen(server: ReturnType<typeof createServer>) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as any).port}`;
}

const retried = { status: "sent", calls: 2, notices: [] };
const uncertain = { status: "uncertain", calls: 1, notices: ["uncertain"] };
const rejected = { status: "failed", calls: 1, notices: ["rejected"] };
const each = (names: string, outcome: object) => names.split(" ").map((name) => [apiError(name), outcome]);

test.each<any>([
  [{ status: 429 }, retried],
  [{ status: 429, headers: { "retry-after": "soon" } }, retried],
  ...each("rate_limited ratelimited", retried),
  [{ kind: "transient" }, retried],
  [{ status: 408 }, retried],
  ...each("request_timeout service_unavailable external_channel_migrating team_added_to_org", retried),
  [
    { ...apiError("new_code"), status: 500 },
    { ...retried, notices: ["duplicate-possible"] },
  ],
  [{ status: 413 }, { status: "failed", calls: 1, notices: ["unsupported"] }],
  [{ status: 200 }, uncertain],
  [{ kind: "uncertain" }, uncertain],
  [{ status: 500 }, uncertain],
  [{ status: 502, body: "<html>Bad gateway</html>" }, uncertain],
  [{ status: 504, body: { ok: false, error: "new_code" } }, uncertain],
  [{ status: 200, body: "<html>Sign in</html>" }, uncertain],
  [{ status: 200, body: "timeout" }, uncertain],
  ...each("fatal_error internal_error", uncertain),
  ...each("invalid_blocks invalid_blocks_format msg_too_long too_many_attachments", {
    ...retried,
    notices: ["format-degraded"],
  }),
  ...each("no_text channel_not_found not_in_channel is_archived not_authed invalid_auth", rejected),
  ...each("account_inactive token_revoked no_permission missing_scope restricted_action new_code", rejected),
  [{ status: 404 }, rejected],
])("%j ends as %j", async (failure, outcome) => {
  const { fake, engine } = await setup();
  fake.fail(failure);
  const receipt = await engine.send(chat, "**Hello**");
  expect({ status: receipt.status, calls: fake.calls.length, notices: codes(receipt) }).toEqual(outcome);
});

test("a 429 is obeyed for as long as it says, by the engine alone", async () => {
  const { fake, engine, texts } = await setup({ rateLimit: false });
  fake.fail({ kind: "rate-limited", retryAfterMs: 17_000 });
  const startedAt = engine.clock.now();
  await engine.send(chat, "Hello");
  expect([texts(), engine.clock.now() - startedAt]).toEqual([["Hello"], 17_000]);
});

test("blocks that are too long after all are split further", async () => {
  const { fake, engine, texts } = await setup();
  fake.fail(apiError("msg_blocks_too_long"));
  const text = "Some words. ".repeat(200).trim();
  expect(codes(await engine.send(chat, text))).toEqual(["split-further"]);
  expect(texts().join(" ")).toBe(text);
});

test("it knows what each fault of the network proves", async () => {
  const { fake } = await setup();
  const only = [
    "proxy",
    "connection-refused",
    "tls-handshake",
    "http-408",
    "http-413",
    "broken-upload",
    "bad-credentials",
  ] as const;
  expect((await testChannel(fake, { only })).passed).toEqual(only);
});

test("an abort closes that call's connection and no other", async () => {
  const server = createServer();
  const { engine } = await setup({ apiUrl: await listen(server) });
  const controller = new AbortController();
  const aborted = engine.send(chat, "One", { signal: controller.signal });
  const [first, unanswered] = await once(server, "request");
  const other = engine.send({ ...chat, to: "C2" }, "Two");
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

test("the token is in no receipt, log or inspection", async () => {
  const logged: unknown[] = [];
  const log = (...entry: unknown[]) => void logged.push(entry);
  for (const level of ["debug", "info", "warn", "error"] as const)
    vi.spyOn(console, level).mockImplementation(log);
  onTestFinished(() => void vi.restoreAllMocks());
  const { fake, engine } = await setup({}, { logger: { debug: log, info: log, warn: log, error: log } });

  const echo = `Bearer ${fake.token}`;
  const receipts = [];
  for (const answer of [
    { status: 200, body: echo },
    { status: 400, body: echo },
    apiError(echo),
    apiError("invalid_auth", { response_metadata: { messages: [`[ERROR] ${echo}`] } }),
  ]) {
    fake.fail(answer);
    receipts.push(await engine.send(chat, "Hello"));
  }
  expect(receipts.flatMap(codes)).toHaveLength(4);
  const seen = [receipts, logged, fake.channel(), engine, engine.adapter("slack")];
  expect(inspect(seen, { depth: 12, showHidden: true, getters: true })).not.toContain(fake.token);
});

test("check names the account, or the cure", async () => {
  const { signal } = new AbortController();
  const { fake, engine } = await setup();
  expect(await engine.adapter("slack").check!(signal)).toBe("@assistant in Example");
  fake.revokeToken();
  await expect(engine.adapter("slack").check!(signal)).rejects.toThrow(
    "token_revoked. Use the Bot User OAuth Token",
  );
});

describe("bad credentials", () => {
  const call = { to: "C1", thread: undefined, key: "k", signal: new AbortController().signal };
  const text = { body: { text: "Hi", blocks: [] }, blocks: [], format: "plain", media: [] } as const;
  const file: any = { ...text, media: [{ name: "a.txt", size: 1, mimeType: "text/plain" }] };

  test.each([
    ...["not_authed", "invalid_auth", "account_inactive", "token_revoked", "token_expired"].map((code) => [
      code,
      "account",
    ]),
    ["channel_not_found", "conversation"],
    ["missing_scope", "conversation"],
  ])("%s concerns the %s", async (code, scope) => {
    const { fake, engine } = await setup();
    fake.fail(apiError(code));
    await expect(engine.adapter("slack").send(text, call)).rejects.toMatchObject({
      kind: "rejected",
      scope,
      code,
    });
  });

  test("are not blamed on a file or an edit, and last until the token is restored", async () => {
    const { fake, engine, texts } = await setup();
    const adapter = engine.adapter("slack");
    const failure = { kind: "rejected", scope: "account" };
    fake.revokeToken();
    await expect(adapter.send(file, call)).rejects.toMatchObject(failure);
    await expect(adapter.edit!({ messageId: "1.2", caption: false }, text, call)).rejects.toMatchObject(
      failure,
    );
    fake.restoreToken();
    await adapter.send(text, call);
    expect(texts()).toEqual(["Hi"]);
  });
});

test("a fetch of the host's makes every request", async () => {
  const own = vi.fn(fetch);
  const { fake, engine } = await setup({ fetch: own });
  const receipt = await engine.send(chat, {
    text: "Hi",
    attachments: [{ data: Buffer.from("a,b"), name: "a.csv" }],
  });
  expect([receipt.status, own.mock.calls.length]).toEqual(["sent", fake.calls.length]);
});

test.each<any>([
  [{}, "token: is required"],
  [{ token: "" }, "Use the app's bot token"],
  [{ token: "xoxb-1", apiUrl: "slack.com" }, "apiUrl"],
  [{ token: "xoxb-1", mentions: { users: ["@pat"] } }, "mentions.users"],
  [{ token: "xoxb-1", apiRoot: "x" }, "apiRoot: unknown field"],
])("the options %j are refused", (options, message) => {
  expect(() => slack(options)).toThrow(message);
});
