import { SendError } from "replywire";
import type { ErrorRule, ErrorTables } from "replywire/http";

interface ErrorBody {
  readonly errcode?: unknown;
  readonly error?: string;
  readonly retry_after_ms?: number;
}

const stopsAccount = (cure: string): ErrorRule => ({ kind: "rejected", scope: "account", cure });

export const errorTables: ErrorTables<ErrorBody> = {
  platform: "Matrix",
  errors: {
    M_LIMIT_EXCEEDED: { kind: "rate-limited", scope: "account" },
    M_TOO_LARGE: { kind: "unsupported", refused: "length" },
    M_FORBIDDEN: { kind: "rejected", cure: "The account must have joined the room, and be allowed to post." },
    M_UNRECOGNIZED: { kind: "rejected", cure: "Check that homeserver is the base URL of the client API." },
    M_UNKNOWN_TOKEN: stopsAccount(
      "Log in again for a new token. If tokens expire, give token as a function.",
    ),
    M_CONSENT_NOT_GIVEN: stopsAccount("Accept the homeserver's terms with this account."),
    M_USER_LOCKED: stopsAccount("Ask the homeserver's administrator to unlock the account."),
    M_USER_SUSPENDED: stopsAccount("Ask the homeserver's administrator to lift the suspension."),
  },
  errorOf: ({ body: { errcode, error, retry_after_ms }, headers }) =>
    typeof errcode === "string" && {
      code: errcode,
      message: error,
      retryAfterMs: headers["retry-after"] ? undefined : retry_after_ms,
    },
};

/** The media repository has limits and quotas of its own, so the text may pass without the file. */
export function blameUpload(error: SendError): never {
  const { kind, scope, code, refused, message } = error;
  if ((kind !== "rejected" && kind !== "unsupported") || scope === "account") throw error;
  const isTooLarge = code === "M_TOO_LARGE" || refused === "file";
  // The cure that it came with is for a message in a room.
  const reason = code === "M_FORBIDDEN" ? `The homeserver forbade the upload (${code}).` : message;
  throw new SendError(reason, { kind: "unsupported", refused: isTooLarge ? "file" : "upload", code });
}
