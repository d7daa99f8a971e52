// The ways to post a Markdown reply to the sink: ours and the peers', each as its manual has it.
import assert from "node:assert/strict";
import type { Adapter } from "chat";
import type { Engine } from "replywire";
import { type ChannelName, channelOf, engineOf, messagesOf, targetOf, TOKEN } from "./engines.js";
import { storeAt } from "./stores.js";

/** Gives the number of messages that it posted. */
export type Post = (chat: number, markdown: string) => Promise<number>;

const PEERS = {
  async "grammY with @gramio/format"(apiRoot) {
    const [{ Api }, { markdownToFormattable }] = await Promise.all([
      import("grammy"),
      import("@gramio/format/markdown"),
    ]);
    const api = new Api(TOKEN, { apiRoot });
    return async (chat, markdown) => {
      const { text, entities } = markdownToFormattable(markdown);
      assert((await api.sendMessage(targetOf(chat).to, text, { entities: entities as never })).message_id);
      return 1;
    };
  },
  async "Chat SDK Telegram"(apiUrl) {
    const { createTelegramAdapter } = await import("@chat-adapter/telegram");
    const options = { botToken: TOKEN, apiUrl, mode: "webhook", secretToken: "bench" } as const;
    return chatSdk("telegram:", (logger) => createTelegramAdapter({ ...options, logger }));
  },
  async "Chat SDK Slack"(origin) {
    const { createSlackAdapter } = await import("@chat-adapter/slack");
    const options = { botToken: "xoxb-bench", apiUrl: `${origin}/slack/`, signingSecret: "bench" };
    return chatSdk("slack:C", (logger) => createSlackAdapter({ ...options, logger }));
  },
  async "Chat SDK Discord"(origin) {
    const { createDiscordAdapter } = await import("@chat-adapter/discord");
    const options = {
      botToken: "bench",
      apiUrl: `${origin}/discord`,
      applicationId: "1",
      publicKey: "0".repeat(64),
    };
    return chatSdk("discord:1:", (logger) => createDiscordAdapter({ ...options, logger }));
  },
} satisfies Record<string, (origin: string) => Promise<Post>>;

export type ClientName = ChannelName | keyof typeof PEERS;

/** Each adapter pins its own version of `chat`, so their types do not quite agree. */
async function chatSdk(threadPrefix: string, create: (logger: any) => unknown): Promise<Post> {
  const [{ Chat, ConsoleLogger }, { createMemoryState }] = await Promise.all([
    import("chat"),
    import("@chat-adapter/state-memory"),
  ]);
  const logger = new ConsoleLogger("silent");
  const adapter = create(logger) as Adapter;
  const bot = new Chat({
    userName: "bench",
    adapters: { [adapter.name]: adapter },
    state: createMemoryState() as never,
    logger,
  });
  await bot.initialize();
  return async (chat, markdown) => {
    assert((await bot.thread(threadPrefix + targetOf(chat).to).post({ markdown })).id);
    return 1;
  };
}

export function postingWith(engine: Engine): Post {
  return async (chat, markdown) => messagesOf(await engine.send(targetOf(chat), markdown));
}

/** A peer has no use for `store`. */
export async function connect(name: ClientName, origin: string, store?: string): Promise<Post> {
  if (name in PEERS) return PEERS[name as keyof typeof PEERS](origin);
  const options = store ? { store: await storeAt(store) } : {};
  return postingWith(await engineOf(await channelOf(name as ChannelName, origin), options));
}
