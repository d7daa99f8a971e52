import { type Fetch, fetchOption } from "replywire/http";
import { fields, positive } from "replywire/schemas";
import * as v from "valibot";

/** Options of the webhook channel. */
export interface WebhookOptions {
  /** Where every event is posted, whoever it is for. */
  readonly url: string;
  /** `whsec_` and a key of 24 to 64 bytes in base64. While keys rotate, a list: each of them signs. */
  readonly secret: string | readonly string[];
  /** The receiver drops a `webhook-id` that it has seen, so a lost answer is safe to retry. Default `false`. */
  readonly idempotent?: boolean;
  /** The most that an event's `text` and `markdown` take together. A longer reply is split. Default 90,000. */
  readonly maxTextBytes?: number;
  /** The most that an event's files take together, before base64. Default 5 MB. */
  readonly maxFileBytes?: number;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

const SECRET_ADVICE =
  "expected whsec_ and a key of 24 to 64 bytes in base64. Make one with: echo whsec_$(openssl rand -base64 32)";
const secret = v.pipe(v.string(), v.trim(), v.regex(/^whsec_[A-Za-z0-9+/]{32,86}={0,2}$/, SECRET_ADVICE));

export const optionsSchema: v.GenericSchema<WebhookOptions> = fields({
  url: v.pipe(
    v.string(),
    v.trim(),
    v.check(
      (url) => /^https?:\/\/[^/?#@]+(?:[/?][^#]*)?$/i.test(url) && URL.canParse(url),
      "expected an http or https URL, with no user name or password",
    ),
  ),
  secret: v.union([secret, v.pipe(v.array(secret), v.nonEmpty(SECRET_ADVICE))], SECRET_ADVICE),
  idempotent: v.optional(v.boolean()),
  maxTextBytes: v.optional(v.pipe(positive, v.minValue(200))),
  maxFileBytes: v.optional(positive),
  fetch: fetchOption,
});

export const extrasSchema: v.GenericSchema = fields({
  receipt: v.optional(v.looseObject({ id: v.string(), status: v.string() })),
});
