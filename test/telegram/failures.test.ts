import { expect, test, vi } from "vitest";
import { codes } from "../support/notices.js";
import { apiError, blank, callTo, chat, setup } from "./setup.js";

const bad = (reason: string) => apiError(400, `Bad Request: ${reason}`);
const reply = {
  text: `**Hello** ${"word ".repeat(40)}`,
  replyTo: 7,
  buttons: [[{ label: "Yes", value: "y" }]],
};

test.each([
  [apiError(429, "Too Many Requests: retry after 3", { retry_after: 3 }), "sent", []],
  [{ status: 429, body: "slow down", headers: { "retry-after": "2" } }, "sent", []],
  [apiError(500, "Internal Server Error"), "sent", ["duplicate-possible"]],
  [apiError(502, "Bad Gateway"), "sent", ["duplicate-possible"]],
  [apiError(503, "Service Unavailable"), "sent", ["duplicate-possible"]],
  [apiError(504, "Gateway Timeout"), "uncertain", ["uncertain"]],
  [{ status: 502, body: "<html>Bad Gateway</html>" }, "uncertain", ["uncertain"]],
  [{ status: 503, body: { message: "upstream is down" } }, "uncertain", ["uncertain"]],
  [bad("message is too long"), "sent", ["split-further"]],
  [bad("ENTITIES_TOO_LONG"), "sent", ["split-further"]],
  [bad("can't parse MessageEntity: oops"), "sent", ["format-degraded"]],
  [bad("entity URL 'http://a/chat not found' is invalid: Wrong HTTP URL"), "sent", ["format-degraded"]],
  [bad("entity begins in a middle of a UTF-16 symbol at byte offset 3"), "sent", ["format-degraded"]],
  [bad("SOMETHING_NEW"), "sent", ["format-degraded"]],
  [bad("message to be replied not found"), "sent", ["reply-dropped"]],
  [bad("QUOTE_TEXT_INVALID"), "sent", ["reply-dropped"]],
  [bad("reply markup is too long"), "sent", ["buttons-as-text"]],
  [bad("BUTTON_DATA_INVALID"), "sent", ["buttons-as-text"]],
  [bad("inline keyboard button URL 'x' is invalid: Wrong HTTP URL"), "sent", ["buttons-as-text"]],
  [bad("chat not found"), "failed", ["rejected"]],
  [bad("message thread not found"), "failed", ["rejected"]],
  ...[
    "TOPIC_CLOSED",
    "CHANNEL_PRIVATE",
    "CHANNEL_INVALID",
    "CHAT_ADMIN_REQUIRED",
    "CHAT_SEND_PLAIN_FORBIDDEN",
    "USER_BANNED_IN_CHANNEL",
    "USER_IS_BLOCKED",
    "INPUT_USER_DEACTIVATED",
    "group chat is deactivated",
    "have no write access to the chat",
  ].map((reason) => [bad(reason), "failed", ["rejected"]] as [any, string, string[]]),
  [{ status: 200, body: { hello: "world" } }, "uncertain", ["uncertain"]],
  [{ status: 408, body: "Request Timeout" }, "sent", []],
  [bad("reply message not found"), "sent", ["reply-dropped"]],
  [bad("message text is empty"), "failed", ["rejected"]],
  [bad("not enough rights to send text messages to the chat"), "failed", ["rejected"]],
  [bad("need administrator rights in the channel chat"), "failed", ["rejected"]],
  [apiError(401, "Unauthorized"), "failed", ["rejected"]],
  [apiError(403, "Forbidden: bot was blocked by the user"), "failed", ["rejected"]],
  [{ status: 404, body: "<html>Not Found</html>" }, "failed", ["rejected"]],
])("the answer %j ends as %s", async (answer, status, notices) => {
  const { engine, fake, texts } = await setup();
  fake.fail(answer);
  const receipt = await engine.send(chat, reply);
  expect([receipt.status, codes(receipt)]).toEqual([status, notices]);
  if (status === "sent")
    expect(
      texts()
        .join(" ")
        .match(/Hello|word/g),
    ).toHaveLength(41);
  else expect(fake.calls).toHaveLength(1);
});

test("a 429 is waited out, and the same formatted call follows", async () => {
  const { engine, fake } = await setup({ rateLimit: false });
  const receipt = await engine.send(chat, "Working");
  fake.fail({ kind: "rate-limited", retryAfterMs: 4000 });
  await engine.edit(receipt, "## Result\n[report](https://example.org/r)");
  const [, first, second] = fake.calls;
  expect(second!.params).toEqual(first!.params);
  expect(second!.at - first!.at).toBeGreaterThanOrEqual(4000);
});

test.each([
  ["42", 21, 20_000],
  ["-100123", 21, 60_000],
])("chat %s is paced within Telegram's rates", async (to, count, ms) => {
  const { engine, fake } = await setup();
  await Promise.all(Array.from({ length: count }, (_, n) => engine.send({ ...chat, to }, `m${n}`)));
  expect(fake.calls.at(-1)!.at - fake.calls[0]!.at).toBe(ms);
});

test("a call that gets no answer is given up, and the next one goes", async () => {
  const { engine, fake, texts, clock } = await setup();
  fake.fail({ kind: "hang" });
  const hung = engine.send(chat, "one");
  await vi.waitUntil(() => fake.calls.length === 1);
  await clock.advance(30_000);
  expect((await hung).status).toBe("uncertain");
  await engine.send(chat, "two");
  expect(texts()).toEqual(["two"]);
});

test("1,000 sends over 50 chats through 429s, 500s and dropped connections arrive once and in order", async () => {
  const { engine, fake, texts } = await setup({ retryForMs: 3_600_000 });
  let seed = 7;
  const chance = (share: number) => () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 < share;
  const dropped = new Set<unknown>();
  const drops = chance(0.01);
  fake.fail({ kind: "rate-limited", retryAfterMs: 2000 }, { when: chance(0.05), times: Infinity });
  fake.fail({ kind: "transient" }, { when: chance(0.02), times: Infinity });
  fake.fail(
    { kind: "uncertain" },
    { when: ({ params }) => drops() && Boolean(dropped.add(params.text)), times: Infinity },
  );

  const sends = Array.from({ length: 1000 }, (_, n) => ({ to: String((n % 50) + 1), text: `message ${n}` }));
  const receipts = await Promise.all(sends.map(({ to, text }) => engine.send({ ...chat, to }, text)));

  expect(dropped.size).toBeGreaterThan(0);
  expect(fake.calls.length).toBeGreaterThan(1040);
  expect(receipts.map(({ status }) => status)).toEqual(
    sends.map(({ text }) => (dropped.has(text) ? "uncertain" : "sent")),
  );
  for (const { to } of sends.slice(0, 50))
    expect(texts(to)).toEqual(sends.filter((send) => send.to === to).map(({ text }) => text));
});

test.each([
  [apiError(401, "Unauthorized"), { kind: "rejected", scope: "account" }],
  [apiError(404, "Not Found"), { kind: "rejected", scope: "account" }],
  [apiError(400, "Logged out"), { kind: "rejected", scope: "account" }],
  [apiError(404, "Not Found: method not found"), { kind: "rejected", scope: "conversation" }],
  [apiError(403, "Forbidden: bot was blocked by the user"), { kind: "rejected", scope: "conversation" }],
  [bad("SOMETHING_NEW"), { kind: "unsupported", refused: undefined }],
])("the answer $body.description proves %j", async (answer, failure) => {
  const { engine, fake } = await setup();
  fake.fail(answer);
  await expect(engine.adapter("telegram").send(blank, callTo())).rejects.toMatchObject(failure);
});

test("a malformed token fails the account, and is not taken for a server with no rich messages", async () => {
  const { engine, fake } = await setup({ token: "not-a-bot-token", richMessages: true });
  expect(codes(await engine.send(chat, "# Title"))).toEqual(["rejected"]);
  expect(fake.refused).toMatchObject([{ refusal: "Not Found" }]);
});
