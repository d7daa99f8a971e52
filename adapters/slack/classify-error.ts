import { networkFailure, SendError, type SendErrorOptions } from "replywire";

/** The body of an answer in which Slack says no. */
interface Refusal {
  readonly error?: unknown;
  readonly needed?: unknown;
  readonly response_metadata?: { readonly retryAfter?: number };
}

/** The fields of the SDK's errors. */
interface SdkError {
  readonly data?: Refusal;
  readonly body?: Refusal;
  readonly retryAfter?: number;
}

const CLASSES: readonly (readonly [SendErrorOptions, codes: string])[] = [
  [{ kind: "rate-limited" }, "rate_limited ratelimited"],
  // Slack warns that some of the call may have succeeded before one of these.
  [{ kind: "uncertain" }, "fatal_error internal_error request_timeout service_unavailable"],
  [{ kind: "unsupported", refused: "length" }, "msg_too_long msg_blocks_too_long too_many_attachments"],
  [{ kind: "unsupported", refused: "markup" }, "invalid_blocks invalid_blocks_format"],
  [
    { kind: "unsupported", refused: "reply" },
    "invalid_thread_ts thread_not_found cannot_reply_to_message restricted_action_non_threadable_channel restricted_action_thread_locked",
  ],
  [
    { kind: "unsupported", refused: "message" },
    "message_not_found cant_update_message cant_delete_message edit_window_closed",
  ],
  [{ kind: "unsupported", refused: "file" }, "file_upload_size_restricted file_too_large"],
  [
    { kind: "unsupported", refused: "media" },
    "file_type_not_allowed file_uploads_disabled file_uploads_except_images_disabled storage_limit_reached",
  ],
  [{ kind: "unsupported" }, "invalid_arguments invalid_name too_many_emoji too_many_reactions"],
];
const CLASS_OF = new Map(
  CLASSES.flatMap(([options, codes]) => codes.split(" ").map((code) => [code, options] as const)),
);

const NEW_TOKEN = "Use the Bot User OAuth Token of an app that is installed in the workspace.";
const CURES = new Map([
  ["channel_not_found", "Use the channel's ID, and invite the app to it if it is private."],
  ["not_in_channel", "Invite the app to the channel."],
  ["is_archived", "Unarchive the channel, or send to another."],
  ["restricted_action", "Ask a workspace admin to let the app post there."],
  ["no_permission", "Ask a workspace admin to let the app post there."],
  ["not_authed", NEW_TOKEN],
  ["invalid_auth", NEW_TOKEN],
  ["account_inactive", NEW_TOKEN],
  ["token_revoked", NEW_TOKEN],
  ["token_expired", NEW_TOKEN],
]);

/** What an error of the SDK proves, given the HTTP status if one came. It repeats nothing but Slack's codes. */
export function classifyError(method: string, error: unknown, status: number | undefined): SendError {
  if (status === undefined) return networkFailure("Slack", error);
  const { data, body, retryAfter = data?.response_metadata?.retryAfter } = error as SdkError;
  const code = asCode((data ?? body)?.error);
  // A page from a proxy, or an answer that broke off. Neither says what became of the call.
  if (status === 200 && !code) return networkFailure("Slack", error);

  const retryAfterMs = retryAfter === undefined ? undefined : retryAfter * 1000;
  if (!code || status === 429 || status >= 500) {
    const options = classifyStatus(status, code !== undefined);
    return new SendError(`Slack answered ${method} with HTTP ${status}.`, { ...options, retryAfterMs });
  }
  const cure =
    code === "missing_scope"
      ? `Add the scope ${asCode(data?.needed) ?? "that it needs"} to the app, and reinstall it.`
      : CURES.get(code);
  const message = `Slack answered ${method} with ${code}.${cure ? ` ${cure}` : ""}`;
  return Object.assign(new SendError(message, { kind: "rejected", ...CLASS_OF.get(code), retryAfterMs }), {
    code,
  });
}

/** Slack's name for a failure, such as `channel_not_found`, if it gave one. */
export function codeOf(failure: unknown): string | undefined {
  return (failure as { code?: string }).code;
}

function classifyStatus(status: number, isFromSlack: boolean): SendErrorOptions {
  if (status === 429) return { kind: "rate-limited" };
  if (status === 413) return { kind: "unsupported", refused: "length" };
  if (status < 500) return { kind: "rejected" };
  return isFromSlack && status <= 503 ? { kind: "transient", maybeDelivered: true } : { kind: "uncertain" };
}

/** The SDK puts a whole body in `error` when it is not JSON, and a proxy's page may quote the request. */
function asCode(value: unknown): string | undefined {
  return typeof value === "string" && /^[a-z][a-z0-9_:.,]{0,79}$/.test(value) ? value : undefined;
}
