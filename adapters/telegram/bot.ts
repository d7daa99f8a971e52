import { crc32 } from "node:zlib";
import type { Message } from "grammy/types";
import {
  type CallContext,
  type EditTarget,
  type MediaKind,
  type Part,
  SendError,
  type SendResult,
} from "replywire";
import { classifyError, refusalIn, says, unlessUnknown } from "./classify-error.js";
import type { Client } from "./client.js";
import { KINDS, MediaSender } from "./media-sender.js";
import { Migrations } from "./migrations.js";
import type { TelegramOptions } from "./options.js";
import {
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

/** One bot's calls to the Bot API. Each resolves, or throws a `SendError`. */
export class Bot {
  readonly #options: TelegramOptions;
  readonly #proxy: string | undefined;
  readonly #media = new MediaSender();
  readonly #migrations = new Migrations();
  #client: Promise<Client> | undefined;

  constructor(options: TelegramOptions, proxy: string | undefined) {
    this.#options = options;
    this.#proxy = proxy;
  }

  open(): Promise<Client> {
    return (this.#client ??= import("./client.js").then(({ connect }) =>
      connect(this.#options, this.#proxy),
    ));
  }

  async close(): Promise<void> {
    await (await this.#client)?.close();
  }

  send(part: TelegramPart, context: CallContext): Promise<SendResult> {
    return this.#attempt(context.to, (client) =>
      this.#post(client, part, context).catch((error: unknown) => {
        const newChat = refusalIn(error)?.parameters?.migrate_to_chat_id;
        if (newChat === undefined) throw error;
        this.#migrations.moved(context.to, String(newChat));
        return this.#post(client, part, context);
      }),
    );
  }

  edit(
    { messageId, caption }: EditTarget,
    part: TelegramPart,
    { to, signal }: CallContext,
  ): Promise<unknown> {
    const { text, entities, rich } = part.body;
    return this.#attempt(to, async (client) => {
      const target = { ...this.#locate(to, messageId), reply_markup: keyboard(part) };
      const content = rich
        ? { rich_message: rich }
        : { text, entities, link_preview_options: previewOptions(part) };
      try {
        await (caption
          ? client.call(
              "editMessageCaption",
              { ...target, caption: text, caption_entities: entities },
              signal,
            )
          : client.call("editMessageText", { ...target, ...content }, signal));
      } catch (error) {
        if (says(error, /not.modified/i)) return;
        if (says(error, /upgraded to a supergroup/i))
          throw new SendError("The message is in a group that has become a supergroup.", {
            kind: "unsupported",
            refused: "message",
          });
        throw rich ? unlessUnknown(error, "markup") : error;
      }
    });
  }

  delete(messageId: string, { to, signal }: CallContext): Promise<unknown> {
    return this.#attempt(to, (client) =>
      client.call("deleteMessage", this.#locate(to, messageId), signal).catch((error: unknown) => {
        if (!says(error, /message to delete not found/i)) throw error;
      }),
    );
  }

  react(messageId: string, emoji: string, { to, signal }: CallContext): Promise<unknown> {
    // Telegram's list has its emoji bare, with no variation selector or skin tone.
    const bare = emoji.replace(/\ufe0f|\p{Emoji_Modifier}/gu, "") as "👍";
    return this.#attempt(to, (client) =>
      client.call(
        "setMessageReaction",
        { ...this.#locate(to, messageId), reaction: [{ type: "emoji", emoji: bare }] },
        signal,
      ),
    );
  }

  draft(
    { body: { text, entities, rich } }: TelegramPart,
    { to, thread, key, signal }: CallContext,
  ): Promise<unknown> {
    return this.#attempt(to, (client) => {
      if (!PRIVATE_CHAT.test(to))
        throw new SendError("Only private chats have drafts.", { kind: "unsupported", refused: "message" });
      const target = {
        chat_id: Number(to),
        message_thread_id: topicToPostIn(thread),
        draft_id: crc32(key) >>> 1 || 1,
      };
      const shown = rich
        ? client.call("sendRichMessageDraft", { ...target, rich_message: rich }, signal)
        : client.call("sendMessageDraft", { ...target, text, entities }, signal);
      return shown.catch((error: unknown) => Promise.reject(unlessUnknown(error, "message")));
    });
  }

  typing(activity: "text" | MediaKind, { to, thread, signal }: CallContext): Promise<unknown> {
    const action = activity === "text" ? "typing" : KINDS[activity].action;
    return this.#attempt(to, (client) =>
      client.call(
        "sendChatAction",
        { chat_id: this.#migrations.chatFor(to), message_thread_id: topicNumber(thread), action },
        signal,
      ),
    );
  }

  check(signal: AbortSignal): Promise<string> {
    return this.#attempt(
      undefined,
      async (client) => `@${(await client.call("getMe", undefined, signal)).username}`,
    );
  }

  /** The one seam around grammY: none of its errors gets past here. */
  async #attempt<T>(to: string | undefined, call: (client: Client) => Promise<T>): Promise<T> {
    const client = await this.open();
    try {
      return await call(client);
    } catch (error) {
      throw classifyError(error, to);
    }
  }

  async #post(client: Client, part: TelegramPart, { to, thread, signal }: CallContext): Promise<SendResult> {
    const chat = this.#migrations.chatFor(to);
    const isReplyStale = part.replyTo !== undefined && this.#migrations.chatOf(to, part.replyTo) !== chat;
    const address = envelope(chat, thread, isReplyStale ? { ...part, replyTo: undefined } : part);
    const messages =
      part.media.length > 0
        ? await this.#media.send(client, part, address, signal)
        : [await postText(client, part, address, signal)];
    const messageIds = messages.map(({ message_id }) => String(message_id));
    return chat === to
      ? { messageIds }
      : { messageIds, notices: [this.#migrations.posted(to, chat, messageIds)] };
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
  const {
    poll,
    body: { text, entities, rich },
  } = part;
  if (poll) {
    const question = poll.question.toWellFormed();
    const options = poll.options.map((option) => ({ text: option.toWellFormed() }));
    return client.call(
      "sendPoll",
      { ...address, question, options, allows_multiple_answers: poll.multiple },
      signal,
    );
  }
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
