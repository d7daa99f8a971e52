import type { Attachment, ChannelContext } from "replywire";
import { type HttpClient, httpClient, type HttpRequest } from "replywire/http";
import { methodErrors, uploadErrors } from "./errors.js";
import type { SlackOptions } from "./options.js";

/** Slack's Web API, and the host that takes a file's bytes and answers in another way. */
export class SlackApi {
  readonly #methods: HttpClient;
  readonly #uploads: HttpClient;
  readonly #url: URL;

  constructor({ token, apiUrl = "https://slack.com/api", fetch }: SlackOptions, context: ChannelContext) {
    const account = { baseUrl: apiUrl, auth: () => `Bearer ${token}`, fetch };
    this.#methods = httpClient(context, { ...account, ...methodErrors });
    this.#uploads = httpClient(context, { ...account, ...uploadErrors });
    this.#url = new URL(apiUrl);
  }

  call<Result>(method: string, request: HttpRequest): Promise<Result> {
    return this.#methods.post(`/${method}`, request);
  }

  async upload(url: string, file: Attachment, signal: AbortSignal): Promise<void> {
    const { protocol, host } = new URL(url);
    const trusted = protocol === this.#url.protocol && `.${host}`.endsWith(`.${this.#url.host}`);
    await this.#uploads.request("POST", url, { multipart: { body: file }, trusted, harmless: true, signal });
  }
}
