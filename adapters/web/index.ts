export { type UserMessage, web, type WebAdapter } from "./channel.js";
export type * from "./message.js";
export type { Authorize, CanvasDir, WebOptions } from "./options.js";
