import { type CallContext, type ChannelContext, type Recipient, SendError } from "replywire";
import { type CachedToken, type HttpClient, httpClient, segment, tolerate } from "replywire/http";
import { errorTables, MESSAGE_GONE } from "./errors.js";
import type { TeamsExtras, TeamsOptions } from "./options.js";
import { appToken } from "./token.js";

/** Every regional service URL of the public cloud is a path of this host. */
const PUBLIC_CLOUD = "https://smba.trafficmanager.net";
const THREAD_MARK = ";messageid=";

/** An activity from a channel names its thread as part of the conversation's id. */
export function splitThread({ to, thread }: Recipient): Recipient {
  const [conversation, root] = to.split(THREAD_MARK);
  return conversation && root ? { to: conversation, thread: thread ?? root } : { to, thread };
}

export function conversationOf({ to, thread }: CallContext): string {
  return thread === undefined ? to : to + THREAD_MARK + thread;
}

/** The Bot Connector API. It alone holds the token, which it sends only to the service URLs that are allowed. */
export class Connector {
  readonly token: CachedToken;
  readonly #api: HttpClient;
  readonly #serviceUrl: string;
  readonly #allowed: readonly string[];

  constructor(options: TeamsOptions, context: ChannelContext) {
    const { serviceUrl = `${PUBLIC_CLOUD}/teams`, fetch } = options;
    this.token = appToken(options, context);
    this.#api = httpClient(context, { ...errorTables, baseUrl: serviceUrl, auth: this.token, fetch });
    this.#serviceUrl = serviceUrl;
    const own = isUnder(serviceUrl, PUBLIC_CLOUD) ? PUBLIC_CLOUD : serviceUrl;
    this.#allowed = [own, ...(options.allowedServiceUrls ?? [])];
  }

  /** Gives the new activity's id, if Teams tells it. */
  async post(activity: object, call: CallContext): Promise<string | undefined> {
    const request = { json: activity, signal: call.signal, trusted: true };
    return (await this.#api.post<{ id?: string }>(this.#url(call), request)).id || undefined;
  }

  async replace(messageId: string, activity: object, call: CallContext): Promise<void> {
    await this.#change("PUT", [messageId], call, { ...activity, id: messageId });
  }

  async delete(messageId: string, call: CallContext): Promise<void> {
    await this.#change("DELETE", [messageId], call).catch(tolerate(MESSAGE_GONE));
  }

  async react(messageId: string, name: string, call: CallContext): Promise<void> {
    await this.#change("PUT", [messageId, "reactions", name], call).catch((error: SendError) => {
      // The emoji is not worth sending as text if its message is gone.
      throw error.code === MESSAGE_GONE ? new SendError(error.message, { kind: "rejected" }) : error;
    });
  }

  #change(method: string, path: readonly string[], call: CallContext, json?: object): Promise<unknown> {
    const url = [this.#url(call), ...path.map(segment)].join("/");
    return this.#api.request(method, url, { json, signal: call.signal, trusted: true });
  }

  #url(call: CallContext): string {
    // The schema has left the URL in its normal form, so no ".." or user name can pass for an allowed start.
    const { serviceUrl = this.#serviceUrl } = (call.extras ?? {}) as TeamsExtras;
    if (this.#allowed.some((allowed) => isUnder(serviceUrl, allowed)))
      return `${serviceUrl}/v3/conversations/${segment(conversationOf(call))}/activities`;
    throw new SendError(
      `The serviceUrl ${serviceUrl} is not allowed. If it is Microsoft's, add it to allowedServiceUrls.`,
      { kind: "rejected" },
    );
  }
}

function isUnder(url: string, base: string): boolean {
  return url === base || url.startsWith(`${base}/`);
}
