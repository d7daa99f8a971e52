export { type UserMessage, web, type WebAdapter } from "./channel.js";
export type * from "./message.js";
export type { Authorize, WebOptions } from "./options.js";
