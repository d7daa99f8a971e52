export type { SlackBlock } from "./block-kit.js";
export { slack } from "./channel.js";
export type { SlackMentions } from "./mentions.js";
export type { SlackExtras, SlackOptions } from "./options.js";
export type { SlackBody } from "./render.js";
