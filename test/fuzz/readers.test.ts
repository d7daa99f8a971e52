import fc from "fast-check";
import { expect, test } from "vitest";
import { cut, deliver, runs } from "./deliver.js";

const ANSWER = ["It is ", "sunny 🌞 ", "in Zürich."];
const chunk = (delta: object, finish_reason: string | null = null) => ({
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason }],
});
const candidate = (parts: object[], finishReason?: string) => ({
  candidates: [{ content: { role: "model", parts }, finishReason }],
});

/** One answer, after some reasoning, as each SDK gives it. */
const STREAMS: Record<string, object[]> = {
  "OpenAI chat": [
    chunk({ role: "assistant", reasoning_content: "HIDE" }),
    ...ANSWER.map((content) => chunk({ content })),
    chunk({}, "stop"),
  ],
  "OpenAI responses": [
    { type: "response.created", response: {} },
    { type: "response.reasoning_summary_text.delta", delta: "HIDE" },
    ...ANSWER.map((delta) => ({ type: "response.output_text.delta", item_id: "a", delta })),
    { type: "response.completed", response: { status: "completed", output: [] } },
  ],
  Anthropic: [
    { type: "message_start", message: { role: "assistant", content: [] } },
    { type: "content_block_delta", index: 0, delta: { type: "thinking_delta", thinking: "HIDE" } },
    { type: "content_block_start", index: 1, content_block: { type: "text", text: "" } },
    ...ANSWER.map((text) => ({ type: "content_block_delta", index: 1, delta: { type: "text_delta", text } })),
    { type: "message_delta", delta: { stop_reason: "end_turn" } },
    { type: "message_stop" },
  ],
  Gemini: [
    candidate([{ text: "HIDE", thought: true }]),
    ...ANSWER.map((text) => candidate([{ text }])),
    candidate([], "STOP"),
  ],
  Ollama: [
    { model: "m", message: { role: "assistant", content: "", thinking: "HIDE" }, done: false },
    ...ANSWER.map((content) => ({ model: "m", message: { role: "assistant", content }, done: false })),
    { model: "m", message: { role: "assistant", content: "" }, done: true, done_reason: "stop" },
  ],
  "AI SDK": [
    { type: "start" },
    { type: "reasoning-delta", id: "r", delta: "HIDE" },
    ...ANSWER.map((delta) => ({ type: "text-delta", id: "a", delta })),
    { type: "finish", finishReason: "stop" },
  ],
  "AG-UI": [
    { type: "RUN_STARTED", threadId: "t", runId: "r" },
    { type: "REASONING_MESSAGE_CONTENT", messageId: "r", delta: "HIDE" },
    ...ANSWER.map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId: "a", delta })),
    { type: "RUN_FINISHED", threadId: "t", runId: "r" },
  ],
};
const FRAMINGS = [
  (event: object) => `${JSON.stringify(event)}\n`,
  (event: object) => `data: ${JSON.stringify(event)}\n\n`,
  (event: object) => `: ping\r\n\r\nevent: message\r\ndata:${JSON.stringify(event)}\r\n\r\n`,
];
const sdks = fc.constantFrom(...Object.keys(STREAMS));
const framings = fc.constantFrom(...FRAMINGS);
const lengths = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 5 });

test("events on the wire give the answer, wherever their bytes are cut", async () => {
  await fc.assert(
    fc.asyncProperty(sdks, framings, lengths, async (sdk, frame, pieces) => {
      const { receipt, text, everShown } = await deliver(
        cut(Buffer.from(STREAMS[sdk]!.map(frame).join("")), pieces),
      );
      expect([receipt.status, text]).toEqual(["sent", ANSWER.join("")]);
      expect(everShown).not.toMatch(/HIDE|[{\ufffd]/);
    }),
    runs(60),
  );
});

test("a connection that ends at any byte shows no event, and calls no half answer sent", async () => {
  await fc.assert(
    fc.asyncProperty(sdks, framings, fc.nat(), async (sdk, frame, end) => {
      const bytes = Buffer.from(STREAMS[sdk]!.map(frame).join(""));
      // Less than one event cannot be told from a model's own JSON.
      const first = Buffer.byteLength(frame(STREAMS[sdk]![0]!));
      const { receipt, text, everShown } = await deliver([
        bytes.subarray(0, first + (end % (bytes.length - first))),
      ]);
      if (text !== ANSWER.join("")) expect(["partial", "failed"]).toContain(receipt.status);
      expect(everShown).not.toMatch(/HIDE|[{\ufffd]/);
    }),
    runs(100),
  );
});

test("an event with a field of the wrong type ends in a receipt, and shows no junk", async () => {
  const junk = fc.constantFrom(null, undefined, 7, true, [], [null], {}, { text: {} });
  await fc.assert(
    fc.asyncProperty(sdks, fc.nat(80), junk, async (sdk, place, value) => {
      let seen = 0;
      const events = JSON.parse(JSON.stringify(STREAMS[sdk]), (key, own) =>
        key && key !== "thought" && seen++ === place ? value : own,
      );
      const { receipt, everShown } = await deliver(events);
      expect(receipt.status).not.toBe("skipped");
      expect(everShown).not.toMatch(/HIDE|object|null|undefined|true|[{7]/);
    }),
    runs(100),
  );
});
