import { samples } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { folderWith } from "../cli/folder.js";
import { apiFor, openBody, type Setup } from "./client.js";

const TEXT = "text/plain; charset=utf-8";
const EVENTS = "application/x-ndjson";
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
    "an unknown event",
    ({ write }) => write(lines({ type: "delta" })),
    400,
    'line 2: type: expected ("write"',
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
  expect(turn.chat.texts()).toEqual([expect.stringMatching(/^So far, so good, and more\./)]);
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
  [TEXT, "&source=final&source=tool", 400],
])("%s with %j starts no turn", async (type, query, status) => {
  const { write, answer, chat } = startTurn(type, { query });
  write("Hi");
  expect((await answer).status).toBe(status);
  expect(chat.attempts).toEqual([]);
});
