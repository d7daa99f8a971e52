import QuickLRU from "quick-lru";
import { type CallContext, SendError } from "replywire";
import type { HttpClient } from "replywire/http";
import type { DiscordExtras } from "./options.js";

/** Finds the channel that a call is for. A thread is a channel of its own, and so are a user's direct messages. */
export class Destinations {
  readonly #direct = new QuickLRU<string, string>({ maxSize: 10_000 });
  readonly #api: HttpClient;

  constructor(api: HttpClient) {
    this.#api = api;
  }

  async channelOf({ to, thread, extras = {}, signal }: CallContext): Promise<string> {
    if (!(extras as DiscordExtras).dm) return thread ?? to;
    if (thread !== undefined)
      throw new SendError("Discord's direct messages have no threads.", { kind: "rejected" });
    return this.#direct.get(to) ?? this.#open(to, signal);
  }

  async #open(user: string, signal: AbortSignal): Promise<string> {
    const request = { json: { recipient_id: user }, harmless: true, signal };
    const { id } = await this.#api.post<{ id?: string }>("/users/@me/channels", request);
    if (id === undefined) throw new SendError("Discord's answer named no channel.", { kind: "transient" });
    this.#direct.set(user, id);
    return id;
  }
}
