import QuickLRU from "quick-lru";
import { type CallContext, SendError } from "replywire";
import type { SlackApi } from "./api.js";

const USER_ID = /^[UW][A-Z0-9]+$/;
/** A channel's name is in lower case, and a post may leave out its `#`. */
const NAME = /^[#\p{Ll}\p{Lo}]/u;
/** Each needs a scope of its own, so they are asked for apart. */
const CHANNEL_TYPES = ["public_channel", "private_channel"];

interface ChannelPage {
  readonly channels?: readonly { readonly id: string; readonly name: string }[];
  readonly response_metadata?: { readonly next_cursor?: string };
}

/** A post may name a user or a channel's name. Every other call needs the ID of the conversation itself. */
export class Conversations {
  readonly #known = new QuickLRU<string, string>({ maxSize: 10_000 });
  readonly #api: SlackApi;

  constructor(api: SlackApi) {
    this.#api = api;
  }

  /** Notes where a post to `to` landed. */
  learn(to: string, id: string | undefined): void {
    if (id !== undefined && id !== to) this.#known.set(to, id);
  }

  async idOf({ to, signal }: CallContext): Promise<string> {
    if (!this.#known.has(to)) {
      if (USER_ID.test(to)) this.learn(to, await this.#openDirect(to, signal));
      else if (NAME.test(to)) this.learn(to, await this.#findChannel(to.replace(/^#/, ""), signal));
    }
    return this.#known.get(to) ?? to;
  }

  async #openDirect(users: string, signal: AbortSignal): Promise<string | undefined> {
    const request = { form: { users }, harmless: true, signal };
    return (await this.#api.call<{ channel?: { id?: string } }>("conversations.open", request)).channel?.id;
  }

  /** Looks among the app's own channels, which are far fewer than the workspace's. */
  async #findChannel(name: string, signal: AbortSignal): Promise<string> {
    for (const types of CHANNEL_TYPES) {
      let cursor: string | undefined;
      do {
        const form = { types, cursor, limit: 999, exclude_archived: true };
        const page: ChannelPage = await this.#api.call("users.conversations", {
          form,
          harmless: true,
          signal,
        });
        const found = page.channels?.find((channel) => channel.name === name);
        if (found) return found.id;
        cursor = page.response_metadata?.next_cursor;
      } while (cursor);
    }
    throw new SendError(`The app is in no Slack channel named #${name}. Invite it there.`, {
      kind: "rejected",
    });
  }
}
