import { samples } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { folderWith } from "../cli/folder.js";
import { apiFor, openBody, type Setup } from "./client.js";

const TEXT = "text/plain; charset=utf-8";
const EVENTS = "application/x-ndjson";
const SSE = "text/event-stream";
const sse = (...events: object[]) =>
  events.map((event) => `: ping\r\nevent: x\r\ndata: ${JSON.stringify(event)}\r\n\r\n`).join("");
const lines = (...events: object[]) => events.map((event) => `${JSON.stringify(event)}\r\n`).join("");

function startTurn(type: string, { query = "", ...setup }: Setup & { query?: string } = {}) {
  const workspace = folderWith({ "a.png": samples.png(), "b.png": samples.png(8, 8) });
  const { call, ...rest } = apiFor({ ...setup, engine: { workspace } });
  const { body, ...writer } = openBody();
  const answer = call(`/v1/stream?channel=chat&to=42${query}`, {
    method: "POST",
    body,
    headers: { "content-type": type },
  });
  return { ...rest, ...writer, answer };
}

test("text shows before the body has ended", async () => {
  const { write, end, answer, chat } = startTurn(TEXT);
  write("The first words of the answer are here, ");
  await vi.waitFor(() => expect(chat.texts()[0]).toContain("The first words"), 10_000);
  write("and **the last**.");
  end();
  expect(await answer).toMatchObject({ status: 200, body: { status: "sent" } });
  expect(chat.texts()).toEqual(["The first words of the answer are here, and the last."]);
});

test.each([
  [TEXT, "\ufeffCafé 👍🏽"],
  [
    EVENTS,
    `\ufeff${lines({ type: "write", text: "Café " })}\n${JSON.stringify({ type: "write", text: "👍🏽" })}`,
  ],
  [SSE, `${sse({ type: "write", text: "Café " })}data: {"type": "write",\ndata: "text": "👍🏽"}`],
])("%s may be cut between any two bytes", async (type, body) => {
  const { write, end, answer, chat } = startTurn(type);
  for (const byte of Buffer.from(body)) write(Uint8Array.of(byte));
  end();
  await answer;
  expect(chat.texts()).toEqual(["Café 👍🏽"]);
});

test("events deliver blocks, a tool's media and the final reply, each once", async () => {
  const { write, end, answer, chat } = startTurn(EVENTS);
  write(
    lines(
      { type: "block", reply: "Drawing it." },
      { type: "tool", reply: "Private notes\nMEDIA:b.png" },
      { type: "tool", reply: "MEDIA:a.png", trusted: true },
      { type: "write", text: "Here it is" },
      { type: "end", reply: { text: "Here it is.", mediaUrl: "a.png" } },
    ),
  );
  end();
  expect((await answer).body.status).toBe("sent");
  expect(chat.messages().map(({ text, files }) => text || files[0]!.name)).toEqual([
    "Drawing it.",
    "a.png",
    "Here it is.",
  ]);
});

test("a tool's streamed text attaches nothing", async () => {
  const { write, end, answer, chat } = startTurn(TEXT, { query: "&source=tool" });
  write("MEDIA:a.png");
  end();
  await answer;
  expect(chat.messages()).toMatchObject([{ text: "MEDIA:a.png", files: [] }]);
});

test.each<[string, (turn: ReturnType<typeof startTurn>) => unknown, number, string]>([
  ["a line that is no JSON", ({ write }) => write("data: {}\n"), 400, "line 2 is not valid JSON"],
  [
    "extras that the channel does not take",
    ({ write }) => write(lines({ type: "block", reply: { text: "a", extras: { a: 1 } } })),
    400,
    "extras",
  ],
  ["a wrong field", ({ write }) => write(lines({ type: "block", reply: { txt: "" } })), 400, "reply.txt"],
  ["bytes that are no UTF-8", ({ write }) => write(Uint8Array.of(0xff)), 400, "UTF-8"],
  ["a body over the limit", ({ write }) => write(" ".repeat(200)), 413, "200 bytes"],
  ["a lost connection", ({ breakOff }) => breakOff(), 400, "broke off"],
  ["a shutdown that cannot wait", ({ api }) => api.close(), 503, "shutting down"],
])("after %s, what came before is delivered and accounted for", async (_, spoil, status, message) => {
  const turn = startTurn(EVENTS, { api: { maxBodyBytes: 200, graceMs: 0 } });
  turn.write(lines({ type: "write", text: "So far, so good, and more." }));
  await vi.waitFor(() => expect(turn.chat.texts()).not.toEqual([]), 10_000);
  await spoil(turn);
  expect(await turn.answer).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(message) }, receipt: { status: "partial" } },
  });
  expect(turn.chat.texts()).toEqual([
    expect.stringMatching(/^So far, so good, and more\.\s+This reply was cut off\.$/),
  ]);
});

test("an event after the end is refused, and the turn stands", async () => {
  const { write, answer, chat } = startTurn(EVENTS);
  write(lines({ type: "end", reply: "Done." }, { type: "write", text: "More" }));
  expect(await answer).toMatchObject({ status: 400, body: { receipt: { status: "sent" } } });
  expect(chat.texts()).toEqual(["Done."]);
});

test.each([
  ["application/json", "", 415],
  ["application/x-www-form-urlencoded", "", 415],
  [TEXT, "&sorce=tool", 400],
  [TEXT, "&silent=yes", 400],
  [TEXT, "&metadata={", 400],
  [TEXT, '&extras={"a":1}', 400],
  [TEXT, "&source=final&source=tool", 400],
])("%s with %j starts no turn", async (type, query, status) => {
  const { write, answer, chat } = startTurn(type, { query });
  write("Hi");
  expect((await answer).status).toBe(status);
  expect(chat.attempts).toEqual([]);
});

const chunk = (delta: object, reason: string | null = null) => ({
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason: reason }],
});
const answerOf = (reason: string) => [
  chunk({ role: "assistant", reasoning_content: "Private" }),
  chunk({ content: "It is " }),
  chunk({ content: "**42**." }),
  chunk({}, reason),
];
const CUT = "It is 42.\n\nThis reply was cut off.";
const buttons = [[{ label: "More", value: "m" }]];

test.each([
  ["on lines", EVENTS, lines(...answerOf("stop")), "sent", ["It is 42."]],
  ["that are server-sent", SSE, `${sse(...answerOf("stop"))}data: [DONE]\n\n`, "sent", ["It is 42."]],
  ["that reach a token limit", SSE, sse(...answerOf("length")), "partial", [CUT]],
  ["that stop before their last", EVENTS, lines(...answerOf("stop").slice(0, -1)), "partial", [CUT]],
  ["cut off, and then ended by us", EVENTS, lines(...answerOf("length"), { type: "end" }), "partial", [CUT]],
  [
    "among ours",
    EVENTS,
    lines({ type: "status", text: "Thinking" }, ...answerOf("stop"), { type: "end", reply: { buttons } }),
    "sent",
    ["It is 42.\n\n• More"],
  ],
  [
    "with LangChain's own `tool`",
    EVENTS,
    lines(
      { type: "tool", content: "Private", tool_call_id: "1", additional_kwargs: {} },
      { type: "AIMessageChunk", content: "Done.", additional_kwargs: {} },
    ),
    "sent",
    ["Done."],
  ],
  ["that nobody knows, before an end", EVENTS, lines({ type: "delta" }, { type: "end" }), "failed", []],
  ["that nobody knows", EVENTS, lines({ type: "delta", secret: 1 }), "failed", []],
])("an SDK's events %s get a true receipt", async (_, type, body, status, texts) => {
  const { write, end, answer, chat } = startTurn(type);
  write(body);
  end();
  expect(await answer).toMatchObject({ status: 200, body: { status } });
  expect(chat.texts()).toEqual(texts);
});

test("lines of JSON that are labelled as server-sent are refused", async () => {
  const { write, end, answer } = startTurn(SSE);
  write(lines(...answerOf("stop")));
  end();
  expect((await answer).body.error.message).toContain("Line 1 is bare JSON");
});

test("the query holds the payload's fields", async () => {
  const query = new URLSearchParams({
    silent: "true",
    replyTo: "7",
    subject: "123",
    metadata: '{"run":1}',
    buttons: JSON.stringify(buttons),
    priority: "low",
  });
  const { write, end, answer, chat } = startTurn(TEXT, { query: `&${query}` });
  write("Hi");
  end();
  expect((await answer).body).toMatchObject({ status: "sent", metadata: { run: 1 } });
  expect(chat.messages()).toMatchObject([{ text: "123\n\nHi\n\n• More", silent: true, replyTo: "7" }]);
});

test("a key's repeat overwrites a turn that was cut off, and sends nothing after one that was whole", async () => {
  const { call, chat } = apiFor();
  const stream = (body: RequestInit["body"]) =>
    call("/v1/stream?channel=chat&to=42", {
      method: "POST",
      body,
      headers: { "content-type": TEXT, "idempotency-key": "k" },
    });
  const { body, write, breakOff } = openBody();
  const lost = stream(body);
  write("The first words of the answer are here, ");
  await vi.waitFor(() => expect(chat.texts()).not.toEqual([]), 10_000);
  breakOff();
  await lost;
  const whole = await stream("The whole answer.");
  expect((await stream("Another answer.")).body.id).toBe(whole.body.id);
  expect(chat.texts()).toEqual(["The whole answer."]);
});

test("one stream reaches each of several targets whole", async () => {
  const { call, chat } = apiFor();
  const targets = JSON.stringify(["1", "2"].map((to) => ({ channel: "chat", to })));
  const { body } = await call(`/v1/broadcast/stream?targets=${targets}`, {
    method: "POST",
    body: lines(...answerOf("stop")),
    headers: { "content-type": EVENTS },
  });
  expect([body.counts, chat.texts(1), chat.texts(2)]).toEqual([{ sent: 2 }, ["It is 42."], ["It is 42."]]);
});

test("the error of a streamed broadcast lists its receipts, even for one target", async () => {
  const { body } = await apiFor().call('/v1/broadcast/stream?targets=[{"channel":"chat","to":"1"}]', {
    method: "POST",
    body: '{"type":"write","text":"Hi"}\nTraceback',
    headers: { "content-type": EVENTS },
  });
  expect(body).toMatchObject({ error: { code: "invalid-body" }, receipts: [{ status: "partial" }] });
});
