import { generateKeyPairSync, type KeyPairKeyObjectResult, verify } from "node:crypto";
import type { Channel, ChannelOptions } from "replywire";
import { googleChat, type GoogleChatOptions, type ServiceAccountKey } from "replywire/google-chat";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
} from "../fake-platform.js";
import { type FakeRate, retryAfter } from "../rate-limiter.js";
import type { AnsweredKind } from "../script.js";
import { TokenIssuer } from "../token-issuer.js";
import {
  buttonsOf,
  type GoogleChatMessage,
  imagesOf,
  invalid,
  type MessageBody,
  refusal,
  textOf,
} from "./message.js";

const ACCOUNT = "assistant@fake-project.iam.gserviceaccount.com";
const MAX_BYTES = 32_000;
const ROUTES = Object.entries({
  list: /^GET \/v1\/spaces$/,
  create: /^POST \/v1\/(spaces\/[\w-]+)\/messages$/,
  get: /^GET \/v1\/(spaces\/[\w-]+)(\/messages\/[\w.-]+)$/,
  patch: /^PATCH \/v1\/(spaces\/[\w-]+)(\/messages\/[\w.-]+)$/,
  delete: /^DELETE \/v1\/(spaces\/[\w-]+)(\/messages\/[\w.-]+)$/,
});

/** Slow to make, so all fakes of a process share it. */
let keyPair: KeyPairKeyObjectResult | undefined;

/** The Chat API and its token endpoint. Every space and every thread exists. */
export class FakeGoogleChat extends FakePlatform<GoogleChatMessage> {
  /** The id of the service account's key. */
  readonly token = "fa4e0123456789abcdef0123456789abcdef0123";
  /** The access tokens that were given for that key. */
  readonly tokens = new TokenIssuer(this.clock);
  readonly recipients = ["spaces/AAAA1001", "spaces/AAAA1002"] as const;
  readonly thread = "spaces/AAAA1001/threads/T1";
  protected override readonly rates: readonly FakeRate[] = [
    { per: "account", limit: 3000, perMs: 60_000 },
    // Google gives 60 a minute, and does not promise that they may come at once.
    { per: "chat", limit: 1, perMs: 1000 },
  ];
  readonly #keys = (keyPair ??= generateKeyPairSync("rsa", { modulusLength: 2048 }));
  readonly #requests = new Map<string, FakeAnswer>();
  #changes = 0;

  /** The key file of a service account that it knows. */
  get credentials(): ServiceAccountKey {
    return {
      type: "service_account",
      client_email: ACCOUNT,
      private_key_id: this.token,
      private_key: this.#keys.privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
      token_uri: `${this.url}/token`,
    };
  }

  channel(options: ChannelOptions & Partial<GoogleChatOptions> = {}): Channel {
    return googleChat({ credentials: this.credentials, apiUrl: this.url, ...options });
  }

  /** The channel with its messages sent to another origin, and its tokens still from here. */
  channelAt(origin: string): Channel {
    return this.channel({ apiUrl: origin });
  }

  override reset(): void {
    super.reset();
    this.#requests.clear();
  }

  protected decode(request: FakeRequest): Decoded {
    const line = `${request.method} ${request.url.pathname}`;
    if (line === "POST /token") {
      const perform = (): FakeAnswer => this.tokens.grant(request, (form) => this.#faultIn(form));
      return { method: "token", params: {}, to: undefined, isWrite: false, perform };
    }
    const [method = "unknown", route] = ROUTES.find(([, pattern]) => pattern.test(line)) ?? [];
    const [, to, message] = route?.exec(line) ?? [];
    const query = Object.fromEntries(request.url.searchParams);
    const body: MessageBody = JSON.parse(request.body.toString() || "{}");

    const perform = (): FakeAnswer => {
      if (!this.tokens.accepts(request))
        throw refusal(401, "UNAUTHENTICATED", "Request had invalid authentication credentials.");
      if (request.body.length > MAX_BYTES) throw invalid("The message is too large.");
      if (method === "list") return { status: 200, body: { spaces: [] } };
      if (method === "create") return this.#create(to!, body, query);
      const found = this.log.get(`${to}`, `${to}${message}`);
      if (!found) throw refusal(404, "NOT_FOUND", "Message not found.");
      if (method === "patch") return this.#put(patched(found, body, query.updateMask));
      if (method === "get") return answerOf(found);
      this.remove(found.to, found.id);
      return { status: 200, body: {} };
    };
    return { method, params: { query, body }, to, isWrite: request.method !== "GET", perform };
  }

  protected answerFor(kind: AnsweredKind, waitMs: number): FakeAnswer {
    if (kind === "transient") return refusal(503, "UNAVAILABLE", "The service is unavailable.").answer;
    if (kind === "rejected")
      return refusal(403, "PERMISSION_DENIED", "This Chat app is not a member.").answer;
    if (kind === "unsupported") return invalid("Request contains an invalid argument.").answer;
    const headers = retryAfter(waitMs);
    return { ...refusal(429, "RESOURCE_EXHAUSTED", "Resource has been exhausted.").answer, headers };
  }

  #faultIn({ grant_type, assertion = "" }: Record<string, string>): string | undefined {
    if (grant_type !== "urn:ietf:params:oauth:grant-type:jwt-bearer") return "Invalid grant_type.";
    const [head = "", payload = "", signature = ""] = assertion.split(".");
    const signed = Buffer.from(`${head}.${payload}`);
    if (!verify("sha256", signed, this.#keys.publicKey, Buffer.from(signature, "base64url")))
      return "Invalid JWT Signature.";
    const [{ alg, kid }, { iss, aud, scope, iat, exp }] = [head, payload].map((piece) =>
      JSON.parse(Buffer.from(piece, "base64url").toString()),
    );
    if (alg !== "RS256" || kid !== this.token || iss !== ACCOUNT)
      return "Invalid JWT: no such account or key.";
    if (aud !== `${this.url}/token`) return "Invalid JWT: failed audience check.";
    if (scope !== "https://www.googleapis.com/auth/chat.bot") return "Invalid OAuth scope.";
    return exp > iat && exp - iat <= 3600 ? undefined : "Invalid JWT: a token must be short-lived.";
  }

  #create(to: string, body: MessageBody, query: Readonly<Record<string, string>>): FakeAnswer {
    const { requestId = "", messageReplyOption } = query;
    const earlier = this.#requests.get(requestId);
    if (earlier) return earlier;

    const { thread: { name, threadKey } = {}, quotedMessageMetadata: quote } = body;
    if (name !== undefined && !name.startsWith(`${to}/threads/`))
      throw invalid("Invalid thread resource name.");
    if (quote && this.log.get(to, quote.name)?.time !== quote.lastUpdateTime)
      throw invalid("The quoted message has changed.");
    const own = `M${this.#changes}`;
    const thread = messageReplyOption && (name ?? threadKey);
    const answer = this.#put({
      ...textOf(body),
      id: `${to}/messages/${(thread && name?.split("/").at(-1)) ?? own}.${own}`,
      to,
      thread,
      files: imagesOf(body),
      buttons: buttonsOf(body),
      replyTo: quote?.name,
      silent:
        query["createMessageNotificationOptions.notificationType"] === "NOTIFICATION_TYPE_SILENT" ||
        undefined,
    });
    if (requestId) this.#requests.set(requestId, answer);
    return answer;
  }

  #put(content: Omit<GoogleChatMessage, "time">): FakeAnswer {
    if (!content.html && content.files.length === 0 && !content.buttons)
      throw invalid("Message cannot be empty.");
    const message = { ...content, time: new Date(Date.UTC(2026, 0) + ++this.#changes).toISOString() };
    this.log.put(message);
    return answerOf(message);
  }
}

/** Starts a strict fake of Google Chat on a loopback port. */
export function fakeGoogleChat(options: FakeOptions = {}): Promise<FakeGoogleChat> {
  return new FakeGoogleChat(options).listen();
}

function answerOf({ id, time }: GoogleChatMessage): FakeAnswer {
  return { status: 200, body: { name: id, lastUpdateTime: time } };
}

/** Only the fields in the mask change, and one of those that the body lacks is cleared. */
function patched(message: GoogleChatMessage, body: MessageBody, mask = ""): GoogleChatMessage {
  return mask.split(",").reduce((changed, field) => {
    if (field === "text") return { ...changed, ...textOf(body) };
    if (field === "accessory_widgets") return { ...changed, buttons: buttonsOf(body) };
    throw invalid(`Unsupported path in the update mask: "${field}".`);
  }, message);
}
