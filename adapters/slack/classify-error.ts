import { SendError, type SendErrorOptions } from "replywire";

/** An HTTP answer, read whole. The SDK's errors leave out too much of it to be judged by. */
export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly text: string;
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

/** What a failed call's answer proves. It repeats only Slack's codes, as a proxy's page may quote the token. */
export function classifyAnswer(method: string, answer: Answer): SendError {
  const { status } = answer;
  const { code, needed = "that it needs" } = codesIn(answer);
  const retryAfterMs = retryAfterOf(answer);
  if (!code || status === 429 || status >= 500) {
    const message = `Slack answered ${method} with ${status === 200 ? "something unreadable" : `HTTP ${status}`}.`;
    return new SendError(message, { ...classifyStatus(status, code !== undefined), retryAfterMs });
  }
  const cure =
    code === "missing_scope" ? `Add the scope ${needed} to the app, and reinstall it.` : CURES.get(code);
  const message = `Slack answered ${method} with ${code}.${cure ? ` ${cure}` : ""}`;
  const options = { kind: "rejected" as const, ...CLASS_OF.get(code), retryAfterMs };
  return Object.assign(new SendError(message, options), { code });
}

/** The same for the answer to a file's bytes, which has no codes. */
export function classifyUpload(answer: Answer): SendError {
  const { status } = answer;
  const message = `Slack answered an upload with HTTP ${status}.`;
  if (status === 429)
    return new SendError(message, { kind: "rate-limited", retryAfterMs: retryAfterOf(answer) });
  if (status === 408 || status >= 500) return new SendError(message, { kind: "transient" });
  return new SendError(message, { kind: "unsupported", refused: status === 413 ? "file" : "media" });
}

/** Slack's name for a failure, such as `channel_not_found`, if it gave one. */
export function codeOf(failure: unknown): string | undefined {
  return (failure as { code?: string }).code;
}

function classifyStatus(status: number, isFromSlack: boolean): SendErrorOptions {
  if (status === 429) return { kind: "rate-limited" };
  if (status === 413) return { kind: "unsupported", refused: "length" };
  if (status >= 300 && status < 500 && status !== 408) return { kind: "rejected" };
  // A proxy's page says nothing of what became of the call.
  const isOutage = isFromSlack && [500, 502, 503].includes(status);
  return isOutage ? { kind: "transient", maybeDelivered: true } : { kind: "uncertain" };
}

function retryAfterOf({ headers }: Answer): number | undefined {
  const seconds = Number(headers["retry-after"]);
  return Number.isFinite(seconds) ? seconds * 1000 : undefined;
}

function codesIn({ text }: Answer): { code?: string; needed?: string } {
  const asCode = (value: unknown): string | undefined =>
    typeof value === "string" && /^[a-z][\w:.,]{0,79}$/.test(value) ? value : undefined;
  try {
    const { error, needed } = JSON.parse(text) as Record<string, unknown>;
    return { code: asCode(error), needed: asCode(needed) };
  } catch {
    return {};
  }
}
