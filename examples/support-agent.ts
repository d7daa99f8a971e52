// One customer's support agent, for any channel with buttons. Give `ask` each question, and `press` the value of
// each pressed button. The pages that the model cites are listed under its answer, which takes no code.
import { type LanguageModel, type ModelMessage, stepCountIs, streamText, tool, type ToolContent } from "ai";
import type { Engine, OnEvent, Target } from "replywire";
import { z } from "zod";

type Account = { chartUrl(): Promise<string>; refund(input: { order: number }): Promise<string> };

export function supportAgent(engine: Engine, target: Target, model: LanguageModel, account: Account) {
  const tools = {
    spendingChart: tool({
      inputSchema: z.object({}),
      execute: async () => ({ mediaUrl: await account.chartUrl() }),
    }),
    refund: tool({
      inputSchema: z.object({ order: z.int() }),
      needsApproval: true,
      execute: (input) => account.refund(input),
    }),
  };
  const waiting = new Map<string, (label: string) => void>();
  const pressOf = (id: string) => new Promise<string>((resolve) => waiting.set(id, resolve));
  const row = (id: string, ...labels: string[]) =>
    labels.map((label) => ({ label, value: `${id} ${label}` }));

  async function answer(messages: ModelMessage[]): Promise<void> {
    const [id, stop] = [crypto.randomUUID(), new AbortController()];
    void pressOf(id).then(() => stop.abort());
    const stopButton = engine.send(target, { text: "On it.", buttons: [row(id, "Stop")] });
    const approvals = new Map<string, Promise<string>>();
    const onEvent: OnEvent = (event, turn) => {
      if (event.type === "tool-start") turn.status(`Running ${event.tool}…`);
      if (event.type === "tool-end") turn.tool(event.output); // sends the chart, and nothing else of a result
      if (event.type !== "approval") return;
      approvals.set(event.id, pressOf(event.id));
      const text = `Run ${event.tool} with \`${JSON.stringify(event.input)}\`?`;
      turn.block({ text, buttons: [row(event.id, "Yes", "No")] });
    };
    const result = streamText({ model, tools, messages, stopWhen: stepCountIs(5), abortSignal: stop.signal });
    await engine.send(target, result, { signal: stop.signal, onEvent });
    await engine.delete(await stopButton);
    waiting.delete(id);
    if (approvals.size === 0 || stop.signal.aborted) return;

    const content: ToolContent = [];
    for (const [approvalId, label] of approvals)
      content.push({ type: "tool-approval-response", approvalId, approved: (await label) === "Yes" });
    return answer([...messages, ...(await result.response).messages, { role: "tool", content }]);
  }

  return {
    ask: (question: string) => answer([{ role: "user", content: question }]),
    press(value: string) {
      const [id = "", label = ""] = value.split(" ");
      waiting.get(id)?.(label);
      waiting.delete(id);
    },
  };
}
