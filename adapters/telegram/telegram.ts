import { type Adapter, type ChannelPlugin, defineChannel } from "replywire";
import { Bot } from "./bot.js";
import { capabilities, richLimits } from "./capabilities.js";
import { optionsSchema, type TelegramOptions } from "./options.js";
import { render, type TelegramBody } from "./render.js";

/** The Telegram channel, through the Bot API. */
export const telegram: ChannelPlugin<TelegramOptions, Adapter<TelegramBody>> = defineChannel({
  name: "telegram",
  options: optionsSchema,
  create(options, { proxy }): Adapter<TelegramBody> {
    const { richMessages, drafts, mentions = false } = options;
    const bot = new Bot(options, proxy);
    return {
      capabilities: richMessages ? { ...capabilities, rich: richLimits } : capabilities,
      render: (blocks, format) => render(blocks, format, mentions),
      open: bot.open.bind(bot),
      send: bot.send.bind(bot),
      edit: bot.edit.bind(bot),
      delete: bot.delete.bind(bot),
      react: bot.react.bind(bot),
      draft: drafts ? bot.draft.bind(bot) : undefined,
      typing: bot.typing.bind(bot),
      check: bot.check.bind(bot),
      close: bot.close.bind(bot),
    };
  },
});
