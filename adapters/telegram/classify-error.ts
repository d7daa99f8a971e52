import type { ApiError } from "grammy/types";
import { networkFailure, type Refused, SendError } from "replywire";

/** Telegram's answer to a call that it did not carry out. */
export type Refusal = Pick<ApiError, "error_code" | "description" | "parameters">;

/** Telegram tells its 400s apart only by their wording, which shifts between versions. The first match wins. */
const PERMANENT: readonly (readonly [RegExp, cure: string])[] = [
  [/chat not found|chat_id is empty|PEER_ID_INVALID/i, "Check the id. Has that person started the bot?"],
  [/thread not found|TOPIC_(?:CLOSED|DELETED|ID_INVALID)/i, "Check that the topic exists and is open."],
  [
    /rights to send text|no rights to send a message|need administrator|CHAT_WRITE_FORBIDDEN|CHAT_RESTRICTED/i,
    "Allow the bot to post there.",
  ],
  [/upgraded to a supergroup/i, "Use the supergroup's id."],
  [/message to react not found/i, "Check the message's id."],
  [/text is empty|text must be non-empty|must be encoded in UTF-8/i, ""],
];

const DEGRADABLE: readonly (readonly [RegExp, Refused])[] = [
  [/rich[ _]message/i, "markup"],
  [/reply[ _]markup|keyboard|BUTTON_/i, "buttons"],
  [/can't parse (?:entities|MessageEntity)|entity (?:URL|begin)|ENTITY_/i, "markup"],
  [/too[ _]long/i, "length"],
  [/to be replied not found|replied message not found|QUOTE_TEXT|REPLY_(?:TO|MESSAGE_ID)_INVALID/i, "reply"],
  [/to edit|can't be (?:edited|deleted)|MESSAGE_ID_INVALID|TEXTDRAFT_|REACTION/i, "message"],
  [/too large|file is too big/i, "file"],
  [/photo|image|voice|album|media|file|HTTP URL|web page|rights to send|failed to send message #/i, "media"],
];

const CURES: Record<number, string> = {
  401: "Check the bot's token with @BotFather.",
  403: "The bot cannot write to this chat until it is let back in.",
  404: "Check the bot's token and the apiRoot.",
};

/** The refusal that an error holds, if any. It goes by shape, as the host may have its own copy of grammY. */
export function refusalIn(error: unknown): Refusal | undefined {
  return typeof (error as Partial<Refusal> | undefined)?.error_code === "number"
    ? (error as Refusal)
    : undefined;
}

/** Whether Telegram refused a call with these words. */
export function says(error: unknown, words: RegExp): boolean {
  return words.test(refusalIn(error)?.description ?? "");
}

/** What a failed call proves. Only Telegram's description is kept: grammY's errors hold the token and the text. */
export function classifyError(error: unknown, to?: string): SendError {
  // grammY wraps whatever the network threw, and does not call it the cause.
  const cause = (error as { error?: unknown } | undefined)?.error ?? error;
  if (cause instanceof SendError) return cause;
  const refusal = refusalIn(error);
  if (!refusal) return networkFailure("Telegram", cause);

  const { error_code: code, description = "", parameters } = refusal;
  const said = `Telegram answered ${code}${to ? ` for chat ${to}` : ""}: ${description.replace(/\.$/, "")}.`;
  const rejected = (cure = ""): SendError => new SendError(`${said} ${cure}`.trim(), { kind: "rejected" });

  if (code === 429) {
    const seconds = parameters?.retry_after ?? Number(/retry after (\d+)/i.exec(description)?.[1] ?? 1);
    return new SendError(said, { kind: "rate-limited", retryAfterMs: seconds * 1000 });
  }
  if (code === 500 || code === 502 || code === 503)
    return new SendError(said, { kind: "transient", maybeDelivered: true });
  if (code >= 500) return new SendError(said, { kind: "uncertain" });
  if (code === 408) return new SendError(said, { kind: "transient" });
  if (code === 413) return new SendError(said, { kind: "unsupported", refused: "file" });
  if (code !== 400) return rejected(CURES[code]);

  // A URL that Telegram quotes is the model's text, and could hold any of the words that we look for.
  const reason = description.replace(/URL '[^]*'/, "URL");
  const permanent = PERMANENT.find(([words]) => words.test(reason));
  if (permanent) return rejected(permanent[1]);
  const refused = DEGRADABLE.find(([words]) => words.test(reason))?.[1];
  return new SendError(said, { kind: "unsupported", refused });
}

/** For a call that an older self-hosted server does not know: its failure means that we must do without. */
export function unlessUnknown(error: unknown, refused: Refused): unknown {
  // Such a server ignores `rich_message` in an edit, and so finds no text.
  const isUnknown = refusalIn(error)?.error_code === 404 || says(error, /text is empty/i);
  return isUnknown
    ? new SendError("This Bot API server is too old for that call.", { kind: "unsupported", refused })
    : error;
}
