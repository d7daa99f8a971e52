// The command's help reads this file, so it must load nothing until it is asked to.
import type { ChannelPlugin } from "replywire";
import type * as testing from "replywire/testing";

/** An option that says whose account a channel uses. */
interface Credential {
  /** The environment variable that gives it where there is no config file. */
  readonly variable: string;
  /** A value that passes the channel's checks, for a preview, which makes no call. */
  readonly sample: string;
}

/** The outside service that a channel talks to. */
export interface Platform {
  readonly label: string;
  /** Its brand's, for the playground. */
  readonly colour: string;
  /** By option. Together they are all that the channel needs. */
  readonly credentials: Readonly<Record<string, Credential>>;
  /** The option that `--api-root` sets. */
  readonly apiOption: string;
  /** The export of `replywire/testing` that starts its fake. */
  readonly fake: Exclude<Extract<keyof typeof testing, `fake${string}`>, "fakeClock">;
  /** A recipient that the fake accepts. */
  readonly sampleTo: string;
  /** Options under which it sends quite differently. Each set has its own pane and its own conformance run. */
  readonly modes?: Readonly<Record<string, { readonly label: string; readonly options: object }>>;
}

/** A channel that comes with the package, as `replywire/<name>`. */
interface BuiltInChannel {
  load(): Promise<ChannelPlugin>;
  /** Its options that are paths. */
  readonly paths?: readonly string[];
  readonly platform?: Platform;
}

const entries: Record<string, BuiltInChannel> = {
  telegram: {
    load: async () => (await import("replywire/telegram")).telegram,
    platform: {
      label: "Telegram",
      colour: "#2aabee",
      credentials: { token: { variable: "TELEGRAM_BOT_TOKEN", sample: "0:preview" } },
      apiOption: "apiRoot",
      fake: "fakeTelegram",
      sampleTo: "42",
      modes: { rich: { label: "rich messages", options: { richMessages: true } } },
    },
  },
  web: { load: async () => (await import("replywire/web")).web, paths: ["canvasDir"] },
  slack: {
    load: async () => (await import("replywire/slack")).slack,
    platform: {
      label: "Slack",
      colour: "#e01e5a",
      credentials: { token: { variable: "SLACK_BOT_TOKEN", sample: "xoxb-preview" } },
      apiOption: "apiUrl",
      fake: "fakeSlack",
      sampleTo: "C0123456789",
    },
  },
  discord: {
    load: async () => (await import("replywire/discord")).discord,
    platform: {
      label: "Discord",
      colour: "#5865f2",
      credentials: { token: { variable: "DISCORD_BOT_TOKEN", sample: "a.preview.token" } },
      apiOption: "apiUrl",
      fake: "fakeDiscord",
      sampleTo: "1300000000000000000",
    },
  },
  whatsapp: {
    load: async () => (await import("replywire/whatsapp")).whatsapp,
    platform: {
      label: "WhatsApp",
      colour: "#25d366",
      credentials: {
        token: { variable: "WHATSAPP_TOKEN", sample: "a-preview-token" },
        phoneNumberId: { variable: "WHATSAPP_PHONE_NUMBER_ID", sample: "100000000000000" },
      },
      apiOption: "apiUrl",
      fake: "fakeWhatsApp",
      sampleTo: "15555550100",
    },
  },
  twilio: {
    load: async () => (await import("replywire/twilio")).twilio,
    platform: {
      label: "SMS",
      colour: "#f22f46",
      credentials: {
        accountSid: { variable: "TWILIO_ACCOUNT_SID", sample: `AC${"0".repeat(32)}` },
        token: { variable: "TWILIO_AUTH_TOKEN", sample: "a-preview-token" },
        from: { variable: "TWILIO_FROM", sample: "+15555550199" },
      },
      apiOption: "apiUrl",
      fake: "fakeTwilio",
      sampleTo: "+15555550100",
    },
  },
  teams: {
    load: async () => (await import("replywire/teams")).teams,
    platform: {
      label: "Teams",
      colour: "#6264a7",
      credentials: {
        appId: { variable: "TEAMS_APP_ID", sample: "00000000-0000-4000-8000-000000000000" },
        appSecret: { variable: "TEAMS_APP_SECRET", sample: "a-preview-secret" },
        tenant: { variable: "TEAMS_TENANT", sample: "example.onmicrosoft.com" },
      },
      apiOption: "serviceUrl",
      fake: "fakeTeams",
      sampleTo: "a:1personal",
    },
  },
  "google-chat": {
    load: async () => (await import("replywire/google-chat")).googleChat,
    platform: {
      label: "Google Chat",
      colour: "#00ac47",
      credentials: {
        credentials: {
          variable: "GOOGLE_CHAT_CREDENTIALS",
          sample: JSON.stringify({ client_email: "preview@example.com", private_key: "preview" }),
        },
      },
      apiOption: "apiUrl",
      fake: "fakeGoogleChat",
      sampleTo: "spaces/AAAA1001",
    },
  },
  matrix: {
    load: async () => (await import("replywire/matrix")).matrix,
    platform: {
      label: "Matrix",
      colour: "#0dbd8b",
      credentials: {
        homeserver: { variable: "MATRIX_HOMESERVER", sample: "https://matrix.example.org" },
        token: { variable: "MATRIX_ACCESS_TOKEN", sample: "syt_preview" },
      },
      apiOption: "homeserver",
      fake: "fakeMatrix",
      sampleTo: "!general:example.org",
    },
  },
  line: {
    load: async () => (await import("replywire/line")).line,
    platform: {
      label: "LINE",
      colour: "#06c755",
      credentials: { token: { variable: "LINE_CHANNEL_ACCESS_TOKEN", sample: "a+preview/token=" } },
      apiOption: "apiUrl",
      fake: "fakeLine",
      sampleTo: "U0123456789abcdef0123456789abcdef",
    },
  },
  email: {
    load: async () => (await import("replywire/email")).email,
    platform: {
      label: "Email",
      colour: "#d9822b",
      credentials: {
        from: { variable: "REPLYWIRE_EMAIL_FROM", sample: "assistant@example.com" },
        transport: { variable: "REPLYWIRE_SMTP_URL", sample: "smtp://127.0.0.1:1" },
      },
      apiOption: "transport",
      fake: "fakeEmail",
      sampleTo: "ada@example.com",
    },
  },
  webhook: {
    load: async () => (await import("replywire/webhook")).webhook,
    platform: {
      label: "Webhook",
      colour: "#6b7280",
      credentials: {
        url: { variable: "REPLYWIRE_WEBHOOK_URL", sample: "http://127.0.0.1:1/events" },
        secret: { variable: "REPLYWIRE_WEBHOOK_SECRET", sample: `whsec_${"A".repeat(32)}` },
      },
      apiOption: "url",
      fake: "fakeWebhook",
      sampleTo: "42",
    },
  },
};

/** Every built-in channel, by the name that `use` gives it. */
export const CATALOGUE: ReadonlyMap<string, BuiltInChannel> = new Map(Object.entries(entries));

/** The plugins that `use` can name with nothing else installed. */
export const BUILT_IN_CHANNELS: readonly string[] = [...CATALOGUE.keys()];

/** Those that talk to an outside service. */
export const PLATFORMS: ReadonlyMap<string, Platform> = new Map(
  [...CATALOGUE].flatMap(([name, { platform }]) => (platform ? [[name, platform]] : [])),
);

/** A platform, with the options of one of its modes or with none. */
export interface Setup extends Platform {
  readonly name: string;
  readonly options: object;
}

/** Each platform as it comes, followed by each of its modes. */
export const SETUPS: readonly Setup[] = [...PLATFORMS].flatMap(([name, platform]) => [
  { ...platform, name, options: {} },
  ...Object.entries(platform.modes ?? {}).map(([mode, { label, options }]) => ({
    ...platform,
    name: mode,
    label: `${platform.label}, ${label}`,
    options,
  })),
]);

/** The environment variables that set a platform up. */
export function variablesOf({ credentials }: Platform): string[] {
  return Object.values(credentials).map(({ variable }) => variable);
}

/** A platform's credentials as options, each with the value that `valueOf` gives it. */
export function credentialOptions(
  { credentials }: Platform,
  valueOf: (credential: Credential) => string,
): Record<string, string> {
  return Object.fromEntries(Object.entries(credentials).map(([option, given]) => [option, valueOf(given)]));
}
