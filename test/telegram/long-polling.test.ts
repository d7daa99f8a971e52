import { MockLanguageModelV3 } from "ai/test";
import { Bot } from "grammy";
import { fakeTelegram } from "replywire/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { answerWith } from "../../examples/grammy-bot.js";

function update(id: number, text: string) {
  const entities = text.startsWith("/") ? [{ type: "bot_command", offset: 0, length: text.length }] : [];
  return {
    update_id: id,
    message: { message_id: id, date: 1, chat: { id: 42, type: "private" }, text, entities },
  };
}

test("under long polling, /stop ends the example's answer while the model is still writing", async () => {
  const fake = await fakeTelegram();
  onTestFinished(() => fake.close());
  let modelSignal: AbortSignal | undefined;
  const model = new MockLanguageModelV3({
    async doStream({ abortSignal }) {
      modelSignal = abortSignal;
      const stream = new ReadableStream({
        start(controller) {
          controller.enqueue({ type: "text-start", id: "1" });
          controller.enqueue({ type: "text-delta", id: "1", delta: "A long story. It begins " });
          abortSignal!.addEventListener("abort", () => controller.error(abortSignal!.reason));
        },
      });
      return { stream };
    },
  });
  const bot = new Bot(fake.token, { client: { apiRoot: fake.url } });
  async function* polls() {
    yield [update(1, "Tell a story")];
    await vi.waitUntil(() => fake.messages().length > 0, 10_000);
    yield [update(2, "/stop")];
    void bot.stop();
  }
  const updates = polls();
  bot.api.config.use(async (next, method, payload, signal) => {
    if (method === "getUpdates") return { ok: true, result: (await updates.next()).value ?? [] } as any;
    return method === "deleteWebhook" ? { ok: true, result: true } : next(method, payload, signal);
  });

  const engine = answerWith(bot, model);
  await bot.start();
  await engine.close();

  expect(modelSignal?.aborted).toBe(true);
  expect(fake.messages()).toMatchObject([{ text: expect.stringContaining("A long story.") }]);
}, 20_000);
