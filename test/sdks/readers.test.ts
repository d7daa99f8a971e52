import { describe, expect, test } from "vitest";
import { aiSdkWithRetries, streamText } from "./fixtures/ai-sdk.js";
import { CLAUDE_WEATHER } from "./fixtures/claude-agent.js";
import { CUT, deliver, sent, setUp, target } from "./fixtures/deliver.js";
import { CALL_ID, INPUT, OUTPUT, type Said, scripts, SOURCE, type Step } from "./fixtures/script.js";
import { forms, itemsOf } from "./fixtures/sdks.js";

// Each table leaves out only the forms whose items do not carry the fact in question.
const RUNS_TOOLS = /AI SDK|LangGraph|Agent|Mastra|AG-UI/;
const TWO_STEPS = "Let me check.\n\nIt is cold.";
const saying = (...says: Said[]): Step[] => [{ says, end: "stop" }];
const joined = (events: { text: string }[]) => events.map(({ text }) => text).join("");
const cutOff = (notice: string) => ({ text: `It is very\n\n${CUT}`, status: "partial", notices: [notice] });

describe("text", () => {
  test.each(forms())("%s: arrives whole and once", async (_, open) => {
    const { outcome, events } = await deliver(await open(scripts.text));
    expect(outcome).toEqual(sent("It is cold."));
    expect(joined(events("text"))).toBe("It is cold.");
  });

  test.each(forms(/./, /Lang/))("%s: ends with one finish event", async (_, open) => {
    const { events } = await deliver(await open(scripts.text));
    expect(events("finish")).toMatchObject([{ reason: "stop" }]);
  });

  test.each(forms(/Mistral/))("%s: content that comes as an array is not lost", async (_, open) => {
    const { outcome } = await deliver(await open(saying({ text: ["Do not ", "eat it"] })));
    expect(outcome).toEqual(sent("Do not eat it"));
  });

  test.each(forms(/AI SDK|OpenAI responses|OpenAI Agents$|Mastra|AG-UI/))(
    "%s: separate parts are paragraphs",
    async (_, open) => {
      expect((await deliver(await open(scripts.parts))).outcome).toEqual(sent(TWO_STEPS));
    },
  );

  test.each(forms(/^Anthropic/))(
    "%s: a sentence that citations split into blocks stays whole",
    async (_, open) => {
      const steps = saying({ text: ["It is "] }, { text: ["cold"] }, { text: ["."] }, { source: SOURCE });
      const { outcome } = await deliver(await open(steps), { engine: { streams: { sources: false } } });
      expect(outcome).toEqual(sent("It is cold."));
    },
  );

  test.each([6, 7] as const)("AI SDK %i: textStream arrives", async (version) => {
    expect((await deliver(streamText(version, scripts.text).textStream)).outcome).toEqual(
      sent("It is cold."),
    );
  });

  test.each(forms(/^OpenAI (chat|responses)/))("%s: a refusal is shown", async (_, open) => {
    expect((await deliver(await open(scripts.refusal))).outcome).toEqual(sent("I cannot help."));
  });

  test.each(Object.entries(aiSdkWithRetries))("%s: a retried step replaces its text", async (_, open) => {
    const { outcome, events } = await deliver(await open(scripts.retry));
    expect(outcome).toEqual(sent("The total is 42."));
    expect(events("retry")).toHaveLength(1);
  });

  test.each(Object.entries(aiSdkWithRetries))("%s: a retry keeps the steps before it", async (_, open) => {
    const { outcome } = await deliver(await open([scripts.tool[0]!, ...scripts.retry]));
    expect(outcome).toEqual(sent("Let me check.\n\nThe total is 42."));
  });

  test.each(forms(/AI SDK/))("%s: two parts in a later step are not taken for a retry", async (_, open) => {
    const { outcome } = await deliver(
      await open([scripts.tool[0]!, ...saying({ text: ["Found it."] }, { text: ["It is cold."] })]),
    );
    expect(outcome).toEqual(sent("Let me check.\n\nFound it.\n\nIt is cold."));
  });
});

describe("what is private", () => {
  test.each(forms())("%s: reasoning never shows", async (_, open) => {
    const { outcome, everShown } = await deliver(await open(scripts.reasoning));
    expect(outcome).toEqual(sent("It is cold."));
    expect(everShown).not.toContain("Private");
  });

  test.each(forms(/./, /strings|LangGraph/))("%s: onEvent gets the reasoning", async (_, open) => {
    const { events } = await deliver(await open(scripts.reasoning));
    expect(joined(events("reasoning"))).toBe("Private thought.");
  });

  test.each(forms(/Claude Agent/))("%s: a subagent's text never shows", async (_, open) => {
    const { outcome, everShown } = await deliver(await open(scripts.subagent));
    expect(outcome).toEqual(sent(TWO_STEPS));
    expect(everShown).not.toContain("Private");
  });
});

describe("tools", () => {
  test.each(forms(RUNS_TOOLS))(
    "%s: steps are paragraphs, and only onEvent sees the tool",
    async (name, open) => {
      const { outcome, everShown, events } = await deliver(await open(scripts.tool));
      const claude = name.startsWith("Claude");
      const call = { tool: claude ? CLAUDE_WEATHER : "weather", id: CALL_ID };
      expect(outcome).toEqual(sent(TWO_STEPS));
      expect(everShown).not.toMatch(/weather|Oslo|degrees|earlier/);
      expect(events("tool-start", "tool-end")).toEqual([
        { type: "tool-start", ...call, input: INPUT },
        { type: "tool-end", ...call, output: claude ? [{ type: "text", text: OUTPUT }] : OUTPUT },
      ]);
      expect(
        events("text", "step")
          .map((event) => event.text ?? "|")
          .join(""),
      ).toMatch(/check\.\|+It is/);
    },
  );

  test.each(forms(/./, new RegExp(`${RUNS_TOOLS.source}|strings|generate`)))(
    "%s: a call left to the caller starts once",
    async (_, open) => {
      const { outcome, events } = await deliver(await open(scripts.tool));
      expect(outcome).toEqual(sent("Let me check."));
      expect(events("tool-start", "tool-end")).toEqual([
        { type: "tool-start", tool: "weather", id: CALL_ID, input: INPUT },
      ]);
    },
  );

  const asking = forms(RUNS_TOOLS, /Claude|LangGraph.*messages/);

  test.each(asking)("%s: onEvent gets an approval once", async (name, open) => {
    const { outcome, events } = await deliver(await open(scripts.approval));
    // A LangGraph interrupt names no tool.
    const tool = name.startsWith("LangGraph") ? expect.any(String) : "refund";
    expect(outcome).toEqual(sent("One moment."));
    expect(events("approval")).toEqual([{ type: "approval", tool, id: expect.any(String), input: INPUT }]);
  });

  test.each(asking)("%s: an approval that nobody hears is a notice", async (_, open) => {
    const { outcome } = await deliver(await open(scripts.approval), { listen: false });
    expect(outcome).toEqual({ ...sent("One moment."), notices: ["approval-unhandled"] });
  });

  test.each([6, 7] as const)("AI SDK %i: an approval has the id that answers it", async (version) => {
    const result = streamText(version, scripts.approval);
    const { events } = await deliver(result);
    const request = (await result.content).find(({ type }: any) => type === "tool-approval-request");
    expect(events("approval")).toMatchObject([{ id: request.approvalId }]);
  });

  test("typing is kept alive while a tool runs", async () => {
    const { chat, engine } = setUp();
    const shown: number[] = [];
    const execute = async () => {
      for (let round = 0; round < 3; round++) {
        shown.push(chat.activity.length);
        await engine.clock.advance(11_000);
      }
      return OUTPUT;
    };
    const steps: Step[] = [{ says: [{ call: "weather" }], end: "tool" }, ...scripts.text];
    await engine.send(target, streamText(7, steps, {}, execute));
    expect(new Set(shown).size).toBe(3);
    expect(chat.texts()).toEqual(["It is cold."]);
  });
});

describe("files and sources", () => {
  test.each(forms(/AI SDK|responses|OpenAI Agents$|Gemini|Mastra/))(
    "%s: a generated file is attached once",
    async (_, open) => {
      const { outcome, files, events } = await deliver(await open(scripts.file));
      expect(outcome).toEqual(sent("It is cold."));
      expect(files).toMatchObject([{ kind: "image" }]);
      expect(events("file")).toHaveLength(1);
    },
  );

  test("a generated file is under the media policy", async () => {
    const { outcome, files } = await deliver(streamText(7, scripts.file), {
      engine: { media: { maxBytes: 10 } },
    });
    expect([outcome.status, files]).toEqual(["partial", []]);
  });

  const listing = async (text: string, sources: (typeof SOURCE)[]) =>
    (
      await deliver(
        `${text}\n\nSources:\n\n${sources.map(({ url, title }) => `- [${title}](${url})`).join("\n")}`,
      )
    ).outcome.text;

  test.each(forms(/AI SDK|OpenAI chat|responses|OpenAI Agents$|Anthropic|Gemini|Mastra/))(
    "%s: a source ends the answer",
    async (_, open) => {
      const { outcome, events } = await deliver(await open(scripts.source));
      expect(outcome).toEqual(sent(await listing("It is cold.", [SOURCE])));
      expect(events("source")).toEqual([{ type: "source", ...SOURCE }]);
    },
  );

  const dozen = Array.from({ length: 12 }, (_, n) => ({
    url: `https://example.com/${n}`,
    title: `Page ${n}`,
  }));

  test.each([
    { rule: "once each", given: [SOURCE, SOURCE], listed: [SOURCE] },
    { rule: "up to ten", given: dozen, listed: dozen.slice(0, 10) },
    {
      rule: "unless the text links them",
      text: `See [this](${SOURCE.url}).`,
      given: [SOURCE, dozen[0]!],
      listed: [dozen[0]!],
    },
    {
      rule: "only with a public URL",
      given: [
        SOURCE,
        ...["file:///notes.txt", "s3://bucket/a", "http://localhost/a"].map((url) => ({
          url,
          title: "Notes",
        })),
      ],
      listed: [SOURCE],
    },
    {
      rule: "with their titles as text",
      given: [{ ...SOURCE, title: "a](b) *c*" }],
      listed: [{ ...SOURCE, title: String.raw`a\](b) \*c\*` }],
    },
  ])("sources are listed $rule", async ({ text = "It is cold.", given, listed }) => {
    const { outcome } = await deliver(
      streamText(7, saying({ text: [text] }, ...given.map((source) => ({ source })))),
    );
    expect(outcome).toEqual(sent(await listing(text, listed)));
  });

  test("streams.sources turns the list off", async () => {
    const { outcome } = await deliver(streamText(7, scripts.source), {
      engine: { streams: { sources: false } },
    });
    expect(outcome).toEqual(sent("It is cold."));
  });
});

describe("an answer that was cut off", () => {
  const NO_REASON = /strings|LangGraph.*(messages|events|all modes)|AG-UI|Claude/;

  test.each(forms(/./, NO_REASON))("%s: by the token limit", async (_, open) => {
    const { outcome, events } = await deliver(await open(scripts.length));
    expect(outcome).toEqual(cutOff("model-truncated"));
    expect(events("finish").at(-1)).toMatchObject({ reason: "length" });
  });

  test.each(forms(/./, new RegExp(`${NO_REASON.source}|Ollama|Mistral`)))(
    "%s: by a filter",
    async (_, open) => {
      const { outcome, events } = await deliver(await open(scripts.filter));
      expect(outcome).toEqual(cutOff("model-filtered"));
      expect(events("finish").at(-1)).toMatchObject({ reason: "filter" });
    },
  );

  test.each(forms(/AI SDK . result|^OpenAI (chat|responses)$|^Anthropic$|Gemini/))(
    "%s: by a filter, before any text",
    async (_, open) => {
      expect((await deliver(await open(scripts.blocked))).outcome).toMatchObject({
        status: "failed",
        notices: ["model-filtered"],
      });
    },
  );

  test.each(forms(/./, /on responses|LangGraph.*(updates|values)|Claude/))(
    "%s: by an error",
    async (_, open) => {
      const { outcome } = await deliver(await open(scripts.error));
      // Some SDKs drop the deltas that are still queued when they throw.
      expect(outcome).toMatchObject({ status: "partial", notices: ["stream-failed"] });
      expect(outcome.text).toMatch(/^It is( very)?\n\nThis reply was cut off\.$/);
    },
  );

  test.each(forms(/./, /Lang|Claude/))("%s: before its last event", async (_, open) => {
    expect((await deliver(await open(scripts.broken))).outcome).toEqual(cutOff("stream-failed"));
  });

  describe.each(forms(/Claude Agent/))("%s", (_, open) => {
    test.each([
      ["length", "model-truncated"],
      ["filter", "model-filtered"],
      ["error", "stream-failed"],
    ] as const)("the SDK's own words about %s are not shown as the answer", async (script, notice) => {
      const { outcome, everShown } = await deliver(await open(scripts[script]));
      expect(outcome.notices).toEqual([notice]);
      expect(everShown).not.toContain("API Error");
    });
  });

  test.each([
    [false, "It is very"],
    ["(cut)", "It is very\n\n(cut)"],
  ])("streams.cutLine may be %j", async (cutLine, text) => {
    const { outcome } = await deliver(streamText(7, scripts.length), { engine: { streams: { cutLine } } });
    expect(outcome).toEqual({ ...cutOff("model-truncated"), text });
  });
});

describe("skipped means that the model said nothing", () => {
  test.each(forms(/AI SDK . result|^OpenAI (chat|responses)$|^Anthropic$|Gemini|Ollama/))(
    "%s: an empty answer",
    async (_, open) => {
      expect((await deliver(await open(scripts.empty))).outcome).toMatchObject({
        text: "",
        status: "skipped",
      });
    },
  );

  const REPLAYS = /(AI SDK .|Mastra) result/;

  test.each(forms(/./, REPLAYS))("%s: a stream that was already read fails", async (_, open) => {
    const held = await open(scripts.text);
    expect(await itemsOf(held)).not.toEqual([]);
    expect((await deliver(held)).outcome.status).toBe("failed");
  });

  test.each(forms(REPLAYS))("%s: a result that was already read plays again", async (_, open) => {
    const held = await open(scripts.text);
    await itemsOf(held);
    expect((await deliver(held)).outcome).toEqual(sent("It is cold."));
  });

  test.each([[{ type: "token", value: "Hi" }], [{ answer: "Hi" }]])(
    "a stream of %j is not understood",
    async (item) => {
      const { outcome } = await deliver(
        (async function* () {
          yield item;
        })(),
      );
      expect(outcome).toMatchObject({ status: "failed", notices: ["stream-unrecognized"] });
    },
  );
});
