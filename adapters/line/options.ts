import { apiUrl, type Fetch, fetchOption, renewableToken, type TokenOption } from "replywire/http";
import { fields } from "replywire/schemas";
import * as v from "valibot";

/** Options of the LINE channel. */
export interface LineOptions {
  /** The channel access token, or a function that gives the current one before each request. */
  readonly token: TokenOption;
  /** Default `https://api.line.me/v2/bot`. */
  readonly apiUrl?: string;
  /** A JPEG or PNG of up to 1 MB that stands for a video or a larger image until it is opened. Without it they go as links. */
  readonly previewImageUrl?: string;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

/** A reply's `extras` on LINE. Both come from the webhook event that it answers. */
export type LineExtras = {
  /** Sends the first part as a reply, which is free, and not as a push. */
  readonly replyToken?: string;
  /** Quotes the message that came with this token. */
  readonly quoteToken?: string;
};

export const optionsSchema: v.GenericSchema<LineOptions> = fields({
  token: renewableToken(
    "Issue a channel access token on the Messaging API tab of the LINE Developers Console",
  ),
  apiUrl: v.optional(apiUrl),
  previewImageUrl: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^https:\/\/[!-~]{1,1992}$/, "expected an https URL of up to 2,000 characters"),
    ),
  ),
  fetch: fetchOption,
});

const eventToken = v.optional(v.pipe(v.string(), v.nonEmpty("must not be empty")));

export const extrasSchema: v.GenericSchema<LineExtras> = fields({
  replyToken: eventToken,
  quoteToken: eventToken,
});
