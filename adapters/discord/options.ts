import { apiUrl, type Fetch, fetchOption, token } from "replywire/http";
import { fields, positive } from "replywire/schemas";
import * as v from "valibot";

/** Whom a message may notify. A mention that is not allowed is still shown. */
export interface DiscordMentions {
  /** Any user that the text names, or only those with these ids. */
  readonly users?: boolean | readonly string[];
  /** Any role that the text names, or only those with these ids. */
  readonly roles?: boolean | readonly string[];
  /** `@everyone` and `@here`. */
  readonly everyone?: boolean;
  /** The author of the message that a reply answers. */
  readonly repliedUser?: boolean;
}

/** Options of the Discord channel. */
export interface DiscordOptions {
  /** The bot's token. */
  readonly token: string;
  /** Default `https://discord.com/api`. */
  readonly apiUrl?: string;
  /** Default: nobody is notified by a mention. */
  readonly mentions?: DiscordMentions;
  /** The largest file to upload, for boosted servers. Default 10 MiB. */
  readonly maxFileBytes?: number;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

/** A reply's `extras` on Discord. */
export interface DiscordExtras {
  /** `to` is a user's id, and the reply goes to them as a direct message. */
  readonly dm?: boolean;
}

export const extrasSchema: v.GenericSchema<DiscordExtras> = fields({ dm: v.optional(v.boolean()) });

const ID_ADVICE = 'expected true, false, or up to 100 ids in quotes, such as ["80351110224678912"]';
const whom = v.union(
  [
    v.boolean(),
    v.pipe(v.array(v.pipe(v.string(), v.regex(/^\d+$/, ID_ADVICE))), v.maxLength(100, ID_ADVICE)),
  ],
  ID_ADVICE,
);

export const optionsSchema: v.GenericSchema<DiscordOptions> = fields({
  token: v.pipe(
    v.string(),
    v.transform((given) => given.replace(/^\s*Bot /, "")),
    token("Copy it from the Bot page of Discord's developer portal"),
  ),
  apiUrl: v.optional(apiUrl),
  mentions: v.optional(
    fields({
      users: v.optional(whom),
      roles: v.optional(whom),
      everyone: v.optional(v.boolean()),
      repliedUser: v.optional(v.boolean()),
    }),
  ),
  maxFileBytes: v.optional(positive),
  fetch: fetchOption,
});
