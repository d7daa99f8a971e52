import type { ApiError } from "grammy/types";
import { type Refused, SendError } from "replywire";
import type { ErrorRule, ErrorTables, PlatformError } from "replywire/http";

/** Our names for the refusals that the adapter deals with itself. Telegram gives them no codes. */
type Code =
  | "not-modified"
  | "already-deleted"
  | "stale-file-id"
  | "anonymous-only"
  | "empty-text"
  | "unknown-method";

const rejected = (cure?: string): ErrorRule => ({ kind: "rejected", cure });
const unusable = (cure: string): ErrorRule => ({ kind: "rejected", scope: "account", cure });
const refused = (what: Refused): ErrorRule => ({ kind: "unsupported", refused: what });

/** Telegram tells its 400s apart only by their wording, which shifts between versions. The first match wins. */
const BAD_REQUESTS: readonly (readonly [words: RegExp, rule: ErrorRule, code?: Code])[] = [
  [/logged out/i, unusable("The bot has left this server. Check the apiRoot.")],
  [
    /business.connection|BUSINESS_PEER|BOT_ACCESS_FORBIDDEN/i,
    rejected(
      "Check that the business connection is on and may reply, and that this person wrote in the last 24 hours.",
    ),
  ],
  [/topic must be specified/i, rejected("Give the person's topic as extras.directMessagesTopicId.")],
  [
    /(?:chat|channel) not found|chat_id is empty|(?:PEER_ID|CHAT_ID|CHANNEL)_INVALID|USERNAME_(?:INVALID|NOT_OCCUPIED)/i,
    rejected("Check the id. Has that person started the bot?"),
  ],
  [
    /(?:thread|topic) not found|TOPIC_(?:CLOSED|DELETED|ID_INVALID)/i,
    rejected("Check that the topic exists and is open."),
  ],
  [
    /rights to send text|no rights to send a message|no write access|need administrator|CHANNEL_PRIVATE|USER_BANNED_IN_CHANNEL|CHAT_(?:(?:WRITE_|SEND_PLAIN_|GUEST_SEND_)?FORBIDDEN|RESTRICTED|ADMIN_REQUIRED)/i,
    rejected("Allow the bot to post there."),
  ],
  [
    /(?:chat|user) is deactivated|chat was (?:deleted|deactivated)|USER_(?:DEACTIVATED|IS_BLOCKED|IS_BOT)|YOU_BLOCKED_USER|PAYMENT_REQUIRED|PRIVACY_PREMIUM_REQUIRED/i,
    rejected("This chat takes no messages from the bot."),
  ],
  [/(?:upgraded|migrated) to a supergroup/i, rejected("Use the supergroup's id.")],
  [/message to react not found/i, rejected("Check the message's id.")],
  [/text is empty/i, rejected(), "empty-text"],
  [/text must be non-empty|MESSAGE_EMPTY|must be encoded in UTF-8/i, rejected()],

  [/not.modified/i, refused("message"), "not-modified"],
  [/message to delete not found/i, refused("message"), "already-deleted"],
  [/non-anonymous poll|PUBLIC_VOTERS_FORBIDDEN/i, refused("media"), "anonymous-only"],
  [/rich[ _]message/i, refused("markup")],
  [/reply[ _]markup|keyboard|BUTTON_/i, refused("buttons")],
  [/can't parse (?:entities|MessageEntity)|entity (?:URL|begin)|ENTITY_/i, refused("markup")],
  [/too[ _]long/i, refused("length")],
  [
    /to be replied not found|repl(?:y|ied) message not found|QUOTE_TEXT|REPLY_(?:TO|MESSAGE_ID)_INVALID/i,
    refused("reply"),
  ],
  [/to edit|can't be (?:edited|deleted)|MESSAGE_ID_INVALID|TEXTDRAFT_|REACTION/i, refused("message")],
  [/too large|file is too big/i, refused("file")],
  [
    /file.?(?:id|reference)|file of type|type of (?:file|the web)|HTTP URL|MEDIA_EMPTY|WEBPAGE_/i,
    refused("media"),
    "stale-file-id",
  ],
  [
    /photo|image|voice|album|media|file|poll|web page|rights to send|CHAT_SEND_|failed to send message #/i,
    refused("media"),
  ],
];

/** What Telegram's answers prove, where that is more than their HTTP status says. */
export const errorTables: ErrorTables<Partial<ApiError> | { ok: true }> = {
  platform: "Telegram",
  errorOf({ status, body }) {
    if (body.ok) return undefined;
    if (isRefusal(body)) return readRefusal(body);
    return status < 300 && { kind: "uncertain", message: "this is not an answer of the Bot API" };
  },
  statuses: {
    401: unusable("Check the bot's token with @BotFather."),
    403: rejected("The bot cannot write to this chat until it is let back in."),
    // The token is part of the path, so a malformed one is "not found".
    404: unusable("Check the bot's token and the apiRoot."),
    421: unusable("This Bot API server does not serve that token."),
  },
};

/** Whether this is Telegram's answer to a call that it did not carry out, or grammY's error for one. */
export function isRefusal(value: unknown): value is ApiError {
  return typeof (value as Partial<ApiError> | undefined)?.error_code === "number";
}

function readRefusal({ error_code: status, description: message = "", parameters }: ApiError): PlatformError {
  if (status === 429) {
    const seconds = parameters?.retry_after ?? /retry after (\d+)/i.exec(message)?.[1];
    return { message, retryAfterMs: seconds === undefined ? undefined : Number(seconds) * 1000 };
  }
  if (status === 404 && /method not found/i.test(message))
    return { message, code: "unknown-method", ...rejected("Update the Bot API server.") };
  if (status !== 400) return { message };
  // A URL that Telegram quotes is the model's text, and could hold any of the words that we look for.
  const reason = message.replace(/URL '[^]*'/, "URL");
  const [, rule, code] = BAD_REQUESTS.find(([words]) => words.test(reason)) ?? [];
  return { message, code: parameters?.migrate_to_chat_id ?? code, ...rule };
}

export function hasCode(error: unknown, code: Code): boolean {
  return error instanceof SendError && error.code === code;
}

/** The id of the supergroup that a group has become, if that is why a call failed. No other code is a number. */
export function supergroupIn(error: unknown): string | undefined {
  return error instanceof SendError && typeof error.code === "number" ? String(error.code) : undefined;
}

/** For a call that an older self-hosted server does not know: its failure means that we must do without. */
export function unlessUnknown(error: unknown, what: Refused): unknown {
  // Such a server ignores `rich_message` in an edit, and so finds no text.
  return hasCode(error, "unknown-method") || hasCode(error, "empty-text")
    ? new SendError("This Bot API server is too old for that call.", { kind: "unsupported", refused: what })
    : error;
}
