import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { scripts } from "./fixtures/script.js";
import { forms, itemsOf } from "./fixtures/sdks.js";

// These run without replywire. When one fails, an SDK has changed, and no reader is at fault.
describe.each([
  { script: "text", holds: "cold.", rows: forms() },
  { script: "reasoning", holds: "Private thought.", rows: forms(/./, /strings|LangGraph/) },
  { script: "tool", holds: "call_1", rows: forms(/./, /strings|generate/) },
  { script: "tool", holds: "4 degrees", rows: forms(/AI SDK|LangGraph|Agent|Mastra|AG-UI/) },
  {
    script: "approval",
    holds: /approval|interrupt/,
    rows: forms(/AI SDK|LangGraph|OpenAI Agents|Mastra|AG-UI/, /messages/),
  },
  { script: "file", holds: "iVBORw0", rows: forms(/AI SDK|responses|OpenAI Agents$|Gemini|Mastra/) },
  {
    script: "source",
    holds: "Oslo forecast",
    rows: forms(/AI SDK|OpenAI chat|responses|OpenAI Agents$|Anthropic|Gemini|Mastra/),
  },
  {
    script: "length",
    holds: /["']length["']|["']max_(output_)?tokens["']/i,
    rows: forms(/./, /strings|LangGraph.*(messages|events|all modes)|AG-UI|Agents$|Claude/),
  },
  {
    script: "filter",
    holds: /content.filter|["']refusal["']|SAFETY/,
    rows: forms(/./, /strings|LangGraph.*(messages|events|all modes)|AG-UI|Agents$|Claude|Ollama|Mistral/),
  },
  { script: "subagent", holds: /'Private notes.'[^]*subagent_type/, rows: forms(/Claude/) },
] as const)("the $script script yields $holds", ({ script, holds, rows }) => {
  test.each(rows)("%s", async (_, open) => {
    const items = await itemsOf(await open(scripts[script]));
    const text =
      items[0] instanceof Uint8Array ? Buffer.concat(items).toString() : inspect(items, { depth: 10 });
    expect(text).toMatch(holds);
  });
});
