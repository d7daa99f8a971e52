import { createApi } from "replywire/server";
import { samples } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { CUT, setUp } from "./fixtures/deliver.js";

// Python's SDKs dump their events with names in snake case, and with null for each field that is not set.

const TOKEN = "5f2b9c1e7d3a4806b1c2d3e4f5a6b7c8";
const PNG = samples.png(2, 2).toString("base64");
const FRAMINGS = {
  "application/x-ndjson": (json: string) => `${json}\n`,
  "text/event-stream": (json: string) => `data: ${json}\n\n`,
};

const chat = (content: string | null, finish_reason: string | null = null) => ({
  id: "chat_1",
  choices: [{ index: 0, finish_reason, delta: { content, role: null, refusal: null, tool_calls: null } }],
  usage: null,
});
const responses = (ending: string, incomplete_details: object | null) => [
  { type: "response.created", response: { error: null, incomplete_details: null } },
  { type: "response.output_text.delta", delta: "It is cold.", logprobs: null },
  { type: ending, response: { error: null, incomplete_details } },
];
const anthropic = (stop_reason: string) => [
  { type: "message_start", message: { content: [], stop_reason: null } },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "", citations: null } },
  { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "It is cold." } },
  { type: "text", text: "It is cold.", snapshot: "It is cold." },
  { type: "message_delta", delta: { stop_reason, stop_sequence: null } },
  { type: "message_stop" },
];
const gemini = (part: object, finish_reason: string | null = null, index = 0) => ({
  candidates: [
    {
      content: { parts: [{ text: null, thought: null, function_call: null, inline_data: null, ...part }] },
      finish_reason,
      grounding_metadata: null,
      index,
    },
  ],
  prompt_feedback: null,
});
const ollama = (content: string, done_reason: string | null = null) => ({
  model: "m",
  done: done_reason !== null,
  done_reason,
  message: { role: "assistant", content, thinking: null, tool_calls: null },
});
const message = (content: unknown, more = {}) => ({
  type: "AIMessageChunk",
  id: "run-1",
  name: null,
  content,
  additional_kwargs: {},
  response_metadata: {},
  tool_calls: [],
  ...more,
});
const inNode = (node: string, text: string) => [
  message(text, { id: node }),
  { langgraph_checkpoint_ns: node },
];
const runEvent = (event: string, data = {}) => ({ event, run_id: "r", data, metadata: {} });
const claude = (fields: object, result = {}) => [
  { subtype: "init", data: { session_id: "s" } },
  { content: [{ text: "It is cold." }], model: "m", parent_tool_use_id: null, error: null, message_id: "m1" },
  { content: [], model: "m", parent_tool_use_id: null, error: null, message_id: "m2", ...fields },
  { subtype: "success", is_error: false, session_id: "s", stop_reason: null, result: null, ...result },
];
const agUi = [
  { type: "RUN_STARTED", thread_id: "t", run_id: "r", raw_event: null },
  { type: "TEXT_MESSAGE_CHUNK", message_id: "a", role: null, delta: "It is " },
  { type: "TEXT_MESSAGE_CHUNK", message_id: null, role: null, delta: "cold." },
  { type: "RUN_FINISHED", thread_id: "t", run_id: "r", result: null },
];
const cold = { text: "It is cold." };

describe.each(Object.entries(FRAMINGS))("as %s", (type, frame) => {
  async function post(events: readonly unknown[]) {
    const { chat: channel, engine } = setUp();
    const api = createApi(engine, { token: TOKEN });
    const response = await api.fetch(
      new Request("http://api.test/v1/stream?channel=chat&to=42", {
        method: "POST",
        headers: { authorization: `Bearer ${TOKEN}`, "content-type": type },
        body: events.map((event) => frame(JSON.stringify(event))).join(""),
      }),
    );
    const { status, notices } = (await response.json()) as any;
    await api.close();
    return {
      text: channel.texts().filter(Boolean).join("\n\n"),
      files: channel.messages().flatMap(({ files }) => files).length,
      status,
      notices: notices.map(({ code }: any) => code),
    };
  }

  test.each<[string, unknown[], object?]>([
    ["openai chat", [chat("It is "), chat("cold."), chat(null, "stop")]],
    ["openai responses", responses("response.completed", null)],
    [
      "openai-agents",
      responses("response.completed", null).map((data) => ({ type: "raw_response_event", data })),
    ],
    ["anthropic's helper", anthropic("end_turn")],
    ["google-genai", [gemini({ text: "Private.", thought: true }), gemini(cold, "STOP")]],
    [
      "google-genai with an image",
      [gemini(cold), gemini({ inline_data: { data: PNG } }, "STOP")],
      { files: 1 },
    ],
    ["ollama", [ollama("It is cold."), ollama("", "stop")]],
    ["langchain", [message("It is "), message("cold."), message("", { chunk_position: "last" })]],
    ["langgraph's messages", [inNode("agent:1", "It is "), inNode("agent:1", "cold.")]],
    ["langgraph's updates", [{ agent: { messages: [message("It is cold.", { type: "ai" })] } }]],
    ["claude-agent-sdk", claude({})],
    ["ag-ui-protocol", agUi],
    [
      "openai's chat helper",
      [
        { type: "chunk", chunk: chat("It is cold.") },
        { type: "content.delta", delta: "It is cold.", snapshot: "It is cold.", parsed: null },
        { type: "chunk", chunk: chat(null, "stop") },
      ],
    ],
    ["openai completions", [{ id: "c", choices: [{ index: 0, ...cold, finish_reason: "stop" }] }]],
    ["google-genai with two candidates", [gemini({ text: "Other." }, "STOP", 1), gemini(cold, "STOP")]],
    [
      "google-genai running code",
      [gemini({ text: "Wait." }), gemini({ executable_code: { code: "1" } }), gemini(cold, "STOP")],
      { text: "Wait.\n\nIt is cold." },
    ],
    [
      "langchain around a provider's tool",
      [{ type: "text", text: "Wait." }, { type: "server_tool_use" }, { type: "text", ...cold }].map((block) =>
        message([block]),
      ),
      { text: "Wait.\n\nIt is cold." },
    ],
    [
      "langchain with two text parts",
      [{ text: "Wait." }, { text: "", id: "item_1" }, cold].map((block) =>
        message([{ type: "text", ...block }]),
      ),
      { text: "Wait.\n\nIt is cold." },
    ],
    ["langchain's refusal", [message([{ type: "refusal", refusal: "No." }])], { text: "No." }],
    [
      "langchain with an image",
      [message("It is cold."), message([{ type: "image_generation_call", result: PNG }])],
      { files: 1 },
    ],
    [
      "langgraph with an agent in a tool",
      [["tools:1"], []].map((ns, at) => [
        ns,
        "updates",
        { agent: { messages: [message(at ? "It is cold." : "Private.", { type: "ai", id: `m${at}` })] } },
      ]),
    ],
    ["langgraph's version 2", [{ type: "messages", ns: [], data: inNode("agent:1", "It is cold.") }]],
    [
      "langgraph with a model in a tool",
      [
        inNode("tools:1", "Private."),
        inNode("tools:1|agent:2", "Private."),
        inNode("agent:3", "It is cold."),
      ],
    ],
    [
      "claude-agent-sdk with two blocks of one message",
      claude({ content: [{ text: " Very." }], message_id: "m1" }),
      { text: "It is cold. Very." },
    ],
    [
      "a completion that was not streamed",
      [{ id: "c", choices: [{ message: { content: cold.text }, finish_reason: "stop" }] }],
    ],
    [
      "an audio transcript",
      [{ id: "c", choices: [{ delta: { audio: { transcript: cold.text } }, finish_reason: "stop" }] }],
    ],
    [
      "openai responses with no deltas",
      responses("response.completed", null).with(1, {
        type: "response.output_item.done",
        item: { type: "message", content: [cold] },
      } as never),
    ],
    [
      "ag-ui-protocol with only a snapshot",
      [
        agUi[0],
        { type: "MESSAGES_SNAPSHOT", messages: [{ role: "assistant", content: cold.text }] },
        agUi.at(-1),
      ],
    ],
    [
      "claude-agent-sdk with only a result",
      [{ subtype: "success", is_error: false, session_id: "s", result: cold.text }],
    ],
    [
      "langgraph with a node's plain message, and then its state",
      [
        ["values", { messages: [message("Hi", { type: "human" })] }],
        ["updates", { node: { messages: [{ role: "assistant", content: cold.text }] } }],
        [
          "values",
          { messages: [message("Hi", { type: "human" }), message(cold.text, { type: "ai", id: "m2" })] },
        ],
      ],
    ],
    [
      "langgraph with nodes side by side",
      [
        ["a", "It is "],
        ["b", "It is "],
        ["a", "cold."],
        ["b", "late."],
      ].map(([id, text]) => [message(text, { id }), { langgraph_checkpoint_ns: id, langgraph_step: 1 }]),
      { text: "It is cold.\n\nIt is late." },
    ],
  ])("%s arrives whole", async (_, events, differences) => {
    expect(await post(events)).toEqual({ ...cold, files: 0, status: "sent", notices: [], ...differences });
  });

  test.each<[string, string, unknown[]]>([
    ["openai chat", "model-truncated", [chat("It is cold."), chat(null, "length")]],
    ["openai chat", "stream-failed", [chat("It is cold.")]],
    ["openai responses", "model-filtered", responses("response.incomplete", { reason: "content_filter" })],
    ["anthropic", "model-truncated", anthropic("max_tokens")],
    ["anthropic, paused", "model-truncated", anthropic("pause_turn")],
    ["anthropic", "stream-failed", anthropic("end_turn").slice(0, -2)],
    ["google-genai", "model-filtered", [gemini(cold, "SAFETY")]],
    ["ollama", "model-truncated", [ollama("It is cold."), ollama("", "length")]],
    [
      "langchain",
      "model-truncated",
      [message("It is cold.", { response_metadata: { finish_reason: "length" } })],
    ],
    ["claude-agent-sdk", "model-truncated", claude({}, { subtype: "error_max_turns", is_error: true })],
    ["ag-ui-protocol", "stream-failed", agUi.slice(0, -1)],
    ["a copy of openai's API", "stream-failed", [chat("It is cold."), chat(null, "abort")]],
    ["google-genai", "stream-failed", [gemini(cold, "LANGUAGE")]],
    [
      "langchain's events",
      "stream-failed",
      [runEvent("on_chat_model_start"), runEvent("on_chat_model_stream", { chunk: message("It is cold.") })],
    ],
    [
      "claude-agent-sdk",
      "model-filtered",
      claude({ error: "invalid_request", stop_reason: "refusal" }, { is_error: true }),
    ],
  ])("%s is cut off with %s", async (_, notice, events) => {
    expect(await post(events)).toEqual({
      text: `It is cold.\n\n${CUT}`,
      files: 0,
      status: "partial",
      notices: [notice],
    });
  });

  test("a graph whose answer is not a message is not skipped", async () => {
    expect(await post([["updates", { writer: { answer: "It is cold." } }]])).toMatchObject({
      status: "failed",
      notices: ["stream-failed"],
    });
  });
});
