import type { Channel, ChannelOptions, Engine, EngineOptions, Receipt } from "replywire";

export const TOKEN = "1:bench";

/** No peer paces its calls or downloads a reply's images. Paid channels would by default not send a long answer whole. */
export const AS_THE_PEERS: ChannelOptions = { rateLimit: false, markdownImages: false, maxParts: 50 };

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
  WhatsApp: async (origin, options) =>
    (await import("replywire/whatsapp")).whatsapp({
      token: "bench",
      phoneNumberId: "1",
      apiUrl: `${origin}/whatsapp`,
      ...options,
    }),
  Twilio: async (origin, options) =>
    (await import("replywire/twilio")).twilio({
      accountSid: "AC1",
      token: "bench",
      from: "+15550000000",
      apiUrl: origin,
      ...options,
    }),
  Teams: async (origin, options) =>
    (await import("replywire/teams")).teams({
      appId: "bench",
      appSecret: "bench",
      serviceUrl: `${origin}/teams`,
      tokenUrl: `${origin}/token`,
      ...options,
    }),
  async "Google Chat"(origin, options) {
    const { privateKey } = (await import("node:crypto")).generateKeyPairSync("rsa", { modulusLength: 2048 });
    const credentials = {
      client_email: "bench@example.org",
      private_key: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
      token_uri: `${origin}/token`,
    };
    return (await import("replywire/google-chat")).googleChat({ credentials, apiUrl: origin, ...options });
  },
  LINE: async (origin, options) =>
    (await import("replywire/line")).line({ token: "bench", apiUrl: `${origin}/line`, ...options }),
  Matrix: async (origin, options) =>
    (await import("replywire/matrix")).matrix({ token: "bench", homeserver: origin, ...options }),
  webhook: async (origin, options) =>
    (await import("replywire/webhook")).webhook({
      url: `${origin}/webhook`,
      secret: `whsec_${"A".repeat(32)}`,
      ...options,
    }),
  // This transport builds the whole mail, and gives it to no server.
  email: async (_, options) =>
    (await import("replywire/email")).email({
      from: "bench@example.org",
      transport: { streamTransport: true, buffer: true },
      ...options,
    }),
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

/** For the channels on which a short number names nobody. */
const RECIPIENTS: Partial<Record<ChannelName, (id: number) => string>> = {
  WhatsApp: (id) => `1555123${id}`,
  Twilio: (id) => `+1555123${id}`,
  Teams: (id) => `a:${id}`,
  "Google Chat": (id) => `spaces/${id}`,
  LINE: (id) => `U${String(id).padStart(32, "0")}`,
  Matrix: (id) => `!${id}:example.org`,
  email: (id) => `${id}@example.org`,
};

export function targetOf(chat: number, name: ChannelName = "Telegram"): { channel: string; to: string } {
  return { channel: "chat", to: (RECIPIENTS[name] ?? String)(1000 + chat) };
}

/** The number of messages that a reply became. Throws unless all were sent. */
export function messagesOf({ status, parts, notices }: Receipt): number {
  if (status !== "sent") throw new Error(`A reply ended as ${status}: ${JSON.stringify(notices)}`);
  return parts.length;
}
