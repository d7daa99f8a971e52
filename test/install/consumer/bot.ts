// The grammY example, with the AI SDK's own mock model and the fake Bot API.
import { simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { Bot } from "grammy";
import { fakeTelegram } from "replywire/testing";
import { answerWith } from "../../../examples/grammy-bot.js";

const model = new MockLanguageModelV3({
  async doStream({ prompt }) {
    if (JSON.stringify(prompt).includes("Crash")) throw new Error("The model is overloaded.");
    const deltas = ["The build ", "is **gre", "en**."];
    const chunks = [
      { type: "text-start", id: "1" },
      ...deltas.map((delta) => ({ type: "text-delta", id: "1", delta }) as const),
      { type: "text-end", id: "1" },
    ] as const;
    return { stream: simulateReadableStream({ chunks: [...chunks] }) };
  },
});

const fake = await fakeTelegram();
const bot = new Bot(fake.token, { client: { apiRoot: fake.url } });
await bot.init();
const engine = answerWith(bot, model);

for (const [id, text] of ["How is the build?", "Crash"].entries()) {
  const from = { id: 42 + id, is_bot: false, first_name: "Ada" };
  const chat = { id: from.id, type: "private", first_name: "Ada" } as const;
  await bot.handleUpdate({ update_id: id, message: { message_id: 500, date: 1, chat, from, text } });
}
await engine.close();
await fake.close();

console.log(JSON.stringify(fake.messages().map(({ to, text, replyTo }) => ({ to, text, replyTo }))));
