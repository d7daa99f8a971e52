import type { ErrorRule, ErrorTables } from "replywire/http";

const UNCERTAIN: ErrorRule = { kind: "uncertain" };
const BAD_MEDIA: ErrorRule = { kind: "unsupported", refused: "upload" };
const BAD_SENDER: ErrorRule = {
  cure: "Check that `from` is one of the account's numbers, and can send SMS.",
};

/** Twilio warns that its codes change, so the status decides and most codes only add a cure. Those from 30000 come in callbacks. */
const RULES: Readonly<Record<string, ErrorRule>> = {
  20404: { cure: "Check accountSid." },
  21211: { cure: "Give the number with its country code, as in +15551234567." },
  21212: BAD_SENDER,
  21408: { cure: "Allow that country in the account's messaging geo permissions." },
  21606: BAD_SENDER,
  21608: { cure: "A trial account can write only to numbers that it has verified." },
  21610: { cure: "The person has opted out, and gets nothing until they text START." },
  21612: { cure: "This sender cannot reach that number. If the message had a file, try `mms: false`." },
  21617: { kind: "unsupported", refused: "length" },
  21620: BAD_MEDIA,
  21621: { ...BAD_MEDIA, cure: "This sender has no MMS, so set `mms: false`." },
  21623: { kind: "unsupported", refused: "media" },
  30003: { cure: "The phone is off or out of reach." },
  30004: { cure: "The number blocks messages from this sender." },
  30005: { cure: "The number is unknown, or no longer in use." },
  30006: { cure: "The number is a landline, or its carrier cannot be reached." },
  30007: { cure: "The carrier filtered the message as spam." },
  30034: { cure: "Register the sender for US A2P 10DLC." },
};

export const errorTables: ErrorTables<{ code?: number; message?: string }> = {
  platform: "Twilio",
  errorOf: ({ status, body: { code, message } }) => status >= 400 && code !== undefined && { code, message },
  errors: RULES,
  statuses: {
    // An SMS has no markup to refuse, so a plainer form would fare no better.
    400: { kind: "rejected" },
    422: { kind: "rejected" },
    429: { kind: "rate-limited", scope: "account" },
    // A send has no idempotency key, so it is not repeated after a fault that may have come too late.
    500: UNCERTAIN,
    502: UNCERTAIN,
    503: UNCERTAIN,
  },
};

/** Why a message that was accepted did not arrive. */
export function reasonOf(status: string, code: string | number | null | undefined): string {
  const reason = `Twilio marked it ${status}`;
  return code ? `${reason} (${code}). ${RULES[code]?.cure ?? ""}`.trimEnd() : reason;
}
