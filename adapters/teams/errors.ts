import type { ErrorRule, ErrorTables } from "replywire/http";

interface ErrorBody {
  readonly error?: { readonly code?: string; readonly message?: string };
  /** 209 where the bot is blocked. The reason is then JSON inside `message`. */
  readonly errorCode?: number;
  readonly message?: string;
}

export const MESSAGE_GONE = "ActivityNotFoundInConversation";
export const STREAM_REFUSED = "ContentStreamNotAllowed";
/** Our own code for a stream that its reader has ended, which Teams tells only in words. */
export const STREAM_STOPPED = "ContentStreamStopped";

const rejects = (cure: string): ErrorRule => ({ kind: "rejected", cure });
const BLOCKED = rejects("That person has blocked or removed the bot.");
/** Teams takes no idempotency key, so a retry could show the message twice. */
const UNKNOWN: ErrorRule = { kind: "uncertain" };

export const errorTables: ErrorTables<ErrorBody> = {
  platform: "Teams",
  errors: {
    MessageSizeTooBig: { kind: "unsupported", refused: "length" },
    [MESSAGE_GONE]: { kind: "unsupported", refused: "message" },
    [STREAM_REFUSED]: { kind: "unsupported" },
    [STREAM_STOPPED]: rejects("The reader pressed Stop, so the rest of the reply was not shown."),
    ConversationNotFound: rejects(
      "Use the conversation.id and serviceUrl of an activity that the bot received.",
    ),
    BotNotInConversationRoster: rejects("Add the app to that chat or team."),
    BotDisabledByAdmin: rejects("Ask the tenant's administrator to allow the app."),
    ConversationBlockedByUser: BLOCKED,
    MessageWritesBlocked: BLOCKED,
  },
  statuses: {
    401: {
      cure: "Check that tenant is the bot's own, and that the Azure Bot has its Teams channel turned on.",
    },
    412: { kind: "transient" },
    500: UNKNOWN,
    502: UNKNOWN,
    503: UNKNOWN,
  },
  errorOf({ status, body: { error, errorCode, message } }) {
    if (status < 400) return undefined;
    if (errorCode === 209) return { code: "MessageWritesBlocked" };
    const isStopped =
      error?.code === STREAM_REFUSED && /cancell?ed by (?:the )?user/i.test(`${error.message}`);
    return { code: isStopped ? STREAM_STOPPED : error?.code, message: error?.message ?? message };
  },
};
