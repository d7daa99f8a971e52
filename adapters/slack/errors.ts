import { type Refused, SendError } from "replywire";
import type { ErrorRule, ErrorTables } from "replywire/http";

/** What every answer of the Web API has. A failure comes with HTTP 200, unless it is a 429 or an outage. */
interface Verdict {
  readonly ok?: boolean;
  readonly error?: unknown;
  /** The scope that is missing. */
  readonly needed?: unknown;
}

const NEW_TOKEN = "Use the Bot User OAuth Token of an app that is installed in the workspace.";
const ASK_ADMIN = "Ask a workspace admin to let the app post there.";

const RULES: readonly (readonly [ErrorRule, codes: string])[] = [
  [{ kind: "rate-limited" }, "rate_limited ratelimited"],
  // `request_timeout` says that the request's body was cut short, so nothing was done with it.
  [
    { kind: "transient" },
    "update_failed request_timeout service_unavailable external_channel_migrating team_added_to_org org_login_required",
  ],
  // Slack warns that some of the call may have succeeded before one of these.
  [{ kind: "uncertain" }, "fatal_error internal_error"],
  [{ kind: "unsupported", refused: "length" }, "msg_too_long msg_blocks_too_long too_many_attachments"],
  [{ kind: "unsupported", refused: "markup" }, "invalid_blocks invalid_blocks_format"],
  [
    { kind: "unsupported", refused: "reply" },
    "invalid_thread_ts thread_not_found cannot_reply_to_message restricted_action_non_threadable_channel restricted_action_thread_locked",
  ],
  [
    { kind: "unsupported", refused: "message" },
    "message_not_found cant_update_message cant_delete_message edit_window_closed block_mismatch streaming_state_conflict",
  ],
  [{ kind: "unsupported", refused: "file" }, "file_upload_size_restricted file_too_large"],
  [{ kind: "unsupported" }, "invalid_arguments invalid_name too_many_emoji too_many_reactions"],
  [
    { kind: "rejected", scope: "account", cure: NEW_TOKEN },
    "not_authed invalid_auth account_inactive token_revoked token_expired",
  ],
  [{ cure: "Use the channel's ID, and invite the app to it if it is private." }, "channel_not_found"],
  [{ cure: "Invite the app to the channel." }, "not_in_channel"],
  [{ cure: "Unarchive the channel, or send to another." }, "is_archived is_inactive"],
  [{ kind: "rejected" }, "missing_scope"],
  [{ cure: ASK_ADMIN }, "restricted_action no_permission posting_to_channel_denied"],
];
const ERRORS = Object.fromEntries(
  RULES.flatMap(([rule, codes]) => codes.split(" ").map((code) => [code, rule])),
);

export const methodErrors: ErrorTables<Verdict> = {
  platform: "Slack",
  errors: ERRORS,
  errorOf({ status, body: { ok, error, needed } }) {
    if (ok === true) return undefined;
    const code = asName(error);
    if (!code) return status < 300 && { kind: "uncertain", message: "something unreadable" };
    if (code !== "missing_scope") return { code, message: code };
    const cure = `Add the scope ${asName(needed) ?? "that it needs"} to the app, and reinstall it.`;
    return { code, message: code, cure };
  },
};

export const uploadErrors: ErrorTables<unknown> = {
  platform: "Slack's file host",
  // It is the upload's URL that is refused. The call before it has just shown that the token works.
  statuses: { 401: { kind: "rejected" } },
};

/**
 * Files, streams and statuses have scopes, permissions and workspace rules of their own, so whatever rejects one may
 * still let a post through. If it does not, that post is rejected in its turn.
 */
export function doWithout(error: SendError, refused?: Refused): SendError {
  if (error.kind !== "rejected" || error.scope === "account") return error;
  return new SendError(error.message, { ...error, kind: "unsupported", refused });
}

/** An edit that fails for a reason we do not know would leave the old text, so the new one is posted instead. */
export function blameMessage(error: SendError): never {
  const { kind, code } = error;
  const isUnknown = code !== undefined && !Object.hasOwn(ERRORS, code);
  if (kind !== "rejected" || !isUnknown) throw error;
  throw new SendError(error.message, { ...error, kind: "unsupported", refused: "message" });
}

/** The same failure, with no plainer form to be tried. */
export function rejection({ message, code }: SendError): SendError {
  return new SendError(message, { kind: "rejected", code });
}

/** Only Slack's own names are repeated, as a proxy's answer may quote the request. */
function asName(value: unknown): string | undefined {
  return typeof value === "string" && /^[a-z][\w:.,]{0,79}$/.test(value) ? value : undefined;
}
