export { webhook } from "./channel.js";
export type { WebhookEvent, WebhookFile, WebhookMessage } from "./events.js";
export type { WebhookOptions } from "./options.js";
