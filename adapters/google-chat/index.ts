export { googleChat } from "./channel.js";
export type { GoogleChatOptions, ServiceAccountKey } from "./options.js";
