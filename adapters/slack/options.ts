import { apiUrl, type Fetch, fetchOption, token } from "replywire/http";
import { fields } from "replywire/schemas";
import * as v from "valibot";
import type { SlackMentions } from "./mentions.js";

/** Options of the Slack channel. */
export interface SlackOptions {
  /** The app's bot token, `xoxb-…`. */
  readonly token: string;
  /** What each method's name is appended to. Default `https://slack.com/api/`. */
  readonly apiUrl?: string;
  /** Default: nobody is notified by a mention. */
  readonly mentions?: SlackMentions;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

const ID_ADVICE = 'expected true, false, or IDs such as ["U0123456789"]';
const whom: v.GenericSchema<boolean | readonly string[]> = v.union(
  [v.boolean(), v.array(v.pipe(v.string(), v.regex(/^[UWS][A-Z0-9]+$/, ID_ADVICE)))],
  ID_ADVICE,
);
const flag = v.optional(v.boolean());

export const optionsSchema: v.GenericSchema<SlackOptions> = fields({
  token: token("Use the app's bot token, which starts with xoxb-"),
  apiUrl: v.optional(apiUrl),
  mentions: v.optional(
    fields({ users: v.optional(whom), groups: v.optional(whom), everyone: flag, channels: flag }),
  ),
  fetch: fetchOption,
});
