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
  /** Streams into Slack's native streams in a thread. Elsewhere a preview grows by edits. */
  readonly drafts?: boolean;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

/** A reply's `extras` on Slack. With `drafts`, a native stream outside a DM needs both. */
export interface SlackExtras {
  /** The user whom the stream answers. */
  readonly recipientUserId?: string;
  /** That user's workspace. */
  readonly recipientTeamId?: string;
}

export const extrasSchema: v.GenericSchema<SlackExtras> = fields({
  recipientUserId: v.pipe(
    v.string(),
    v.regex(/^[UW][A-Z0-9]+$/, "expected a user's ID, such as U0123456789"),
  ),
  recipientTeamId: v.pipe(
    v.string(),
    v.regex(/^[TE][A-Z0-9]+$/, "expected a workspace's ID, such as T0123456789"),
  ),
});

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
  drafts: flag,
  fetch: fetchOption,
});
