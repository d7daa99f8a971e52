import { type Adapter, type ChannelPlugin, defineChannel, SendError } from "replywire";
import { fields, loadPeer, requirePeer } from "replywire/schemas";
import * as v from "valibot";
import { SlackAdapter } from "./adapter.js";
import type { Account, Connection } from "./connection.js";
import { MENTION_KINDS, type MentionKind } from "./mentions.js";
import type { SlackBody } from "./render.js";

/** Options of {@link slack}. */
export interface SlackOptions {
  /** The app's bot token, `xoxb-…`. */
  readonly token: string;
  /** What each method's name is appended to. Default `https://slack.com/api/`. */
  readonly apiUrl?: string;
  /** The kinds of mention that a reply may make. Default: none, so each stays text. */
  readonly mentions?: readonly MentionKind[];
}

const SDK = "@slack/web-api";

const kinds: v.GenericSchema<readonly MentionKind[]> = v.array(v.picklist(MENTION_KINDS));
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
  mentions: v.optional(kinds, []),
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
