import { createHmac } from "node:crypto";
import type { Button, Channel, ChannelOptions, Extras } from "replywire";
import { whatsapp, type WhatsAppAdapter, type WhatsAppOptions } from "replywire/whatsapp";
import { type ReceivedFile, receivedFile, type ReceivedMessage } from "../chat-log.js";
import {
  type Decoded,
  type FakeAnswer,
  type FakeCallback,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
} from "../fake-platform.js";
import { type FormPart, parseMultipart } from "../multipart.js";
import { type FakeRate, retryAfter } from "../rate-limiter.js";
import type { AnsweredKind } from "../script.js";
import { clientView } from "./client-view.js";
import { checkMessage, failure, MEDIA, type Outgoing, refuse } from "./rules.js";

/** A message as WhatsApp shows it. */
export interface WhatsAppMessage extends ReceivedMessage {
  /** The text with its markup, as it was sent. */
  readonly body: string;
  /** The name of the template that it is. */
  readonly template?: string;
  readonly callbackData?: string;
}

const TOKEN = "EAAfakeSystemUserToken0123456789";
const USER_ID = /^[A-Z]{2}\./;

/** WhatsApp's Cloud API. Every recipient's 24-hour window is open until `closeWindow`. */
export class FakeWhatsApp extends FakePlatform<WhatsAppMessage> {
  readonly token: string = TOKEN;
  readonly phoneNumberId: string = "100000000000001";
  readonly appSecret: string = "fake-app-secret-0123456789";
  readonly verifyToken: string = "fake-verify-token";
  readonly recipients: readonly [string, string] = ["15555550100", "15555550101"];
  readonly thread: boolean = false;
  readonly sampleExtras: readonly Extras[] = [{ template: { name: "hello_world", language: "en_US" } }];
  protected override readonly rates: readonly FakeRate[] = [
    { per: "account", limit: 80, perMs: 1000 },
    { per: "chat", limit: 1, perMs: 6000, burst: 45, answer: () => failure(131056, "Pair rate limit hit") },
  ];
  readonly #uploads = new Map<string, ReceivedFile & { readonly mimeType: string }>();
  readonly #closed = new Set<string>();
  #count = 0;

  channel(options: ChannelOptions & Partial<WhatsAppOptions> = {}): Channel<WhatsAppAdapter> {
    const { token, phoneNumberId, appSecret, verifyToken, url } = this;
    return whatsapp({ token, phoneNumberId, appSecret, verifyToken, apiUrl: url, ...options });
  }

  /** From now on this recipient takes only templates. */
  closeWindow(to: string): void {
    this.#closed.add(to);
  }

  /** The signed POST with which Meta would tell the app of a status such as `read`, or `failed` with a code. */
  callback(messageId: string, status: string, errorCode?: number): FakeCallback {
    const message = this.messages().find(({ id }) => id === messageId);
    if (!message) throw new Error(`No message ${messageId} was sent.`);
    const update = {
      id: messageId,
      status,
      timestamp: String(Math.floor(this.clock.now() / 1000)),
      [USER_ID.test(message.to) ? "recipient_user_id" : "recipient_id"]: message.to,
      biz_opaque_callback_data: message.callbackData,
      errors: errorCode && [{ code: errorCode, title: "Message failed to send" }],
    };
    const value = {
      messaging_product: "whatsapp",
      metadata: { phone_number_id: this.phoneNumberId },
      statuses: [update],
    };
    const body = JSON.stringify({
      object: "whatsapp_business_account",
      entry: [{ id: "1", changes: [{ field: "messages", value }] }],
    });
    const signature = `sha256=${createHmac("sha256", this.appSecret).update(body).digest("hex")}`;
    return { headers: { "content-type": "application/json", "x-hub-signature-256": signature }, body };
  }

  override reset(): void {
    super.reset();
    this.#uploads.clear();
    this.#closed.clear();
  }

  protected decode({ method, url, headers, body }: FakeRequest): Decoded {
    const call = (name: string, params: Decoded["params"], perform: () => unknown, to?: string): Decoded => ({
      method: name,
      params,
      to,
      isWrite: to !== undefined,
      perform: () => {
        if (headers.authorization !== `Bearer ${TOKEN}`) refuse(190, "Invalid OAuth access token", 401);
        return { status: 200, body: perform() };
      },
    });
    const route = `${method} ${url.pathname.replace(/^\/v[\d.]+/, "").replace(`/${this.phoneNumberId}`, "/number")}`;
    if (route === "GET /number")
      return call("getPhoneNumber", {}, () => ({
        verified_name: "Fake business",
        display_phone_number: "+1 555-555-0199",
      }));
    if (route === "POST /number/media") {
      const form = parseMultipart(body, headers["content-type"] ?? "");
      const described = form.map(({ name, rawFilename, bytes }) => [
        name,
        rawFilename ? { size: bytes.length } : String(bytes),
      ]);
      return call("uploadMedia", Object.fromEntries(described), () => this.#upload(form));
    }
    if (route !== "POST /number/messages")
      return call(route, {}, () => refuse(33, "The object does not exist"));

    const json = JSON.parse(body.toString()) as Record<string, unknown>;
    if (json.status === "read")
      return call("markRead", json, () =>
        json.message_id ? { success: true } : refuse(100, "message_id is required"),
      );
    const to = String(json.recipient ?? json.to).replace(/^\+/, "");
    return call("sendMessage", json, () => this.#send(checkMessage(json), to), to);
  }

  protected answerFor(kind: AnsweredKind, retryAfterMs: number): FakeAnswer {
    switch (kind) {
      case "rate-limited":
        return { ...failure(130429, "Rate limit hit"), headers: retryAfter(retryAfterMs) };
      case "transient":
        return failure(131016, "Service unavailable", 503);
      case "unsupported":
        return failure(131009, "Parameter value is not valid");
      case "rejected":
        return failure(131026, "Message undeliverable");
    }
  }

  #upload(form: readonly FormPart[]): { id: string } {
    const field = (wanted: string): FormPart | undefined => form.find(({ name }) => name === wanted);
    const file = field("file");
    if (!file || String(field("messaging_product")?.bytes) !== "whatsapp")
      refuse(100, "file and messaging_product are required");
    const { contentType: mimeType = "", rawFilename = "", bytes } = file;
    const media = MEDIA.find(({ mimeTypes }) => mimeTypes.test(mimeType));
    if (!media) refuse(100, `Files of type ${mimeType} are not supported`);
    if (bytes.length > media.maxBytes) refuse(100, "The file is too large");
    const id = String(++this.#count);
    this.#uploads.set(id, { ...receivedFile(media.type, rawFilename.replaceAll('"', ""), bytes), mimeType });
    return { id };
  }

  #send(request: Outgoing, to: string): object {
    // The real API may answer 200 to the next two, and lose the message.
    if (USER_ID.test(request.to ?? "")) refuse(100, "A user id belongs in recipient");
    if (this.#closed.has(to) && request.type !== "template") refuse(131047, "Re-engagement message");
    if (!request.to === !request.recipient) refuse(100, "Give either to or recipient");

    const id = `wamid.${++this.#count}`;
    if (request.type === "reaction") {
      const target = this.log.get(to, request.reaction.message_id);
      if (target) this.log.put({ ...target, reactions: [request.reaction.emoji] });
    } else {
      const { body = "", files = [], ...rest } = this.#contentOf(request);
      const { context, biz_opaque_callback_data: callbackData } = request;
      this.log.put({
        id,
        to,
        body,
        files,
        ...clientView(body),
        ...rest,
        replyTo: context?.message_id,
        callbackData,
      });
    }
    return { messaging_product: "whatsapp", contacts: [{ input: to, wa_id: to }], messages: [{ id }] };
  }

  #contentOf(request: Exclude<Outgoing, { type: "reaction" }>): Partial<WhatsAppMessage> {
    switch (request.type) {
      case "text":
        return { body: request.text.body, linkPreview: request.text.preview_url };
      case "template":
        return {
          text: `Template ${request.template.name}`,
          html: undefined,
          template: request.template.name,
        };
      case "interactive":
        return { body: request.interactive.body.text, buttons: [buttonsOf(request.interactive)] };
      case "image":
        return this.#attached("image", request.image);
      case "video":
        return this.#attached("video", request.video);
      case "audio":
        return this.#attached("audio", request.audio);
      case "document":
        return this.#attached("document", request.document);
    }
  }

  #attached(
    type: string,
    media: { id: string; caption?: string; filename?: string; voice?: boolean },
  ): Partial<WhatsAppMessage> {
    const upload = this.#uploads.get(media.id);
    if (upload?.kind !== type) refuse(131053, `No ${type} was uploaded with that id`);
    const { mimeType, ...file } = upload;
    if (media.voice && !mimeType.endsWith("opus")) refuse(131053, "A voice message must be Ogg Opus");
    const name = type === "document" ? (media.filename ?? "Untitled") : file.name;
    return { body: media.caption, files: [{ ...file, name, kind: media.voice ? "voice" : file.kind }] };
  }
}

/** Starts a fake WhatsApp on a loopback port. */
export function fakeWhatsApp(options: FakeOptions = {}): Promise<FakeWhatsApp> {
  return new FakeWhatsApp(options).listen();
}

function buttonsOf({ type, action }: Extract<Outgoing, { type: "interactive" }>["interactive"]): Button[] {
  if (type === "cta_url") return [{ label: action.parameters.display_text, url: action.parameters.url }];
  const rows = type === "list" ? action.sections[0].rows : action.buttons.map(({ reply }) => reply);
  return rows.map(({ id, title }) => ({ label: title, value: id }));
}
