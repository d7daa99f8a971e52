import { apiUrl, type Fetch, fetchOption, token } from "replywire/http";
import { fields } from "replywire/schemas";
import * as v from "valibot";

/** Options of the SMS channel. */
export interface TwilioOptions {
  /** Starts with `AC`. */
  readonly accountSid: string;
  /** The account's auth token, or the secret of `apiKey`. */
  readonly token: string;
  /** A phone number, a short code, a sender name, or the SID of a messaging service (`MG…`). */
  readonly from: string;
  /** The SID of an API key (`SK…`) to sign in with. */
  readonly apiKey?: string;
  /** With `apiKey`: the account's auth token, with which status callbacks are signed. */
  readonly authToken?: string;
  /** The public URL to which Twilio posts what became of each message. */
  readonly statusCallback?: string;
  /** `false` for a sender or country without MMS. Files with a public URL then go as links. */
  readonly mms?: boolean;
  /** Has Twilio replace curly quotes, dashes and the like, which would more than double a message's price. */
  readonly smartEncoded?: boolean;
  /** Default `https://api.twilio.com`. */
  readonly apiUrl?: string;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

const FROM_ADVICE =
  'expected a number in quotes, such as "+15551234567", a sender name or a messaging service\'s SID';
const TOKEN_ADVICE = "Copy it from the Account Info panel of Twilio's console";

function sid(prefix: string): v.GenericSchema<string> {
  const advice = `expected a SID that starts with ${prefix}, from Twilio's console`;
  return v.pipe(v.string(advice), v.trim(), v.regex(new RegExp(`^${prefix}\\w+$`), advice));
}

export const optionsSchema: v.GenericSchema<TwilioOptions> = fields({
  accountSid: sid("AC"),
  token: token(TOKEN_ADVICE),
  from: v.pipe(v.string(FROM_ADVICE), v.trim(), v.nonEmpty(FROM_ADVICE)),
  apiKey: v.optional(sid("SK")),
  authToken: v.optional(token(TOKEN_ADVICE)),
  statusCallback: v.optional(
    v.pipe(
      v.string(),
      v.trim(),
      v.check((url) => /^https?:\/\//i.test(url) && URL.canParse(url), "expected an http or https URL"),
    ),
  ),
  mms: v.optional(v.boolean()),
  smartEncoded: v.optional(v.boolean()),
  apiUrl: v.optional(apiUrl),
  fetch: fetchOption,
});
