import type { InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions } from "grammy/types";
import { type Button, type CallContext, type Part, SendError } from "replywire";
import { extrasOf } from "./extras.js";

const GENERAL_TOPIC = 1;

/** What every call that posts a message takes. */
export interface Envelope {
  readonly chat_id: string;
  readonly business_connection_id?: string;
  readonly direct_messages_topic_id?: number;
  readonly message_thread_id?: number;
  readonly reply_parameters?: { message_id: number; allow_sending_without_reply: true };
  readonly disable_notification?: boolean;
  readonly reply_markup?: InlineKeyboardMarkup;
}

export function envelope(chat: string, context: CallContext, part: Part<unknown>): Envelope {
  const { businessConnectionId, directMessagesTopicId } = extrasOf(context);
  const { replyTo, silent } = part;
  return {
    chat_id: chat,
    business_connection_id: businessConnectionId,
    direct_messages_topic_id: directMessagesTopicId,
    message_thread_id: topicToPostIn(context.thread),
    reply_parameters:
      replyTo === undefined
        ? undefined
        : { message_id: messageNumber(replyTo, "reply"), allow_sending_without_reply: true },
    disable_notification: silent || undefined,
    reply_markup: keyboard(part),
  };
}

/** A message's id as Telegram takes it. A model can put anything in a reply tag. */
export function messageNumber(id: string, refused: "reply" | "message"): number {
  const number = asId(id);
  if (number) return number;
  throw new SendError("Telegram's message ids are whole numbers, and this is not one.", {
    kind: "unsupported",
    refused,
  });
}

export function topicNumber(thread: string | undefined): number | undefined {
  if (thread === undefined) return undefined;
  const number = asId(thread);
  if (number) return number;
  throw new SendError(`The thread "${thread}" is no Telegram topic. Give the topic's message_thread_id.`, {
    kind: "rejected",
  });
}

/** A message that names the General topic is refused, though a chat action has to name it. */
export function topicToPostIn(thread: string | undefined): number | undefined {
  const topic = topicNumber(thread);
  return topic === GENERAL_TOPIC ? undefined : topic;
}

/** A draft's key as the positive 31-bit number that Telegram takes: its FNV-1a hash. */
export function draftNumber(key: string): number {
  let hash = 0x81_1c_9d_c5;
  for (let index = 0; index < key.length; index++)
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01_00_01_93);
  return hash >>> 1 || 1;
}

export function keyboard({ buttons }: Part<unknown>): InlineKeyboardMarkup | undefined {
  return buttons && { inline_keyboard: buttons.map((row) => row.map(keyboardButton)) };
}

export function previewOptions({ linkPreview }: Part<unknown>): LinkPreviewOptions | undefined {
  return linkPreview === undefined ? undefined : { is_disabled: !linkPreview };
}

function keyboardButton({ label, value, url }: Button): InlineKeyboardButton {
  const text = label.toWellFormed();
  return url === undefined ? { text, callback_data: value } : { text, url };
}

function asId(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) < 2 ** 31 ? Number(text) : undefined;
}
