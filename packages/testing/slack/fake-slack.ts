import type { Channel, ChannelOptions } from "replywire";
import { slack, type SlackOptions } from "replywire/slack";
import type { ReceivedMessage } from "../chat-log.js";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
  Refusal,
} from "../fake-platform.js";
import { retryAfter } from "../rate-limiter.js";
import type { AnsweredKind } from "../script.js";
import { parseBlocks } from "./block-schema.js";
import { display } from "./display.js";
import { RATES } from "./rates.js";
import { refuse } from "./refusal.js";
import { Uploads } from "./uploads.js";

/** A message in the fake Slack. A reply shows as `thread`, and `reactions` holds Slack's names. */
export interface SlackMessage extends ReceivedMessage {
  /** Whom it notifies: the IDs of users and groups, and `here`, `channel` or `everyone`. */
  readonly pings: readonly string[];
  /** Its `text` parameter, as sent. */
  readonly fallback: string;
  readonly blocks: readonly object[];
  /** It is a native stream that has not been stopped. Its `text` is then the Markdown so far. */
  readonly isStreaming?: boolean;
}

/** Options of {@link fakeSlack}. */
export interface FakeSlackOptions extends FakeOptions {
  /** How long files take to be posted once their share is accepted, in real time. Default 50. */
  readonly shareDelayMs?: number;
}

type Params = Readonly<Record<string, string | undefined>>;
type Content = Pick<SlackMessage, "text" | "html" | "buttons" | "pings" | "fallback" | "blocks">;

const WRITES = /^(?:chat\.|reactions\.add$|files\.completeUploadExternal$)/;
const TS = /^\d+(?:\.\d+)?$/;
const USER_ID = /^[UW](?=[A-Z0-9]+$)/;
/** Slack may give fewer than were asked for. */
const CHANNELS_PER_PAGE = 2;
const SCOPES: Readonly<Record<string, string>> = {
  "chat.postMessage": "chat:write",
  "chat.update": "chat:write",
  "chat.delete": "chat:write",
  "chat.startStream": "chat:write",
  "assistant.threads.setStatus": "chat:write",
  "conversations.open": "im:write",
  "reactions.add": "reactions:write",
  "files.getUploadURLExternal": "files:write",
  "files.completeUploadExternal": "files:write",
  "files.info": "files:read",
};
const MAX_POST_LENGTH = 4000;
const MAX_UPDATE_BYTES = 4000;
const MAX_CHUNK_LENGTH = 12_000;
const MAX_STATUS_LENGTH = 50;
const NO_CONTENT: Content = { text: "", pings: [], fallback: "", blocks: [] };

/**
 * Slack's Web API, as strict as Slack is known to be. Every channel exists, and user `U1` has the DM `D1`. Only a post
 * may name a channel as `#name`.
 */
export class FakeSlack extends FakePlatform<SlackMessage> {
  readonly token = "xoxb-fake-0123456789-not-a-real-token";
  protected override readonly rates = RATES;
  readonly #uploads = new Uploads();
  readonly #pendingShares = new Set<NodeJS.Timeout>();
  readonly #shareDelayMs: number;
  readonly #channels: { id: string; name: string; is_private: boolean }[] = [];
  readonly #missingScopes = new Set<string>();
  readonly #statuses = new Map<string, string>();
  #isRevoked = false;
  #posted = 0;

  constructor(options: FakeSlackOptions = {}) {
    super(options);
    this.#shareDelayMs = options.shareDelayMs ?? 50;
  }

  /** What to give as `apiUrl`. */
  get apiUrl(): string {
    return `${this.url}/api/`;
  }

  channel(options?: ChannelOptions & Partial<SlackOptions>): Channel {
    return slack({ token: this.token, apiUrl: this.apiUrl, ...options });
  }

  /** Gives a channel a name, and puts the app in it. */
  addChannel(id: string, name: string, { isPrivate = false } = {}): void {
    this.#channels.push({ id, name, is_private: isPrivate });
  }

  /** The status line that a thread shows now. */
  status(to: string, thread: string): string | undefined {
    return this.#statuses.get(`${to} ${thread}`) || undefined;
  }

  /** Ends every native stream, as Slack does to one that has run for about five minutes. */
  endStreams(): void {
    for (const message of this.log.list())
      if (message.isStreaming) this.log.put({ ...message, isStreaming: false });
  }

  /** Takes a scope, such as `files:write`, from the app, which starts with them all. */
  removeScope(scope: string): void {
    this.#missingScopes.add(scope);
  }

  /** Refuses the token from now on, as when the app is uninstalled. */
  revokeToken(): void {
    this.#isRevoked = true;
  }

  /** Accepts the token again. */
  restoreToken(): void {
    this.#isRevoked = false;
  }

  override reset(): void {
    super.reset();
    this.restoreToken();
    this.#channels.length = 0;
    this.#missingScopes.clear();
    this.#statuses.clear();
    this.#dropUploads();
  }

  override close(): Promise<void> {
    this.#dropUploads();
    return super.close();
  }

  protected decode(request: FakeRequest): Decoded {
    const [, area, name = ""] = request.url.pathname.split("/");
    if (area === "upload") {
      const perform = (): FakeAnswer => {
        this.#uploads.receive(name, request);
        return { status: 200, body: "OK" };
      };
      return { method: "upload", params: { file: name }, to: undefined, isWrite: false, perform };
    }

    const params: Params = Object.fromEntries(new URLSearchParams(request.body.toString()));
    const { authorization } = request.headers;
    return {
      method: name,
      params: { ...params, ...(params.blocks && { blocks: fromJson(params.blocks) }) },
      to: params.channel ?? params.channel_id,
      isWrite: WRITES.test(name),
      perform: () => {
        if (authorization !== `Bearer ${this.token}`) refuse(authorization ? "invalid_auth" : "not_authed");
        if (this.#isRevoked) refuse("token_revoked");
        if (Object.hasOwn(SCOPES, name)) this.#needScope(SCOPES[name]!);
        return { status: 200, body: { ok: true, ...this.#perform(name, params) } };
      },
    };
  }

  protected answerFor(kind: AnsweredKind, waitMs: number): FakeAnswer {
    const [status, error] = (
      {
        "rate-limited": [429, "ratelimited"],
        transient: [503, "service_unavailable"],
        unsupported: [200, "invalid_blocks"],
        rejected: [200, "channel_not_found"],
      } as const
    )[kind];
    const headers = status === 429 ? retryAfter(waitMs) : undefined;
    return { status, body: { ok: false, error }, headers };
  }

  #perform(method: string, params: Params): object {
    switch (method) {
      case "auth.test":
        return { user: "assistant", user_id: "U0BOT", team: "Example", team_id: "T0FAKE" };
      case "conversations.open":
        return { channel: { id: params.users?.replace(USER_ID, "D") ?? refuse("users_list_not_supplied") } };
      case "users.conversations":
        return this.#listChannels(params);
      case "chat.postMessage":
        return this.#post(params);
      case "chat.update":
        return this.#update(params);
      case "chat.startStream":
        return this.#startStream(params);
      case "chat.appendStream":
        return this.#extendStream(params, true);
      case "chat.stopStream":
        return this.#extendStream(params, false);
      case "assistant.threads.setStatus": {
        const { status = refuse("invalid_arguments"), loading_messages = "[]" } = params;
        const lines = [status, ...(fromJson(loading_messages) as string[])];
        if (!threadOf(params) || lines.some(({ length }) => length > MAX_STATUS_LENGTH))
          refuse("invalid_arguments");
        this.#statuses.set(`${conversation(params.channel_id)} ${params.thread_ts}`, lines.at(-1)!);
        return {};
      }
      case "chat.delete": {
        const { to, id } = this.#find(params.channel, params.ts);
        this.log.delete(to, id);
        return { channel: to, ts: id };
      }
      case "reactions.add":
        return this.#react(params);
      case "files.getUploadURLExternal": {
        const file_id = this.#uploads.reserve(params.filename, Number(params.length), params.alt_txt);
        return { file_id, upload_url: `${this.url}/upload/${file_id}` };
      }
      case "files.completeUploadExternal":
        return this.#share(params);
      case "files.info":
        return { file: this.#uploads.describe(params.file ?? "") };
      default:
        return refuse("unknown_method");
    }
  }

  #needScope(needed: string): void {
    if (!this.#missingScopes.has(needed)) return;
    throw new Refusal("missing_scope", { status: 200, body: { ok: false, error: "missing_scope", needed } });
  }

  #listChannels({ types = "public_channel", cursor = "0" }: Params): object {
    if (types.includes("public_channel")) this.#needScope("channels:read");
    if (types.includes("private_channel")) this.#needScope("groups:read");
    const all = this.#channels.filter(({ is_private }) => types.includes(is_private ? "private" : "public"));
    const end = Number(cursor) + CHANNELS_PER_PAGE;
    const next_cursor = end < all.length ? String(end) : "";
    return { channels: all.slice(Number(cursor), end), response_metadata: { next_cursor } };
  }

  #post(params: Params): object {
    // Slack would split or cut longer text, with no error. Refusing it lets a test notice.
    if ((params.text?.length ?? 0) > MAX_POST_LENGTH) refuse("msg_too_long");
    const named = this.#channels.find(({ name }) => name === params.channel?.replace(/^#/, ""));
    const to = named?.id ?? (params.channel?.replace(USER_ID, "D") || refuse("channel_not_found"));
    const linkPreview = params.unfurl_links === undefined ? undefined : params.unfurl_links === "true";
    const message = { to, thread: threadOf(params), linkPreview, files: [], ...contentOf(params, "none") };
    return { channel: to, ts: this.#add(message) };
  }

  #update(params: Params): object {
    const old = this.#find(params.channel, params.ts);
    if (old.isStreaming) refuse("streaming_state_conflict");
    if (Buffer.byteLength(params.text ?? "") > MAX_UPDATE_BYTES) refuse("msg_too_long");
    const content = contentOf({ blocks: JSON.stringify(old.blocks), ...params }, "client");
    // Slack says only that rich text cannot give way to other blocks. This is the strictest reading of that.
    if (hasRichText(old) && !hasRichText(content)) refuse("block_mismatch");
    this.log.put({ ...old, ...content });
    return { channel: old.to, ts: old.id };
  }

  #startStream(params: Params): object {
    const to = conversation(params.channel);
    const thread = threadOf(params) ?? refuse("invalid_thread_ts");
    for (const name of to.startsWith("D") ? [] : ["recipient_team_id", "recipient_user_id"])
      if (!params[name]) refuse(`missing_${name}`);
    return {
      channel: to,
      ts: this.#add({ to, thread, files: [], ...streamed("", params), isStreaming: true }),
    };
  }

  #extendStream(params: Params, isStreaming: boolean): object {
    const old = this.#find(params.channel, params.ts);
    if (!old.isStreaming) refuse("message_not_in_streaming_state");
    if (isStreaming && !params.markdown_text) refuse("no_text");
    this.log.put({ ...old, ...streamed(old.fallback, params), isStreaming });
    return { channel: old.to, ts: old.id };
  }

  #react({ channel, timestamp, name = "" }: Params): object {
    const to = conversation(channel);
    if (!/^[a-z0-9_+'-]+(?:::skin-tone-[2-6])?$/.test(name)) refuse("invalid_name");
    const message = this.#find(to, timestamp);
    const { reactions = [] } = message;
    if (reactions.includes(name)) refuse("already_reacted");
    this.log.put({ ...message, reactions: [...reactions, name] });
    return {};
  }

  #share(params: Params): object {
    const [to, thread] = [conversation(params.channel_id), threadOf(params)];
    const listed = fromJson(params.files ?? "") as { id: string; title?: string }[];
    if (!Array.isArray(listed) || listed.length === 0) refuse("invalid_arguments", "files");
    const { initial_comment: text, blocks } = params;
    const content = text || blocks ? contentOf(text ? { text } : { blocks }, "none") : NO_CONTENT;
    const files = this.#uploads.complete(listed);

    const timer = setTimeout(() => {
      this.#pendingShares.delete(timer);
      const ts = this.#add({ to, thread, files, ...content });
      for (const { id } of listed) this.#uploads.markShared(id, to, ts);
    }, this.#shareDelayMs);
    this.#pendingShares.add(timer);
    return { files: listed };
  }

  #add(message: Omit<SlackMessage, "id">): string {
    const id = `1700000000.${String(++this.#posted).padStart(6, "0")}`;
    this.log.put({ id, ...message });
    return id;
  }

  #find(channel: string | undefined, ts = ""): SlackMessage {
    return this.log.get(conversation(channel), ts) ?? refuse("message_not_found");
  }

  #dropUploads(): void {
    for (const timer of this.#pendingShares) clearTimeout(timer);
    this.#pendingShares.clear();
    this.#uploads.clear();
  }
}

/** Starts a {@link FakeSlack} on a loopback port. */
export function fakeSlack(options?: FakeSlackOptions): Promise<FakeSlack> {
  return new FakeSlack(options).listen();
}

function conversation(channel: string | undefined): string {
  return channel && !USER_ID.test(channel) && !channel.startsWith("#")
    ? channel
    : refuse("channel_not_found");
}

function hasRichText({ blocks }: Content): boolean {
  return blocks.some((block) => "type" in block && block.type === "rich_text");
}

function threadOf({ thread_ts }: Params): string | undefined {
  return thread_ts === undefined || TS.test(thread_ts) ? thread_ts : refuse("invalid_thread_ts");
}

function contentOf({ text = "", blocks: json, link_names, parse }: Params, defaultParse: string): Content {
  const blocks = json === undefined ? [] : parseBlocks(fromJson(json));
  if (blocks.length === 0 && text.trim() === "") refuse("no_text");
  const linksNames = link_names === "true" || link_names === "1" || (parse ?? defaultParse) !== "none";
  return { ...display(text, blocks, linksNames), fallback: text, blocks };
}

/** Whatever looks like a mention is taken to be live, in code too and after a backslash. */
function streamed(earlier: string, { markdown_text: added = "" }: Params): Content {
  if (added.length > MAX_CHUNK_LENGTH) refuse("msg_too_long");
  return { ...display(earlier + added, [], true), fallback: earlier + added, blocks: [] };
}

function fromJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
