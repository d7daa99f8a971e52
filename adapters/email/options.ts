import { fields, given, positive } from "replywire/schemas";
import * as v from "valibot";
import { isAddress, mailboxOf, messageIdIn } from "./addresses.js";

/** Options of the email channel. */
export interface EmailOptions {
  /** The sender, as `bot@example.com` or `Ada <bot@example.com>`. */
  readonly from: string;
  /** A URL such as `smtps://user:password@smtp.example.com`, or the options of nodemailer's `createTransport`. */
  readonly transport: string | object;
  /** Where answers should go, if not to `from`. */
  readonly replyAddress?: string;
  /** For a reply that has none. Default: the start of its text. */
  readonly subject?: string;
  /** The most that one mail's files take together, before base64. Default 18 MB, which makes a mail of 25 MB. */
  readonly maxFileBytes?: number;
}

/** The `extras` of a reply by email. */
export interface EmailExtras {
  readonly cc?: string | readonly string[];
  readonly bcc?: string | readonly string[];
  /** The `Message-ID`s in the `References` header of the mail that is answered, oldest first. */
  readonly references?: readonly string[];
}

const TRANSPORT_ADVICE = "expected a URL that starts with smtp:// or smtps://, or nodemailer's options";
const ADDRESS_ADVICE = "expected one address, such as ada@example.com, or a list of such";
const mailbox = v.pipe(
  v.string(),
  v.check((text) => mailboxOf(text) !== undefined, 'expected one address, such as "Ada <ada@example.com>"'),
);
const address = v.pipe(v.string(), v.check(isAddress, ADDRESS_ADVICE));
const addresses = v.optional(v.union([address, v.array(address)], ADDRESS_ADVICE));

export const optionsSchema: v.GenericSchema<EmailOptions> = fields({
  from: mailbox,
  transport: v.union(
    [
      v.pipe(
        v.string(),
        v.trim(),
        v.check((url) => /^smtps?:\/\/[^/]/i.test(url) && URL.canParse(url), TRANSPORT_ADVICE),
      ),
      v.pipe(
        given<object>("object"),
        v.check(
          (options) => !("send" in options || "sendMail" in options),
          "expected the options of a transport, and not one that is already made",
        ),
      ),
    ],
    TRANSPORT_ADVICE,
  ),
  replyAddress: v.optional(mailbox),
  subject: v.optional(v.pipe(v.string(), v.trim(), v.nonEmpty("must not be blank"))),
  maxFileBytes: v.optional(positive),
});

export const extrasSchema: v.GenericSchema<EmailExtras> = fields({
  cc: addresses,
  bcc: addresses,
  references: v.optional(
    v.array(
      v.pipe(
        v.string(),
        v.check((id) => messageIdIn(id) !== undefined, "expected a Message-ID, such as <a1@example.com>"),
      ),
    ),
  ),
});
