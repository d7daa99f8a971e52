import { MockLanguageModelV3 } from "ai/test";

const usage = { inputTokens: {}, outputTokens: {} };
const finish = (unified: string) => ({ type: "finish", finishReason: { unified }, usage });

/** Words with no end yet. A step that has only these waits until it is aborted. */
export const begins = (delta: string) => [
  { type: "text-start", id: "1" },
  { type: "text-delta", id: "1", delta },
];

export const says = (text: string) => [...begins(text), { type: "text-end", id: "1" }, finish("stop")];

export const calls = (toolName: string, ...inputs: object[]) => [
  ...inputs.map((input, at) => ({
    type: "tool-call",
    toolCallId: `${toolName}-${at}`,
    toolName,
    input: JSON.stringify(input),
  })),
  finish("tool-calls"),
];

/** The AI SDK's mock model, which answers each call with the next step. A step waits at each function in it. */
export function mockModel(...steps: (object | (() => Promise<unknown>))[][]) {
  return new MockLanguageModelV3({
    async doStream({ abortSignal }) {
      const step = steps.shift()!;
      const stream = new ReadableStream({
        async start(controller) {
          abortSignal?.addEventListener("abort", () => controller.error(abortSignal.reason));
          for (const part of step) {
            if (typeof part === "function") await part();
            else controller.enqueue(part);
          }
          if (step.some((part: any) => part.type === "finish")) controller.close();
        },
      });
      return { stream };
    },
  });
}
