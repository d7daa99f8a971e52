export type { SlackBlock } from "./block-kit.js";
export { slack, type SlackOptions } from "./channel.js";
export type { SlackMentions } from "./mentions.js";
export type { SlackBody } from "./render.js";
