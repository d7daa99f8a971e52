import { apiUrl, type Fetch, fetchOption } from "replywire/http";
import { fields, given } from "replywire/schemas";
import * as v from "valibot";

/** Options of the Telegram channel. Give either `token` or `api`. */
export interface TelegramOptions {
  /** The bot's token, from BotFather. */
  readonly token?: string;
  /** The URL of a self-hosted Bot API server. Default `https://api.telegram.org`. */
  readonly apiRoot?: string;
  /** The grammY `Api` of a bot that you already have, such as `bot.api`. */
  readonly api?: { readonly raw: object };
  /** Sends real headings, tables, lists and maths. Off by default, as some clients show a blank bubble. */
  readonly richMessages?: boolean;
  /** Streams into Telegram's native drafts in private chats. Other chats get previews by edit. */
  readonly drafts?: boolean;
  /** Lets `@names` and `tg://user?id=` links in a reply notify people. By default they notify nobody. */
  readonly mentions?: boolean;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

const NO_TOKEN = "is missing. Get one from @BotFather and pass { token }, or pass a grammY bot's { api }";

const token = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(NO_TOKEN),
  v.regex(/^[\w:.~-]*$/, "has characters that no bot token has. Copy it again from @BotFather"),
);

const api = v.pipe(
  given<{ raw: object }>("object"),
  v.check((value) => typeof value?.raw === "object", "expected a grammY Api, such as bot.api"),
);

export const optionsSchema: v.GenericSchema<TelegramOptions> = v.pipe(
  fields({
    token: v.optional(token),
    apiRoot: v.optional(apiUrl),
    api: v.optional(api),
    richMessages: v.optional(v.boolean()),
    drafts: v.optional(v.boolean()),
    mentions: v.optional(v.boolean()),
    fetch: fetchOption,
  }),
  v.forward(
    v.check((options) => options.token !== undefined || options.api !== undefined, NO_TOKEN),
    ["token"],
  ),
  v.forward(
    v.check(
      (options) => !options.api || (options.token ?? options.apiRoot) === undefined,
      "already has a token and an apiRoot, so leave those out",
    ),
    ["api"],
  ),
);
