export type { TelegramExtras } from "./extras.js";
export type { TelegramOptions } from "./options.js";
export type { TelegramBody } from "./render.js";
export { telegram } from "./channel.js";
