export type { TelegramOptions } from "./options.js";
export type { TelegramBody } from "./render.js";
export { telegram } from "./telegram.js";
