export { type FakeDiscord, fakeDiscord, type FakeDiscordOptions } from "./fake-discord.js";
export type { DiscordMessage } from "./message.js";
