import type { Button, Channel, ChannelOptions, MediaKind } from "replywire";
import { line, type LineExtras, type LineOptions } from "replywire/line";
import { linkedFile, type ReceivedMessage } from "../chat-log.js";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
} from "../fake-platform.js";
import { type FakeRate, retryAfter } from "../rate-limiter.js";
import type { AnsweredKind } from "../script.js";
import { checkMessages, invalid, type MessageObject, refusal } from "./rules.js";

/** Options of {@link fakeLine}. */
export interface FakeLineOptions extends FakeOptions {
  /** How many pushes the month allows. Default: any number. */
  readonly quota?: number;
}

/** A message that someone wrote to the account, as a webhook would tell of it. */
export interface LineEvent {
  readonly messageId: string;
  readonly extras: Required<LineExtras>;
}

interface RequestBody {
  readonly to?: string;
  readonly chatId?: string;
  readonly replyToken?: string;
  readonly messages?: readonly MessageObject[];
  readonly notificationDisabled?: boolean;
  readonly loadingSeconds?: number;
}

const ROUTES: Readonly<Record<string, string>> = {
  "GET /v2/bot/info": "info",
  "POST /v2/bot/message/push": "push",
  "POST /v2/bot/message/reply": "reply",
  "POST /v2/bot/chat/loading/start": "loading",
};
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const REPLY_TOKEN_LIFE_MS = 60_000;
const RETRY_KEY_LIFE_MS = 24 * 3_600_000;

/** LINE's Messaging API. Every id that starts with `U`, `C` or `R` is a chat. It fetches no file. */
export class FakeLine extends FakePlatform<ReceivedMessage> {
  readonly token = "fake+line/channel-access-token/0123456789=";
  readonly recipients = [`U${"1".repeat(32)}`, `C${"2".repeat(32)}`] as const;
  readonly thread = false;
  readonly sampleExtras = [{ replyToken: "spent" }, { quoteToken: "unknown" }];
  /** How many pushes have been billed. */
  pushes = 0;
  protected override readonly rates: readonly FakeRate[] = [
    { per: "account", limit: 2000, perMs: 1000 },
    { per: "account", limit: 100, perMs: 1000, counts: ({ method }) => method === "loading" },
  ];
  readonly #quota: number;
  readonly #replyTokens = new Map<string | undefined, { readonly to: string; readonly at: number }>();
  /** The id of the message that each quotes, by chat and token. */
  readonly #quoteTokens = new Map<string, string>();
  readonly #retryKeys = new Map<string, { readonly accepted: object; readonly at: number }>();
  #nextId = 460_000_000_000_000_000n;

  constructor(options: FakeLineOptions) {
    super(options);
    this.#quota = options.quota ?? Infinity;
  }

  channel(options: ChannelOptions & Partial<LineOptions> = {}): Channel {
    return line({ token: this.token, apiUrl: `${this.url}/v2/bot`, ...options });
  }

  /** Has someone write in a chat. The event's reply token works once, for a minute. */
  receive(to: string): LineEvent {
    const { id, quoteToken } = this.#newMessage(to);
    const replyToken = `reply-${id}`;
    this.#replyTokens.set(replyToken, { to, at: this.clock.now() });
    return { messageId: id, extras: { replyToken, quoteToken } };
  }

  override reset(): void {
    super.reset();
    this.pushes = 0;
    for (const kept of [this.#replyTokens, this.#quoteTokens, this.#retryKeys]) kept.clear();
  }

  protected decode({ method: verb, url, headers, body: bytes }: FakeRequest): Decoded {
    const method = ROUTES[`${verb} ${url.pathname}`] ?? "unknown";
    const body: RequestBody = JSON.parse(bytes.toString() || "{}");
    const to = body.to ?? body.chatId ?? this.#replyTokens.get(body.replyToken)?.to;
    const retryKey = headers["x-line-retry-key"]?.toString();

    const perform = (): FakeAnswer => {
      if (method === "unknown") throw refusal(404, "Not found");
      if (headers.authorization !== `Bearer ${this.token}`) throw refusal(401, "Authentication failed");
      if (retryKey !== undefined && (method !== "push" || !UUID.test(retryKey)))
        throw refusal(400, "The retry key is invalid");
      if (method === "info") return { status: 200, body: { displayName: "Fake bot", basicId: "@123fake" } };
      if (method === "loading") return startLoading(body);
      checkMessages(body.messages);
      return method === "push" ? this.#push(body, retryKey) : this.#reply(body);
    };
    return { method, params: { ...body }, to, isWrite: /^(?:push|reply)$/.test(method), perform };
  }

  protected answerFor(kind: AnsweredKind, retryAfterMs: number): FakeAnswer {
    if (kind === "transient") return refusal(500, "Internal server error").answer;
    if (kind === "rejected") return refusal(400, "Failed to send messages").answer;
    if (kind === "unsupported") return invalid("messages[0]", "Invalid message").answer;
    const { answer } = refusal(429, "The API rate limit has been exceeded. Try again later.");
    return { ...answer, headers: retryAfter(retryAfterMs) };
  }

  #push(body: RequestBody, retryKey = ""): FakeAnswer {
    const first = this.#retryKeys.get(retryKey);
    if (first && this.clock.now() - first.at < RETRY_KEY_LIFE_MS)
      return { status: 409, body: { message: "The retry key is already accepted", ...first.accepted } };
    const { to = "" } = body;
    if (!/^[UCR]\w+$/.test(to)) throw refusal(400, "The property, 'to', in the request body is invalid");
    if (this.pushes >= this.#quota) throw refusal(429, "You have reached your monthly limit.");
    const accepted = this.#show(to, body);
    this.pushes++;
    if (retryKey) this.#retryKeys.set(retryKey, { accepted, at: this.clock.now() });
    return { status: 200, body: accepted };
  }

  #reply(body: RequestBody): FakeAnswer {
    const event = this.#replyTokens.get(body.replyToken);
    if (!event || this.clock.now() - event.at > REPLY_TOKEN_LIFE_MS)
      throw refusal(400, "Invalid reply token");
    const accepted = this.#show(event.to, body);
    this.#replyTokens.delete(body.replyToken);
    return { status: 200, body: accepted };
  }

  #show(to: string, { messages = [], notificationDisabled }: RequestBody): object {
    const quoted = messages.map(({ quoteToken }, index) => {
      const id = this.#quoteTokens.get(`${to} ${quoteToken}`);
      if (quoteToken !== undefined && !id) throw invalid(`messages[${index}].quoteToken`, "Invalid token");
      return id;
    });
    const sentMessages = messages.map((message, index) => {
      const { type, text = "", originalContentUrl: url } = message;
      const sent = this.#newMessage(to);
      this.log.put({
        id: sent.id,
        to,
        text,
        files: url ? [linkedFile(type as MediaKind, url)] : [],
        replyTo: quoted[index],
        silent: notificationDisabled || undefined,
        // Only the last message's quick replies are shown.
        buttons: index === messages.length - 1 ? buttonsOf(message) : undefined,
      });
      return type === "audio" ? { id: sent.id } : sent;
    });
    return { sentMessages };
  }

  #newMessage(to: string): { id: string; quoteToken: string } {
    const id = String(this.#nextId++);
    this.#quoteTokens.set(`${to} quote-${id}`, id);
    return { id, quoteToken: `quote-${id}` };
  }
}

/** Starts a strict fake of LINE on a loopback port. */
export function fakeLine(options: FakeLineOptions = {}): Promise<FakeLine> {
  return new FakeLine(options).listen();
}

function startLoading({ chatId, loadingSeconds = 20 }: RequestBody): FakeAnswer {
  if (!chatId?.startsWith("U")) throw invalid("chatId", "Only a user's id is accepted");
  if (loadingSeconds < 5 || loadingSeconds > 60 || loadingSeconds % 5 !== 0)
    throw invalid("loadingSeconds", "Must be a multiple of 5, from 5 to 60");
  return { status: 202, body: {} };
}

function buttonsOf({ quickReply }: MessageObject): Button[][] | undefined {
  return quickReply?.items.map(({ action: { label, data, uri } }) => [
    uri === undefined ? { label, value: data! } : { label, url: uri },
  ]);
}
