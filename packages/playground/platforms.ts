import type { ChannelOptions } from "replywire";
import { fakeDiscord, type FakePlatform, fakeSlack, fakeTelegram } from "replywire/testing";

/** A channel that the playground runs against a fake. */
export interface Platform {
  readonly label: string;
  readonly colour: string;
  readonly start: () => Promise<FakePlatform>;
  /** A recipient that the fake accepts. */
  readonly to: string;
  readonly options?: ChannelOptions & Readonly<Record<string, unknown>>;
}

/** Each gets a pane, in this order, before the web's. */
export const PLATFORMS: Readonly<Record<string, Platform>> = {
  telegram: { label: "Telegram", colour: "#2aabee", start: fakeTelegram, to: "42" },
  rich: {
    label: "Telegram, rich messages",
    colour: "#2aabee",
    start: fakeTelegram,
    to: "42",
    options: { richMessages: true },
  },
  slack: { label: "Slack", colour: "#e01e5a", start: fakeSlack, to: "C0123456789" },
  discord: { label: "Discord", colour: "#5865f2", start: fakeDiscord, to: "1300000000000000000" },
};
