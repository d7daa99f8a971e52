// A Telegram bot that answers each message with a model's stream, until /stop. Set TELEGRAM_BOT_TOKEN,
// AI_GATEWAY_API_KEY and MODEL (an AI Gateway id, as in "provider/name"), then run: npx tsx examples/grammy-bot.ts
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type LanguageModel, streamText } from "ai";
import { Bot } from "grammy";
import { createEngine, type Engine } from "replywire";
import { telegram } from "replywire/telegram";

/** Has a bot answer with a model. Closing the engine waits for the answers that are under way. */
export function answerWith(bot: Bot, model: LanguageModel): Engine {
  const engine = createEngine({ channels: { telegram: telegram({ api: bot.api, replyTo: "first" }) } });
  const answering = new Set<{ chatId: number; stop: AbortController }>();

  bot.command("stop", ({ chat }) => {
    for (const { chatId, stop } of answering) if (chatId === chat.id) stop.abort();
  });

  bot.on("message:text", ({ chat, message }) => {
    const target = {
      channel: "telegram",
      to: chat.id,
      thread: message.is_topic_message ? message.message_thread_id : undefined,
      currentMessageId: message.message_id,
    };
    const answer = { chatId: chat.id, stop: new AbortController() };
    const { signal } = answer.stop;
    answering.add(answer);
    // Unlike textStream, fullStream carries a model's error, which then shows in the receipt.
    const { fullStream } = streamText({ model, prompt: message.text, abortSignal: signal, onError() {} });
    // Not awaited: grammY would hold up /stop and every other chat. The engine keeps each chat in order by itself.
    engine
      .send(target, fullStream, { signal })
      .then(({ status, notices }) => {
        if (status === "sent" || status === "skipped" || signal.aborted) return;
        console.error(`An answer ended as ${status}.`, notices);
      }, console.error)
      .finally(() => answering.delete(answer));
  });
  return engine;
}

if (realpathSync(process.argv[1] ?? ".") === fileURLToPath(import.meta.url)) {
  const { TELEGRAM_BOT_TOKEN: token, MODEL: model } = process.env;
  if (!token || !model) throw new Error("Set TELEGRAM_BOT_TOKEN and MODEL.");
  const bot = new Bot(token);
  const engine = answerWith(bot, model);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void bot.stop());
  await bot.start();
  await engine.close();
}
