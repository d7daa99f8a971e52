import { type Adapter, type ChannelPlugin, defineChannel } from "replywire";
import { httpClient } from "replywire/http";
import { Bot } from "./bot.js";
import { capabilities, richLimits } from "./capabilities.js";
import { tokenClient } from "./client.js";
import { errorTables } from "./errors.js";
import { extrasSchema } from "./extras.js";
import { grammyClient } from "./grammy-client.js";
import { optionsSchema, type TelegramOptions } from "./options.js";
import { render, type TelegramBody } from "./render.js";

/** The Telegram channel, through the Bot API. */
export const telegram: ChannelPlugin<TelegramOptions, Adapter<TelegramBody>> = defineChannel({
  name: "telegram",
  options: optionsSchema,
  extras: extrasSchema,
  create(options, context): Adapter<TelegramBody> {
    const { token, api, fetch, richMessages, drafts, mentions = false } = options;
    const baseUrl = options.apiRoot ?? "https://api.telegram.org";
    const http = httpClient(context, { ...errorTables, baseUrl, fetch });
    const isRerouted = Boolean(fetch ?? context.proxy);
    const client = api ? grammyClient(api, http, isRerouted, context.clock) : tokenClient(http, token!);
    const bot = new Bot(client, context.clock);
    return {
      capabilities: richMessages ? { ...capabilities, rich: richLimits, math: true } : capabilities,
      render: (blocks, format) => render(blocks, format, mentions),
      send: bot.send.bind(bot),
      edit: bot.edit.bind(bot),
      delete: bot.delete.bind(bot),
      react: bot.react.bind(bot),
      draft: drafts ? bot.draft.bind(bot) : undefined,
      typing: bot.typing.bind(bot),
      check: bot.check.bind(bot),
    };
  },
});
