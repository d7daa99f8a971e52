export { discord } from "./channel.js";
export type { DiscordExtras, DiscordMentions, DiscordOptions } from "./options.js";
