import { type Adapter, type ChannelPlugin, defineChannel, SendError } from "replywire";
import { fields, loadPeer, requirePeer } from "replywire/schemas";
import * as v from "valibot";
import { SlackAdapter } from "./adapter.js";
import type { Account, Connection } from "./connection.js";
import type { SlackMentions } from "./mentions.js";
import type { SlackBody } from "./render.js";

/** Options of {@link slack}. */
export interface SlackOptions {
  /** The app's bot token, `xoxb-…`. */
  readonly token: string;
  /** What each method's name is appended to. Default `https://slack.com/api/`. */
  readonly apiUrl?: string;
  /** Default: nobody is notified by a mention. */
  readonly mentions?: SlackMentions;
}

const SDK = "@slack/web-api";

const ID_ADVICE = 'expected true, false, or IDs such as ["U0123456789"]';
const whom: v.GenericSchema<boolean | readonly string[]> = v.union(
  [v.boolean(), v.array(v.pipe(v.string(), v.regex(/^[UWS][A-Z0-9]+$/, ID_ADVICE)))],
  ID_ADVICE,
);
const flag = v.optional(v.boolean());

const options = fields({
  token: v.pipe(
    v.string(),
    v.trim(),
    v.regex(/^[!-~]+$/, "expected the app's bot token, which starts with xoxb-"),
  ),
  apiUrl: v.optional(
    v.pipe(
      v.string(),
      v.url(),
      v.regex(/^https?:\/\/[^?#]+$/i, "expected a URL like https://slack.com/api/"),
    ),
    "https://slack.com/api/",
  ),
  mentions: v.optional(
    fields({ users: v.optional(whom), groups: v.optional(whom), everyone: flag, channels: flag }),
  ),
});

/** A Slack workspace, through one app's token. It needs the package `@slack/web-api`. */
export const slack: ChannelPlugin<SlackOptions, Adapter<SlackBody>> = defineChannel({
  name: "slack",
  options,
  create({ token, apiUrl, mentions }, { proxy, clock }): Adapter<SlackBody> {
    requirePeer(SDK);
    return new SlackAdapter(() => connect({ token, apiUrl, proxy }), mentions, clock);
  },
});

async function connect(account: Account): Promise<Connection> {
  try {
    const [{ WebClient }, { Connection }] = await Promise.all([
      loadPeer(SDK, () => import("@slack/web-api")),
      import("./connection.js"),
    ]);
    return new Connection(WebClient, account);
  } catch (error) {
    // Any other throw would be taken for a call that may have been delivered.
    throw new SendError((error as Error).message, { kind: "rejected" });
  }
}
