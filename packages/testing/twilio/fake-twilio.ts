import { createHmac } from "node:crypto";
import type { Channel, ChannelOptions, MediaKind } from "replywire";
import { twilio, type TwilioAdapter, type TwilioOptions } from "replywire/twilio";
import { linkedFile, type ReceivedFile, type ReceivedMessage } from "../chat-log.js";
import {
  type Decoded,
  type FakeAnswer,
  type FakeCallback,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
  Refusal,
} from "../fake-platform.js";
import { retryAfter } from "../rate-limiter.js";
import type { AnsweredKind } from "../script.js";
import { segmentsOf } from "./segments.js";

/** An SMS or MMS as a phone shows it, with what it costs. */
export interface SmsMessage extends ReceivedMessage {
  readonly encoding: "GSM-7" | "UCS-2";
  readonly segments: number;
  readonly statusCallback?: string;
}

const TOKEN = "0f1e2d3c4b5a69788796a5b4c3d2e1f0";
const E164 = /^\+[1-9]\d{6,14}$/;
const KINDS: readonly [RegExp, MediaKind][] = [
  [/\.(?:png|jpe?g)$/i, "image"],
  [/\.gif$/i, "animation"],
  [/\.(?:mp4|mov|webm|3gp)$/i, "video"],
  [/\.(?:mp3|m4a|ogg|opus|amr)$/i, "audio"],
];

/** Twilio's Messages API. It fetches no media and posts no callback. */
export class FakeTwilio extends FakePlatform<SmsMessage> {
  readonly token: string = TOKEN;
  readonly accountSid: string = `AC${"1".repeat(32)}`;
  /** The account's one number, and its one messaging service. */
  readonly from: string = "+15555550199";
  readonly messagingServiceSid: string = `MG${"2".repeat(32)}`;
  /** An API key whose secret is `token`. Like any standard key, it may not read the account. */
  readonly apiKey: string = `SK${"3".repeat(32)}`;
  readonly recipients: readonly [string, string] = ["+15555550100", "+15555550101"];
  readonly thread: boolean = false;
  readonly #optedOut = new Set<string>();
  #count = 0;

  channel(options: ChannelOptions & Partial<TwilioOptions> = {}): Channel<TwilioAdapter> {
    const { accountSid, token, from, url } = this;
    return twilio({ accountSid, token, from, apiUrl: url, ...options });
  }

  /** Has a recipient text STOP. */
  optOut(to: string): void {
    this.#optedOut.add(to);
  }

  /** The signed POST with which Twilio would tell a message's `statusCallback` of a status such as `undelivered`. */
  callback(messageId: string, status: string, errorCode?: number): FakeCallback {
    const { to, statusCallback } = this.messages().find(({ id }) => id === messageId) ?? {};
    if (!to || !statusCallback) throw new Error(`No message ${messageId} was sent with a StatusCallback.`);
    const form = new URLSearchParams({
      MessageSid: messageId,
      MessageStatus: status,
      To: to,
      From: this.from,
      AccountSid: this.accountSid,
      ...(errorCode && { ErrorCode: String(errorCode) }),
    });
    const signed =
      statusCallback +
      [...form.keys()]
        .sort()
        .map((name) => name + form.get(name))
        .join("");
    const signature = createHmac("sha1", TOKEN).update(signed).digest("base64");
    return {
      headers: { "content-type": "application/x-www-form-urlencoded", "x-twilio-signature": signature },
      body: form.toString(),
    };
  }

  override reset(): void {
    super.reset();
    this.#optedOut.clear();
  }

  protected decode({ method, url, headers, body }: FakeRequest): Decoded {
    const isForm = headers["content-type"]?.startsWith("application/x-www-form-urlencoded");
    const form = new URLSearchParams(isForm ? body.toString() : "");
    const route = `${method} ${url.pathname.replace(`/2010-04-01/Accounts/${this.accountSid}`, "")}`;
    const isWrite = route === "POST /Messages.json";
    const user = [this.accountSid, this.apiKey].find(
      (sid) => headers.authorization === `Basic ${btoa(`${sid}:${TOKEN}`)}`,
    );
    return {
      method: isWrite ? "createMessage" : route === "GET .json" ? "fetchAccount" : route,
      params: {
        ...Object.fromEntries(form),
        ...(form.has("MediaUrl") && { MediaUrl: form.getAll("MediaUrl") }),
      },
      to: form.get("To") ?? undefined,
      isWrite,
      perform: () => {
        if (!user || (user === this.apiKey && route === "GET .json")) refuse(20003, "Authenticate", 401);
        if (isWrite) return this.#create(form);
        if (route === "GET /Messages.json") return { status: 200, body: { messages: [] } };
        if (route !== "GET .json") refuse(20404, "The requested resource was not found", 404);
        return {
          status: 200,
          body: { sid: this.accountSid, friendly_name: "Fake account", status: "active" },
        };
      },
    };
  }

  protected answerFor(kind: AnsweredKind, retryAfterMs: number): FakeAnswer {
    switch (kind) {
      case "rate-limited":
        return { ...failure(20429, "Too many requests", 429), headers: retryAfter(retryAfterMs) };
      case "transient":
        // Twilio's 5xx does not say whether the message was queued.
        return { status: 408, body: "Request Timeout" };
      case "unsupported":
        return failure(21617, "The message body is too long");
      case "rejected":
        return failure(21610, "The recipient has unsubscribed");
    }
  }

  #create(form: URLSearchParams): FakeAnswer {
    const [to, text, urls] = [form.get("To") ?? "", form.get("Body") ?? "", form.getAll("MediaUrl")];
    if (!E164.test(to)) refuse(21211, "Invalid 'To' phone number");
    if (form.get("From") !== this.from && form.get("MessagingServiceSid") !== this.messagingServiceSid)
      refuse(21606, "The sender is not one of this account's");
    if (this.#optedOut.has(to)) refuse(21610, "The recipient has unsubscribed");
    if (!text.trim() && urls.length === 0) refuse(21602, "A message body is required");
    if (text.length > 1600) refuse(21617, "The message body is over 1600 characters");
    if (urls.length > 10) refuse(21623, "More than 10 media files");
    if (!urls.every((url) => /^https?:\/\//.test(url) && URL.canParse(url)))
      refuse(21620, "Invalid media URL");

    const id = `${urls.length > 0 ? "MM" : "SM"}${String(++this.#count).padStart(32, "0")}`;
    const statusCallback = form.get("StatusCallback") ?? undefined;
    this.log.put({ id, to, text, files: urls.map(fileAt), statusCallback, ...segmentsOf(text) });
    return { status: 201, body: { sid: id, to, body: text, status: "queued", error_code: null } };
  }
}

/** Starts a fake Twilio on a loopback port. */
export function fakeTwilio(options: FakeOptions = {}): Promise<FakeTwilio> {
  return new FakeTwilio(options).listen();
}

function fileAt(url: string): ReceivedFile {
  const { pathname } = new URL(url);
  return linkedFile(KINDS.find(([pattern]) => pattern.test(pathname))?.[1] ?? "document", url);
}

function failure(code: number, message: string, status = 400): FakeAnswer {
  return { status, body: { code, message, more_info: `https://www.twilio.com/docs/errors/${code}`, status } };
}

function refuse(code: number, message: string, status?: number): never {
  throw new Refusal(message, failure(code, message, status));
}
