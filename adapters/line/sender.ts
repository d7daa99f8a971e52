import { createHash } from "node:crypto";
import QuickLRU from "quick-lru";
import { type CallContext, type Notice, type Part, SendError, type SendResult } from "replywire";
import type { Answer, HttpClient } from "replywire/http";
import { messagesOf } from "./messages.js";
import type { LineExtras } from "./options.js";

interface Accepted {
  readonly sentMessages?: readonly { readonly id: string | number; readonly quoteToken?: string }[];
}

const UNQUOTED: Notice = {
  code: "reply-ignored",
  message: "LINE quotes a message only in a text, and only by its extras.quoteToken.",
};
const QUOTE_REFUSED: Notice = {
  code: "reply-dropped",
  message: "LINE refused the quote token, so the reply does not quote the message.",
};
const PUSHED: Notice = {
  code: "reply-token-refused",
  message: "The reply token was spent or too old, so the message went as a push, which is billed.",
};

/** Sends parts with a reply's quote token and reply token. If LINE refuses either, the part goes without it. */
export class Sender {
  readonly #api: HttpClient;
  readonly #previewImageUrl: string | undefined;
  /** The quote tokens of the channel's latest messages, so that `replyTo` can name one of them by its id. */
  readonly #quoteTokens = new QuickLRU<string, string>({ maxSize: 1000 });

  constructor(api: HttpClient, previewImageUrl: string | undefined) {
    this.#api = api;
    this.#previewImageUrl = previewImageUrl;
  }

  async send(part: Part, call: CallContext): Promise<SendResult> {
    const { replyTo, body } = part;
    const given = !call.index || replyTo ? (call.extras as LineExtras | undefined)?.quoteToken : undefined;
    const known = replyTo && this.#quoteTokens.get(`${call.to} ${replyTo}`);
    const quoteToken = body ? known || given : undefined;
    const notices = (replyTo ?? given) && !quoteToken ? [UNQUOTED] : [];

    const { sentMessages = [] } = await this.#post(part, quoteToken, call, notices).catch(
      (error: SendError) => {
        if (!quoteToken || error.refused !== "reply") throw error;
        notices.push(QUOTE_REFUSED);
        return this.#post(part, undefined, call, notices);
      },
    );
    for (const sent of sentMessages)
      if (sent.quoteToken) this.#quoteTokens.set(`${call.to} ${sent.id}`, sent.quoteToken);
    return { messageIds: sentMessages.map(({ id }) => String(id)), notices };
  }

  async #post(
    part: Part,
    quoteToken: string | undefined,
    call: CallContext,
    notices: Notice[],
  ): Promise<Accepted> {
    const json = {
      messages: messagesOf(part, quoteToken, this.#previewImageUrl),
      notificationDisabled: part.silent,
    };
    const replyToken = call.index ? undefined : (call.extras as LineExtras | undefined)?.replyToken;
    if (replyToken === undefined) return this.#push(json, call);
    const replied = await this.#reply({ replyToken, ...json }, call);
    if (!replied) notices.push(PUSHED);
    return replied ?? this.#push(json, call);
  }

  /** Gives nothing if the token is refused. */
  async #reply(json: object, { signal }: CallContext): Promise<Accepted | undefined> {
    return this.#api.post<Accepted>("/message/reply", { json, signal }).catch((error: SendError) => {
      if (error.kind === "rejected" && error.scope !== "account") return undefined;
      // Were it tried again, a token that this call had spent would be refused, and the message pushed as well.
      throw error.maybeDelivered ? new SendError(error.message, { kind: "uncertain" }) : error;
    });
  }

  async #push(json: object, { to, key, signal }: CallContext): Promise<Accepted> {
    let answer: Answer | undefined;
    try {
      return await this.#api.post<Accepted>("/message/push", {
        json: { to, ...json },
        headers: { "x-line-retry-key": uuidOf(`${to} ${key}`) },
        onAnswer: (received) => void (answer = received),
        signal,
      });
    } catch (error) {
      // An earlier attempt with this key was accepted, and the answer names its messages.
      if (answer?.status === 409 && answer.isJson) return answer.body as Accepted;
      throw error;
    }
  }
}

/** The same text always gives the same UUID, in the form of a random one. */
function uuidOf(text: string): string {
  const hex = createHash("sha256").update(text).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}
