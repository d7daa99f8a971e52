import fc from "fast-check";
import { expect, test } from "vitest";
import { cut, deliver, runs } from "./deliver.js";

// Each KEEP must reach the reader, and no HIDE may ever show.
const LEAKS = [
  "<think>\nHIDE\n\nHIDE\n</think>",
  "<think>HIDE `</think>` HIDE</think>KEEP",
  "<Thinking>HIDE\n```\nHIDE\n</Thinking>\nKEEP",
  "KEEP. <reasoning>HIDE</reasoning> KEEP",
  "[THINK]HIDE\n- HIDE[/THINK]KEEP",
  "◁think▷HIDE◁/think▷",
  "<|channel|>analysis<|message|>HIDE<|end|><|start|>assistant<|channel|>final<|message|>KEEP<|return|>",
  "<|channel>thought\nHIDE<channel|>KEEP",
  '<tool_call>\n{"name": "HIDE"}\n</tool_call>',
  'KEEP:<tool_call>{"name": "HIDE"}</tool_call>',
  '<function_calls>\n<invoke name="HIDE">\n\n</invoke>\n</function_calls>',
  "<｜tool▁calls▁begin｜>HIDE<｜tool▁calls▁end｜>",
  "KEEP【4:0†HIDE.pdf】 KEEP\ue200cite\ue202HIDE\ue201.",
];
const LOOK_ALIKES = [
  "KEEP it ends at the </think> tag KEEP",
  "KEEP it ends with **</think>** KEEP",
  "KEEP `<think>KEEP</think>`",
  "```xml\n<think>KEEP</think>\n\n<|im_end|> KEEP\n```",
  "<think> - KEEP opens\n</think> - KEEP closes",
  "| tag | use |\n|-|-|\n| <think> | KEEP |\n| </think> | KEEP |",
  "<thought> 标签用于 KEEP。",
  "KEEP x |> f 【注意】 List<String> KEEP",
  "KEEP C:\\Users\\_KEEP\\*.txt \\\\srv\\#KEEP",
  "<b>KEEP <i>KEEP</i></b> x<sup>2</sup> <kbd>KEEP</kbd>",
  "<details>\n<summary>KEEP</summary>\n\nKEEP\n\n</details>",
  "> [!WARNING]\n> KEEP",
  "```markdown\n# KEEP\n```js\nKEEP\n```\nKEEP\n```",
  "KEEP \\(x^2\\) costs $5 KEEP",
  "1. KEEP\n2. **KEEP**",
  "NO_REPLY is KEEP",
];
const lengths = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 6 });
const count = (text: string) => text.split("KEEP").length - 1;

async function expectShownAsMeant(reply: string, pieces: number[]) {
  const [whole, streamed] = [await deliver(reply), await deliver(cut(reply, pieces))];
  expect(count(whole.text), whole.text).toBe(count(reply));
  expect(streamed.text).toBe(whole.text);
  expect(whole.everShown + streamed.everShown).not.toContain("HID");
}

test.each([...LEAKS, ...LOOK_ALIKES, "<think>HIDE </think> so KEEP"])("%j, a character at a time", (reply) =>
  expectShownAsMeant(reply, [1]),
);

test("any mix of leaks and look-alikes hides the leaks and keeps every word, however it is cut", async () => {
  const replies = fc.array(fc.constantFrom(...LEAKS, ...LOOK_ALIKES), { minLength: 2, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(replies, lengths, (blocks, pieces) => expectShownAsMeant(blocks.join("\n\n"), pieces)),
    runs(100),
  );
});

test("a soup of markup is delivered or silent, and never fails", async () => {
  const scraps = [...LEAKS, ...LOOK_ALIKES].flatMap((text) => text.split(/(?=[<[`\n\\])|(?<=[>\]])/));
  const soups = fc.array(fc.constantFrom(...scraps), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(soups, lengths, async (soup, pieces) => {
      for (const reply of [soup.join(""), cut(soup.join(""), pieces)])
        expect(["sent", "skipped"]).toContain((await deliver(reply)).receipt.status);
    }),
    runs(100),
  );
});
