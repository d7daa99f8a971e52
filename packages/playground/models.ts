import { setTimeout as sleep } from "node:timers/promises";
import type { ModelEvent, OnEvent } from "replywire";

type Model = (text: string) => AsyncIterable<ModelEvent>;

/** Text comes at about a model's pace, but a long one in larger pieces, so that it ends within seconds. */
const PACE = { pauseMs: 50, minPiece: 4, maxPieces: 100, toolMs: 2000 };

/** Stand-ins for a model, each of which streams the text that it is given. */
export const MODELS = {
  plain: write,
  async *agent(text) {
    const call = { tool: "read_metrics", id: "call_1" };
    yield { type: "tool-start", ...call, input: { release: "2.4" } };
    await sleep(PACE.toolMs);
    yield { type: "tool-end", ...call, output: { mediaUrl: "chart.png" } };
    yield* write(text);
    yield { type: "source", url: "https://example.com/dashboard", title: "Latency dashboard" };
    yield { type: "approval", tool: "retire_queue", id: "call_2", input: {} };
  },
  async *"cut off"(text) {
    yield* write(text);
    yield { type: "finish", reason: "length" };
  },
} satisfies Record<string, Model>;

export type ModelName = keyof typeof MODELS;

export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

/** Shows an agent's work as a host would. */
export const showEvent: OnEvent = (event, turn) => {
  if (event.type === "tool-start") turn.status(`Running ${event.tool}…`);
  if (event.type === "tool-end") turn.tool(event.output);
  if (event.type === "approval") {
    const answers = ["Approve", "Deny"].map((label) => ({
      label,
      value: `${label.toLowerCase()}:${event.id}`,
    }));
    turn.block({ text: `May I run \`${event.tool}\`?`, buttons: [answers] });
  }
};

async function* write(text: string): AsyncIterable<ModelEvent> {
  const size = Math.max(PACE.minPiece, Math.ceil(text.length / PACE.maxPieces));
  // An empty text is one empty piece, as a stream with no item at all is a fault.
  for (let at = 0; at === 0 || at < text.length; at += size) {
    yield { type: "text", text: text.slice(at, at + size) };
    await sleep(PACE.pauseMs);
  }
}
