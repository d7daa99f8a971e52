import { isDeepStrictEqual } from "node:util";
import type { Channel, ChannelOptions } from "replywire";
import { telegram, type TelegramOptions } from "replywire/telegram";
import type { ReceivedMessage } from "../chat-log.js";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
} from "../fake-platform.js";
import type { AnsweredKind } from "../script.js";
import { buttonsIn, captionIn, type Content, pollIn, reactionsIn, textIn } from "./content.js";
import { checkAlbum, FILE_KINDS, UploadedFiles } from "./files.js";
import { badRequest, botApiError, refuse } from "./refuse.js";
import { RATES } from "./rates.js";
import { type Params, readRequest, type Upload } from "./request.js";

/** A message in a fake Telegram chat. */
export interface TelegramMessage extends ReceivedMessage, Content {
  /** The same on each message of one album. */
  readonly album?: string;
  /** In a business chat: the connection through which it was sent. */
  readonly businessConnectionId?: string;
  /** In a channel's direct messages: the topic of the person whom it is for. */
  readonly directMessagesTopicId?: number;
  /** On a poll: whether it is anonymous, in which case the bot gets none of its votes. */
  readonly anonymous?: boolean;
  /** On a video or animation: what the bot said of it. Telegram does not measure a large one itself. */
  readonly video?: Pick<Params, "width" | "height" | "duration">;
}

/** Options of {@link fakeTelegram}. */
export interface FakeTelegramOptions extends FakeOptions {
  /** The only token that it takes. */
  readonly token?: string;
}

const READS = ["getMe", "sendChatAction", "answerCallbackQuery"];
const ACTION = /^(?:typing|upload_(?:photo|document)|(?:record|upload)_(?:voice|video|video_note))$/;
/** Ids below this are left for the messages that people wrote, which the fake takes on trust. */
const FIRST_ID = 1000;

/** A strict Bot API. It refuses what Telegram refuses, and silently drops what Telegram drops. */
export class FakeTelegram extends FakePlatform<TelegramMessage> {
  readonly token: string;
  protected override readonly rates = RATES;
  readonly #files = new UploadedFiles();
  readonly #drafts = new Map<string, Content>();
  readonly #migrated = new Map<string, number>();
  readonly #channels = new Set<string>();
  readonly #directMessages = new Set<string>();
  #isRevoked = false;
  #nextId = FIRST_ID;

  constructor(options: FakeTelegramOptions) {
    super(options);
    this.token = options.token ?? "123456:fake-telegram-token-for-tests";
  }

  channel(options?: ChannelOptions & TelegramOptions): Channel {
    return telegram({ token: this.token, apiRoot: this.url, ...options });
  }

  /** The draft that a private chat shows now. */
  draft(to: string | number): Content | undefined {
    return this.#drafts.get(String(to));
  }

  /** Makes a group a supergroup with a new id. */
  migrate(group: string | number, supergroup: string | number): void {
    this.#migrated.set(String(group), Number(supergroup));
  }

  /** Makes a chat a broadcast channel, which takes only anonymous polls. */
  makeChannel(chat: string | number): void {
    this.#channels.add(String(chat));
  }

  /** Makes a chat a channel's direct messages, which need a topic and take no polls or chat actions. */
  makeDirectMessages(chat: string | number): void {
    this.#directMessages.add(String(chat));
  }

  /** Refuses the token from now on, as after `/revoke` in BotFather. */
  revokeToken(): void {
    this.#isRevoked = true;
  }

  /** Takes the token again. */
  restoreToken(): void {
    this.#isRevoked = false;
  }

  /** Makes every `file_id` given out so far stale. */
  forgetFiles(): void {
    this.#files.clear();
  }

  override reset(): void {
    super.reset();
    this.#drafts.clear();
    this.#migrated.clear();
    this.#channels.clear();
    this.#directMessages.clear();
    this.restoreToken();
  }

  protected decode(request: FakeRequest): Decoded {
    const [, token = "", method = ""] = /^\/bot([^/]*)\/(\w+)$/.exec(request.url.pathname) ?? [];
    const { params, uploads } = readRequest(request);
    const files = [...uploads.values()].map(({ name, bytes }) => ({ name, size: bytes.length }));
    return {
      method,
      params: files.length > 0 ? { ...params, uploads: files } : params,
      to: params.chat_id?.toString(),
      isWrite: !READS.includes(method),
      perform: () => {
        if (token !== this.token && !/^\d+:./.test(token)) refuse(404, "Not Found");
        if (token !== this.token || this.#isRevoked) refuse(401, "Unauthorized");
        return { status: 200, body: { ok: true, result: this.#perform(method, params, uploads) } };
      },
    };
  }

  protected answerFor(kind: AnsweredKind, retryAfterMs: number): FakeAnswer {
    const seconds = Math.ceil(retryAfterMs / 1000);
    return {
      "rate-limited": botApiError(429, `Too Many Requests: retry after ${seconds}`, { retry_after: seconds }),
      transient: botApiError(500, "Internal Server Error"),
      unsupported: botApiError(400, "Bad Request: can't parse entities: unexpected end of input"),
      rejected: botApiError(403, "Forbidden: bot was blocked by the user"),
    }[kind];
  }

  #perform(method: string, params: Params, uploads: ReadonlyMap<string, Upload>): unknown {
    switch (method) {
      case "getMe":
        return { id: 123_456, is_bot: true, first_name: "Fake", username: "fake_bot" };
      case "sendMessage":
      case "sendRichMessage":
        return this.#post(params, textIn(params));
      case "sendPoll":
        return this.#poll(params);
      case "sendMediaGroup": {
        const items = params.media as (Params & { type: string })[];
        checkAlbum(items.map(({ type }) => type));
        const album = String(this.#nextId);
        const posts = items.map((item) => this.#attach(item.type, item.media, item, uploads));
        return posts.map((post) => post({ ...params, reply_markup: undefined }, album));
      }
      case "editMessageText":
        return this.#editContent(params, false, textIn(params));
      case "editMessageCaption":
        return this.#editContent(params, true, captionIn(params));
      case "editMessageReplyMarkup":
        return this.#edit(this.#toEdit(params), { buttons: buttonsIn(params) });
      case "answerCallbackQuery":
        if (!params.callback_query_id)
          badRequest("query is too old and response timeout expired or query ID is invalid");
        return (params.text ?? "").length <= 200 || badRequest("MESSAGE_TOO_LONG");
      case "deleteMessage": {
        const { to, id } = this.#find(params) ?? badRequest("message to delete not found");
        return this.log.delete(to, id);
      }
      case "deleteBusinessMessages":
        if (!params.business_connection_id) badRequest("business connection not found");
        for (const { to, id, businessConnectionId } of this.log.list()) {
          if (
            businessConnectionId === params.business_connection_id &&
            params.message_ids?.includes(Number(id))
          )
            this.log.delete(to, id);
        }
        return true;
      case "setMessageReaction":
        return this.#react(params);
      case "sendMessageDraft":
      case "sendRichMessageDraft":
        if (!(Number(params.chat_id) > 0)) badRequest("TEXTDRAFT_PEER_INVALID");
        if (!params.draft_id) badRequest("RANDOM_ID_INVALID");
        this.#drafts.set(this.#chat(params), textIn(params, { mayBeEmpty: true }));
        return true;
      case "sendChatAction":
        if (this.#directMessages.has(this.#chat(params)))
          badRequest("chat actions can't be sent to this chat");
        return ACTION.test(params.action ?? "") || badRequest("wrong parameter action in request");
      default: {
        const field = method.replace(/^send/, "").toLowerCase();
        if (!Object.hasOwn(FILE_KINDS, field)) refuse(404, "Not Found: method not found");
        return this.#attach(field, params[field], params, uploads)(params);
      }
    }
  }

  /** Checks a file and its caption, and gives the way to post them: an album is posted whole or not at all. */
  #attach(
    field: string,
    source: unknown,
    item: Params,
    uploads: ReadonlyMap<string, Upload>,
  ): (params: Params, album?: string) => object {
    const caption = captionIn(item);
    const { id, file } = this.#files.take(FILE_KINDS[field]!, source, uploads);
    const described = field === "photo" ? [{ file_id: `${id}-thumbnail` }, { file_id: id }] : { file_id: id };
    const { width, height, duration } = item;
    const video = field === "video" || field === "animation" ? { width, height, duration } : undefined;
    return (params, album) => ({
      ...this.#post(params, { ...caption, files: [file], album, video }),
      [field]: described,
    });
  }

  #post(params: Params, content: Content & Partial<TelegramMessage>): object {
    const { message_thread_id: thread, reply_parameters: reply, link_preview_options: preview } = params;
    const to = this.#chat(params);
    if (thread !== undefined && !(thread > 1)) badRequest("message thread not found");
    if (this.#directMessages.has(to) && !params.direct_messages_topic_id)
      badRequest("channel direct messages topic must be specified");
    const isReplyFound = reply && this.#exists(to, reply.message_id);
    if (reply && !isReplyFound && !reply.allow_sending_without_reply)
      badRequest("message to be replied not found");
    const message: TelegramMessage = {
      files: [],
      ...content,
      to,
      businessConnectionId: params.business_connection_id,
      directMessagesTopicId: params.direct_messages_topic_id,
      thread: thread?.toString(),
      replyTo: isReplyFound ? String(reply.message_id) : undefined,
      silent: params.disable_notification,
      linkPreview: preview && !preview.is_disabled,
      buttons: buttonsIn(params),
      id: String(this.#nextId++),
    };
    this.log.put(message);
    this.#drafts.delete(to);
    return this.#describe(message);
  }

  #poll(params: Params): object {
    const { is_anonymous: anonymous = true } = params;
    if (this.#directMessages.has(this.#chat(params)))
      badRequest("polls can't be sent to channel direct messages chats");
    if (!anonymous && this.#channels.has(this.#chat(params)))
      badRequest("non-anonymous polls can't be sent to channel chats");
    const message = this.#post(params, { text: "", entities: [], poll: pollIn(params), anonymous });
    return { ...message, poll: { is_anonymous: anonymous } };
  }

  /** A business account's chat with a person is not the bot's own chat with them, though both have one id. */
  #find(params: Params): TelegramMessage | undefined {
    const message = this.log.get(this.#chat(params), String(params.message_id));
    return message?.businessConnectionId === params.business_connection_id ? message : undefined;
  }

  #toEdit(params: Params): TelegramMessage {
    return this.#find(params) ?? badRequest("message to edit not found");
  }

  #editContent(params: Params, isCaption: boolean, content: Content): object {
    const old = this.#toEdit(params);
    if (old.poll || old.files.length > 0 !== isCaption)
      badRequest(`there is no ${isCaption ? "caption" : "text"} in the message to edit`);
    const preview = params.link_preview_options;
    return this.#edit(old, {
      ...content,
      buttons: buttonsIn(params),
      linkPreview: preview && !preview.is_disabled,
    });
  }

  #edit(old: TelegramMessage, changes: Partial<TelegramMessage>): object {
    const message = { ...old, ...changes };
    if (isDeepStrictEqual(message, old))
      badRequest(
        "message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message",
      );
    this.log.put(message);
    return this.#describe(message);
  }

  #react(params: Params): true {
    const to = this.#chat(params);
    const reactions = reactionsIn(params);
    if (!this.#exists(to, params.message_id)) badRequest("message to react not found");
    const message = this.log.get(to, String(params.message_id));
    if (message) this.log.put({ ...message, reactions });
    return true;
  }

  #chat({ chat_id = "" }: Params): string {
    const to = String(chat_id);
    if (!/^(?:-?\d+|@\w+)$/.test(to)) badRequest(to ? "chat not found" : "chat_id is empty");
    const migrate_to_chat_id = this.#migrated.get(to);
    if (migrate_to_chat_id)
      badRequest("group chat was upgraded to a supergroup chat", { migrate_to_chat_id });
    return to;
  }

  /** Only a message that the fake itself posted can be known to be gone. */
  #exists(to: string, id: number | undefined): boolean {
    if (!id || !Number.isInteger(id)) badRequest("MESSAGE_ID_INVALID");
    return id < FIRST_ID || id >= this.#nextId || this.log.get(to, String(id)) !== undefined;
  }

  #describe({ id, to }: TelegramMessage): object {
    const chat = { id: Number(to) || -1, type: Number(to) > 0 ? "private" : "supergroup" };
    return { message_id: Number(id), date: Math.floor(this.clock.now() / 1000), chat };
  }
}

/** Starts a {@link FakeTelegram} on a loopback port. */
export function fakeTelegram(options: FakeTelegramOptions = {}): Promise<FakeTelegram> {
  return new FakeTelegram(options).listen();
}
