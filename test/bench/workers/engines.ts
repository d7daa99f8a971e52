import type { Channel, ChannelOptions, Engine, EngineOptions, Receipt } from "replywire";

export const TOKEN = "1:bench";

/** No peer paces its calls or downloads a reply's images. */
const AS_THE_PEERS: ChannelOptions = { rateLimit: false, markdownImages: false };

/** Each loads only its own entry, so that a cold start pays for no other. */
const CHANNELS = {
  Telegram: async (origin, options) =>
    (await import("replywire/telegram")).telegram({ token: TOKEN, apiRoot: origin, ...options }),
  "Telegram rich": async (origin, options) =>
    (await import("replywire/telegram")).telegram({
      token: TOKEN,
      apiRoot: origin,
      richMessages: true,
      ...options,
    }),
  Slack: async (origin, options) =>
    (await import("replywire/slack")).slack({ token: "xoxb-bench", apiUrl: `${origin}/slack/`, ...options }),
  Discord: async (origin, options) =>
    (await import("replywire/discord")).discord({ token: "bench", apiUrl: `${origin}/discord`, ...options }),
  web: async (_, options) => (await import("replywire/web")).web({ authorize: () => true, ...options }),
} satisfies Record<string, (origin: string, options: ChannelOptions) => Promise<Channel>>;

export type ChannelName = keyof typeof CHANNELS;

export const CHANNEL_NAMES = Object.keys(CHANNELS) as ChannelName[];

/** A channel that calls the sink at `origin`. */
export function channelOf(name: ChannelName, origin: string, options = AS_THE_PEERS): Promise<Channel> {
  return CHANNELS[name](origin, options);
}

/** An engine with one channel, which downloads nothing, whatever URL a reply holds. */
export async function engineOf(chat: Channel, options?: EngineOptions): Promise<Engine> {
  const { createEngine } = await import("replywire");
  const fetch = async () => new Response(null, { status: 404 });
  return createEngine({ channels: { chat }, media: { fetch }, ...options });
}

export const targetOf = (chat: number) => ({ channel: "chat", to: String(1000 + chat) });

/** The number of messages that a reply became. Throws unless all were sent. */
export function messagesOf({ status, parts, notices }: Receipt): number {
  if (status !== "sent") throw new Error(`A reply ended as ${status}: ${JSON.stringify(notices)}`);
  return parts.length;
}
