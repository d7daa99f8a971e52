import { createEngine } from "replywire";
import { fakeDiscord, fakeSlack, fakeTelegram, samples } from "replywire/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { supportAgent } from "../../examples/support-agent.js";
import { begins, calls, mockModel, says } from "./mock-model.js";

describe.each([
  { name: "Telegram", start: fakeTelegram, to: "42" },
  { name: "Slack", start: fakeSlack, to: "C1" },
  { name: "Discord", start: fakeDiscord, to: "123456789012345678" },
])("the support agent on $name", ({ start, to }) => {
  async function chatWith(model: ReturnType<typeof mockModel>) {
    const fake = await start();
    const engine = createEngine({
      channels: { chat: fake.channel({ rateLimit: false }) },
      media: { fetch: async () => new Response(samples.png(640, 360)) },
    });
    onTestFinished(() => engine.close().then(() => fake.close()));
    const texts = () => fake.messages().map(({ text }) => text);
    const shown = (words: string) => vi.waitUntil(() => texts().join().includes(words), 20_000);
    const account = {
      chartUrl: () => shown("Running spendingChart…").then(() => "https://example.com/chart.png"),
      refund: vi.fn(async () => "Refunded."),
    };
    const agent = supportAgent(engine, { channel: "chat", to }, model, account);
    async function press(label: string, words: string) {
      const buttons = () => fake.messages().find(({ text }) => text.includes(words))?.buttons;
      const [row] = await vi.waitUntil(buttons, 20_000);
      agent.press(row!.find((button) => button.label === label)!.value!);
    }
    return { fake, agent, account, texts, shown, press };
  }

  test("shows a status while its tool runs, and leaves the chart, the answer and its sources", async () => {
    const source = {
      type: "source",
      sourceType: "url",
      id: "s",
      url: "https://example.com/fees",
      title: "Fees",
    };
    const { fake, agent } = await chatWith(
      mockModel(calls("spendingChart", {}), [source, ...says("You spent **less** in May.")]),
    );

    await agent.ask("What have I spent?");

    expect(fake.messages()).toMatchObject([
      { text: "", files: [{ name: "chart.png" }] },
      { text: expect.stringMatching(/^You spent less in May\.\s+Sources:\s+.*Fees$/) },
    ]);
    expect(fake.refused).toEqual([]);
  });

  test("refunds only the order that is approved, once, however often the button is pressed", async () => {
    const { agent, account, texts, press } = await chatWith(
      mockModel(calls("refund", { order: 7 }, { order: 8 }), says("Order 8 is refunded.")),
    );

    const answered = agent.ask("Refund my orders.");
    await press("Yes", '{"order":8}');
    await press("Yes", '{"order":8}');
    expect(account.refund).not.toHaveBeenCalled();
    await press("No", '{"order":7}');
    await answered;

    expect(account.refund.mock.calls).toEqual([[{ order: 8 }]]);
    expect(texts()).toEqual([
      'Run refund with {"order":7}?',
      'Run refund with {"order":8}?',
      "Order 8 is refunded.",
    ]);
  });

  test("stops the model at Stop, keeps what it wrote, and takes the button away", async () => {
    const model = mockModel(begins("A long story. "));
    const { agent, texts, shown, press } = await chatWith(model);

    const answered = agent.ask("Tell me everything.");
    await shown("A long story.");
    await press("Stop", "On it.");
    await answered;

    expect(model.doStreamCalls[0]!.abortSignal!.aborted).toBe(true);
    expect(texts()).toEqual(["A long story."]);
  });
});
