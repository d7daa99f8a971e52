import { type Attachment, type ChannelContext, type Clock, SendError } from "replywire";
import { type HttpClient, httpClient, type HttpRequest } from "replywire/http";
import { methodErrors, uploadErrors } from "./errors.js";
import type { SlackOptions } from "./options.js";

/** A 429 to these holds no other caller: posts are counted by conversation, and `awaitShare` paces its own polls. */
const NEVER_HELD = ["chat.postMessage", "files.info"];

/** Slack's Web API, and the host that takes a file's bytes and answers in another way. */
export class SlackApi {
  readonly #methods: HttpClient;
  readonly #uploads: HttpClient;
  readonly #url: URL;
  readonly #clock: Clock;
  /** Slack counts each method for the whole workspace, so its 429 holds that method, and no other, for everyone. */
  readonly #heldUntil = new Map<string, number>();

  constructor({ token, apiUrl = "https://slack.com/api", fetch }: SlackOptions, context: ChannelContext) {
    const account = { baseUrl: apiUrl, auth: `Bearer ${token}`, fetch };
    this.#methods = httpClient(context, { ...account, ...methodErrors });
    this.#uploads = httpClient(context, { ...account, ...uploadErrors });
    this.#url = new URL(apiUrl);
    this.#clock = context.clock;
  }

  async call<Result>(method: string, request: HttpRequest): Promise<Result> {
    const retryAfterMs = (this.#heldUntil.get(method) ?? 0) - this.#clock.now();
    if (retryAfterMs > 0)
      throw new SendError(`Slack's rate for ${method} is spent for now.`, {
        kind: "rate-limited",
        retryAfterMs,
      });
    return this.#methods.post<Result>(`/${method}`, request).catch((error: SendError) => {
      if (error.kind === "rate-limited" && !NEVER_HELD.includes(method))
        this.#heldUntil.set(method, this.#clock.now() + (error.retryAfterMs ?? 0));
      throw error;
    });
  }

  async upload(url: string, file: Attachment, signal: AbortSignal): Promise<void> {
    const { protocol, host } = new URL(url);
    const trusted = protocol === this.#url.protocol && `.${host}`.endsWith(`.${this.#url.host}`);
    await this.#uploads.request("POST", url, { multipart: { body: file }, trusted, harmless: true, signal });
  }
}
