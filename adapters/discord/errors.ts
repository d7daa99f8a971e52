import { type Refused, SendError } from "replywire";
import type { Answer, ErrorRule, ErrorTables } from "replywire/http";

interface ErrorBody {
  /** 0 where the HTTP status says it all. */
  readonly code?: number;
  readonly message?: unknown;
  /** What is wrong with each field of an invalid form. */
  readonly errors?: object;
  readonly retry_after?: unknown;
  readonly global?: boolean;
}

export const UNKNOWN_MESSAGE = 10_008;
export const MISSING_PERMISSIONS = 50_013;
const INVALID_FORM = 50_035;

const WAIT: ErrorRule = { kind: "rate-limited" };
const PASSING: ErrorRule = { kind: "transient" };
const PLAINER: ErrorRule = { kind: "unsupported" };
const refuses = (refused: Refused): ErrorRule => ({ kind: "unsupported", refused });
const rejects = (cure: string): ErrorRule => ({ kind: "rejected", cure });

const NO_DM = rejects("That person takes no direct messages from this bot.");
const NO_USER = rejects("With extras.dm, the id must be a user's.");
const NOT_TEXT = rejects("Send to a text channel, or to a thread of a forum.");
const MODERATED = rejects("The server's moderation rules blocked the message.");

const ERRORS: Readonly<Record<number, ErrorRule>> = {
  20_016: WAIT, // slow mode
  20_022: WAIT, // too many edits of an announcement
  20_028: WAIT, // the channel's write limit
  20_029: WAIT, // the server's write limit
  30_046: WAIT, // too many edits of old messages
  40_003: WAIT, // opening direct messages too fast
  40_062: WAIT, // a resource's own limit
  40_004: PASSING, // sending is off for a while
  130_000: PASSING, // overloaded

  160_002: refuses("reply"), // no permission to read the history
  40_005: refuses("file"), // the request is too large
  50_045: refuses("file"), // the file is too large
  20_009: refuses("upload"), // explicit content
  30_015: refuses("media"), // too many attachments
  50_046: refuses("upload"), // not a valid file
  50_159: refuses("media"), // a voice message with content
  50_160: refuses("media"), // a voice message that is not one audio file
  50_161: refuses("media"), // a voice message with no duration or waveform
  50_173: refuses("media"), // no voice messages here
  400_001: refuses("upload"), // the server's uploads are limited
  520_002: refuses("media"), // no polls in this kind of channel
  [UNKNOWN_MESSAGE]: refuses("message"),
  50_005: refuses("message"), // another author's message
  50_162: refuses("message"), // a voice message cannot be edited
  520_003: refuses("message"), // nor can a poll
  10_014: PLAINER, // an unknown emoji
  30_010: PLAINER, // too many reactions
  90_001: PLAINER, // the author blocks reactions

  10_003: rejects("Check the id: it must be a channel's or a thread's, or with extras.dm a user's."),
  10_013: NO_USER,
  50_033: NO_USER,
  50_001: rejects("Add the bot to that server and let it view the channel."),
  50_007: NO_DM,
  50_278: NO_DM,
  50_008: NOT_TEXT,
  40_058: NOT_TEXT,
  [MISSING_PERMISSIONS]: rejects("Give the bot Send Messages there, or Send Messages in Threads."),
  50_083: rejects("Unarchive the thread."),
  160_005: rejects("Unlock the thread."),
  200_000: MODERATED,
  240_000: MODERATED,
};

/** By the field that an invalid form is faulted for. */
const FIELDS: Readonly<Record<string, ErrorRule>> = {
  channel_id: ERRORS[10_003]!,
  recipient_id: NO_USER,
  message_id: refuses("message"),
  message_reference: refuses("reply"),
  components: refuses("buttons"),
  attachments: refuses("media"),
  files: refuses("media"),
  poll: refuses("media"),
  content: refuses("markup"),
};

export const errorTables: ErrorTables<ErrorBody> = {
  platform: "Discord",
  errors: ERRORS,
  statuses: {
    401: { cure: "Check the token on the Bot page of Discord's developer portal." },
    404: { cure: "Check the ids, and that apiUrl ends in /api." },
  },
  errorOf(answer) {
    const { status, body } = answer;
    const { code, message, errors, retry_after: seconds } = body;
    const reason = typeof message === "string" ? message : undefined;
    if (status < 400 || (reason === undefined && !code && status !== 429)) return undefined;
    return {
      code: code || undefined,
      message: errors ? `${reason} ${JSON.stringify(errors)}` : reason,
      // The body is exact, where the header is rounded up.
      retryAfterMs: typeof seconds === "number" ? Math.ceil(seconds * 1000) : undefined,
      scope: status === 429 && holdsEveryCall(answer) ? "account" : undefined,
      ...(code === INVALID_FORM && errors && ruleForFields(errors)),
    };
  },
};

/**
 * Files and polls have permissions and rules of their own, so a rejected message is tried again without them,
 * unless the error is known to be about the channel or the token.
 */
export function blameMedia(error: SendError): never {
  const { kind, scope, code = 0, message } = error;
  const isAboutChannel = code !== MISSING_PERMISSIONS && Object.hasOwn(ERRORS, code);
  if (kind !== "rejected" || scope === "account" || isAboutChannel) throw error;
  // The cure that it came with is for a message of text.
  const reason = code === MISSING_PERMISSIONS ? `The bot lacks a permission on Discord (${code}).` : message;
  throw new SendError(reason, { ...error, kind: "unsupported", refused: "media" });
}

/** A 429 of Discord's own says whether it is global. One that does not is Cloudflare's, which blocks the address. */
function holdsEveryCall({ headers, body }: Answer<ErrorBody>): boolean {
  const scope = headers["x-ratelimit-global"] ? "global" : headers["x-ratelimit-scope"];
  return body.global ?? (scope ? scope === "global" : !body.code);
}

function ruleForFields(errors: object): ErrorRule | undefined {
  const field = Object.keys(FIELDS).find((name) => Object.hasOwn(errors, name));
  if (field === "content" && JSON.stringify(errors).includes("MAX_LENGTH")) return refuses("length");
  return field ? FIELDS[field] : undefined;
}
