export { discord } from "./channel.js";
export type { DiscordMentions, DiscordOptions } from "./options.js";
