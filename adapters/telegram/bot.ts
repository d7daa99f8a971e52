import type { Message } from "grammy/types";
import {
  type CallContext,
  type Clock,
  type EditTarget,
  type MediaKind,
  type Notice,
  type Part,
  type Poll,
  SendError,
  type SendResult,
} from "replywire";
import type { Client } from "./client.js";
import { hasCode, supergroupIn, unlessUnknown } from "./errors.js";
import { extrasOf } from "./extras.js";
import { KINDS, MediaSender } from "./media-sender.js";
import { Migrations } from "./migrations.js";
import {
  draftNumber,
  type Envelope,
  envelope,
  keyboard,
  messageNumber,
  previewOptions,
  topicNumber,
  topicToPostIn,
} from "./parameters.js";
import type { TelegramBody } from "./render.js";

type TelegramPart = Part<TelegramBody>;

const PRIVATE_CHAT = /^\d+$/;
const ANONYMOUS_POLL: Notice = {
  code: "poll-anonymous",
  message: "A channel takes only anonymous polls, so the bot will get this poll's totals but not its votes.",
};

/** One bot's calls to the Bot API. Each resolves, or throws a `SendError`. */
export class Bot {
  readonly #client: Client;
  readonly #media: MediaSender;
  readonly #migrations = new Migrations();

  constructor(client: Client, clock: Clock) {
    this.#client = client;
    this.#media = new MediaSender(client, clock);
  }

  send(part: TelegramPart, context: CallContext): Promise<SendResult> {
    return this.#post(part, context).catch((error: unknown) => {
      const supergroup = supergroupIn(error);
      if (supergroup === undefined) throw error;
      this.#migrations.moved(context.to, supergroup);
      return this.#post(part, context);
    });
  }

  async edit(target: EditTarget, part: TelegramPart, context: CallContext): Promise<void> {
    const { to, signal } = context;
    const { text, entities, rich } = part.body;
    // An edit that names no buttons removes them.
    const message = {
      ...this.#locate(to, target.messageId),
      business_connection_id: extrasOf(context).businessConnectionId,
      reply_markup: keyboard(part),
    };
    try {
      if (target.buttonsOnly) await this.#client.call("editMessageReplyMarkup", message, signal);
      else if (target.caption)
        await this.#client.call(
          "editMessageCaption",
          { ...message, caption: text, caption_entities: entities },
          signal,
        );
      else if (rich) await this.#client.call("editMessageText", { ...message, rich_message: rich }, signal);
      else {
        const content = { text, entities, link_preview_options: previewOptions(part) };
        await this.#client.call("editMessageText", { ...message, ...content }, signal);
      }
    } catch (error) {
      if (hasCode(error, "not-modified")) return;
      if (supergroupIn(error))
        throw new SendError("The message is in a group that has become a supergroup.", {
          kind: "unsupported",
          refused: "message",
        });
      throw rich ? unlessUnknown(error, "markup") : error;
    }
  }

  async delete(messageId: string, context: CallContext): Promise<void> {
    const { to, signal } = context;
    const { businessConnectionId: business_connection_id } = extrasOf(context);
    const message = this.#locate(to, messageId);
    const deleting = business_connection_id
      ? this.#client.call(
          "deleteBusinessMessages",
          { business_connection_id, message_ids: [message.message_id] },
          signal,
        )
      : this.#client.call("deleteMessage", message, signal);
    await deleting.catch((error: unknown) => {
      if (!hasCode(error, "already-deleted")) throw error;
    });
  }

  async react(messageId: string, emoji: string, context: CallContext): Promise<void> {
    const { to, signal } = context;
    if (extrasOf(context).businessConnectionId)
      throw new SendError("A bot cannot react in a business chat.", { kind: "unsupported" });
    // Telegram's list has its emoji bare, with no variation selector or skin tone.
    const bare = emoji.replace(/\ufe0f|\p{Emoji_Modifier}/gu, "") as "👍";
    await this.#client.call(
      "setMessageReaction",
      { ...this.#locate(to, messageId), reaction: [{ type: "emoji", emoji: bare }] },
      signal,
    );
  }

  async draft({ body: { text, entities, rich } }: TelegramPart, context: CallContext): Promise<void> {
    const { to, thread, key, signal } = context;
    if (!PRIVATE_CHAT.test(to) || extrasOf(context).businessConnectionId)
      throw new SendError("Only the bot's own private chats have drafts.", {
        kind: "unsupported",
        refused: "message",
      });
    const target = {
      chat_id: Number(to),
      message_thread_id: topicToPostIn(thread),
      draft_id: draftNumber(key),
    };
    const shown = rich
      ? this.#client.call("sendRichMessageDraft", { ...target, rich_message: rich }, signal)
      : this.#client.call("sendMessageDraft", { ...target, text, entities }, signal);
    await shown.catch((error: unknown) => Promise.reject(unlessUnknown(error, "message")));
  }

  async typing(activity: "text" | MediaKind, context: CallContext): Promise<void> {
    const { to, thread, signal } = context;
    const { businessConnectionId, directMessagesTopicId } = extrasOf(context);
    // A channel's direct messages have no chat actions.
    if (directMessagesTopicId) return;
    const action = activity === "text" ? "typing" : KINDS[activity].action;
    await this.#client.call(
      "sendChatAction",
      {
        chat_id: this.#migrations.chatFor(to),
        business_connection_id: businessConnectionId,
        message_thread_id: topicNumber(thread),
        action,
      },
      signal,
    );
  }

  async check(signal: AbortSignal): Promise<string> {
    return `@${(await this.#client.call("getMe", undefined, signal)).username}`;
  }

  async #post(part: TelegramPart, context: CallContext): Promise<SendResult> {
    const { to, signal } = context;
    const chat = this.#migrations.chatFor(to);
    const isReplyStale = part.replyTo !== undefined && this.#migrations.chatOf(to, part.replyTo) !== chat;
    const address = envelope(chat, context, isReplyStale ? { ...part, replyTo: undefined } : part);
    let messages: Message[];
    if (part.media.length > 0) messages = await this.#media.send(part, address, signal);
    else if (part.poll) messages = [await postPoll(this.#client, part.poll, address, signal)];
    else messages = [await postText(this.#client, part, address, signal)];

    const messageIds = messages.map(({ message_id }) => String(message_id));
    const notices = messages[0]?.poll?.is_anonymous ? [ANONYMOUS_POLL] : [];
    if (chat !== to) notices.push(this.#migrations.posted(to, chat, messageIds));
    return { messageIds, notices };
  }

  #locate(to: string, messageId: string): { chat_id: string; message_id: number } {
    return {
      chat_id: this.#migrations.chatOf(to, messageId),
      message_id: messageNumber(messageId, "message"),
    };
  }
}

function postText(
  client: Client,
  part: TelegramPart,
  address: Envelope,
  signal: AbortSignal,
): Promise<Message> {
  const { text, entities, rich } = part.body;
  if (rich) {
    return client
      .call("sendRichMessage", { ...address, rich_message: rich }, signal)
      .catch((error: unknown) => Promise.reject(unlessUnknown(error, "markup")));
  }
  return client.call(
    "sendMessage",
    Object.assign(address, { text, entities, link_preview_options: previewOptions(part) }),
    signal,
  );
}

/** A bot gets no votes from an anonymous poll. A channel takes no other kind, and its id looks like a group's. */
function postPoll(client: Client, poll: Poll, address: Envelope, signal: AbortSignal): Promise<Message> {
  if (address.direct_messages_topic_id)
    throw new SendError("A channel's direct messages take no polls.", {
      kind: "unsupported",
      refused: "media",
    });
  const params = {
    ...address,
    question: poll.question.toWellFormed(),
    options: poll.options.map((option) => ({ text: option.toWellFormed() })),
    allows_multiple_answers: poll.multiple,
  };
  return client.call("sendPoll", { ...params, is_anonymous: false }, signal).catch((error: unknown) => {
    if (!hasCode(error, "anonymous-only")) throw error;
    return client.call("sendPoll", { ...params, is_anonymous: true }, signal);
  });
}
