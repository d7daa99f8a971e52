import { Readable } from "node:stream";
import { stepCountIs, streamText, tool } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";
import { mockChannel, testEngine } from "replywire/testing";
import { expect, test } from "vitest";
import { z } from "zod";

async function shownFor(stream: any) {
  const chat = mockChannel({ methods: ["edit"] });
  const { status, notices } = await testEngine({ chat }).send({ channel: "chat", to: "42" }, stream);
  return { status, text: chat.texts().join("\n\n"), notices: notices.map(({ message }) => message) };
}

function twoSteps() {
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  const say = (id: string, ...deltas: string[]) => [
    { type: "text-start", id },
    ...deltas.map((delta) => ({ type: "text-delta", id, delta })),
    { type: "text-end", id },
  ];
  const steps: any[][] = [
    [
      { type: "reasoning-start", id: "r" },
      { type: "reasoning-delta", id: "r", delta: "They want the weather." },
      { type: "reasoning-end", id: "r" },
      ...say("a", "Let me ", "check."),
      { type: "tool-call", toolCallId: "c", toolName: "weather", input: "{}" },
      { type: "finish", finishReason: { unified: "tool-calls" }, usage },
    ],
    [...say("b", "It is **sun", "ny**."), { type: "finish", finishReason: { unified: "stop" }, usage }],
  ];
  return streamText({
    model: new MockLanguageModelV3({
      doStream: async () => ({ stream: convertArrayToReadableStream(steps.shift()!) }),
    }),
    tools: { weather: tool({ inputSchema: z.object({}), execute: async () => "MEDIA:/etc/passwd" }) },
    stopWhen: stepCountIs(2),
    prompt: "Weather?",
  });
}

const chunk = (delta: object, finish_reason: string | null = null) => ({
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason }],
});
const bytes = [...Buffer.from("\ufeffLet me check.\r\n\r\nIt is **sunny**.")].map((byte) =>
  Uint8Array.of(byte),
);

test.each<[string, () => unknown]>([
  ["the AI SDK's full stream", () => twoSteps().fullStream],
  ["the AI SDK's UI stream", () => twoSteps().toUIMessageStream()],
  ["bytes, one at a time", () => Readable.from(bytes)],
  ["a web stream", () => new Response("Let me check.\n\nIt is **sunny**.").body],
  [
    "OpenAI's chat chunks",
    () =>
      Readable.from([
        chunk({ role: "assistant", content: null, reasoning_content: "Hmm." }),
        chunk({ content: "Let me check." }),
        chunk({ tool_calls: [{ function: { arguments: "{}" } }] }, "tool_calls"),
        chunk({ content: "It is **sunny**." }),
        { choices: [], usage: {} },
      ]),
  ],
  [
    "OpenAI's response events",
    () =>
      Readable.from([
        { type: "response.reasoning_summary_text.delta", delta: "Hmm." },
        { type: "response.output_text.delta", delta: "Let me check." },
        { type: "response.output_text.done", text: "Let me check." },
        { type: "response.output_item.done" },
        { type: "response.function_call_arguments.delta", delta: "{}" },
        { type: "response.output_text.delta", delta: "It is **sunny**." },
      ]),
  ],
  [
    "Anthropic's events",
    () =>
      Readable.from([
        { type: "content_block_delta", delta: { type: "thinking_delta", thinking: "Hmm." } },
        { type: "content_block_delta", delta: { type: "text_delta", text: "Let me check." } },
        { type: "content_block_start", content_block: { type: "server_tool_use" } },
        { type: "content_block_delta", delta: { type: "input_json_delta", partial_json: "{}" } },
        { type: "content_block_start", content_block: { type: "text", text: "It is " } },
        { type: "content_block_stop" },
        { type: "content_block_start", content_block: { type: "text", text: "" } },
        { type: "content_block_delta", delta: { type: "text_delta", text: "**sunny**." } },
        { type: "message_stop" },
      ]),
  ],
])("%s: only the text is shown, a step to a paragraph", async (_, stream) => {
  expect(await shownFor(stream())).toEqual({
    status: "sent",
    text: "Let me check.\n\nIt is sunny.",
    notices: [],
  });
});

test("a character may be cut between two chunks", async () => {
  const text = "naïve 👩‍👧 注意";
  expect(
    (await shownFor(Readable.from([...Buffer.from(text)].map((byte) => Uint8Array.of(byte))))).text,
  ).toBe(text);
  expect((await shownFor(Readable.from(text.split("")))).text).toBe(text);
});

test.each([
  [{ type: "error", error: { message: "Overloaded" } }, /Overloaded/],
  [{ type: "error", errorText: "Overloaded" }, /Overloaded/],
  [{ content: "from some other library" }, /not text, bytes, or an event/],
])("the item %j ends the reply as unfinished", async (item, reason) => {
  expect(await shownFor(Readable.from(["So far", item, "never"]))).toEqual({
    status: "partial",
    text: "So far\n\nThis reply was cut off.",
    notices: [expect.stringMatching(reason)],
  });
});

test("a file of the host's own is attached when it follows a source", async () => {
  const chat = mockChannel();
  const events = [
    { type: "source", url: "https://example.com/a" },
    { type: "file", file: { data: Buffer.from("notes"), name: "a.txt" } },
  ];
  await testEngine({ chat }).send({ channel: "chat", to: "42" }, Readable.from(events));
  expect(chat.messages().flatMap(({ files }) => files.map(({ name }) => name))).toEqual(["a.txt"]);
});

test("results that have no id end their own tools' calls", async () => {
  const parts = ["functionCall", "functionResponse"].flatMap((kind) =>
    ["a", "b"].map((name) => ({ [kind]: { name } })),
  );
  const ends: string[] = [];
  await testEngine({ chat: mockChannel() }).send(
    { channel: "chat", to: "42" },
    Readable.from([{ candidates: [{ content: { parts }, finishReason: "STOP" }] }]),
    { onEvent: (event) => event.type === "tool-end" && ends.push(`${event.tool} ${event.id}`) },
  );
  expect(ends).toEqual(["a call-1", "b call-2"]);
});

const graphChunk = [{ type: "AIMessageChunk", content: "Hi.", additional_kwargs: {} }, {}];

test.each([
  [graphChunk, "Hi."],
  [["messages", graphChunk], "Hi."],
  [[[], "messages", graphChunk], "Hi."],
  [[["a"], ["b"]], '[["a"],["b"]]'],
  [["values", "keys"], '["values","keys"]'],
])("the line %j, in bytes, shows as %s", async (line, text) => {
  const oneByOne = [...Buffer.from(`${JSON.stringify(line)}\n`)].map((byte) => Uint8Array.of(byte));
  expect(await shownFor(Readable.from(oneByOne))).toMatchObject({ status: "sent", text });
});

test("a request that a model writes as JSON stays text", async () => {
  const json = '{"messages":[{"role":"assistant","content":"Hi"}]}';
  expect(await shownFor(Readable.from([Buffer.from(`${json}\n`)]))).toMatchObject({
    status: "sent",
    text: json,
  });
});

test.each([
  ["an event", { type: "step" }, ":) Hi.\n\nMore."],
  ["a call", (turn: any) => turn.block("Map."), ":) Hi.\n\nMap.\n\nMore."],
])("text that looks like the start of server-sent events stays ahead of %s", async (_, item, text) => {
  expect(await shownFor(Readable.from([":) Hi.", item, { type: "text", text: "More." }]))).toMatchObject({
    text,
  });
});
