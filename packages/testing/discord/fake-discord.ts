import type { Channel, ChannelOptions } from "replywire";
import { discord, type DiscordOptions } from "replywire/discord";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
} from "../fake-platform.js";
import type { AnsweredKind } from "../script.js";
import { parseMultipart } from "../multipart.js";
import { type DiscordMessage, filesOf, withBody } from "./message.js";
import { RATES, tooFast } from "./rates.js";
import { checkMessage, FLAGS, invalid, type MessageBody, refusal, type Upload } from "./rules.js";

/** Options of {@link fakeDiscord}. */
export interface FakeDiscordOptions extends FakeOptions {
  /** The largest file that it takes. Default 10 MiB. */
  readonly maxFileBytes?: number;
}

const MIB = 1024 * 1024;
const NONCE_LIFE_MS = 180_000;
const FIRST_ID = 1_400_000_000_000_000_000n;
const NO_CONTENT: FakeAnswer = { status: 204 };
const EMOJI =
  /^(?:\w+:\d+|[#*\d]\ufe0f?\u20e3|\p{RI}{2}|\p{Extended_Pictographic}[\p{Emoji}\p{Emoji_Component}]*)$/u;

const ROUTES = Object.entries({
  getCurrentUser: /^GET \/api\/v10\/users\/@me$/,
  createDm: /^POST \/api\/v10\/users\/@me\/channels$/,
  triggerTyping: /^POST \/api\/v10\/channels\/([^/]+)\/typing$/,
  createMessage: /^POST \/api\/v10\/channels\/([^/]+)\/messages$/,
  editMessage: /^PATCH \/api\/v10\/channels\/([^/]+)\/messages\/([^/]+)$/,
  deleteMessage: /^DELETE \/api\/v10\/channels\/([^/]+)\/messages\/([^/]+)$/,
  createReaction: /^PUT \/api\/v10\/channels\/([^/]+)\/messages\/([^/]+)\/reactions\/([^/]+)\/@me$/,
});

/** Where a message lies: in a channel, and perhaps in one of its threads. */
interface Place {
  readonly to: string;
  readonly thread?: string;
}

/**
 * Discord's REST API. Every channel exists, and so does any message that is answered or reacted to, until it
 * is removed. Direct messages are listed under their user's id.
 */
export class FakeDiscord extends FakePlatform<DiscordMessage> {
  readonly token = "fake-discord.bot-token.0123456789";
  protected override readonly rates = RATES;
  readonly #maxFileBytes: number;
  readonly #nonces = new Map<string, { readonly answer: FakeAnswer; readonly at: number }>();
  readonly #parents = new Map<string, string>();
  /** The channel of each user's direct messages, and the user of each such channel. */
  readonly #dms = new Map<string, string>();
  readonly #users = new Map<string, string>();
  readonly #removed = new Set<string>();
  readonly #disallowed = new Set<"files" | "polls">();
  #isRevoked = false;
  #nextId = FIRST_ID;

  constructor(options: FakeDiscordOptions) {
    super(options);
    this.#maxFileBytes = options.maxFileBytes ?? 10 * MIB;
  }

  channel(options: ChannelOptions & Partial<DiscordOptions> = {}): Channel {
    return discord({ token: this.token, apiUrl: `${this.url}/api`, ...options });
  }

  /** Makes `thread` a thread of channel `to`, as each posted message's id is. Any other id is a channel. */
  addThread(to: string, thread: string): void {
    this.#parents.set(thread, to);
  }

  /** Refuses uploads from now on, as a server under a limit does, or polls, as some kinds of channel do. */
  disallow(what: "files" | "polls"): void {
    this.#disallowed.add(what);
  }

  /** Refuses the token from now on, as after a reset in the developer portal. */
  revokeToken(): void {
    this.#isRevoked = true;
  }

  /** Accepts the token again. */
  restoreToken(): void {
    this.#isRevoked = false;
  }

  override remove(to: string | number, messageId: string): void {
    super.remove(to, messageId);
    this.#removed.add(messageId);
  }

  override reset(): void {
    super.reset();
    this.restoreToken();
    this.#disallowed.clear();
    this.#nonces.clear();
    this.#removed.clear();
    this.#parents.clear();
    this.#dms.clear();
    this.#users.clear();
  }

  protected decode(request: FakeRequest): Decoded {
    const line = `${request.method} ${request.url.pathname}`;
    const [method = "unknown", pattern] = ROUTES.find(([, route]) => route.test(line)) ?? [];
    const [channel, id = "", emoji = ""] = pattern?.exec(line)?.slice(1).map(decodeURIComponent) ?? [];
    const parent = channel && this.#parents.get(channel);
    const user = channel && this.#users.get(channel);
    const place = parent ? { to: parent, thread: channel } : { to: user ?? channel ?? "" };
    const { body, uploads } = readBody(request);
    const files = uploads.map(({ name, type, bytes }) => ({ name, type, size: bytes.length }));

    const perform = (): FakeAnswer => {
      const { authorization, "user-agent": agent = "" } = request.headers;
      if (!/^DiscordBot \(.+, .+\)/.test(agent)) throw refusal(403, 40_333, "internal network error");
      if (authorization !== `Bot ${this.token}` || this.#isRevoked)
        throw refusal(401, 0, "401: Unauthorized");
      if (request.body.length > 25 * MIB) throw refusal(413, 40_005, "Request entity too large");
      checkMessage(body, uploads, this.#maxFileBytes);
      if (!user && this.#dms.has(channel ?? "")) throw refusal(404, 10_003, "Unknown Channel");
      switch (method) {
        case "getCurrentUser":
          return { status: 200, body: { id: "1000000000000000001", username: "fake_bot", bot: true } };
        case "createDm":
          return this.#openDm(String((body as { recipient_id?: unknown }).recipient_id));
        case "triggerTyping":
          return NO_CONTENT;
        case "createMessage":
          return this.#create(place, body, uploads);
        case "editMessage":
          return this.#edit(this.#find(place, id), body);
        case "deleteMessage":
          this.remove(place.to, this.#find(place, id).id);
          return NO_CONTENT;
        case "createReaction":
          return this.#react(place, id, emoji);
        default:
          throw refusal(404, 0, "404: Not Found");
      }
    };
    return {
      method,
      params: {
        ...body,
        ...(id && { message_id: id }),
        ...(emoji && { emoji }),
        ...(files.length > 0 && { files }),
      },
      to: channel && place.to,
      isWrite: method.endsWith("Message") || method === "createReaction",
      perform,
    };
  }

  protected answerFor(kind: AnsweredKind, retryAfterMs: number): FakeAnswer {
    if (kind === "transient") return refusal(500, 0, "500: Internal Server Error").answer;
    if (kind === "rejected") return refusal(403, 50_001, "Missing Access").answer;
    if (kind === "unsupported") return refusal(400, 50_035, "Invalid Form Body").answer;
    return tooFast(retryAfterMs, "user");
  }

  #openDm(user: string): FakeAnswer {
    if (!/^\d+$/.test(user)) throw invalid("recipient_id", "NUMBER_TYPE_COERCE", "Value is not snowflake.");
    const id = this.#dms.get(user) ?? String(this.#nextId++);
    this.#dms.set(user, id);
    this.#users.set(id, user);
    return { status: 200, body: { id, type: 1, recipients: [{ id: user }] } };
  }

  #create(place: Place, body: MessageBody, uploads: readonly Upload[]): FakeAnswer {
    const { content, nonce, poll, flags = 0, message_reference: reference } = body;
    const first = body.enforce_nonce ? this.#nonces.get(String(nonce)) : undefined;
    if (first && this.clock.now() - first.at < NONCE_LIFE_MS) return first.answer;

    if (!content?.trim() && uploads.length === 0 && !poll && !body.components?.length) throw emptyMessage();
    if (uploads.length > 0 && this.#disallowed.has("files"))
      throw refusal(403, 400_001, "Access to file uploads has been limited for this guild");
    if (poll && this.#disallowed.has("polls"))
      throw refusal(400, 520_002, "Invalid channel type for poll creation");
    const isAnswerable = reference && !this.#removed.has(reference.message_id);
    if (reference && !isAnswerable && reference.fail_if_not_exists !== false)
      throw invalid("message_reference", "MESSAGE_REFERENCE_UNKNOWN_MESSAGE", "Unknown message");

    const message = {
      ...place,
      id: String(this.#nextId++),
      files: filesOf(body, uploads),
      replyTo: isAnswerable ? reference.message_id : undefined,
      silent: flags & FLAGS.silent ? true : undefined,
      poll: poll && {
        question: poll.question.text,
        options: poll.answers.map(({ poll_media }) => poll_media.text),
        multiple: poll.allow_multiselect || undefined,
      },
    };
    const answer = this.#put(withBody(message, body));
    if (nonce !== undefined) this.#nonces.set(String(nonce), { answer, at: this.clock.now() });
    return answer;
  }

  #edit(message: DiscordMessage, body: MessageBody): FakeAnswer {
    if (message.files[0]?.kind === "voice") throw refusal(400, 50_162, "Voice messages cannot be edited");
    if (message.poll) throw refusal(400, 520_003, "Cannot edit a poll message");
    // The fake gives its files no ids, so a list of those to keep can name none of them.
    const edited = withBody({ ...message, files: body.attachments ? [] : message.files }, body);
    if (!edited.content && edited.files.length === 0 && !edited.buttons) throw emptyMessage();
    return this.#put(edited);
  }

  #react({ to }: Place, id: string, emoji: string): FakeAnswer {
    if (this.#removed.has(id)) throw unknownMessage();
    if (!EMOJI.test(emoji)) throw refusal(400, 10_014, "Unknown Emoji");
    const message = this.log.get(to, id);
    if (message) this.log.put({ ...message, reactions: [...new Set(message.reactions).add(emoji)] });
    return NO_CONTENT;
  }

  #find({ to, thread }: Place, id: string): DiscordMessage {
    const message = this.log.get(to, id);
    if (!message || message.thread !== thread) throw unknownMessage();
    return message;
  }

  #put(message: DiscordMessage): FakeAnswer {
    this.log.put(message);
    const { id, to, thread = to, content } = message;
    // A thread that is started from a message has that message's id.
    this.addThread(to, id);
    return { status: 200, body: { id, channel_id: thread, content } };
  }
}

/** Starts a strict fake of Discord on a loopback port. */
export function fakeDiscord(options: FakeDiscordOptions = {}): Promise<FakeDiscord> {
  return new FakeDiscord(options).listen();
}

function readBody({ headers, body }: FakeRequest): { body: MessageBody; uploads: Upload[] } {
  const type = headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) return { body: JSON.parse(body.toString() || "{}"), uploads: [] };
  const parts = parseMultipart(body, type);
  const json = parts.find(({ name }) => name === "payload_json");
  return {
    body: JSON.parse(json?.bytes.toString() ?? "{}"),
    uploads: parts.flatMap(({ name: field, rawFilename, contentType = "", bytes }) =>
      rawFilename === undefined
        ? []
        : { field, name: rawFilename.replace(/^"|"$/g, ""), type: contentType, bytes },
    ),
  };
}

function emptyMessage(): Error {
  return refusal(400, 50_006, "Cannot send an empty message");
}

function unknownMessage(): Error {
  return refusal(404, 10_008, "Unknown Message");
}
