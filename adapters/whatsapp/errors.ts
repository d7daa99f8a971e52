import type { ErrorRule, ErrorTables } from "replywire/http";

/** An error as the Graph API words it, in an answer or in a callback. */
interface GraphError {
  readonly code?: number;
  readonly error_subcode?: number;
  readonly title?: string;
  readonly message?: string;
  readonly error_data?: { readonly details?: string };
}

const UNKNOWN_OBJECT = 33;
const stopsAccount = (cure: string): ErrorRule => ({ kind: "rejected", scope: "account", cure });
const BAD_TOKEN = stopsAccount(
  "Check the token: one from the API Setup page soon expires, and a system user's does not.",
);
const BAD_NUMBER_ID = stopsAccount("Check phoneNumberId, and that the token may use that number.");
const ACCOUNT_THROTTLED: ErrorRule = { kind: "rate-limited", scope: "account" };
const TRANSIENT: ErrorRule = { kind: "transient" };
const UNCERTAIN: ErrorRule = { kind: "uncertain" };
const BAD_PARAMETER: ErrorRule = { kind: "unsupported" };
const rejected = (cure: string): ErrorRule => ({ kind: "rejected", cure });

const RULES: Readonly<Record<number, ErrorRule>> = {
  0: BAD_TOKEN,
  1: UNCERTAIN,
  2: TRANSIENT,
  4: ACCOUNT_THROTTLED,
  33: BAD_NUMBER_ID,
  100: BAD_PARAMETER,
  190: BAD_TOKEN,
  80007: ACCOUNT_THROTTLED,
  130429: ACCOUNT_THROTTLED,
  131000: UNCERTAIN,
  131005: stopsAccount("Give the token the permission whatsapp_business_messaging."),
  131008: BAD_PARAMETER,
  131009: BAD_PARAMETER,
  131016: TRANSIENT,
  131026: rejected("The person may not use WhatsApp, or may have blocked the business."),
  131030: rejected("Add the number to the test recipients on the app's API Setup page."),
  131031: stopsAccount("Meta has locked the account. Its reason is in WhatsApp Manager."),
  131042: rejected("Check the account's payment method."),
  131047: rejected(
    "The 24-hour window is closed. Until the person writes again, send an approved template with extras.template.",
  ),
  131051: BAD_PARAMETER,
  131053: { kind: "unsupported", refused: "media" },
  131056: { kind: "rate-limited", retryAfterMs: 6000 },
  131057: TRANSIENT,
  132000: rejected("Give the template one parameter for each of its variables."),
  132001: rejected("Check the template's name and language, and that it is approved."),
};

/** The code decides, since WhatsApp answers 400 to nearly everything, throttling included. */
export const errorTables: ErrorTables<{ error?: GraphError }> = {
  platform: "WhatsApp",
  errorOf: ({ body: { error } }) =>
    error && {
      code: error.code,
      message: wordsOf(error),
      ...(error.error_subcode === UNKNOWN_OBJECT && BAD_NUMBER_ID),
    },
  errors: RULES,
  // A send has no idempotency key, so it is not repeated after a fault that may have come too late.
  statuses: { 400: { kind: "rejected" }, 500: UNCERTAIN, 502: UNCERTAIN, 503: UNCERTAIN },
};

/** Why a message that was accepted did not arrive, with the cure if there is one. */
export function reasonOf(error: GraphError): string {
  const { code } = error;
  const words = wordsOf(error) || "WhatsApp gave no reason";
  return code === undefined ? words : `${words} (${code}). ${RULES[code]?.cure ?? ""}`.trimEnd();
}

function wordsOf({ title, message = title, error_data }: GraphError): string {
  return [message, error_data?.details]
    .flatMap((words) => (words ? words.replace(/\.$/, "") : []))
    .join(": ");
}
