import type { Refused, SendErrorOptions } from "replywire";
import { retryAfterMs } from "./buckets.js";
import type { Answer, Call, CallName } from "./calls.js";

/** A failed call, in words for people and as the core needs it. */
export interface Failure extends SendErrorOptions {
  readonly message: string;
}

const UNKNOWN_MESSAGE = 10_008;
const MISSING_PERMISSIONS = 50_013;
const INVALID_FORM = 50_035;
const OVERLOADED = 130_000;

/** Slow mode, a channel's and a server's write limits, and too many edits of old messages. */
const WAITS = new Set([20_016, 20_028, 20_029, 30_046]);

/** Refusals of a message's form, which a plainer one may pass. */
const REFUSED: Readonly<Record<number, Refused>> = {
  160_002: "reply", // no permission to read the history
  40_005: "file", // the request is too large
  50_045: "file", // the file is too large
  30_015: "media", // too many attachments
  50_046: "media", // not a valid file
  50_159: "media", // a voice message with content
  50_160: "media", // a voice message that is not one audio file
  50_161: "media", // a voice message with no duration or waveform
  50_173: "media", // no voice messages here
};

/** The message is gone, is another author's, or is a voice message or a poll. */
const NOT_EDITABLE = new Set([UNKNOWN_MESSAGE, 50_005, 50_162, 520_003]);

/** An unknown emoji, too many reactions, a user who blocks them, or no permission to add them. */
const NO_REACTION = new Set([10_014, 30_010, 90_001, MISSING_PERMISSIONS, INVALID_FORM]);

/** The field that an invalid form is faulted for, and what was refused then. */
const FIELDS: Readonly<Record<string, Refused>> = {
  message_reference: "reply",
  components: "buttons",
  attachments: "media",
  files: "media",
  poll: "media",
  content: "markup",
};

const NO_DM = "That person takes no direct messages from this bot.";
const NOT_TEXT = "Send to a text channel, or to a thread of a forum.";
const MODERATED = "The server's moderation rules blocked the message.";
const STATUS_CURES: Readonly<Record<number, string>> = {
  401: "Check the token on the Bot page of Discord's developer portal.",
  404: "Check apiUrl, which ends in /api.",
};
const CURES: Readonly<Record<number, string>> = {
  10_003: "Check the id: it must be a channel's or a thread's, not a user's or a server's.",
  50_001: "Add the bot to that server and let it view the channel.",
  50_007: NO_DM,
  50_278: NO_DM,
  50_008: NOT_TEXT,
  40_058: NOT_TEXT,
  [MISSING_PERMISSIONS]: "Give the bot Send Messages there, or Send Messages in Threads.",
  50_083: "Unarchive the thread.",
  160_005: "Unlock the thread.",
  200_000: MODERATED,
  240_000: MODERATED,
};

/** What an answer proves, or nothing if the call did its job. */
export function classify(name: CallName, call: Call, answer: Answer): Failure | undefined {
  const { status, body } = answer;
  if (status >= 200 && status < 300) return undefined;
  const { code = 0, message: reason } = body;
  if (name === "delete" && code === UNKNOWN_MESSAGE) return undefined;

  const faults = body.errors ? ` ${JSON.stringify(body.errors)}` : "";
  const where = call.channel === undefined ? "" : ` for channel ${call.channel}`;
  const message = `Discord answered ${status}${where}${reason ? `: ${reason}` : ""}${code ? ` (${code})` : ""}${faults}.`;

  if (status === 429 || WAITS.has(code))
    return { message, kind: "rate-limited", retryAfterMs: retryAfterMs(answer) };
  if (code === OVERLOADED) return { message, kind: "transient", retryAfterMs: retryAfterMs(answer) };
  if (status >= 500) {
    // A gateway that gave up on Discord does not know what Discord went on to do.
    const isDiscords = reason !== undefined && status <= 503;
    return isDiscords ? { message, kind: "transient", maybeDelivered: true } : { message, kind: "uncertain" };
  }
  if (status === 408) return { message, kind: "transient" };
  if (name === "react" && NO_REACTION.has(code)) return { message, kind: "unsupported" };
  if (name === "edit" && NOT_EDITABLE.has(code)) return { message, kind: "unsupported", refused: "message" };

  const refusal = refusalOf(call, answer);
  if (refusal) return { message, kind: "unsupported", ...refusal };
  const cure = code ? CURES[code] : STATUS_CURES[status];
  return { message: cure ? `${message} ${cure}` : message, kind: "rejected" };
}

/** Present if a plainer form of the part may pass. */
function refusalOf(
  { part }: Call,
  { status, body: { code = 0, errors = {} } }: Answer,
): { refused?: Refused } | undefined {
  if (!part) return undefined;
  const hasFiles = part.media.length > 0;
  const refused = status === 413 ? "file" : REFUSED[code];
  if (refused) return { refused: refused === "file" && !hasFiles ? "length" : refused };
  // Files and polls have permissions of their own, and the text may pass without them.
  if (code === MISSING_PERMISSIONS && (hasFiles || part.poll)) return { refused: "media" };
  if (code !== INVALID_FORM || "channel_id" in errors) return undefined;
  if ("message_id" in errors) return { refused: "message" };

  const [field, faults] = Object.entries(errors).find(([name]) => Object.hasOwn(FIELDS, name)) ?? [""];
  return {
    refused: field === "content" && JSON.stringify(faults).includes("MAX_LENGTH") ? "length" : FIELDS[field],
  };
}
