// The ways to post a Markdown reply to the sink: ours and the peers', each as its manual has it.
import assert from "node:assert/strict";
import type { Adapter, Chat } from "chat";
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
    return postingTo(await chatSdkTelegram(apiUrl), (chat) => `telegram:${targetOf(chat).to}`);
  },
  async "Chat SDK Slack"(origin) {
    const { createSlackAdapter } = await import("@chat-adapter/slack");
    const options = { botToken: "xoxb-bench", apiUrl: `${origin}/slack/`, signingSecret: "bench" };
    return postingTo(
      await chatSdk((logger) => createSlackAdapter({ ...options, logger })),
      (chat) => `slack:C${targetOf(chat).to}`,
    );
  },
  async "Chat SDK Discord"(origin) {
    const { createDiscordAdapter } = await import("@chat-adapter/discord");
    const options = {
      botToken: "bench",
      apiUrl: `${origin}/discord`,
      applicationId: "1",
      publicKey: "0".repeat(64),
    };
    return postingTo(
      await chatSdk((logger) => createDiscordAdapter({ ...options, logger })),
      (chat) => `discord:1:${targetOf(chat).to}`,
    );
  },
  async "Chat SDK WhatsApp"(origin) {
    const { createWhatsAppAdapter } = await import("@chat-adapter/whatsapp");
    const secrets = { accessToken: "bench", appSecret: "bench", verifyToken: "bench" };
    const options = { ...secrets, phoneNumberId: "1", apiUrl: `${origin}/whatsapp` };
    const bot = await chatSdk((logger) => createWhatsAppAdapter({ ...options, logger }));
    return postingTo(bot, (chat) => `whatsapp:1:${targetOf(chat, "WhatsApp").to}`);
  },
  async "Chat SDK Twilio"(apiUrl) {
    const { createTwilioAdapter } = await import("@chat-adapter/twilio");
    const options = { accountSid: "AC1", authToken: "bench", apiUrl };
    const bot = await chatSdk((logger) => createTwilioAdapter({ ...options, logger }));
    return postingTo(bot, (chat) => `twilio:+15550000000:${targetOf(chat, "Twilio").to}`);
  },
  async "Chat SDK Teams"(origin) {
    const { createTeamsAdapter } = await import("@chat-adapter/teams");
    const base64 = (text: string) => Buffer.from(text).toString("base64url");
    // A token of our own keeps it from signing in to Microsoft. It must parse as a JWT.
    const token = ["{}", '{"exp":9999999999}', "bench"].map(base64).join(".");
    const options = { appId: "bench", token: () => token, apiUrl: `${origin}/teams` };
    const bot = await chatSdk((logger) => createTeamsAdapter({ ...options, logger }));
    return postingTo(bot, (chat) => `teams:${base64(targetOf(chat, "Teams").to)}:${base64(options.apiUrl)}`);
  },
  async "Chat SDK Google Chat"(apiUrl) {
    const { createGoogleChatAdapter } = await import("@chat-adapter/gchat");
    // A string is taken for an API key, which keeps it from signing in to Google.
    const options = { auth: "bench", apiUrl, disableSignatureVerification: true };
    const bot = await chatSdk((logger) => createGoogleChatAdapter({ ...options, logger }));
    return postingTo(bot, (chat) => `gchat:${targetOf(chat, "Google Chat").to}`);
  },
} satisfies Record<string, (origin: string) => Promise<Post>>;

export type ClientName = ChannelName | keyof typeof PEERS;

/** Each adapter pins its own version of `chat`, so their types do not quite agree. */
async function chatSdk(create: (logger: any) => unknown): Promise<Chat> {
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
  return bot;
}

export async function chatSdkTelegram(apiUrl: string): Promise<Chat> {
  const { createTelegramAdapter } = await import("@chat-adapter/telegram");
  const options = { botToken: TOKEN, apiUrl, mode: "webhook", secretToken: "bench" } as const;
  return chatSdk((logger) => createTelegramAdapter({ ...options, logger }));
}

function postingTo(bot: Chat, threadOf: (chat: number) => string): Post {
  return async (chat, markdown) => {
    assert((await bot.thread(threadOf(chat)).post({ markdown })).id);
    return 1;
  };
}

export function postingWith(engine: Engine, name?: ChannelName): Post {
  return async (chat, markdown) => messagesOf(await engine.send(targetOf(chat, name), markdown));
}

/** A peer has no use for `store`. */
export async function connect(name: ClientName, origin: string, store?: string): Promise<Post> {
  if (name in PEERS) return PEERS[name as keyof typeof PEERS](origin);
  const options = store ? { store: await storeAt(store) } : {};
  return postingWith(
    await engineOf(await channelOf(name as ChannelName, origin), options),
    name as ChannelName,
  );
}
