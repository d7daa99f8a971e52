export { type WhatsAppCallback, whatsappChallenge, whatsappReports } from "./callback.js";
export { whatsapp, type WhatsAppAdapter } from "./channel.js";
export type { WhatsAppExtras, WhatsAppOptions, WhatsAppTemplate } from "./options.js";
