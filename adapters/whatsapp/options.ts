import { apiUrl, type Fetch, fetchOption, token } from "replywire/http";
import { fields } from "replywire/schemas";
import * as v from "valibot";

/** Options of the WhatsApp channel. */
export interface WhatsAppOptions {
  /** A system user's access token. */
  readonly token: string;
  /** The id of the business's number, which is not the number itself. */
  readonly phoneNumberId: string;
  /** Default `https://graph.facebook.com/v25.0`. */
  readonly apiUrl?: string;
  /** The Meta app's secret, with which status callbacks are signed. */
  readonly appSecret?: string;
  /** What you typed beside the callback URL in the app's dashboard. */
  readonly verifyToken?: string;
  /** The label of the button that opens a list of more than three choices. Default `Choose`. */
  readonly listLabel?: string;
  /** `false` shows no typing indicator, which also marks the person's message as read. */
  readonly typing?: boolean;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

/** A message that Meta has approved, which may be sent outside the 24-hour window. */
export interface WhatsAppTemplate {
  readonly name: string;
  /** Such as `en_US`. */
  readonly language: string | { readonly code: string; readonly policy?: "deterministic" };
  /** The values of its variables, as the Cloud API takes them. */
  readonly components?: readonly { readonly type: string; readonly [field: string]: unknown }[];
}

/** A reply's `extras` on WhatsApp. */
export type WhatsAppExtras = { readonly template?: WhatsAppTemplate };

const ID_ADVICE = "expected the Phone number ID from the app's API Setup page: digits, in quotes";
const filled = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be empty"));

export const optionsSchema: v.GenericSchema<WhatsAppOptions> = fields({
  token: token("Generate one for a system user in Meta's business settings"),
  phoneNumberId: v.pipe(v.string(ID_ADVICE), v.trim(), v.regex(/^\d+$/, ID_ADVICE)),
  apiUrl: v.optional(apiUrl),
  appSecret: v.optional(token("Copy it from the Meta app's basic settings")),
  verifyToken: v.optional(filled),
  listLabel: v.optional(v.pipe(filled, v.maxLength(20, "expected at most 20 characters"))),
  typing: v.optional(v.boolean()),
  fetch: fetchOption,
});

export const extrasSchema: v.GenericSchema<WhatsAppExtras> = fields({
  template: v.optional(
    fields({
      name: filled,
      language: v.union(
        [filled, fields({ code: filled, policy: v.optional(v.literal("deterministic")) })],
        'expected a language code, such as "en_US"',
      ),
      components: v.optional(v.array(v.looseObject({ type: filled }))),
    }),
  ),
});
