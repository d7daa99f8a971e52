import fc from "fast-check";
import { expect, test } from "vitest";
import { requests } from "./arbitrary-requests.js";
import { apiFor, target } from "./client.js";

test("a request that is nearly right gets an answer or a 4xx, and never a 5xx", async () => {
  const { call } = apiFor();
  const isAnswered = fc.asyncProperty(requests, async ({ path, ...init }) => {
    const { status, body } = await call(path, { method: "POST", ...init });
    expect(status).toBeLessThan(500);
    expect("error" in body).toBe(status >= 400);
  });
  await fc.assert(isAnswered, { seed: 1, numRuns: 400 });
});

const many = <T>(value: T) => Array.from({ length: 50_000 }, () => value);

test.each([
  ["nesting", "/v1/send", "[".repeat(60_000)],
  ["attachments", "/v1/send", JSON.stringify({ target, reply: { attachments: many({}) } })],
  [
    "poll options",
    "/v1/send",
    JSON.stringify({ target, reply: { poll: { question: "?", options: many("a") } } }),
  ],
  [
    "message ids",
    "/v1/delete",
    JSON.stringify({ receipt: { target, parts: [{ status: "sent", messageIds: many("1") }] } }),
  ],
  ["events", "/v1/stream?channel=chat&to=42", many('{"type":"tool","reply":""}').join("\n")],
])("a small body that would grow large by its %s is refused", async (_, path, body) => {
  const { call, chat } = apiFor();
  const answer = await call(path, {
    method: "POST",
    body,
    headers: { "content-type": "application/x-ndjson" },
  });
  expect([answer.status, answer.body.error.message]).toEqual([413, expect.stringContaining("JSON values")]);
  expect(chat.attempts).toEqual([]);
});

test("JSON inside a text counts as one value", async () => {
  const { post } = apiFor();
  expect((await post("/v1/plan", { target, reply: `\\${JSON.stringify(many("a"))}` })).status).toBe(200);
});

test.each([
  ["a long field name", { ["k".repeat(100_000)]: 1 }],
  ["many unknown fields", Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`k${index}`, 1]))],
])("the error for %s stays short", async (_, reply) => {
  const { status, text } = await apiFor().post("/v1/send", { target, reply });
  expect([status, text.length < 10_000]).toEqual([400, true]);
});

test("an edit ends when the receipt names only messages that are gone", async () => {
  const { post, chat } = apiFor();
  const receipt = { target, parts: [{ status: "sent", messageIds: ["7", "8", "8"] }] };
  expect((await post("/v1/edit", { receipt, reply: "Hi" })).body.status).toBe("sent");
  expect(chat.texts()).toEqual(["Hi"]);
});

test.each(["1".repeat(600), "a\0b"])("a recipient that no store could index is refused", async (to) => {
  const { body } = await apiFor().post("/v1/enqueue", { target: { ...target, to }, reply: "Hi" });
  expect(body.error.faults).toMatchObject([{ path: ["target", "to"] }]);
});
